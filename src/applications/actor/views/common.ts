import { canUndoOperation } from "../../../operations/commit.ts";
import { getVisibleEffects } from "../../../workflows/redaction.ts";
import type { AnyActor } from "../../../operations/actors.ts";
import { getGameTime } from "../../../operations/game-time.ts";
import { ICONS } from "../../../platform/icons.ts";
import { slugify } from "../../../core/parsing.ts";
import type { OperationLog } from "../../../core/operation-log.ts";
import { localizeLabel, t } from "../../../core/i18n.ts";
import { type ActorSnapshot, hasStatus, getRating } from "../../../rules/actor-snapshot.ts";
import { planRecoveryTest } from "../../../rules/combat/healing.ts";
import { hasActed, getRemainingRecoveries, getRecoveryAllowance } from "../../../rules/changes/usage-limits.ts";
import { OPTION_TABLE } from "../../../rules/tables/combat.ts";
import { COMBAT_OPTIONS, STATUSES } from "../../../rules/constants.ts";
import {
  buildSummaryChips,
  formatStepDice,
  formatEffectLabel,
  formatSigned,
  renderSumTooltip,
  formatRemainingTime,
} from "../../shared/format.ts";
import { createFieldControl } from "../../shared/document-fields.ts";
import { prepareRatingView, prepareRollButton } from "./rolls.ts";
import type { createRowList } from "./rows.ts";

/** View models shared by the character and creature sheets. */

export interface SheetViewState {
  tab: string;
  /** Whether the attribute inputs are shown. Null until the default or the user's choice is set. */
  editing: boolean | null;
  ledgerPages: number;
  /** Text in the active tab's search box. */
  filter: string;
}

const MAX_HISTORY_ROWS = 15;
/** A tab with more rows than this shows a search box. */
const SEARCH_ROW_THRESHOLD = 20;

export const preparePortraitView = (actor: AnyActor, editable: boolean) => ({
  name: actor.name,
  img: actor.img,
  editable,
});

type TabView = object & { lists?: ReturnType<typeof createRowList>[] };

/** Keeps the rows whose name matches `filter`, together with their sub-rows. */
function applySearchFilter({ lists = [] }: TabView, filter: string) {
  const query = slugify(filter);
  const exceedsThreshold = lists.reduce((rowCount, { rows }) => rowCount + rows.length, 0) > SEARCH_ROW_THRESHOLD;
  if (!query) return { showSearch: exceedsThreshold, filter };
  let parentMatches = false;
  const filteredLists = lists.map((list) => {
    const rows = list.rows.filter(({ name, isSubRow }) => {
      const matches = slugify(name).includes(query);
      return isSubRow ? parentMatches || matches : (parentMatches = matches);
    });
    return { ...list, rows, hidden: !rows.length };
  });
  return { showSearch: true, filter, lists: filteredLists, noMatches: filteredLists.every(({ hidden }) => hidden) };
}

/** View model of the tab bar and the active tab. The factories of inactive tabs are not called. */
export function prepareBodyView(tabs: Record<string, () => TabView>, state: SheetViewState, editable: boolean) {
  const tabIds = Object.keys(tabs);
  const tab = tabIds.includes(state.tab) ? state.tab : (tabIds[0] ?? "");
  const tabView = tabs[tab]?.() ?? {};
  return {
    ...tabView,
    ...(editable && applySearchFilter(tabView, state.filter)),
    editable,
    tab,
    partial: `ed-${tab}`,
    tabs: tabIds.map((id) => ({ id, label: t(`Tab.${id}`), active: id === tab })),
  };
}

export function prepareVitalsView(actor: AnyActor, snapshot: ActorSnapshot) {
  const { damage, stun, wounds, karma } = snapshot.play;
  const scale = Math.max(getRating(snapshot, "deathRating"), getRating(snapshot, "unconsciousness"), 1);
  const toPercentOfScale = (value: number) => Math.min(100, Math.round((value / scale) * 100));
  const { unconsciousness, karmaMax, karmaStep } = snapshot.ratings;
  const gameTime = getGameTime(actor);
  const incapacitatingStatus = (["dead", "unconscious"] as const).find((status) => hasStatus(snapshot, status));
  return {
    damage,
    wounds,
    stun: stun > 0 && t("Change.stun", { value: stun }),
    damagePercent: toPercentOfScale(damage),
    unconsciousPercent: unconsciousness && toPercentOfScale(unconsciousness.value),
    ratings: (["unconsciousness", "deathRating"] as const).map((name) => prepareRatingView(snapshot, name, true)),
    threshold: prepareRatingView(snapshot, "woundThreshold", true),
    penalty: wounds > 1 && t("Sheet.woundPenalty", { steps: formatSigned(1 - wounds) }),
    karma:
      karmaMax?.value && karmaStep?.value
        ? {
            value: karma,
            max: karmaMax.value,
            die: formatStepDice(karmaStep.value),
            tooltip: renderSumTooltip(t("Stat.karmaMax"), karmaMax),
          }
        : null,
    recovery: getRecoveryAllowance(snapshot) > 0 && {
      remainingText: t("Sheet.testsLeft", {
        left: getRemainingRecoveries(snapshot),
        of: getRecoveryAllowance(snapshot),
      }),
      tooltip: prepareRatingView(snapshot, "recoveryTests").tooltip,
      roll: prepareRollButton(snapshot, { kind: "recovery" }, () => planRecoveryTest(snapshot, null)),
    },
    chips: [
      ...STATUSES.filter((id) => hasStatus(snapshot, id)).map((id) => ({ text: t(`Status.${id}`), kind: "wound" })),
      ...COMBAT_OPTIONS.filter((id) => snapshot.options[id]).map((id) => ({ text: t(`Option.${id}`), kind: "option" })),
      ...getVisibleEffects(snapshot)
        .filter(({ timed }) => timed)
        .map((effect) => ({ text: formatEffectLabel(effect), kind: "option" })),
    ],
    standUp: !incapacitatingStatus && hasStatus(snapshot, "knockedDown"),
    action: !incapacitatingStatus &&
      gameTime.round !== "" && {
        used: hasActed(snapshot, gameTime),
        label: t(hasActed(snapshot, gameTime) ? "Sheet.actionUsed" : "Sheet.actionReady"),
      },
  };
}

/** View model of combat options, conditions and effects. */
export function prepareCombatView(snapshot: ActorSnapshot) {
  const isCondition = (statuses: string[]) => STATUSES.some((status) => statuses.includes(status));
  return {
    options: COMBAT_OPTIONS.map((id) => ({
      id,
      label: t(`Option.${id}`),
      hint: `${t(`OptionHint.${id}`)} ${t(`ConfidenceNote.${OPTION_TABLE[id].confidence}`)}`,
      counted: OPTION_TABLE[id].counted,
      value: snapshot.options[id] || "",
    })),
    statuses: STATUSES.map((id) => ({ id, label: t(`Status.${id}`), img: ICONS[id], active: hasStatus(snapshot, id) })),
    effects: getVisibleEffects(snapshot)
      .filter(({ statuses }) => !isCondition(statuses))
      .map((effect) => ({
        id: effect.id,
        name: localizeLabel(effect.label),
        img: effect.img,
        remainingTime: formatRemainingTime(effect),
        details: effect.timed?.modifiers
          .map(
            ({ stat, value, tags = [] }) =>
              `${tags.map((tag) => t(`Tag.${tag}`)).join(", ") || t(`Stat.${stat}`)} ${formatSigned(value)}`,
          )
          .join(" · "),
        dispellable: Boolean(effect.timed?.rank),
        isExternal: !effect.timed,
      })),
  };
}

/** View model of the Notes tab: the description, and the most recent operations with their Undo buttons. */
export function prepareNotesTab(
  actor: AnyActor,
  { play }: { play: OperationLog<unknown> },
  ...extraFieldPaths: string[]
) {
  const visibleRecords = play.records.filter(
    ({ summary }) => summary.length && (game.user.isGM || !summary.some(({ key }) => key === "Magic.markOn")),
  );
  return {
    controls: ["appearance", ...extraFieldPaths].map((path) => ({ ...createFieldControl(actor, path), wide: true })),
    richText: (actor.system as { description: string }).description,
    history: visibleRecords
      .slice(-MAX_HISTORY_ROWS)
      .reverse()
      .map(({ id, title, summary, undone }) => ({
        id,
        undone,
        title: localizeLabel(title),
        chips: buildSummaryChips(summary),
        canUndo: !undone && canUndoOperation(actor, id),
      })),
  };
}
