import { SECONDS_PER_UNIT } from "../automation/rule-fields.ts";
import type { Attribute } from "../constants.ts";

/** A point in time for one character: the world time in seconds, and the character's `days` counter. */
export interface GameTimestamp {
  time: number;
  day: number;
}

export interface Instructor {
  name: string;
  circle: number;
}

export interface Training {
  /** The Discipline's item id. */
  discipline: string;
  instructor: Instructor;
  ghost: boolean;
  started: GameTimestamp;
  hours: number;
}

export interface Pledge {
  discipline: string;
  /** The Pledge Circle, to which a breach returns the character. */
  circle: number;
  instructor: Instructor;
  ghost: boolean;
  coin: "held" | "passed" | GameTimestamp;
}

export interface GhostMaster extends Instructor {
  discipline: string;
  spellDefense: number;
  /** When the master took the orichalcum coin. */
  coin: GameTimestamp | null;
}

/** A character's progress towards the next Circle, stored as `system.growth`. Only a commit writes it. */
export interface AdvancementData {
  increases: { attribute: Attribute; circle: number }[];
  training: Training | null;
  pledges: Pledge[];
  master: GhostMaster | null;
}

export const EMPTY_ADVANCEMENT_DATA: AdvancementData = { increases: [], training: null, pledges: [], master: null };

/** The part of an actor snapshot that counts days. */
interface DayCounter {
  play: { days: number };
}

export const createGameTimestamp = ({ play }: DayCounter, now: number): GameTimestamp => ({
  time: now,
  day: play.days,
});

/**
 * Returns the days elapsed by world time or by the `days` counter, whichever is greater, because some groups advance
 * only one of them.
 */
export function getDaysSince({ play }: DayCounter, timestamp: GameTimestamp, now: number): number {
  return Math.max((now - timestamp.time) / SECONDS_PER_UNIT.days, play.days - timestamp.day);
}
