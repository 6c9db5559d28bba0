import type { AnyActor } from "../../../operations/actors.ts";
import { getActorModel } from "../../../data/actor/earthdawn-actor.ts";
import { CreatureModel } from "../../../data/actor/creature.ts";
import { ICONS } from "../../../platform/icons.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { planAttributeTest, planPowerTest } from "../../../rules/checks/plan.ts";
import { ATTRIBUTES, DEFENSES, RATINGS } from "../../../rules/constants.ts";
import { formatNumber } from "../../shared/format.ts";
import { createFieldControl, createArraySection, createFieldSection } from "../../shared/document-fields.ts";
import { createEquipmentRows } from "./item-rows.ts";
import { prepareCombatStatViews } from "./character.ts";
import {
  prepareBodyView,
  prepareCombatView,
  prepareNotesTab,
  preparePortraitView,
  type SheetViewState,
  prepareVitalsView,
} from "./common.ts";
import type { PartViews } from "../../shared/incremental-sheet-mixin.ts";
import { formatProvenance } from "../../shared/provenance.ts";
import { prepareRatingView, prepareRollButton } from "./rolls.ts";
import { createAbilityRow, createAttackRows, createRowList } from "./rows.ts";
import { hasMagic, prepareMagicTab, createHorrorMarkRows } from "./magic-tab.ts";
import { PHYSICAL_ITEM_TYPES } from "../../../rules/item-snapshot.ts";

function prepareStatBlockTab(model: CreatureModel, snapshot: ActorSnapshot) {
  const powerRows = model.powers.map(({ name, text }, index) => ({
    name,
    img: ICONS.spell,
    details: [text],
    roll: prepareRollButton(snapshot, { kind: "power", id: String(index) }, () => planPowerTest(snapshot, index)),
  }));
  return {
    ...prepareCombatView(snapshot),
    steps: ATTRIBUTES.map((id) => ({
      label: t(`Abbreviation.${id}`),
      roll:
        snapshot.steps[id] !== null &&
        prepareRollButton(snapshot, { kind: "attribute", id }, () => planAttributeTest(snapshot, id)),
    })),
    summary: model.summary,
    defenses: DEFENSES.map((name) => prepareRatingView(snapshot, name, true)),
    stats: prepareCombatStatViews(snapshot),
    lists: [
      createRowList("Sheet.attacks", createAttackRows(snapshot)),
      createRowList("Sheet.powers", [
        ...powerRows,
        ...snapshot.abilities.map((ability) => createAbilityRow(snapshot, ability, true)),
      ]),
      createRowList("Tab.gear", createEquipmentRows(snapshot, ...PHYSICAL_ITEM_TYPES)),
      createRowList("Magic.marks", createHorrorMarkRows(snapshot)),
    ],
    provenance: formatProvenance(model),
  };
}

const prepareEditTab = (actor: AnyActor) => ({
  sections: [
    { title: t("Sheet.summary"), controls: [{ ...createFieldControl(actor, "summary"), wide: true }] },
    createFieldSection(
      actor,
      "Sheet.attributeSteps",
      ATTRIBUTES.map((name) => `steps.${name}`),
    ),
    createFieldSection(actor, "Sheet.ratings", [
      "initiative",
      "knockdown",
      "spellcasting",
      ...RATINGS.filter((name) => name !== "carry" && name !== "lift").map((name) => `ratings.${name}`),
      "attackCount",
      "spellCount",
      "legendAward",
    ]),
    createArraySection(actor, "Sheet.attacks", "attacks", () => ["name", "kind", "step", "damage", "against", "armor"]),
    createArraySection(actor, "Sheet.powers", "powers", () => ["name", "step", "against", "text"]),
  ],
});

export function prepareCreatureViews(
  actor: AnyActor,
  snapshot: ActorSnapshot,
  state: SheetViewState,
  editable: boolean,
): PartViews {
  const model = getActorModel(actor);
  if (!(model instanceof CreatureModel))
    throw new TypeError(`CreatureSheet requires a CreatureModel, but the actor type is "${actor.type}".`);
  const { attackCount, spellCount, legendAward } = model;
  const details = [
    attackCount !== null && t("Fact.attacks", { count: attackCount }),
    spellCount !== null && t("Fact.spells", { count: spellCount }),
    legendAward !== null && t("Fact.worth", { points: formatNumber(legendAward) }),
  ];
  const tabs = {
    statblock: () => prepareStatBlockTab(model, snapshot),
    ...(hasMagic(snapshot) && { magic: () => prepareMagicTab(snapshot) }),
    edit: () => prepareEditTab(actor),
    notes: () => prepareNotesTab(actor, snapshot),
  };
  return {
    header: { ...preparePortraitView(actor, editable), subtitle: details.filter(Boolean).join(" · ") },
    vitals: { ...prepareVitalsView(actor, snapshot), editable },
    body: prepareBodyView(tabs, state, editable),
  };
}
