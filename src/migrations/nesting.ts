import type { Nesting } from "./step.ts";

/** Where format 1 nests each kind. It never changes: a later format's differences are in its step's `nesting`. */
export const FIRST_NESTING: Nesting = {
  actor: {
    "system.play.slots.*": "operationRecord",
    "system.ledger.*": "ledgerLine",
    "system.growth": "growth",
    "system.magic": "magic",
  },
  item: {
    "system.rules.*": "rule",
    "system.circles.*": "circle",
    "system.spells.*": "grimoireSpell",
  },
  effect: { "flags.earthdawn1e.timed": "timedEffect" },
  message: {
    "rolls.*": "roll",
    "system.facts.costs.*": "intent",
    "system.facts.certain.*": "intent",
    "system.facts.consequences.*.intent": "intent",
    "system.facts.results.rules.*": "rule",
    "system.facts.spell.results.rules.*": "rule",
    "system.facts.attack.carried.*": "modifier",
  },
  settings: { "corrections.*": "correction", "circleAnswers.*.*": "circle", "fights.*": "fight" },
  operationRecord: { change: "change" },
  ledgerLine: { change: "change" },
  change: {
    line: "ledgerLine",
    "added.*": "effectSnapshot",
    "removed.*": "effectSnapshot",
    "gained.*.stored": "item",
    "lost.*.stored": "item",
    "growth.*": "growth",
    "magic.*": "magic",
  },
  intent: {
    effect: "effectSnapshot",
    "order.*.stored": "item",
    "order.talents.*.stored": "item",
    "step.spell.stored": "item",
  },
  effectSnapshot: { timed: "timedEffect", stored: "effect" },
  timedEffect: { "modifiers.*": "modifier", "grant.rules.*": "rule" },
};
