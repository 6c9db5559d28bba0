import type { CombatOption } from "../constants.ts";

type DeclaredOptions = Record<CombatOption, number>;

const EXCLUSIVE_OPTION_PAIRS = [
  ["attackToKnockDown", "attackToStun"],
  ["aggressiveAttack", "defensiveStance"],
] as const;

/**
 * Returns the options to switch off so that no exclusive pair is declared. An option in `newOptions` wins, and
 * otherwise the first of the pair.
 */
export function getOptionConflicts(
  options: DeclaredOptions,
  newOptions: Partial<DeclaredOptions> = {},
): Partial<DeclaredOptions> {
  const conflicts: Partial<DeclaredOptions> = {};
  for (const [first, second] of EXCLUSIVE_OPTION_PAIRS) {
    if (newOptions[second] && !newOptions[first]) conflicts[first] = 0;
    else if (newOptions[first] || (options[first] && options[second])) conflicts[second] = 0;
  }
  return conflicts;
}
