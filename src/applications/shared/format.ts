import type { Term } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import type { EffectSnapshot } from "../../rules/effect-snapshot.ts";
import { getRemainingDuration } from "../../rules/combat/effects.ts";
import { isDurationSecret } from "../../workflows/redaction.ts";
import { getStepFormula } from "../../rules/dice/steps.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CIRCLE_BONUSES, type CircleGrants } from "../../rules/items/discipline.ts";

/**
 * Caches the results of `formatValue` for integers from -99 to 99, which a sheet formats hundreds of times. The cache
 * needs no invalidation, because Foundry reloads when the language changes.
 */
function memoizeFormatter(formatValue: (value: number) => string): (value: number) => string {
  const cache = new Map<number, string>();
  return (value) => {
    const text = cache.get(value) ?? formatValue(value);
    if (Number.isInteger(value) && Math.abs(value) < 100) cache.set(value, text);
    return text;
  };
}

let numberFormat: Intl.NumberFormat | undefined;

export const formatNumber = memoizeFormatter((value) =>
  (numberFormat ??= new Intl.NumberFormat(game.i18n.lang)).format(value || 0).replace("-", "−"),
);

export const formatSigned = (value: number): string => (value < 0 ? "" : "+") + formatNumber(value);

/** Formats `probability` (0 to 1) as a percentage with one decimal. Rounding never produces 0% or 100%. */
export function formatPercent(probability: number): string {
  if (probability > 0 && probability < 0.001) return `<${formatNumber(0.1)}%`;
  return probability > 0.999 ? `>${formatNumber(99.9)}%` : `${formatNumber(Math.round(probability * 1000) / 10)}%`;
}

/** Formats the dice of `step` in the rulebook's notation, such as "D20+D4". */
export const formatStepDice = memoizeFormatter((step) =>
  getStepFormula(Math.min(step, LIMITS.step.max))
    .replace(/\b1d/g, "d")
    .replaceAll("d", t("Word.die"))
    .replace("-", "−"),
);

/** Localizes the terms of a sum. Every value after the first has a sign. */
export const formatTerms = (terms: readonly Term[]) =>
  terms.map((term, index) => ({
    label: localizeLabel(term),
    value: index ? formatSigned(term.value) : formatNumber(term.value),
  }));

/** Returns tooltip HTML that lists the terms of a sum and its total, with an optional `note`. */
export function renderSumTooltip(
  title: string,
  { value, parts }: { value: number; parts: readonly Term[] },
  note = "",
): string {
  const escapeHTML = foundry.utils.escapeHTML;
  const rows = formatTerms(parts).map((term) => `<tr><td>${escapeHTML(term.label)}</td><td>${term.value}</td></tr>`);
  const totalRow = `<tr><th>${escapeHTML(title)}</th><th>${formatNumber(value)}</th></tr>`;
  return `<div class="ed-tooltip"><table>${rows.join("")}${totalRow}</table>${note && `<p>${escapeHTML(note)}</p>`}</div>`;
}

/**
 * Converts an operation record's `summary` to localized chips. A term whose key does not start with `Change.` is an
 * effect or status that began (`value > 0`) or ended.
 */
export function buildSummaryChips(summary: readonly Term[], isConcealed = false): { text: string; kind: string }[] {
  return summary.flatMap((term) => {
    const { key, name, value } = term;
    if (!key.startsWith("Change.")) {
      return {
        text: t(value > 0 ? "Change.began" : "Change.ended", { name: localizeLabel(term) }),
        kind: value > 0 ? "began" : "ended",
      };
    }
    // A concealed actor's Wounds are player-visible. The other values would reveal its armor and health ratings.
    if (isConcealed && key !== "Change.wound") return [];
    return {
      text: t(key, { name, value: formatNumber(Math.abs(value)), signed: formatSigned(value) }),
      kind: key.slice("Change.".length),
    };
  });
}

export function formatRemainingTime(effect: EffectSnapshot): string {
  const remaining = getRemainingDuration(effect, game.time.worldTime);
  if (remaining && isDurationSecret(effect)) return t("Left.secret");
  if (remaining) return t(remaining.count === 1 ? "Left.one" : `Left.${remaining.unit}`, { count: remaining.count });
  return effect.timed?.ending === "use" ? t("Left.untilUsed") : "";
}

export const formatEffectLabel = (effect: EffectSnapshot): string =>
  [localizeLabel(effect.label), formatRemainingTime(effect)].filter(Boolean).join(" · ");

export const getBonusLabelKey = (name: (typeof CIRCLE_BONUSES)[number]): string =>
  name === "initiative" ? "Purpose.initiative" : `Stat.${name}`;

/** Formats a Circle's characteristic bonuses and the tests on which it allows Karma. */
export function formatCircleGrants({ bonuses, karma }: CircleGrants): string {
  return [
    ...CIRCLE_BONUSES.filter((name) => bonuses[name]).map(
      (name) => `${t(getBonusLabelKey(name))} ${formatSigned(bonuses[name])}`,
    ),
    ...karma.map((tag) => t("Sheet.karmaOn", { tests: t(`Tag.${tag}`) })),
  ].join(" · ");
}
