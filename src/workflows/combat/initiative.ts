import type { OperationRef } from "../../data/message/card.ts";
import type { InitiativeRow } from "../../data/message/round-card.ts";
import type { StepRoll } from "../../dice/step-roll.ts";
import { createStableId } from "../../core/ids.ts";
import { isAllowed } from "../../core/action-error.ts";
import type { GameTime } from "../../core/game-time.ts";
import { planInitiativeTest } from "../../rules/combat/automatic-tests.ts";
import { isEmptyChange } from "../../rules/changes/draft.ts";
import { previewCosts } from "../../rules/changes/resolve.ts";
import { getRollerIntents } from "../../rules/checks/test-data.ts";
import { performTest } from "../../rules/checks/perform.ts";
import { createOperationRef } from "../../operations/commit.ts";
import { runProcedure } from "../procedure-runner.ts";
import { resolveEarthdawnActor, getActorSnapshot } from "../actors.ts";
import { createLocalSender, createOperation, writeOperation } from "../../operations/writer.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { findOperationRecord } from "../../operations/rulesets.ts";
import { GM_ONLY_UNDO } from "../../rules/changes/intents/restrict-undo.ts";

export interface InitiativeResult {
  row: InitiativeRow;
  rolls: StepRoll[];
  /** The operation that paid for the combatant's talents and options, or null if there was no cost. */
  entry: OperationRef | null;
}

/** The id is fixed per round and actor, so neither a reroll nor a new combatant for that actor is charged again. */
export const getInitiativeOperationId = (round: string, actor: AnyActor): string =>
  createStableId(round, actor.uuid, "initiative");

/**
 * Rolls initiative for `combatant` and commits its costs, on the active GM's client. Returns null if it has no
 * initiative step.
 */
export async function rollCombatantInitiative(
  combatant: Combatant.Implementation,
  gameTime: GameTime,
): Promise<InitiativeResult | null> {
  const actor = resolveEarthdawnActor(combatant);
  if (!actor) return null;
  const snapshot = getActorSnapshot(actor);
  const operation = createOperation(actor, getInitiativeOperationId(gameTime.round, actor));
  // Format 1 derived the id from the combatant.
  const isPaid = [operation.id, createStableId(gameTime.round, combatant.id ?? "", "initiative")].some(
    (id) => findOperationRecord(actor, id)?.undone === false,
  );
  const test = planInitiativeTest(
    snapshot,
    (costs) => isPaid || isAllowed(() => previewCosts(snapshot, costs, gameTime)),
  );
  if (!test) return null;

  const { outcome: testData, rolls } = await runProcedure(
    performTest(snapshot, test.plan, { karma: test.karma }),
    false,
  );
  const intents = getRollerIntents(testData);
  let entry = null;
  if (!isPaid && intents.length && !isEmptyChange(previewCosts(snapshot, intents, gameTime).change)) {
    const commitResult = await writeOperation(
      actor,
      { operation, title: testData.title, intents: [...intents, GM_ONLY_UNDO], gameTime },
      createLocalSender(),
    );
    if (commitResult.isNew) entry = createOperationRef(actor, operation, commitResult);
  }
  const { subtitle: talent, parts, step } = testData;
  const row = {
    actor: actor.uuid,
    name: combatant.name ?? snapshot.name,
    img: combatant.img ?? "",
    talent,
    parts,
    step,
    total: testData.rolled?.total ?? 0,
  };
  return { row, rolls, entry };
}
