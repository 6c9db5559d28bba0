import { INCAPACITATING_STATUSES } from "../../core/health-state.ts";
import { createStableId } from "../../core/ids.ts";
import { createLocalizedLabel, createTerm } from "../../core/terms.ts";
import { SECONDS_PER_UNIT } from "../automation/rule-fields.ts";
import type { EffectSnapshot } from "../effect-snapshot.ts";
import type { Status } from "../constants.ts";
import type { Draft } from "./draft.ts";

export const hasDraftStatus = ({ effects }: Draft, status: Status): boolean =>
  effects.some(({ statuses }) => statuses.includes(status));

export function endEffects(draft: Draft, shouldEnd: (effect: EffectSnapshot) => boolean): void {
  // A Horror Mark is omitted from the summary, because it may expire on a public card, such as a new round's.
  for (const { label, timed } of draft.effects.filter(shouldEnd))
    if (!timed?.victim) draft.summary.push(createTerm(label, -1));
  draft.effects = draft.effects.filter((effect) => !shouldEnd(effect));
}

/** Derives an effect's id from `cause`, so that creating it again after an interruption is idempotent. */
export const getEffectId = ({ timed, statuses }: Omit<EffectSnapshot, "id">, cause: string): string =>
  createStableId(cause, timed?.group ?? statuses.join());

export function addEffect(draft: Draft, effect: Omit<EffectSnapshot, "id">, cause: string): void {
  draft.effects.push({ ...effect, id: getEffectId(effect, cause) });
  draft.summary.push(createTerm(effect.label, 1));
}

/** Returns a predicate for the existing effects that end when their actor is hit. */
export const isEndedByHit =
  (causesWound: boolean, now: number) =>
  ({ timed }: EffectSnapshot) =>
    timed?.ending === "wound"
      ? causesWound
      : timed?.ending === "hit" ||
        (timed?.ending === "opening" && (timed.expires ?? Infinity) > now + SECONDS_PER_UNIT.rounds);

export function setStatus(draft: Draft, status: Status, active: boolean, cause: string): void {
  if (!active) endEffects(draft, ({ statuses }) => statuses.includes(status));
  else if (!hasDraftStatus(draft, status)) {
    addEffect(
      draft,
      { label: createLocalizedLabel(`Status.${status}`), img: "", statuses: [status], timed: null },
      cause,
    );
  }
}

/** Returns a predicate for the effects that end when the actor `creatorUuid` falls unconscious. */
export const isSustainedBy =
  (creatorUuid: string) =>
  ({ timed }: EffectSnapshot) =>
    timed?.user === creatorUuid && !["time", "wound", "hit"].includes(timed.ending);

/** Returns a predicate for the effects that have expired at world time `now`. */
export const isExpiredAt =
  (now: number) =>
  ({ timed }: EffectSnapshot) =>
    (timed?.expires ?? Infinity) <= now;

/** Returns whether any of `effects` makes its actor unconscious or dead. */
export const hasIncapacitatingStatus = (effects: readonly EffectSnapshot[] = []): boolean =>
  effects.some(({ statuses }) => INCAPACITATING_STATUSES.some((status) => statuses.includes(status)));
