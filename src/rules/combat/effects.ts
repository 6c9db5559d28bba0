import { parseChoice, parseOptionalInteger, parseText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import { SECONDS_PER_UNIT, DURATION_UNITS } from "../automation/rule-fields.ts";
import { type ActorSnapshot, hasStatus, requireCanAct } from "../actor-snapshot.ts";
import type { EffectSnapshot } from "../effect-snapshot.ts";
import { LIMITS } from "../limits.ts";
import type { Intent } from "../changes/intents.ts";
import { ACTION_COST } from "../changes/intents/mark.ts";
import { DISPEL_TABLE } from "../tables/combat.ts";
import { getTableRow } from "../tables/lookup.ts";
import { type TestPlan, planStepTest } from "../checks/plan.ts";
import { STATS, TEST_TAGS } from "../constants.ts";

type CustomEffectInput = Partial<Record<"name" | "stat" | "tag" | "value" | "length" | "unit" | "rank", unknown>>;

/** Parses the GM's form input into an intent that creates a timed effect. */
export function parseCustomEffect(rawInput: CustomEffectInput, group: string): Intent {
  const label = createLiteralLabel(parseText(rawInput.name, "Word.name", LIMITS.text));
  if (!label.name) throw new ActionError("empty", { what: createLocalizedLabel("Word.name") });
  const stat = parseChoice(rawInput.stat, "Word.stat", STATS);
  const tags =
    rawInput.tag && /step$/i.test(stat) && stat !== "karmaStep"
      ? [parseChoice(rawInput.tag, "Word.tests", TEST_TAGS)]
      : [];
  const value = parseOptionalInteger(rawInput.value, "Word.amount", LIMITS.modifier) ?? 0;
  const duration = parseOptionalInteger(rawInput.length, "Word.duration", { ...LIMITS.points, min: 1 });
  const rank = parseOptionalInteger(rawInput.rank, "Effect.rank", LIMITS.circle) ?? 0;
  const timed = {
    modifiers: value ? [{ ...label, stat, tags, value }] : [],
    expires: null,
    ending: "time" as const,
    user: "",
    group,
    rank,
  };
  const seconds = duration && duration * SECONDS_PER_UNIT[parseChoice(rawInput.unit, "Word.duration", DURATION_UNITS)];
  return { kind: "effect", effect: { label, img: "", statuses: [], timed }, seconds };
}

/**
 * Returns the remaining duration, rounded up, in the largest unit of which more than two remain. Null if there is no
 * limit.
 */
export function getRemainingDuration(
  { timed }: EffectSnapshot,
  now: number,
): { count: number; unit: (typeof DURATION_UNITS)[number] } | null {
  if (!timed || timed.expires === null) return null;
  const seconds = Math.max(0, timed.expires - now);
  const unit = DURATION_UNITS.findLast((candidate) => seconds > 2 * SECONDS_PER_UNIT[candidate]) ?? "rounds";
  return { count: Math.ceil(seconds / SECONDS_PER_UNIT[unit]), unit };
}

export const getDispelDifficulty = (rank: number): number => getTableRow(DISPEL_TABLE, rank);

/** Plans a test at the dispeller's `step` that ends `effect` on a success. */
export function planDispelTest(effect: EffectSnapshot, step: unknown): TestPlan {
  return {
    ...planStepTest(parseInteger(step, "Word.step", LIMITS.step), createLocalizedLabel("Purpose.dispel")),
    purpose: "dispel",
    subtitle: effect.label,
    karma: "no",
    consequences: [{ on: "success", recipient: "self", intent: { kind: "end", effects: [effect.id] } }],
  };
}

export function getStandUpIntents(snapshot: ActorSnapshot): Intent[] {
  requireCanAct(snapshot);
  if (!hasStatus(snapshot, "knockedDown"))
    throw new ActionError("alreadyStanding", { name: createLiteralLabel(snapshot.name) });
  return [{ kind: "status", status: "knockedDown", active: false }, ACTION_COST];
}
