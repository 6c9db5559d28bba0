import { DEFAULT_KARMA_STEP, type StepCommand } from "../../rules/dice/command.ts";
import { rollTestDice, createTestSetup } from "../../rules/checks/perform.ts";
import { planStepTest } from "../../rules/checks/plan.ts";
import { runProcedure } from "../procedure-runner.ts";
import { type Message, postCard, getDefaultAudience } from "../chat/messages.ts";
import { prepareWithPreTestHook, callPostTestHook, rollPendingTest } from "./roll.ts";
import { getControlledActors } from "../actors.ts";

/**
 * Rolls a step from a chat command or a link. The controlled actor pays the Karma, unless there is no such actor or
 * `karmaStep` is given.
 */
export async function rollStepCommand({ step, karma, karmaStep, difficulty }: StepCommand): Promise<Message> {
  const plan = planStepTest(step);
  const actor = getControlledActors().find(({ isOwner }) => isOwner) ?? null;
  if (actor && !karmaStep) return rollPendingTest({ actor, prepare: () => ({ plan }) }, { karma, difficulty });

  const { setup } = prepareWithPreTestHook(actor, { karma, difficulty }, (options) => ({
    setup: {
      ...createTestSetup(null, plan, options),
      karmaStep: options.karma ? (karmaStep ?? DEFAULT_KARMA_STEP) : 0,
    },
  }));
  const audience = getDefaultAudience(actor);
  const { outcome: facts, rolls } = await runProcedure(rollTestDice(null, plan, setup), !audience.blind);
  return callPostTestHook(
    actor,
    facts,
    await postCard({ type: "test", system: { actor: actor?.uuid ?? "", facts }, audience, actor, rolls }),
  );
}
