import type { RuleSource } from "../automation/rule.ts";
import { DURATION_UNITS } from "../automation/rule-fields.ts";
import { LIMITS } from "../limits.ts";
import { isDeepEqual } from "./differences.ts";

type RuleDuration = Pick<RuleSource, "duration" | "unit">;

const DAYS_PER_UNIT: Partial<Record<string, number>> = { week: 7, month: 30 };
const DURATION_PATTERN = /^(?:(\d+)\+)?(?:(\d+)\*)?(rank)?(?:\*(\d+))?\+?(\d+)?(round|minute|hour|day|week|month)s?$/;

/**
 * Parses a duration such as "5 + Rank minutes" or "Rank x 10 minutes" into a rule's `duration` and `unit`. Returns null
 * for any other text.
 */
export function parseSpellDuration(input: unknown): RuleDuration | null {
  const text = typeof input === "string" ? input.toLowerCase().replace(/\(see [^()]*\)| /g, "") : "";
  const [, leadingConstant, leadingFactor, rank, trailingFactor, trailingConstant, unitName = ""] =
    DURATION_PATTERN.exec(text.replace(/[x×]/, "*")) ?? [];
  const scale = DAYS_PER_UNIT[unitName] ?? 1;
  const base = (Number(leadingConstant ?? 0) + Number(trailingConstant ?? 0)) * scale;
  const times = rank ? Number(leadingFactor ?? trailingFactor ?? 1) * scale : 0;
  if (!(base + times) || Math.max(base, times) > LIMITS.step.max || (!rank && (leadingFactor ?? trailingFactor)))
    return null;
  const unit = DURATION_UNITS.find((candidate) => candidate === `${unitName}s`) ?? "days";
  return { duration: { base, times, per: "rank", over: 1, most: "none" }, unit };
}

/**
 * Returns a spell's rules after its `duration` changes. Rules whose duration equalled the spell's get the new one; the
 * rest are unchanged.
 */
export function updateRuleDurations(data: object, { duration }: { duration?: unknown }): { rules?: RuleSource[] } {
  const { duration: previousDuration, rules } = data as { duration?: string; rules?: RuleSource[] };
  const [from, to] = [parseSpellDuration(previousDuration), parseSpellDuration(duration)];
  if (!rules || !from || !to) return {};
  return {
    rules: rules.map((rule) =>
      isDeepEqual(from, { duration: rule.duration, unit: rule.unit }) ? { ...rule, ...to } : rule,
    ),
  };
}
