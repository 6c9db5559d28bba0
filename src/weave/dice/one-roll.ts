import { type DiceSet, findSets } from "../rules/sets.ts";
import { DIE_FACE_COUNT } from "../rules/constants.ts";

interface OneRollOptions {
  /** The faces to which the expert dice were set. */
  experts: number[];
}

/**
 * A One-Roll Engine pool. Only its normal dice are rolled. Saved messages store this class's name, so it must not
 * change.
 */
export class OneRoll extends Roll {
  static of(diceCount: number, experts: number[] = []): OneRoll {
    const options: OneRollOptions = { experts };
    return new this(diceCount ? `${diceCount}d${DIE_FACE_COUNT}` : "0", {}, options as Roll.Options);
  }

  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }

  /** The sets before any master die is assigned, widest first. */
  get sets(): DiceSet[] {
    return findSets([...this.faces, ...((this.options as Partial<OneRollOptions>).experts ?? [])]);
  }
}
