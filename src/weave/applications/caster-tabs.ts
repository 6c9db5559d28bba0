import type { AnyActor } from "../../operations/actors.ts";
import { getWeaveClock } from "../workflows/roll.ts";
import { WEAVE_PACK_NAME } from "../data/pack.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { renderSumTooltip } from "../../applications/shared/format.ts";
import { getArmorProtection } from "../rules/hit-locations.ts";
import { type AvailableWeaveAction, getWeaponSkillSources } from "../rules/actions.ts";
import {
  type CasterSnapshot,
  type WeaveDamageBonus,
  WEAVE_DAMAGE_KINDS,
  type WeaveItemSnapshot,
  getRemainingRounds,
  type WeaveSpellSnapshot,
  getRemainingItemUses,
} from "../rules/snapshot.ts";
import { applyPoolModifier, formatPool, getPoolSize } from "../rules/pool.ts";
import { calculateBuildCost, isSchoolProhibited } from "../rules/spells.ts";
import { CORE_SKILLS, WEAVE_STATS } from "../rules/constants.ts";
import { createArraySection, createFieldSection } from "../../applications/shared/document-fields.ts";
import { type SheetRow, createRowList } from "../../applications/actor/views/rows.ts";

/** View models of a caster's tabs and their rows. */

const createCommandButton = (action: string, id: string, labelKey: string, name: string) => ({
  command: action,
  id,
  label: t(labelKey),
  title: `${t(labelKey)}: ${name}`,
});

export function preparePoolRollButton({ id, title, pool, parts }: AvailableWeaveAction) {
  const dice = formatPool(applyPoolModifier(pool));
  const tooltip = renderSumTooltip(t("Weave.dice"), { value: getPoolSize(pool), parts });
  return { kind: "action", id, step: dice, tooltip, label: `${localizeLabel(title)} ${dice}` };
}

const formatDamageFormula = (damage: WeaveDamageBonus) =>
  WEAVE_DAMAGE_KINDS.flatMap((kind) => {
    const bonus = damage[kind];
    if (bonus === null) return [];
    return t(`Weave.Amount.${kind}`, {
      value: t("Weave.width") + (bonus ? `${bonus > 0 ? "+" : "−"}${Math.abs(bonus)}` : ""),
    });
  }).join(", ");

export const createWeaveActionRow = (action: AvailableWeaveAction, overrides: Partial<SheetRow> = {}): SheetRow => ({
  name: localizeLabel(action.title),
  details: [/attack|heal/.test(action.use) && formatDamageFormula(action.harm)],
  roll: preparePoolRollButton(action),
  ...overrides,
});

function createSpellRow({ play }: CasterSnapshot, { id, name, img, rank, fixed, power }: WeaveSpellSnapshot): SheetRow {
  const isProhibited = isSchoolProhibited(play.specialty, power.school);
  const intensity = t("Weave.intensityOf", { value: getPoolSize(power.dice) });
  return {
    name,
    img,
    itemId: id,
    removable: true,
    details: [
      !fixed ? t("Weave.draft") : rank ? t("Fact.rank", { rank }) : t("Weave.unlearned"),
      intensity,
      t("Weave.buildOf", { value: calculateBuildCost(power).value }),
      isProhibited ? t("Weave.barredSchool", { school: power.school }) : power.school,
    ],
    buttons:
      fixed && !isProhibited ? [createCommandButton("learn", id, rank ? "Weave.improve" : "Weave.learn", name)] : [],
    roll:
      rank && !isProhibited
        ? { kind: "spell", id, step: t("Weave.cast"), label: `${t("Weave.cast")}: ${name}` }
        : undefined,
  };
}

function createItemRow(
  { tradition }: CasterSnapshot,
  item: WeaveItemSnapshot,
  action?: AvailableWeaveAction,
): SheetRow {
  const { id, name, img, kind, plus, uses, equipped } = item;
  const { rating, boxes } = getArmorProtection(item);
  return {
    name,
    img,
    itemId: id,
    removable: true,
    details: [
      t(`Weave.Kind.${kind}`) + (plus ? ` +${plus}` : ""),
      kind === "armor" && t("Weave.armorOf", { value: rating }),
      kind === "armor" && boxes > 0 && t("Weave.moreBoxes", { value: boxes }),
      uses !== "none" && t(`Weave.Left.${uses}`, { left: getRemainingItemUses(item), of: item.charges }),
    ],
    toggle: /weapon|armor|shield/.test(kind)
      ? { pressed: equipped, label: t(kind === "armor" ? "Sheet.worn" : "Sheet.ready") }
      : undefined,
    buttons:
      tradition === "wizard" && /scroll|book/.test(kind) ? [createCommandButton("learn", id, "Weave.learn", name)] : [],
    roll: action && getRemainingItemUses(item) ? preparePoolRollButton(action) : undefined,
  };
}

export function createCasterTabs(actor: AnyActor, caster: CasterSnapshot, actions: AvailableWeaveAction[]) {
  const findAction = (id: string) => actions.find((action) => action.id === id);
  const clock = getWeaveClock(actor);
  const effectRows = caster.play.shaped.flatMap((effect) => {
    const action = findAction(effect.id);
    const details = [
      t("Weave.roundsLeft", { count: getRemainingRounds(effect, clock) }),
      t("Weave.capOf", { value: action?.cap ?? 0 }),
    ];
    return action
      ? createWeaveActionRow(action, {
          details,
          buttons: [createCommandButton("endEffect", effect.id, "Sheet.end", effect.name)],
        })
      : [];
  });
  const idsListedElsewhere = new Set<string>([
    ...WEAVE_STATS,
    ...[...caster.items, ...caster.play.shaped].map(({ id }) => id),
  ]);
  const isCombatAction = ({ use }: AvailableWeaveAction) => use !== "useful";
  const skillActions = actions.filter(({ id }) => !idsListedElsewhere.has(id));
  const createCombatRow = (action: AvailableWeaveAction) => {
    const row = createWeaveActionRow(action);
    const weapon = caster.items.find(({ id }) => action.id === `weapon-${id}`);
    if (weapon && !getWeaponSkillSources(caster, weapon))
      row.details?.push(t("Weave.untrained", { name: weapon.wielded }));
    return row;
  };
  const specialtyButtons =
    caster.tradition === "wizard" && !caster.play.specialty
      ? [{ command: "specialise", label: t("Title.weave.specialise") }]
      : [];
  return {
    play: () => ({
      lists: [
        createRowList("Weave.freeform", effectRows, {
          emptyText: t("Weave.noEffects"),
          buttons: [{ command: "freeform", label: t("Weave.shape") }],
        }),
        createRowList(
          "Sheet.spells",
          caster.spells.map((spell) => createSpellRow(caster, spell)),
          { emptyText: t("Weave.noSpells"), pack: WEAVE_PACK_NAME, itemType: "weaveSpell", buttons: specialtyButtons },
        ),
        createRowList("Weave.conflict", skillActions.filter(isCombatAction).map(createCombatRow)),
        createRowList(
          "Sheet.skills",
          skillActions.filter((action) => !isCombatAction(action)).map((action) => createWeaveActionRow(action)),
        ),
      ],
    }),
    gear: () => ({
      lists: [
        createRowList(
          "Weave.items",
          caster.items.map((item) => createItemRow(caster, item, findAction(item.id))),
          { emptyText: t("Weave.noItems"), pack: WEAVE_PACK_NAME, itemType: "weaveItem" },
        ),
      ],
    }),
    edit: () => ({
      sections: [
        createFieldSection(actor, "Tab.magic", [
          "tradition",
          "weave.max",
          ...(caster.tradition === "cleric" ? ["domains"] : []),
        ]),
        createFieldSection(
          actor,
          "Weave.stats",
          WEAVE_STATS.map((stat) => `stats.${stat}`),
        ),
        createFieldSection(
          actor,
          "Sheet.skills",
          CORE_SKILLS.filter(findAction).flatMap((skill) => [`core.${skill}.rank`, `core.${skill}.die`]),
        ),
        createArraySection(actor, "Weave.otherSkills", "skills", () => ["name", "withStat", "rank", "die"]),
      ],
    }),
  };
}
