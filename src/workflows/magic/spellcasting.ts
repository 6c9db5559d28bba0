import { slugify } from "../../core/parsing.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { prepareCastingTest, prepareReattuneTest, getMissingCastingInputs } from "../../rules/magic/casting.ts";
import { chooseMatrixForSpell } from "../../rules/magic/matrices.ts";
import { getOrCreateCasting, getCastingStage } from "../../rules/magic/casting-progress.ts";
import { needsTargetChoice } from "../../rules/magic/spell-targets.ts";
import { requireSpell } from "../../rules/magic/spells.ts";
import type { MagicCommand, CastingMethod } from "../../rules/magic/state.ts";
import { preparePermanentThreadTest } from "../../rules/magic/permanent-thread-weaving.ts";
import { commitAndPostChange } from "../chat/change-cards.ts";
import type { Message } from "../chat/messages.ts";
import { rollWarpingIfRaw } from "./spell-follow-ups.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, getTargetedActors } from "../actors.ts";
import type { PendingTests } from "../checks/actor-tests.ts";
import { getGameTime } from "../../operations/game-time.ts";

/** Spellcasting workflows that start from a sheet or a macro. */

/** Creates the next test in the casting of `spellId`, against the user's targets. */
export function createCastingTests(actor: AnyActor, spellId: string, method: CastingMethod): PendingTests {
  const snapshot = getActorSnapshot(actor);
  const targets = getTargetedActors();
  const { spell, casting } = getOrCreateCasting(snapshot, spellId, method);
  const canWeaveSeveralThreads =
    getCastingStage(casting) === "weave" && (casting.needed ?? Infinity) - casting.woven > 1;
  return [
    {
      actor,
      requiredInputs: getMissingCastingInputs(snapshot, spellId, method),
      ...(getCastingStage(casting) === "cast" &&
        needsTargetChoice(spell.data, targets.length) && { targetChoices: targets }),
      optionalInputs: canWeaveSeveralThreads ? ["atOnce"] : [],
      prepare: (currentSnapshot, options) =>
        prepareCastingTest(currentSnapshot, spellId, method, options, targets.map(getActorSnapshot)),
      onPosted: rollWarpingIfRaw,
    },
  ];
}

export function createReattuneTests(actor: AnyActor, spellId: string, matrixId: string): PendingTests {
  const requiredInputs =
    requireSpell(getActorSnapshot(actor), spellId).data.reattunement === null ? ["figure" as const] : [];
  return [
    {
      actor,
      requiredInputs,
      prepare: (snapshot, options) => prepareReattuneTest(snapshot, spellId, matrixId, options),
    },
  ];
}

export const createThreadItemTests = (actor: AnyActor, itemId: string): PendingTests => [
  { actor, prepare: (snapshot) => preparePermanentThreadTest(snapshot, itemId, Date.now()) },
];

export const isInCombat = (actor: AnyActor): boolean => getGameTime(actor).fight !== "";

/** Attunes `spell` to `matrix` without a test. In combat this is a waiver, which requires a GM. */
export const attuneWithoutTest = (actor: AnyActor, spell: string, matrix: string): Promise<Message> =>
  commitMagicStep(actor, { what: "attune", spell, matrix, waived: game.user.isGM && isInCombat(actor) });

/** Commits a change to the matrices or the current casting that needs no test. */
export function commitMagicStep(actor: AnyActor, step: MagicCommand): Promise<Message> {
  const isAttunement = step.what === "attune" || step.what === "attuneSet";
  return commitAndPostChange(
    actor,
    createLocalizedLabel("Tab.magic"),
    [{ kind: "magic", step }],
    isAttunement ? t(step.waived ? "Magic.waived" : "Magic.tenMinutes") : "",
  );
}

/** Returns the default matrix for `spellId`: the one that it is being re-attuned to, or else the best fit. */
export function findMatrixForSpell(actor: AnyActor, spellId: string): { spell: string; matrix: string } {
  const snapshot = getActorSnapshot(actor);
  const spell = requireSpell(snapshot, slugify(spellId));
  const { reattuning } = snapshot.magic;
  return reattuning?.spell === spell.contentId
    ? reattuning
    : { spell: spell.contentId, matrix: chooseMatrixForSpell(snapshot, spell).id };
}
