import { relative } from "node:path";

/** The wall-clock budget of `npm run test:browser` on two cores. */
const BUDGET_SECONDS = 8 * 60;

const formatRow = (milliseconds, label) => `${(milliseconds / 1000).toFixed(1).padStart(7)} s  ${label}`;

/** Prints each file's duration, longest first, and the run's wall-clock time. It never fails a run. */
export default class DurationReporter {
  #config;

  onInit({ config }) {
    this.#config = config;
  }

  onTestRunEnd(testModules) {
    const rows = testModules
      .filter((testModule) => testModule.state() !== "skipped")
      .map((testModule) => [testModule.diagnostic().duration, relative(this.#config.root, testModule.moduleId)])
      .toSorted(([a], [b]) => b - a);
    const elapsed = performance.now();
    const percentage = Math.round(elapsed / 10 / BUDGET_SECONDS);
    const budgetStatus = `: ${percentage}% of the ${BUDGET_SECONDS} s budget${percentage > 100 ? ", OVER BUDGET" : ""}`;
    const hasBudget = this.#config.tagsFilter?.includes("!release");
    rows.push([elapsed, `wall-clock total${hasBudget ? budgetStatus : ""}`]);
    console.log(rows.map((row) => formatRow(...row)).join("\n"));
  }
}
