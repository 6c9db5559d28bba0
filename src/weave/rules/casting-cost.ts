import { parseChoice, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createTerm, type Sum, createSum } from "../../core/terms.ts";
import { type WeavePool, createPool, calculatePoolPrice, getPoolSize } from "./pool.ts";
import {
  WEAVE_BOUNDS,
  CASTING_COST,
  DIE_KINDS,
  CASTING_DISCOUNT,
  type HolySymbol,
  HOLY_SYMBOLS,
  WEAVE_POINTS_PER_DIE,
} from "./constants.ts";

export interface WeaveCostInput {
  dice: Partial<WeavePool>;
  spellSkill?: number;
  sorcerer?: boolean;
  specialist?: boolean;
  holySymbol?: HolySymbol | null;
}

/** Returns the cost of a successful casting with its terms. `surcharge` is the GM's price for a freeform effect. */
export function calculateWeaveCastingPrice(
  { dice, spellSkill, sorcerer, specialist, holySymbol }: WeaveCostInput,
  surcharge = 0,
): Sum {
  const pool = createPool({});
  for (const kind of DIE_KINDS) pool[kind] = parseInteger(dice?.[kind] ?? 0, `Weave.Die.${kind}`, WEAVE_BOUNDS.dice);
  if (!getPoolSize(pool)) throw new ActionError("weave.noDice");
  const symbol = parseChoice(holySymbol ?? "none", "Weave.symbol", HOLY_SYMBOLS);
  return createSum(
    [
      createTerm("Weave.dice", calculatePoolPrice(pool, WEAVE_POINTS_PER_DIE)),
      createTerm("Weave.activation", CASTING_COST.activation),
      createTerm("Weave.surcharge", surcharge),
      createTerm("Weave.spellSkill", -parseInteger(spellSkill ?? 0, "Weave.spellSkill", WEAVE_BOUNDS.dice)),
      createTerm("Weave.Tradition.sorcerer", sorcerer ? -CASTING_DISCOUNT.sorcerer : 0),
      createTerm("Weave.symbol", symbol === "none" ? 0 : -CASTING_DISCOUNT[symbol]),
      createTerm("Weave.specialist", specialist ? -CASTING_DISCOUNT.specialist : 0),
    ],
    CASTING_COST.minimum,
  );
}

/** Returns the weave points that a successful casting costs, activation included. */
export const getWeavePointCost = (casting: WeaveCostInput): number => calculateWeaveCastingPrice({ ...casting }).value;
