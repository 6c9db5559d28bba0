import type { MatrixKind, AstralRegion } from "../constants.ts";

/** Confidence: `basic` is from the rulebook, `enhanced` has one source, and the other two are from a later edition. */
export const MATRIX_TABLE: Record<MatrixKind, { heldThreads: number; several: boolean }> = {
  basic: { heldThreads: 0, several: false },
  enhanced: { heldThreads: 1, several: false },
  armored: { heldThreads: 1, several: false },
  shared: { heldThreads: 0, several: true },
};

/** These four constants are from the rulebook. */
export const REATTUNE_STRAIN = 1;
export const GRIMOIRE_RULES = { attuneDifficulty: 2, steps: -2 };
export const PERMANENT_THREAD_RULES = { difficulty: 8, fromCircle: 4 };
export const HORROR_MARK_DAYS = 366;

/** The Spell Defense of a magician who casts on themselves. Confidence: one source. */
export const SELF_CAST_SPELL_DEFENSE = 2;

/** Steps, each added to the spell's Circle. Confidence: a later edition, except `open.damage`, which is recalled. */
export const RAW_MAGIC_TABLE: Record<AstralRegion, { warping: number; damage: number; mark: number | null }> = {
  safe: { warping: 0, damage: 4, mark: null },
  open: { warping: 5, damage: 8, mark: 2 },
  tainted: { warping: 10, damage: 12, mark: 5 },
  corrupt: { warping: 15, damage: 16, mark: 10 },
};

/** The difficulty of learning a spell of each Circle. Confidence: recalled, weakly. */
export const LEARNING_TABLE = [9, 10, 12, 13, 15, 16, 17, 18, 20, 21, 22, 23, 25, 26, 27];
