import { parseOptionalInteger, parseText, normalizeText } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createTerm } from "../../core/terms.ts";
import { createWeaveAction } from "./actions.ts";
import { parsePool, getPoolSize, parseExpertFaces } from "./pool.ts";
import { planWeaveRoll, type WeaveRollPlan } from "./roll.ts";
import { WEAVE_BOUNDS, MAX_WEAVE_NAME_LENGTH } from "./constants.ts";

const COMMAND_PATTERN = /^(?<pool>.+?)(?<rest>(?:,? ?(?:vs\.?|difficulty|diff|at|@|actions|[x×]):? ?[\d, ]+)*)[.,;]?$/i;
const OPTION_PATTERN = /(\D+?) ?(\d[\d, ]*)/g;

export interface OreCommand {
  pool: string;
  difficulty?: string;
  experts?: string;
  actions?: string;
}

/**
 * Parses a command such as "6d+1ed at 7 vs 3 x2": the pool, then the expert die's face, the difficulty and the action
 * count in any order.
 */
export function parseOreCommand(input: string): OreCommand {
  const { pool, rest = "" } =
    COMMAND_PATTERN.exec(normalizeText(parseText(input, "Weave.dice", MAX_WEAVE_NAME_LENGTH)))?.groups ?? {};
  if (!pool) throw new ActionError("weave.command");
  const command: OreCommand = { pool };
  for (const [, keyword = "", value = ""] of rest.matchAll(OPTION_PATTERN))
    command[/^[, ]*(at|@)/i.test(keyword) ? "experts" : /^[, ]*[vd]/i.test(keyword) ? "difficulty" : "actions"] =
      value.replace(/[, ]+$/, "");
  return command;
}

export function planOreRoll({ pool: poolText, actions: actionsText, ...options }: OreCommand): WeaveRollPlan {
  const pool = parsePool(poolText);
  if (parseExpertFaces(options.experts).length > pool.expert) throw new ActionError("weave.spareFace");
  const actionCount = parseOptionalInteger(actionsText, "Weave.actions", WEAVE_BOUNDS.actions) ?? 1;
  const parts = [createTerm("Weave.dice", getPoolSize(pool))];
  const getActionTitle = (index: number) =>
    actionCount > 1 ? createLocalizedLabel("Weave.action", String(index + 1)) : createLocalizedLabel("Weave.oneRoll");
  const actions = Array.from({ length: actionCount }, (_, index) =>
    createWeaveAction(getActionTitle(index), pool, { parts }),
  );
  return planWeaveRoll(null, null, actions, options);
}
