import { getContentName, canObserveDocument, getItemPack } from "../../../workflows/compendium/content.ts";
import { getItemSnapshot } from "../../../data/item/snapshot.ts";
import type { ItemModel } from "../../../data/item/models.ts";
import { t } from "../../../core/i18n.ts";
import {
  getRuleDefinition,
  getRuleVariant,
  type Rule,
  type RuleSource,
  type RuleVariant,
  toRuleSources,
  VARIANT_DEFINITIONS,
} from "../../../rules/automation/rule.ts";
import { hasCircleGrants } from "../../../rules/character/disciplines.ts";
import { CIRCLE_BONUSES } from "../../../rules/items/discipline.ts";
import { ALL_DISCIPLINES } from "../../../rules/items/talent.ts";
import type { ItemType } from "../../../rules/items/item-types.ts";
import { getNestedPaths } from "../../../rules/items/definition.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { isConfirmed } from "../../../rules/constants.ts";
import type { SelectOption, ControlView } from "../../shared/form-controls.ts";
import { formatCircleGrants } from "../../shared/format.ts";
import { createFieldControl, getSourceValue, toMultiSelect } from "../../shared/document-fields.ts";

/** Item sheet editors for authoring content: references to other items, rules and Circles. */

type ItemDocument = Item.Implementation;

/** The item type that each content id field refers to, by the last key of the field's path. */
const REFERENCE_FIELD_TYPES: Partial<Record<string, ItemType>> = {
  forbiddenRaces: "race",
  artisanSkills: "skill",
  disciplines: "discipline",
  discipline: "discipline",
  weaves: "discipline",
  talents: "talent",
  unplacedTalents: "talent",
  talent: "talent",
};

export const loadReferenceIndexes = (): Promise<unknown> =>
  Promise.all(
    (["race", "skill", "discipline", "talent", "spell"] as const).map(async (type) =>
      getItemPack(type)?.getIndex({ fields: ["system.contentId" as "system"] }),
    ),
  );

/** Returns an option for each item of `types` in the system's compendiums and the world, sorted by name. */
function getReferenceOptions(...types: ItemType[]): SelectOption[] {
  const namesByContentId = new Map<string, string>();
  for (const type of types) {
    for (const indexEntry of getItemPack(type)?.index ?? [])
      namesByContentId.set(String(foundry.utils.getProperty(indexEntry, "system.contentId")), indexEntry.name ?? "");
    for (const item of game.items.filter((worldItem) => worldItem.type === type && canObserveDocument(worldItem))) {
      const id = getItemSnapshot(item)?.contentId ?? "";
      if (!namesByContentId.has(id)) namesByContentId.set(id, item.name);
    }
  }
  return [...namesByContentId]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/**
 * Creates the control for the field at `path`. A content id field becomes a select, which keeps a stored id whose item
 * no longer exists.
 */
export function createItemControl(item: ItemDocument, path: string, ...extraTypes: ItemType[]): ControlView {
  const view = createFieldControl(item, path);
  const type = REFERENCE_FIELD_TYPES[path.split(".").at(-1) ?? ""];
  if (!type) return view;
  const value = getSourceValue(item, path) as string | string[];
  const everyDisciplineOptions = path === "disciplines" ? [{ value: ALL_DISCIPLINES, label: t("Editor.every") }] : [];
  const allOptions = [...everyDisciplineOptions, ...getReferenceOptions(type, ...extraTypes)];
  for (const id of [value].flat())
    if (id && !allOptions.some((option) => option.value === id)) allOptions.push({ value: id, label: id });
  if (Array.isArray(value)) return toMultiSelect(view, allOptions, value);
  const options = [{ value: "", label: "–" }, ...allOptions].map((option) => ({
    ...option,
    selected: option.value === value,
  }));
  return { ...view, options, twoColumns: true };
}

/** Returns whether `value` has any effect in the field at `path` of `rule`, on a spell or else on a talent. */
function isRuleOptionSupported(rule: RuleSource, path: string, value: string, isSpell: boolean): boolean {
  if (path === "stat") return getRuleDefinition(rule).stats?.some((stat) => stat === value) ?? true;
  // A spell rolls no separate Karma die.
  if (path.endsWith(".per")) return !isSpell || value !== "karma";
  if ((path !== "kind" && path !== "outcome") || value === "result") return true;
  return VARIANT_DEFINITIONS[value as RuleVariant].restrictedTo !== (isSpell ? "talent" : "spell");
}

function createRuleControls(item: ItemDocument, rule: RuleSource, path: string): ControlView[] {
  const isSpell = item.type === "spell";
  // Only spells, talents and skills are activated and have results. Other items only modify their owner.
  const isActivatable = isSpell || item.type === "talent" || item.type === "skill";
  const { fields, acceptsSpellId } = getRuleDefinition(rule);
  const fieldNames = ["kind", ...(rule.kind === "result" ? ["outcome"] : []), ...fields]
    .filter((name) => (name === "from" ? isSpell : isActivatable || (name !== "kind" && name !== "when")))
    .flatMap((name) =>
      name === "amount" || name === "duration"
        ? getNestedPaths(name, rule[name].times ? ["base", "times", "per", "over", "most"] : ["base", "times"])
        : name,
    );
  return fieldNames.map((name) => {
    const view = createItemControl(item, `${path}.${name}`, ...(acceptsSpellId ? (["spell"] as const) : []));
    const labelKey = `ED.Editor.${getRuleVariant(rule)}.${name.replace(".", "_")}`;
    return {
      ...view,
      label: game.i18n.has(labelKey) ? game.i18n.localize(labelKey) : view.label,
      options: view.options?.filter(
        ({ value, selected }) => selected || isRuleOptionSupported(rule, name, value, isSpell),
      ),
      // An amount and a duration each start a new row, so that their fields read as a formula.
      startsRow: name.endsWith(".base"),
    };
  });
}

export const createRulesSection = (item: ItemDocument, rules: Rule[]) => ({
  title: t("Section.rules"),
  arrayPath: "rules",
  rows: toRuleSources(rules).map((rule, index) => ({
    index,
    controls: createRuleControls(item, rule, `rules.${index}`),
  })),
});

function prepareCircleEditor(item: ItemDocument, index: number, talents: { id: string }[]) {
  const path = `circles.${index}`;
  const options = [{ value: "", label: t("Sheet.addMore") }, ...getReferenceOptions("talent")];
  return {
    arrayPath: `${path}.talents`,
    slots: talents.map(({ id }, slot) => ({
      index: slot,
      name: getContentName("talent", id),
      disciplineControl: createFieldControl(item, `${path}.talents.${slot}.discipline`),
    })),
    controls: [
      { path: `${path}.talents`, label: t("Editor.addTalent"), options, wide: true },
      ...[...getNestedPaths("bonuses", CIRCLE_BONUSES), "karma"].map((name) =>
        createFieldControl(item, `${path}.${name}`),
      ),
    ],
  };
}

/** View model of a Discipline's Circles. The Circle at `editedIndex` shows its editor. */
export function prepareDisciplineCirclesView(
  item: ItemDocument,
  { circles }: ItemModel<"discipline">,
  editable: boolean,
  editedIndex: number,
) {
  const rows = circles.map((circle, index) => ({
    index,
    circle: index + 1,
    talents: circle.talents.map(({ id, discipline, confidence }) => ({
      name: getContentName("talent", id),
      isDisciplineTalent: discipline,
      confidenceNote: !isConfirmed(confidence) && t(`ConfidenceNote.${confidence}`),
    })),
    grants: formatCircleGrants(circle),
    acceptControl:
      hasCircleGrants(circle) &&
      !isConfirmed(circle.confidence) &&
      createFieldControl(item, `circles.${index}.accepted`),
    editor: editable && index === editedIndex && prepareCircleEditor(item, index, circle.talents),
    // Only an empty last Circle is removable: removing an earlier one would renumber the rest, and a misclick could
    // delete a filled one.
    removable: index === circles.length - 1 && !circle.talents.length,
  }));
  return { rows, canAddCircle: editable && circles.length < LIMITS.circle.max };
}
