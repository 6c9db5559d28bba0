import { ActionError } from "../../core/action-error.ts";
import { isBlank, parseInteger } from "../../core/parsing.ts";
import type { Label } from "../../core/terms.ts";

/** A card of format 1 has no `singleTarget`. */
type SpellTargeting = { singleTarget?: boolean } | undefined;

export const needsTargetChoice = (spell: SpellTargeting, targetCount: number): boolean =>
  spell?.singleTarget === true && targetCount > 1;

export function requireTargetCount(spell: SpellTargeting, what: Label, count: number): void {
  if (needsTargetChoice(spell, count)) throw new ActionError("singleTarget", { what, count });
}

/** Returns those of `targets` that `spell` is cast on. If it affects only one of several, `choice` is that one's index. */
export function selectSpellTargets<Target>(
  spell: SpellTargeting,
  title: Label,
  targets: readonly Target[],
  choice: unknown,
): readonly Target[] {
  if (isBlank(choice)) requireTargetCount(spell, title, targets.length);
  if (!needsTargetChoice(spell, targets.length)) return targets;
  const index = parseInteger(choice, "Card.target", { min: 0, max: targets.length - 1 });
  return targets.slice(index, index + 1);
}
