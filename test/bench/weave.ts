import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { calculatePoolOdds } from "../../src/weave/rules/odds.ts";
import { reportComparison, measureMedian } from "./report.ts";

export function benchmarkPoolOdds() {
  for (const [normal, difficulty] of [
    [10, 1],
    [10, 8],
    [4, 3],
  ]) {
    const libraryRoll = new DiceRoll(`${normal}d10`);
    let successCount = 0;
    const samplingTime = measureMedian(3, () => {
      for (let rollIndex = (successCount = 0); rollIndex < 10_000; rollIndex++) {
        const faces = libraryRoll
          .roll()[0]
          .rolls.map(({ value }) => value)
          .filter((face) => face >= difficulty);
        if (new Set(faces).size < faces.length) successCount++;
      }
    });
    const calculateOdds = () => calculatePoolOdds({ normal, expert: 0, master: 0 }, [], difficulty);
    if (Math.abs(successCount / 10_000 - calculateOdds().success) > 0.03)
      throw new Error(
        `Exact odds of ${normal}d differ by more than 0.03 from the sample (${successCount} successes in 10,000 rolls).`,
      );
    const exactTime = measureMedian(9, () => Array.from({ length: 200 }, calculateOdds)) / 200;
    reportComparison(`Odds of ${normal}d against ${difficulty}`, ["exact", exactTime], ["10,000 rolls", samplingTime], {
      atLeast: 100,
    });
  }
}

export async function benchmarkPoolClicks(gm) {
  const sheet = await gm.openSheet("Teodric Vane");
  await sheet.getByRole("button", { name: "Knowledge 3d" }).waitFor();
  const [baselineTime, clickTime] = await gm.runInPage(async () => {
    const measureCardLatency = (trigger) =>
      measureAsyncMedian(31, () => Promise.all([waitForNextCard(), trigger()]), waitForNextFrame);
    return [
      await measureCardLatency(() => new Roll("3d10").toMessage()),
      await measureCardLatency(() => document.querySelector("[data-id=knowledge] button").click()),
    ];
  });
  reportComparison("A pool, click to card", ["ours", clickTime], ["Roll#toMessage", baselineTime], { atMost: 3 });
}
