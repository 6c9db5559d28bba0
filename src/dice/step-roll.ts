import { MINIMUM_RESULT, getStepPool } from "../rules/dice/steps.ts";
import { getRollLevel, type RollResult } from "../rules/dice/success.ts";
import type { RollRequest } from "../rules/checks/perform.ts";
import type { SuccessLevel } from "../rules/constants.ts";

/** The flavor text of a Karma die. It identifies the die in saved rolls, so it is never translated. */
const KARMA_FLAVOR = "Karma";

/** The Karma die's appearance in Dice So Nice. Nothing else reads it. */
const KARMA_DIE_APPEARANCE = {
  colorset: "custom",
  foreground: "#2b1d00",
  background: "#e2b650",
  edge: "#e2b650",
  material: "metal",
};

/** The results of one die: its first roll, then each bonus die that followed a maximum result. */
export interface DieChain {
  faces: number;
  karma: boolean;
  results: number[];
}

function formatStepTerms(step: number, flavor: string): string {
  if (!step) return "";
  const { dice, modifier } = getStepPool(step);
  return (
    dice.map(({ count, faces }) => ` + ${count}d${faces}x${flavor}`).join("") + (modifier ? ` - ${-modifier}` : "")
  );
}

/**
 * A step roll, built from Foundry's exploding dice. Foundry calls the constructor again to rebuild a saved roll, so
 * `of` builds the formula and all other state is in `options`. Saved messages store this class's name, so it must not
 * change.
 */
export class StepRoll extends Roll {
  static of({ step, karmaStep = 0, difficulty = null }: Pick<RollRequest, "step"> & Partial<RollRequest>): StepRoll {
    const formula = (formatStepTerms(step, "") + formatStepTerms(karmaStep, `[${KARMA_FLAVOR}]`)).slice(" + ".length);
    const request: RollRequest = { step, karmaStep, difficulty };
    const roll = new this(formula, {}, request as Roll.Options);
    for (const { flavor, options } of roll.dice)
      if (flavor === KARMA_FLAVOR) Object.assign(options, { appearance: KARMA_DIE_APPEARANCE });
    return roll;
  }

  get request(): RollRequest {
    return this.options as RollRequest;
  }

  override get total(): number | undefined {
    return this._evaluated ? Math.max(MINIMUM_RESULT, super.total ?? 0) : super.total;
  }

  get chains(): DieChain[] {
    return this.dice.flatMap(({ faces = 0, number = 0, flavor, results }) => {
      const remainingResults = results.map(({ result }) => result);
      const chains = remainingResults
        .splice(0, number)
        .map((firstResult) => ({ faces, karma: flavor === KARMA_FLAVOR, results: [firstResult] }));
      // Foundry lists bonus dice after the initial dice. The dice of a term are identical, so any other order would
      // still give valid chains.
      const explodingChains = chains.filter((chain) => chain.results[0] === faces);
      for (const result of remainingResults) {
        const chain = explodingChains.shift();
        chain?.results.push(result);
        if (chain && result === faces) explodingChains.push(chain);
      }
      return chains;
    });
  }

  get rolled(): RollResult {
    return {
      total: this.total ?? 0,
      allOnes: this.dice.every(({ results }) => results.every(({ result }) => result === 1)),
      ...(this.chains.some(({ results }) => results.length > 1) && { bonusDie: true }),
    };
  }

  /** The success level, or null if the roll has no difficulty. */
  get level(): SuccessLevel | null {
    const { difficulty } = this.request;
    return difficulty ? getRollLevel(this.rolled, difficulty) : null;
  }
}
