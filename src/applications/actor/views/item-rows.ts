import type { ItemModel } from "../../../data/item/models.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { getRace, getItemWeight } from "../../../rules/character/equipment.ts";
import { isHealingAid } from "../../../rules/combat/healing.ts";
import { type PhysicalItem, filterByType } from "../../../rules/item-snapshot.ts";
import type { Spell } from "../../../rules/items/spell.ts";
import { formatNumber, formatSigned } from "../../shared/format.ts";
import type { SheetRow } from "./rows.ts";

function getEquipmentDetails({ type, data }: PhysicalItem): SheetRow["details"] {
  if (type === "gear" || type === "grimoire" || type === "threadItem") return [];
  if (type === "weapon")
    return [t(`WeaponKind.${data.kind}`), data.damage !== null && t("Fact.damageStep", { step: data.damage })];
  return [
    t("Fact.armor", { physical: data.armor, mystic: data.mysticArmor }),
    data.initiativePenalty > 0 && `${t("Purpose.initiative")} ${formatSigned(-data.initiativePenalty)}`,
  ];
}

export function createEquipmentRows(snapshot: ActorSnapshot, ...types: PhysicalItem["type"][]): SheetRow[] {
  const race = getRace(snapshot.items);
  return filterByType(snapshot.items, ...types).map((item) => {
    const { id, name, img, data, type } = item;
    const isWearable = type === "armor" || type === "shield";
    return {
      name,
      img,
      itemId: id,
      details: [
        ...(getEquipmentDetails(item) ?? []),
        data.weight !== null && t("Fact.pounds", { weight: formatNumber(getItemWeight(item, race)) }),
      ],
      numberField: isWearable
        ? undefined
        : { field: "quantity", value: data.quantity, label: t("Sheet.quantityOf", { name }) },
      toggle:
        "equipped" in data
          ? { pressed: data.equipped, label: t(isWearable ? "Sheet.worn" : "Sheet.ready") }
          : undefined,
      usable: item.type === "gear" && (isHealingAid(item) || (data as ItemModel<"gear">).category === "healing"),
      removable: true,
    };
  });
}

export const getSpellDetails = ({ data }: Spell): SheetRow["details"] => [
  t("Fact.circle", { circle: data.circle }),
  t("Fact.threads", { threads: data.threads ?? "–" }),
  data.weaving !== null && t("Fact.weaving", { weaving: data.weaving, reattunement: data.reattunement ?? "–" }),
  data.effect.base !== "none" && `${t(`EffectBase.${data.effect.base}`)} ${formatSigned(data.effect.bonus)}`,
];

export function createSpellRows(
  snapshot: ActorSnapshot,
  getButtons?: (spell: Spell) => SheetRow["buttons"],
): SheetRow[] {
  return filterByType(snapshot.items, "spell")
    .sort((a, b) => a.data.circle - b.data.circle)
    .map((spell) => ({
      name: spell.name,
      img: spell.img,
      itemId: spell.id,
      details: getSpellDetails(spell),
      buttons: getButtons?.(spell),
      removable: true,
    }));
}
