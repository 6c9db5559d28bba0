import { type AnyActor, getInvalidItems } from "../../operations/actors.ts";
import { getWeaveClock } from "../workflows/roll.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { getBodyState, getIncapacitatingStatus } from "../rules/hit-locations.ts";
import { type AvailableWeaveAction, getAvailableWeaveActions } from "../rules/actions.ts";
import type { CasterSnapshot, WeaveActorSnapshot } from "../rules/snapshot.ts";
import { getCastingLimits } from "../rules/spells.ts";
import { HIT_LOCATION_TABLE, HIT_LOCATIONS } from "../rules/constants.ts";
import { createFieldSection } from "../../applications/shared/document-fields.ts";
import {
  prepareBodyView,
  prepareNotesTab,
  preparePortraitView,
  type SheetViewState,
} from "../../applications/actor/views/common.ts";
import type { PartViews } from "../../applications/shared/incremental-sheet-mixin.ts";
import { createRowList } from "../../applications/actor/views/rows.ts";
import { createCasterTabs, createWeaveActionRow, preparePoolRollButton } from "./caster-tabs.ts";

/** View models of the caster and mob sheets. */

function prepareSidebarView(caster: CasterSnapshot, actions: AvailableWeaveAction[]) {
  const body = getBodyState(caster);
  return {
    stats: actions
      .filter(({ id }) => id in caster.stats)
      .map((action) => ({ label: localizeLabel(action.title), roll: preparePoolRollButton(action) })),
    locations: HIT_LOCATIONS.map((id) => {
      const { boxes, killing, shock, armor } = body[id];
      const { from, to } = HIT_LOCATION_TABLE[id];
      const label = t(`Weave.Location.${id}`);
      return {
        id,
        label,
        heights: from === to ? from : `${from}–${to}`,
        armor: armor && t("Weave.armorOf", { value: armor }),
        accessibleLabel: t("Weave.boxesOf", { name: label, shock, killing, boxes }),
        boxes: Array.from({ length: boxes }, (_, boxIndex) =>
          boxIndex < killing ? "killing" : boxIndex < killing + shock ? "shock" : "empty",
        ),
      };
    }),
  };
}

function prepareWeaveVitalsView(actor: AnyActor, snapshot: WeaveActorSnapshot) {
  const incapacitatingStatus = getIncapacitatingStatus(snapshot);
  const createCounterView = (counterName: "points" | "experience" | "members", caption = "") => ({
    counter: counterName,
    caption,
    label: t(`Counter.${counterName}`),
    count: snapshot.play[counterName],
  });
  const chips = incapacitatingStatus ? [{ text: t(`Status.${incapacitatingStatus}`), kind: "wound" }] : [];
  if (snapshot.kind === "mob")
    return {
      chips,
      counters: [createCounterView("members")],
      tiles: [{ label: t("Field.threat"), value: snapshot.threat }],
    };
  return {
    chips,
    isCaster: true,
    counters: [
      createCounterView("points", t("Weave.ofMost", { max: getMaxWeavePoints(actor) })),
      createCounterView("experience"),
    ],
    tiles: Object.entries(getCastingLimits(snapshot)).map(([name, value]) => ({
      label: t(`Weave.Limit.${name}`),
      value,
    })),
  };
}

export const getMaxWeavePoints = (actor: AnyActor): number => (actor.system as { weave: { max: number } }).weave.max;

function formatSubtitle(snapshot: WeaveActorSnapshot): string {
  if (snapshot.kind === "mob") return t("Weave.unworthy");
  const { specialty } = snapshot.play;
  const prohibitedSchoolsText = specialty && t("Weave.barredSchool", { school: specialty.barred.join(", ") });
  const specialtyText = specialty && t("Weave.specialistOf", { name: specialty.school });
  return [
    t(`Weave.Tradition.${snapshot.tradition}`),
    specialtyText,
    prohibitedSchoolsText,
    snapshot.tradition === "cleric" && snapshot.domains,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function prepareWeaveActorViews(actor: AnyActor, state: SheetViewState, editable: boolean): PartViews {
  const snapshot = getWeaveActorSnapshot(actor);
  const actions = getAvailableWeaveActions(snapshot, getWeaveClock(actor));
  const tabs =
    snapshot.kind === "caster"
      ? createCasterTabs(actor, snapshot, actions)
      : {
          play: () => ({
            lists: [
              createRowList(
                "Weave.conflict",
                actions.map((action) => createWeaveActionRow(action)),
              ),
            ],
            sections: [createFieldSection(actor, "Tab.edit", ["threat", "harm.shock", "harm.killing"])],
          }),
        };
  // A new caster's sheet opens on the tab where its statistics are entered.
  state.tab ||= editable && snapshot.kind === "caster" && !snapshot.core.casting.rank ? "edit" : "play";
  const body = prepareBodyView({ ...tabs, notes: () => prepareNotesTab(actor, snapshot) }, state, editable);
  return {
    header: { ...preparePortraitView(actor, editable), subtitle: formatSubtitle(snapshot) },
    vitals: prepareWeaveVitalsView(actor, snapshot),
    ...(snapshot.kind === "caster" && { sidebar: prepareSidebarView(snapshot, actions) }),
    body: { ...body, invalidItems: getInvalidItems(actor), ...(body.tab !== "notes" && { partial: "ed-lists" }) },
  };
}
