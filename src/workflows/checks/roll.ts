import type { Visibility } from "../../platform/compat.ts";
import { type Card, type OperationRef, getCardId } from "../../data/message/card.ts";
import { parseOptionalInteger } from "../../core/parsing.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { ActionError } from "../../core/action-error.ts";
import { localizeLabel } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import type { EffectSnapshot } from "../../rules/effect-snapshot.ts";
import type { AttackSituation } from "../../rules/combat/attack.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isEmptyChange } from "../../rules/changes/draft.ts";
import { previewCosts } from "../../rules/changes/resolve.ts";
import { finishBlindTest, toBlindPlan, getImmediateIntents } from "../../rules/checks/blind.ts";
import { getTestLevel, type TestData } from "../../rules/checks/test-data.ts";
import {
  type PreparedTest,
  rollTestDice,
  type TestSetup,
  createTestSetup,
  type TestChoices,
} from "../../rules/checks/perform.ts";
import { redactTestEffects } from "../../rules/checks/effect-redaction.ts";
import type { CastingInput } from "../../rules/magic/casting.ts";
import { callPostHook, callPreHook } from "../action-hooks.ts";
import { commitIntents } from "../../operations/commit.ts";
import { runProcedure } from "../procedure-runner.ts";
import { postCardWithCommit } from "../chat/optimistic-commit.ts";
import {
  type Audience,
  getAudience,
  type Message,
  postCard,
  postKnockdownCard,
  getDefaultAudience,
} from "../chat/messages.ts";
import { copyFirstRoll, findTestCard } from "../../data/message/test-card.ts";
import { isExchangeContinuation } from "./exchange.ts";
import { redactTargetNames } from "../redaction.ts";
import type { AnyActor } from "../../operations/actors.ts";
import type { AnyToken } from "../../operations/visibility.ts";
import { getActorSnapshot } from "../actors.ts";
import { getGameTime } from "../../operations/game-time.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { createOperation, getActorOperationStatus } from "../../operations/writer.ts";
import { notifyWarning } from "../../platform/notifications.ts";
import { requireActiveCard } from "../chat/inert-cards.ts";

/** The options for a test, from a click, the roll dialog or a macro. */
export interface RollOptions
  extends
    Omit<TestChoices, "targets">,
    Omit<CastingInput, "difficulty">,
    Pick<AttackSituation, "band" | "blindside" | "bodies"> {
  visibility?: Visibility;
  /** The weapon's damage step, if the weapon has none. */
  damage?: unknown;
  /** The outcome of an Effect Test, if the spell does not specify one. */
  outcome?: unknown;
  /** The effect group to dispel. */
  dispel?: unknown;
}

/** The inputs that the roll dialog can show in addition to the modifier. */
export type RollInputName = Exclude<keyof RollOptions, "karma" | "modifier" | "visibility" | "conditions" | "choice">;

/** Placeholder inputs with which a test's step and Karma can be previewed before the user enters real ones. */
export const PLACEHOLDER_INPUTS = {
  band: "short",
  damage: 0,
  threads: 1,
  figure: 2,
  difficulty: 2,
  outcome: "other",
  asked: 2,
  choice: 0,
} as const;

/**
 * A test that is about to be rolled. `prepare` runs when the test is dequeued, with the actor's snapshot at that time.
 */
export interface PendingTest {
  actor: AnyActor;
  /** The token that acts, if a macro named one. */
  token?: AnyToken;
  prepare: (snapshot: ActorSnapshot, options: RollOptions) => PreparedTest;
  /** For a follow-up test: its source card, and the operation id that limits it to one roll. */
  follows?: { card: Card; id: string; since?: number };
  /** Posts the card only once the commit has succeeded, instead of concurrently with it. */
  commitsBeforePosting?: boolean;
  /** Additional inputs that the roll dialog offers. */
  optionalInputs?: RollInputName[];
  /** Inputs without which the test cannot be rolled. */
  requiredInputs?: RollInputName[];
  /** The targets among which the user must choose one. */
  targetChoices?: AnyActor[];
  /** The effects that the test could dispel. */
  effects?: EffectSnapshot[];
  /** Hides the test from players entirely, including that dice were rolled. */
  secret?: boolean;
  /** Runs after the card has been posted. */
  onPosted?: (message: Message) => Promise<void>;
}

const actorQueues = new KeyedQueue();

export function preparePendingTest(test: PendingTest, options: RollOptions) {
  const snapshot = getActorSnapshot(test.actor);
  const { plan, choices, finish = (testData: TestData) => testData } = test.prepare(snapshot, options);
  return { snapshot, plan, finish, setup: createTestSetup(snapshot, plan, { ...options, ...choices }) };
}

/** Calls `prepare` and then the `preTest` hook. Calls `prepare` again if a listener changed the options. */
export function prepareWithPreTestHook<Preparation extends { setup: TestSetup }>(
  actor: AnyActor | null,
  initialOptions: RollOptions,
  prepare: (options: RollOptions) => Preparation,
): Preparation {
  const preparation = prepare(initialOptions);
  const { title, purpose, step } = preparation.setup.facts;
  const options = { ...initialOptions };
  // Listeners receive numbers, even where the user entered text.
  for (const name of ["modifier", "difficulty"] as const)
    if (typeof initialOptions[name] === "string")
      options[name] = parseOptionalInteger(initialOptions[name], `Word.${name}`, LIMITS[name]) ?? undefined;
  const serializedOptions = JSON.stringify(options);
  callPreHook("Test", { actor, name: localizeLabel(title), purpose, step, options });
  return JSON.stringify(options) === serializedOptions ? preparation : prepare(options);
}

export function callPostTestHook(actor: AnyActor | null, testData: TestData, card: Message): Message {
  // A listener on a player's client must not receive a blind result.
  const visibleTestData = card.isContentVisible ? testData : null;
  const total = visibleTestData?.rolled?.total ?? null;
  callPostHook("Test", {
    actor,
    name: localizeLabel(testData.title),
    total,
    level: visibleTestData && getTestLevel(visibleTestData),
    card,
  });
  return card;
}

/** Rolls a prepared test, and redacts from its data whatever `audience` must not see. */
async function rollPreparedTest(
  actor: AnyActor,
  { snapshot, plan, setup, finish }: ReturnType<typeof preparePendingTest>,
  audience: Audience,
  sourceCard?: Card,
) {
  const isBlind = audience.blind && actor.hasPlayerOwner;
  const isSecret = game.user.isGM && audience.whisper.length > 0 && !actor.hasPlayerOwner;
  const { outcome, rolls } = await runProcedure(
    rollTestDice(snapshot, isBlind ? toBlindPlan(plan) : plan, setup),
    !audience.blind,
  );
  const finalizeTestData = (rolledData: TestData) => {
    const finishedData = finish(rolledData);
    return {
      ...(isSecret ? redactTestEffects(finishedData) : finishedData),
      targets: redactTargetNames(finishedData.targets, sourceCard),
    };
  };
  return { rolls, facts: isBlind ? finishBlindTest(outcome, finalizeTestData) : finalizeTestData(outcome) };
}

async function executeTest(test: PendingTest, options: RollOptions): Promise<Message> {
  const { actor, follows } = test;
  requireOwner(actor);
  if (follows) requireActiveCard(follows.card);
  const preparation = prepareWithPreTestHook(actor, options, (finalOptions) => preparePendingTest(test, finalOptions));
  const { snapshot, setup } = preparation;
  const source = follows ? getCardId(follows.card) : "";
  // The source card can be amended or deleted while a dialog is open, so it is looked up again.
  const sourceCard = findTestCard(source);
  if (source && !game.messages.has(source)) throw new ActionError("missing.card", { id: source });
  const operation = createOperation(actor, follows?.id, follows?.since);
  if (getActorOperationStatus(actor, operation) === "applied") throw new ActionError("alreadyRolled");
  const gameTime = getGameTime(actor);
  // Validate the costs before rolling. The writer validates them again.
  previewCosts(snapshot, setup.facts.costs, gameTime);
  for (const warning of preparation.plan.warnings ?? []) notifyWarning(warning);

  const visibility = test.secret ? "gm" : options.visibility;
  const audience = {
    ...getDefaultAudience(actor, follows?.card, test.token),
    ...(visibility && getAudience(visibility)),
  };
  const { facts, rolls } = await rollPreparedTest(actor, preparation, audience, follows?.card);
  const intents = getImmediateIntents(facts);
  const firstRoll = sourceCard && isExchangeContinuation({ facts }) ? copyFirstRoll(sourceCard) : null;
  const postMessage = (entry: OperationRef | null) => {
    const system = {
      actor: actor.uuid,
      facts: { ...facts, round: gameTime.round, since: operation.since },
      entry,
      source,
      firstRoll,
    };
    return postCard({ type: "test", system, audience, actor, rolls: test.secret ? [] : rolls });
  };

  // Damage may make the writer roll a Knockdown Test, so it is committed before the card is posted.
  if (intents.some(({ kind }) => kind === "harm") || test.commitsBeforePosting) {
    const commitResult = await commitIntents(actor, facts.title, intents, operation);
    if (!commitResult.isNew) throw new ActionError("alreadyRolled");
    const message = await postMessage(commitResult.entry);
    await postKnockdownCard(actor, commitResult, commitResult.entry, audience);
    return callPostTestHook(actor, facts, message);
  }
  const { change, summary } = previewCosts(snapshot, intents, gameTime);
  const pendingCommit = { actor, title: facts.title, intents, operation, summary };
  const needsNoCommit = !follows && !facts.certain && isEmptyChange(change);
  return callPostTestHook(
    actor,
    facts,
    await (needsNoCommit ? postMessage(null) : postCardWithCommit(pendingCommit, postMessage, (entry) => ({ entry }))),
  );
}

/** Rolls `test`, commits its costs and posts its card: at most one commit and one message. */
export async function rollPendingTest(test: PendingTest, options: RollOptions = {}): Promise<Message> {
  const message = await actorQueues.add(test.actor.uuid, () => executeTest(test, options));
  await test.onPosted?.(message);
  return message;
}

/** Rolls tests sequentially, such as one attack per target. Returns the first test's message. */
export async function rollPendingTests(
  [firstTest, ...otherTests]: [PendingTest, ...PendingTest[]],
  options: RollOptions = {},
): Promise<Message> {
  const message = await rollPendingTest(firstTest, options);
  for (const test of otherTests) await rollPendingTest(test, options);
  return message;
}
