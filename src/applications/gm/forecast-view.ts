import type { RosterEntry } from "../../workflows/combat/forecast-roster.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import type { Label } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import type { Estimate } from "../../forecast/estimates.ts";
import { CASUALTY_KINDS, type Forecast } from "../../forecast/forecast.ts";
import { getExcludableOptions } from "../../forecast/tactics.ts";
import { formatNumber, formatPercent } from "../shared/format.ts";

/** With more rounds than this, the chart labels only every fifth round. */
const MAX_LABELLED_ROUNDS = 16;

export function prepareRosterRowView({ actor, count, excludedIds }: RosterEntry): object {
  const snapshot = getActorSnapshot(actor);
  const { damage, karma } = snapshot.play;
  const stateDetails = [
    damage && t("Forecast.hurt", { damage: formatNumber(damage) }),
    karma && t("Forecast.karmaLeft", { karma: formatNumber(karma) }),
    ...snapshot.effects.map(({ label }) => localizeLabel(label)),
  ];
  return {
    count,
    uuid: actor.uuid,
    name: snapshot.name,
    img: actor.img,
    state: stateDetails.filter(Boolean).join(" · "),
    options: getExcludableOptions(snapshot).map((option) => ({
      ...option,
      enabled: !excludedIds.has(option.contentId),
    })),
  };
}

/** Formats the larger side of a confidence interval, rounded up so that precision is never overstated. */
const formatMargin = ({ value, low, high }: Estimate, scale: number) =>
  `±${formatNumber(Math.ceil(Math.max(value - low, high - value) * scale * 10) / 10)}`;

/** View model of a probability as text and as a bar with error bars. The bar's full length represents `axisMax`. */
function prepareProbabilityBar(estimate: Estimate, axisMax = 1) {
  const { value, low, high } = estimate;
  const cssVariables = Object.entries({ value, low, high }).map(
    ([name, probability]) => `--${name}:${(probability / axisMax) * 100}%`,
  );
  return {
    text: value === 1 ? `${formatNumber(100)}%` : formatPercent(value),
    margin: formatMargin(estimate, 100),
    style: cssVariables.join(";"),
  };
}

const formatLabelList = (labels: readonly Label[]) => [...new Set(labels.map(localizeLabel))].join(", ");

export function prepareForecastReportView(forecast: Forecast): object {
  const { combatants, tactics } = forecast;
  const report = forecast.getReport();
  const { rounds, lengths, fates, anyone } = report;
  const maxProbability = Math.max(...lengths.map(({ high }) => high));
  const createCasualtyRow = (name: string, estimates: typeof anyone) => ({
    name,
    cells: CASUALTY_KINDS.map((kind) => prepareProbabilityBar(estimates[kind])),
  });

  const names = combatants.map(({ config }) => config.snapshot.name);
  const disambiguateName = (name: string, index: number) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} ${formatNumber(names.slice(0, index + 1).filter((otherName) => otherName === name).length)}`;
  // Combatants that use and ignore the same abilities share a row.
  const rowsByTactic = new Map<string, { names: Set<string>; uses: string; ignored: string }>();
  for (const [index, tactic] of tactics.entries()) {
    const [uses, ignored] = [formatLabelList(tactic.uses), formatLabelList(tactic.ignored)];
    const row = rowsByTactic.get(`${uses}/${ignored}`) ?? { names: new Set(), uses, ignored };
    rowsByTactic.set(`${uses}/${ignored}`, row);
    row.names.add(names[index] ?? "");
  }
  const abilities = [...rowsByTactic.values()].map((row) => ({ ...row, names: [...row.names].join(", ") }));

  return {
    abilities,
    idleNames: abilities.flatMap((row) => (row.uses ? [] : row.names)).join(", "),
    outcomes: (["victory", "draw", "defeat"] as const).map((kind) => ({
      kind,
      label: t(`Forecast.${kind}`),
      ...prepareProbabilityBar(report[kind]),
    })),
    average: t("Forecast.average", {
      rounds: `${formatNumber(Math.round(rounds.value * 10) / 10)} ${formatMargin(rounds, 1)}`,
    }),
    histogram: lengths.map((estimate, index) => ({
      round: formatNumber(index + 1),
      labelled: lengths.length <= MAX_LABELLED_ROUNDS || index % 5 === 4,
      ...prepareProbabilityBar(estimate, maxProbability),
    })),
    columns: CASUALTY_KINDS.map((kind) => t(`Forecast.${kind}`)),
    casualties: [
      ...fates.map((estimates, index) => createCasualtyRow(disambiguateName(names[index] ?? "", index), estimates)),
      ...(fates.length > 1 ? [createCasualtyRow(t("Forecast.anyone"), anyone)] : []),
    ],
  };
}
