import { getCard, getCardScene } from "../../data/message/card.ts";
import { TestCardModel, findTestCard } from "../../data/message/test-card.ts";
import { ActionError } from "../../core/action-error.ts";
import { prepareRecastTest } from "../../rules/magic/casting.ts";
import {
  getDispellableEffects,
  prepareEffectTest,
  getSpellOutcome,
  canRepeatSpellTest,
} from "../../rules/magic/effect-test.ts";
import { prepareHorrorMarkTest, prepareWarpingTest } from "../../rules/magic/raw-magic.ts";
import { needsTargetChoice, selectSpellTargets } from "../../rules/magic/spell-targets.ts";
import { isSuccess } from "../../rules/dice/success.ts";
import { getTestLevel, type TestData } from "../../rules/checks/test-data.ts";
import type { AstralRegion } from "../../rules/constants.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isTestCardUndone, getPerRoundOperationId, getStageOperationId, getCardTargets } from "../checks/exchange.ts";
import { getOperationState } from "../../operations/operation-state.ts";
import { createDamageTests, hasPossibleHit, getCardTargetActors } from "../checks/follow-up-tests.ts";
import type { Message } from "../chat/messages.ts";
import { rollPendingTest, rollPendingTests, type PendingTest } from "../checks/roll.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot, findActor, requireActor, getTargetedActors } from "../actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import type { PendingTests } from "../checks/actor-tests.ts";
import { getEffectOrigin } from "../../rules/effect-snapshot.ts";
import { createTargetData } from "../../rules/checks/targets.ts";

/** Creates the tests that follow from a Spellcasting card. */

export const getSceneRegion = (scene: Scene.Implementation | null): AstralRegion =>
  scene?.flags[SYSTEM_ID]?.region ?? "open";

const createFollowUpRef = (card: TestCardModel, stage: "damage" | "warp") => ({
  card,
  id: getStageOperationId(card, stage),
  since: card.entry?.since,
});

export function createEffectTests(card: TestCardModel): PendingTests {
  const { spell } = card.facts;
  if (!spell) throw new ActionError("noHit");
  const getTargetSnapshots = () => getCardTargetActors(card).map(getActorSnapshot);
  const effects = getSpellOutcome(spell) === "dispel" ? getDispellableEffects(getTargetSnapshots()) : [];
  const hasSeveralOrigins = new Set(effects.map(getEffectOrigin)).size > 1;
  return [
    {
      actor: requireActor(card.actor),
      follows: createFollowUpRef(card, "damage"),
      requiredInputs: getSpellOutcome(spell) ? (hasSeveralOrigins ? ["dispel"] : []) : ["outcome"],
      effects,
      prepare(snapshot, options) {
        if (!hasPossibleHit(card)) throw new ActionError("noHit");
        return prepareEffectTest(snapshot, card.facts, getTargetSnapshots(), options);
      },
    },
  ];
}

/** Returns the Spellcasting card behind `card` if its caster may repeat the Effect Test, or else null. */
export function findRepeatableCasting(card: TestCardModel): TestCardModel | null {
  const castingCard =
    card.facts.purpose === "effect" ? findTestCard(card.source) : card.facts.spell?.delayed ? card : null;
  const caster = findActor(card.actor);
  return castingCard &&
    caster?.isOwner &&
    !isTestCardUndone(card) &&
    canRepeatSpellTest(getActorSnapshot(caster), castingCard.facts)
    ? castingCard
    : null;
}

/**
 * Creates an ongoing spell's Effect Test for a later round, against the user's targets or else the targets of `card`.
 */
export function createRepeatEffectTests(card: TestCardModel): PendingTests {
  const castingCard = findRepeatableCasting(card);
  if (!castingCard) throw new ActionError("spellEnded", { what: card.facts.title });
  const actor = requireActor(card.actor);
  const userTargets = getTargetedActors();
  const targets = userTargets.length ? userTargets : getCardTargets(card).flatMap(({ uuid }) => findActor(uuid) ?? []);
  const { spell, title } = castingCard.facts;
  const [baseTest] = createEffectTests(castingCard);
  const prepare: PendingTest["prepare"] = (snapshot, options) => {
    const targetSnapshots = selectSpellTargets(spell, title, targets, options.choice).map(getActorSnapshot);
    const { finish, ...prepared } = prepareEffectTest(
      snapshot,
      { ...castingCard.facts, targets: [] },
      targetSnapshots,
      options,
    );
    const getTargetData = (testData: TestData) =>
      testData.targets.length ? testData.targets : createTargetData(targetSnapshots, "none", null);
    return {
      ...prepared,
      finish: (testData) => ({ ...finish(testData), targets: getTargetData(testData), repeat: true }),
    };
  };
  return [
    {
      ...baseTest,
      prepare,
      targetChoices: needsTargetChoice(spell, targets.length) ? targets : undefined,
      follows: { card: castingCard, id: getPerRoundOperationId(castingCard, "repeat", actor) },
    },
  ];
}

/** Creates the Damage or Effect Test that follows from `card`, as its first button does. */
export function createSecondRollTests(card: TestCardModel): PendingTests {
  const { spell } = card.facts;
  if (!spell) return createDamageTests(card);
  return spell.delayed ? createRepeatEffectTests(card) : createEffectTests(card);
}

export function canRecast(card: TestCardModel): boolean {
  const caster = card.facts.spell && findActor(card.actor);
  return Boolean(
    caster?.isOwner && !isTestCardUndone(card) && canRepeatSpellTest(getActorSnapshot(caster), card.facts, "recast"),
  );
}

/** Creates an ongoing spell's Spellcasting Test for a later round, against the user's targets. */
export function createRecastTests(card: TestCardModel): PendingTests {
  const actor = requireActor(card.actor);
  const targets = getTargetedActors();
  const { spell, title } = card.facts;
  const targetChoices = needsTargetChoice(spell, targets.length) ? targets : undefined;
  const prepare: PendingTest["prepare"] = (snapshot, { choice }) => {
    if (!canRecast(card)) throw new ActionError("spellEnded", { what: card.facts.title });
    return prepareRecastTest(
      snapshot,
      card.facts,
      selectSpellTargets(spell, title, targets, choice).map(getActorSnapshot),
    );
  };
  return [{ actor, prepare, targetChoices, follows: { card, id: getPerRoundOperationId(card, "recast", actor) } }];
}

/** Whether `card` is a raw casting that succeeded, or whose success level is not known yet. */
export const hasDrawnRawMagic = (card: TestCardModel): boolean =>
  card.facts.spell?.raw === true && hasPossibleHit(card);

export function isWarpingPending(card: TestCardModel): boolean {
  const warpingOperation = hasDrawnRawMagic(card)
    ? getOperationState(card.actor, createFollowUpRef(card, "warp"))
    : null;
  return warpingOperation?.status === "pending" && game.user.isGM;
}

function requireRawSpellCircle(card: TestCardModel): number {
  if (!card.facts.spell || !hasDrawnRawMagic(card)) throw new ActionError("noHit");
  return card.facts.spell.circle;
}

/** Rolls the Warping Test and, if it hits, its Damage Test. */
async function rollWarpingTests(card: TestCardModel): Promise<void> {
  const warpingCard = getCard(
    await rollPendingTest({
      actor: requireActor(card.actor),
      follows: createFollowUpRef(card, "warp"),
      prepare: (snapshot) =>
        prepareWarpingTest(snapshot, requireRawSpellCircle(card), getSceneRegion(getCardScene(card))),
    }),
  );
  if (warpingCard instanceof TestCardModel && hasPossibleHit(warpingCard))
    await rollPendingTests(createDamageTests(warpingCard));
}

/** Rolls the Warping Test of a casting that did not roll it automatically. */
export async function rollWarping(card: TestCardModel): Promise<void> {
  requireGM();
  await rollWarpingTests(card);
}

export async function rollWarpingIfRaw(message: Message): Promise<void> {
  const card = getCard(message);
  // Further rolls would reveal that a blind casting succeeded, so the GM starts them from the card.
  if (!(card instanceof TestCardModel) || message.blind || !hasDrawnRawMagic(card)) return;
  const level = getTestLevel(card.facts);
  if (level && isSuccess(level)) await rollWarpingTests(card);
}

/**
 * Rolls the Horror Mark Test of `horror` against the caster. Only the GM sees its card, and the caster's cards and
 * sheet do not change.
 */
export function rollHorrorMark(card: TestCardModel, horror: AnyActor): Promise<Message> {
  requireGM();
  const caster = requireActor(card.actor);
  return rollPendingTest({
    actor: horror,
    secret: true,
    prepare: (snapshot) =>
      prepareHorrorMarkTest(
        snapshot,
        getActorSnapshot(caster),
        requireRawSpellCircle(card),
        getSceneRegion(getCardScene(card)),
      ),
  });
}
