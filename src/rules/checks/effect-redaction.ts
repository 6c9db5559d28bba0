import { createLocalizedLabel } from "../../core/terms.ts";
import type { ResultRules } from "./result-rules.ts";
import { SECRET_LABEL_KEY } from "./secret.ts";
import type { TestData } from "./test-data.ts";

const redactResults = (results: ResultRules | null) =>
  results && { ...results, label: createLocalizedLabel(SECRET_LABEL_KEY, results.label.name), img: "" };

/** Returns `testData` with secret labels on its timed effects, so that neither they nor their terms reveal its name. */
export function redactTestEffects(testData: TestData): TestData {
  const { results, spell } = testData;
  return {
    ...testData,
    results: redactResults(results),
    ...(spell && { spell: { ...spell, results: redactResults(spell.results) } }),
  };
}
