import { normalizeText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { LIMITS } from "../limits.ts";

export interface StepCommand {
  step: number;
  karma: boolean;
  /** Step of the Karma die that the command specifies, as in "karma d8". */
  karmaStep: number | null;
  difficulty: number | null;
}

/** The Karma step for a roll with no character: the D6 that most races use. */
export const DEFAULT_KARMA_STEP = 4;
const STEP_BY_DIE_FACES: Record<string, number> = { 4: 3, 6: 4, 8: 5, 10: 6, 12: 7 };

/** Parses the arguments of `/step`: a step, then optionally "karma" and "vs 9" in either order. */
export function parseStepCommand(text: string): StepCommand {
  const normalized = normalizeText(text.slice(0, LIMITS.text)).toLowerCase();
  const karmaMatch = /(?:\+ ?|\bwith )?(?<![a-z])k(?:arma)?\b(?: 1?d(4|6|8|10|12)\b)?/.exec(normalized);
  const remainingText = normalized.replace(karmaMatch?.[0] ?? "", "");
  const numberMatch = /^ *([^ a-z]+?)[ ,]*(?:(?:versus|against|vs?|dn)\.? *([^ a-z]+?)[ ,]*)?$/.exec(remainingText);
  if (!numberMatch) throw new ActionError("stepCommand");
  return {
    step: parseInteger(numberMatch[1], "Word.step", LIMITS.step),
    karma: karmaMatch !== null,
    karmaStep: STEP_BY_DIE_FACES[karmaMatch?.[1] ?? ""] ?? null,
    difficulty: numberMatch[2] ? parseInteger(numberMatch[2], "Word.difficulty", LIMITS.difficulty) : null,
  };
}
