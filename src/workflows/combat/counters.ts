import { hasSign, parseInteger } from "../../core/parsing.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { commitIntents } from "../../operations/commit.ts";
import type { AnyIntent, AnyEditableCounter } from "../../data/actor/ruleset-config.ts";
import type { AnyActor } from "../../operations/actors.ts";

/** Sets `counter` to `rawInput`, or adjusts it if `rawInput` starts with + or -. */
export async function editCounter(actor: AnyActor, counter: AnyEditableCounter, rawInput: string): Promise<void> {
  const isRelative = hasSign(rawInput);
  const value = parseInteger(rawInput, `Counter.${counter}`, {
    min: isRelative ? -LIMITS.points.max : 0,
    max: LIMITS.points.max,
  });
  await commitIntents(actor, createLocalizedLabel("Title.edit"), [
    { kind: isRelative ? "adjust" : "set", counter, value } as AnyIntent,
  ]);
}
