import { localizeLabel, t } from "../../../core/i18n.ts";
import { ICONS } from "../../../platform/icons.ts";
import type { Ability, ActorSnapshot, Weapon } from "../../../rules/actor-snapshot.ts";
import { isAbilityKnown } from "../../../rules/character/abilities.ts";
import { createAttackData, planAttackTest, findWeaponForAbility } from "../../../rules/combat/attack.ts";
import { isSwitchable } from "../../../rules/combat/automatic-tests.ts";
import { planDamageTest } from "../../../rules/combat/damage.ts";
import { planRecoveryTest } from "../../../rules/combat/healing.ts";
import { needsTwoHands, getAmmunitionStacks, getAttackAbilities } from "../../../rules/combat/weapons.ts";
import { TOGGLE_STATES } from "../../../rules/items/ability-fields.ts";
import { planAbilityTest, isPassive, findAbilityRule, getPlanStep } from "../../../rules/checks/plan.ts";
import { createSelectOptions } from "../../shared/form-controls.ts";
import { formatStepDice } from "../../shared/format.ts";
import { prepareRollButton } from "./rolls.ts";

type RowDetail = string | false | null | undefined;

/** View model of one row of `partials/rows.hbs`. */
export interface SheetRow {
  name: string;
  img?: string;
  /** Id of the row's item. If set, the row can be opened and dragged. */
  itemId?: string;
  isDisciplineTalent?: boolean;
  isSubRow?: boolean;
  details?: RowDetail[];
  numberField?: { field: string; value: number; label: string };
  switchOptions?: object[];
  toggle?: { pressed: boolean; label: string };
  usable?: boolean;
  removable?: boolean;
  roll?: object;
  purchase?: object | null;
  buttons?: object[];
  /** Id of the matrix or grimoire that receives a spell dropped on this row. */
  spellContainerId?: string;
}

export interface SheetRowList {
  title: string;
  rows: SheetRow[];
  emptyText?: string;
  pack?: string;
  itemType?: string;
  buttons?: object[];
  purchaseButtons?: { purchaseType: string; label: string }[];
}

export const createRowList = (titleKey: string, rows: SheetRow[], options: Partial<SheetRowList> = {}) => ({
  ...options,
  title: t(titleKey),
  rows: rows.map((row) => ({ ...row, details: row.details?.filter(Boolean).join(" · ") })),
  hidden: !rows.length && !options.emptyText,
});

function getAbilityDetails({ data, source, karma }: Ability): RowDetail[] {
  return [
    source === "default" && t(`Attribute.${data.attribute}`),
    source === "granted" && t("Fact.granted"),
    data.action === "na" ? t("Fact.always") : data.action === "no" && t("Fact.free"),
    data.strain > 0 && t("Change.strain", { value: data.strain }),
    karma === "required" && t("Fact.karma"),
    data.limit !== "none" && t(`Limit.${data.limit}`),
  ];
}

export const isRollable = (ability: Ability): boolean => !isPassive(ability) && isAbilityKnown(ability);

export function createAbilityRow(snapshot: ActorSnapshot, ability: Ability, showEditControls: boolean): SheetRow {
  const { id, name, img, data, source } = ability;
  const isOwnedItem = source === "talent" || source === "skill";
  const createPlan = () => {
    if (findAbilityRule(ability, "replace", ["recovery"])) return planRecoveryTest(snapshot, ability);
    const weapon = findWeaponForAbility(snapshot, ability);
    return weapon ? planAttackTest(snapshot, weapon, ability) : planAbilityTest(snapshot, ability);
  };
  const switches = ability.karma === "optional" ? TOGGLE_STATES : TOGGLE_STATES.filter((state) => state !== "karma");
  // An always-active talent needs a switch only to choose whether it spends Karma.
  const isAlwaysActive = !data.rules.some((rule) => "when" in rule && rule.when === "switched");
  const options = createSelectOptions(
    "Switch",
    isAlwaysActive ? switches.filter((state) => state !== "on") : switches,
    data.switched,
  ).map((option) => (isAlwaysActive && option.value === "off" ? { ...option, label: t("Switch.on") } : option));
  return {
    name,
    img,
    itemId: isOwnedItem ? id : undefined,
    isDisciplineTalent: ability.isDisciplineTalent,
    details: [isOwnedItem && !showEditControls && t("Fact.rank", { rank: data.rank }), ...getAbilityDetails(ability)],
    numberField:
      isOwnedItem && showEditControls
        ? { field: "rank", value: data.rank, label: t("Word.rankOf", { name }) }
        : undefined,
    switchOptions: !showEditControls && isSwitchable(ability) && options.length > 1 ? options : undefined,
    removable: isOwnedItem && showEditControls,
    roll: isRollable(ability)
      ? prepareRollButton(snapshot, { kind: data.role === "karmaRitual" ? "karmaRitual" : "ability", id }, createPlan)
      : undefined,
  };
}

function getWeaponDetails(snapshot: ActorSnapshot, weapon: Weapon): RowDetail[] {
  const step =
    weapon.damage === null ? null : getPlanStep(planDamageTest(snapshot, createAttackData(snapshot, weapon), null));
  const ammunitionStacks = getAmmunitionStacks(snapshot, weapon);
  const { short, medium, long } = weapon.range;
  return [
    step === null ? t("Fact.damageUnknown") : t("Fact.damage", { step, dice: formatStepDice(step) }),
    long !== null && t("Fact.range", { short: short ?? "–", medium: medium ?? "–", long }),
    ammunitionStacks &&
      t("Fact.left", { count: ammunitionStacks.reduce((total, { data }) => total + data.quantity, 0) }),
    needsTwoHands(snapshot, weapon) && t("Fact.twoHands"),
  ];
}

/** Returns a row for each readied weapon, followed by a sub-row for each other talent that can attack with it. */
export function createAttackRows(snapshot: ActorSnapshot): SheetRow[] {
  return snapshot.weapons.flatMap((weapon) => {
    const { usual, others } = getAttackAbilities(snapshot, weapon);
    const createRollButton = (ability: Ability | null, variant = "") =>
      prepareRollButton(snapshot, { kind: "attack", id: weapon.id, variant }, () =>
        planAttackTest(snapshot, weapon, ability),
      );
    const weaponRow: SheetRow = {
      name: localizeLabel(weapon.label),
      img: weapon.img || (weapon.id === "tail" ? ICONS.tail : weapon.step === null ? ICONS.strike : ICONS.claws),
      itemId: snapshot.items.some(({ id }) => id === weapon.id) ? weapon.id : undefined,
      details: [usual?.source === "default" ? t("Attribute.dex") : usual?.name, ...getWeaponDetails(snapshot, weapon)],
      roll: createRollButton(usual),
    };
    const alternatives = "error" in (weaponRow.roll ?? {}) ? [] : others;
    return [
      weaponRow,
      ...alternatives.map((ability) => ({
        name: ability.name,
        isSubRow: true,
        isDisciplineTalent: ability.isDisciplineTalent,
        details: getAbilityDetails(ability),
        roll: createRollButton(ability, ability.id),
      })),
    ];
  });
}
