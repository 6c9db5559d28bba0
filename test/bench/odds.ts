import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { odds, stepDice } from "../../src/rules/package.ts";
import { reportComparison, measureMedian } from "./report.ts";

export function benchmarkStepOdds() {
  for (const oddsInput of [
    { step: 8, difficulty: 7 },
    { step: 23, karmaStep: 5, difficulty: 21 },
    { step: 87, karmaStep: 6, difficulty: 90 },
  ]) {
    const formula = [oddsInput.step, oddsInput.karmaStep]
      .filter(Boolean)
      .map(stepDice)
      .join("+")
      .replace(/d\d+/g, "$&!");
    const libraryRoll = new DiceRoll(formula);
    let successCount = 0;
    const samplingTime = measureMedian(3, () => {
      for (let rollIndex = (successCount = 0); rollIndex < 10_000; rollIndex++) {
        libraryRoll.roll();
        if (libraryRoll.total >= oddsInput.difficulty) successCount++;
      }
    });
    if (Math.abs(successCount / 10_000 - odds(oddsInput).success) > 0.03)
      throw new Error(
        `Exact odds of ${formula} differ by more than 0.03 from the sample (${successCount} successes in 10,000 rolls).`,
      );
    const exactTime =
      measureMedian(9, () => {
        for (let callIndex = 0; callIndex < 1000; callIndex++) odds(oddsInput);
      }) / 1000;
    reportComparison(`Odds of step ${oddsInput.step}`, ["exact", exactTime], ["10,000 rolls", samplingTime], {
      atLeast: 1000,
    });
  }
}
