import { StepRoll } from "../dice/step-roll.ts";
import { runProcedureAsync } from "../core/procedure.ts";
import type { RollProcedure } from "../rules/checks/perform.ts";

/**
 * Runs `procedure`, evaluating each roll that it yields as a `StepRoll`. `allowInteractive` lets a user enter the
 * results of physical dice.
 */
export async function runProcedure<Outcome>(
  procedure: RollProcedure<Outcome>,
  allowInteractive: boolean,
): Promise<{ outcome: Outcome; rolls: StepRoll[] }> {
  const rolls: StepRoll[] = [];
  const outcome = await runProcedureAsync(procedure, async (request) => {
    const roll = StepRoll.of(request);
    await roll.evaluate({ allowInteractive });
    rolls.push(roll);
    return roll.rolled;
  });
  return { outcome, rolls };
}
