import type { AnyActor } from "../../../operations/actors.ts";
import { createLocalizedLabel, createTerm, createSum } from "../../../core/terms.ts";
import { t } from "../../../core/i18n.ts";
import { type Ability, type ActorSnapshot, getRating } from "../../../rules/actor-snapshot.ts";
import { getDisciplines, needsCircleConfirmation, getReachedCircles } from "../../../rules/character/disciplines.ts";
import { getCarriedWeight, getRace } from "../../../rules/character/equipment.ts";
import { canCreateCharacter } from "../../../rules/character/inventory.ts";
import { COINS, getSilverValue } from "../../../rules/character/currency.ts";
import { planInitiativeTest, planKnockdownTest } from "../../../rules/combat/automatic-tests.ts";
import { ATTRIBUTE_TABLE } from "../../../rules/tables/attributes.ts";
import { planAttributeTest } from "../../../rules/checks/plan.ts";
import { ATTRIBUTES, DEFENSES } from "../../../rules/constants.ts";
import { formatNumber } from "../../shared/format.ts";
import { createFieldControl, createFieldSection } from "../../shared/document-fields.ts";
import { prepareTourButtonView } from "../tour.ts";
import { createEquipmentRows } from "./item-rows.ts";
import {
  prepareBodyView,
  prepareCombatView,
  prepareNotesTab,
  preparePortraitView,
  type SheetViewState,
  prepareVitalsView,
} from "./common.ts";
import type { PartViews } from "../../shared/incremental-sheet-mixin.ts";
import { prepareLegendTab, prepareLegendTotals } from "./legend-tab.ts";
import { prepareRatingView, prepareRollButton, prepareStatView } from "./rolls.ts";
import { createAbilityRow, createAttackRows, isRollable, type SheetRow, createRowList } from "./rows.ts";
import { ICONS } from "../../../platform/icons.ts";
import { getAstralSightRange, planAstralSight } from "../../../rules/character/astral-sight.ts";
import { hasMagic, prepareMagicTab } from "./magic-tab.ts";
import type * as AdvancementModule from "./advancement-tab.ts";

/** View models of armor, the automatically rolled tests (Initiative and Knockdown) and movement. */
export const prepareCombatStatViews = (snapshot: ActorSnapshot) => [
  prepareRatingView(snapshot, "physicalArmor"),
  prepareRatingView(snapshot, "mysticArmor"),
  ...[planInitiativeTest(snapshot), planKnockdownTest(snapshot)].map((test, index) =>
    prepareStatView(
      t(index ? "Short.knockdown" : "Purpose.initiative"),
      test?.plan.parts ? createSum(test.plan.parts, 1) : null,
    ),
  ),
  prepareRatingView(snapshot, "combatMove"),
  prepareRatingView(snapshot, "fullMove"),
];

function prepareHeaderView(actor: AnyActor, snapshot: ActorSnapshot, editable: boolean) {
  const race = getRace(snapshot.items);
  return {
    ...preparePortraitView(actor, editable),
    isCharacter: true,
    canCreate: editable && canCreateCharacter(snapshot.items),
    tour: editable && prepareTourButtonView(actor),
    race: race && { id: race.id, name: race.name },
    disciplines: getDisciplines(snapshot.items).map(({ id, name, data }) => ({ id, name, circle: data.circle })),
    legend: prepareLegendTotals(snapshot),
  };
}

function prepareSidebarView(actor: AnyActor, snapshot: ActorSnapshot, state: SheetViewState, editable: boolean) {
  const { values, flight } = snapshot;
  const prepareFlightStat = (labelKey: string, value: number) =>
    prepareStatView(t(labelKey), { value, parts: [createTerm(createLocalizedLabel("Sheet.flight"), value)] });
  return {
    editable,
    editing: editable && (state.editing ??= !snapshot.items.length),
    attributes: ATTRIBUTES.map((id) => ({
      ...prepareStatView(
        t(`Attribute.${id}`),
        values && values[id],
        (values?.[id].value ?? 0) > ATTRIBUTE_TABLE.defense.length ? t("Sheet.pastTable") : "",
      ),
      input: createFieldControl(actor, `attributes.${id}`),
      roll: prepareRollButton(snapshot, { kind: "attribute", id }, () => planAttributeTest(snapshot, id)),
    })),
    defenses: DEFENSES.map((name) => prepareRatingView(snapshot, name, true)),
    stats: [
      ...prepareCombatStatViews(snapshot),
      ...(flight
        ? [prepareFlightStat("Sheet.flyCombat", flight.combat), prepareFlightStat("Sheet.flyFull", flight.full)]
        : []),
    ],
  };
}

const isWeaponTalent = ({ data }: Ability) =>
  data.rules.some((rule) => rule.kind === "replace" && rule.tags.some((tag) => /(Attack|Damage)$/.test(tag)));

function createRacialAbilityRows(snapshot: ActorSnapshot): SheetRow[] {
  const range = getAstralSightRange(snapshot);
  if (range === null) return [];
  const roll = prepareRollButton(snapshot, { kind: "astralSight" }, () => planAstralSight(snapshot));
  return [
    { name: t("Sight.astral"), img: ICONS.astralSight, details: [t("Fact.free"), t("Fact.yards", { range })], roll },
  ];
}

function preparePlayTab(snapshot: ActorSnapshot) {
  const rollableTalents = snapshot.abilities.filter(
    (ability) => /talent|granted/.test(ability.source) && isRollable(ability) && !isWeaponTalent(ability),
  );
  return {
    ...prepareCombatView(snapshot),
    lists: [
      createRowList("Sheet.attacks", createAttackRows(snapshot)),
      createRowList("Sheet.racial", createRacialAbilityRows(snapshot)),
      createRowList(
        "Tab.talents",
        rollableTalents.map((ability) => createAbilityRow(snapshot, ability, false)),
        snapshot.abilities.some(({ source }) => source === "talent")
          ? {}
          : { emptyText: t("Sheet.noTalents"), pack: "talents" },
      ),
    ],
  };
}

function prepareTalentsTab(snapshot: ActorSnapshot) {
  const createRowsForSource = (source: Ability["source"]) =>
    snapshot.abilities
      .filter((ability) => ability.source === source)
      .map((ability) => createAbilityRow(snapshot, ability, true));
  const unconfirmedDisciplines = getDisciplines(snapshot.items).filter((discipline) =>
    getReachedCircles(discipline).some((_, index) => needsCircleConfirmation(discipline, index + 1)),
  );
  return {
    unconfirmedDisciplines: unconfirmedDisciplines.map(({ id, name }) => ({
      id,
      text: t("Sheet.unacceptedBonuses", { name }),
    })),
    lists: [
      createRowList("Tab.talents", createRowsForSource("talent"), {
        emptyText: t("Sheet.noTalents"),
        pack: "talents",
        itemType: "talent",
      }),
      createRowList("Sheet.skills", createRowsForSource("skill"), {
        emptyText: t("Sheet.noSkills"),
        pack: "skills",
        itemType: "skill",
      }),
      createRowList("Sheet.defaults", createRowsForSource("default")),
    ],
  };
}

function prepareGearTab(actor: AnyActor, snapshot: ActorSnapshot) {
  const load = getCarriedWeight(snapshot.items);
  const createGearList = (
    titleKey: string,
    itemType: "weapon" | "armor" | "gear",
    rows: ReturnType<typeof createEquipmentRows>,
  ) => createRowList(titleKey, rows, { emptyText: t("Sheet.noGear"), pack: "equipment", itemType: itemType });
  return {
    load: [
      prepareStatView(t("Sheet.carried"), load),
      prepareRatingView(snapshot, "carry"),
      prepareRatingView(snapshot, "lift"),
    ],
    loadPercent: Math.min(100, Math.round((100 * load.value) / Math.max(1, getRating(snapshot, "carry")))),
    overloaded: load.value > getRating(snapshot, "carry"),
    purse: createFieldSection(
      actor,
      "Sheet.purse",
      COINS.map((coin) => `purse.${coin}`),
    ),
    purseValue: t("Sheet.worth", { silver: formatNumber(getSilverValue(snapshot.purse)) }),
    lists: [
      createGearList("Sheet.weapons", "weapon", createEquipmentRows(snapshot, "weapon")),
      createGearList("Sheet.armor", "armor", createEquipmentRows(snapshot, "armor", "shield")),
      createGearList("Tab.gear", "gear", createEquipmentRows(snapshot, "gear", "grimoire", "threadItem")),
    ],
  };
}

let advancementModule: typeof AdvancementModule | undefined;

/** Imports the rarely used Advance tab on demand. Returns false if `tab` can be rendered without an import. */
export const loadTabModule = (tab: string): Promise<unknown> | false =>
  tab === "advance" &&
  !advancementModule &&
  import("./advancement-tab.ts").then((module) => (advancementModule = module));

export function prepareCharacterViews(
  actor: AnyActor,
  snapshot: ActorSnapshot,
  state: SheetViewState,
  editable: boolean,
): PartViews {
  const tabs = {
    play: () => preparePlayTab(snapshot),
    talents: () => prepareTalentsTab(snapshot),
    ...(hasMagic(snapshot) && { magic: () => prepareMagicTab(snapshot) }),
    gear: () => prepareGearTab(actor, snapshot),
    advance: () => advancementModule?.prepareAdvancementTab(snapshot) ?? {},
    legend: () => prepareLegendTab(snapshot, state.ledgerPages),
    notes: () => prepareNotesTab(actor, snapshot, "languages"),
  };
  return {
    header: prepareHeaderView(actor, snapshot, editable),
    vitals: { ...prepareVitalsView(actor, snapshot), editable },
    sidebar: prepareSidebarView(actor, snapshot, state, editable),
    body: prepareBodyView(tabs, state, editable),
  };
}
