import { sumValues } from "../../../core/terms.ts";
import { getRating } from "../../actor-snapshot.ts";
import { filterModifiers, type Modifier } from "../../automation/modifier.ts";
import { RATINGS } from "../../constants.ts";
import type { EffectSnapshot } from "../../effect-snapshot.ts";
import { addEffect } from "../effects.ts";
import type { IntentHandler } from "../intent-handler.ts";

/**
 * Adds an effect, replacing a timed effect of the same group. A modifier that sets a rating is converted to the
 * equivalent bonus.
 */
export interface EffectIntent {
  kind: "effect";
  effect: Omit<EffectSnapshot, "id">;
  /** The duration, counted from the time of commit. */
  seconds: number | null;
}

export const effectHandler: IntentHandler<EffectIntent> = {
  canTarget: true,
  apply(draft, { effect, seconds }, { now, cause }) {
    const { timed } = effect;
    if (!timed) return addEffect(draft, effect, cause);
    const replaced = timed.stacks ? [] : draft.effects.filter((existing) => existing.timed?.group === timed.group);
    const resolveModifier = ({ sets, ...modifier }: Modifier): Modifier => {
      const ratingName = sets && RATINGS.find((candidate) => candidate === modifier.stat);
      if (!ratingName) return modifier;
      const replacedBonus = sumValues(
        filterModifiers(
          replaced.flatMap((existing) => existing.timed?.modifiers ?? []),
          ratingName,
        ),
      );
      const currentRating = getRating(draft.snapshot, ratingName) - replacedBonus;
      return { ...modifier, value: (sets === "half" ? Math.floor(currentRating / 2) : modifier.value) - currentRating };
    };
    draft.effects = draft.effects.filter((existing) => !replaced.includes(existing));
    const expires = seconds === null ? null : now + seconds;
    addEffect(
      draft,
      { ...effect, timed: { ...timed, modifiers: timed.modifiers.map(resolveModifier), expires } },
      cause,
    );
  },
};
