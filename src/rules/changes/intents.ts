import type { Draft } from "./draft.ts";
import type { IntentHandler, ResolutionContext } from "./intent-handler.ts";
import { avoidHandler } from "./intents/avoid.ts";
import { editAmountHandler } from "./intents/edit-amount.ts";
import { editCounterHandler } from "./intents/edit-counter.ts";
import { effectHandler } from "./intents/effect.ts";
import { endHandler } from "./intents/end.ts";
import { forgeHandler } from "./intents/forge.ts";
import { gainHandler } from "./intents/gain.ts";
import { harmHandler } from "./intents/harm.ts";
import { healHandler } from "./intents/heal.ts";
import { karmaHandler } from "./intents/karma.ts";
import { legendHandler } from "./intents/legend.ts";
import { magicHandler } from "./intents/magic.ts";
import { markHandler } from "./intents/mark.ts";
import { mendHandler } from "./intents/mend.ts";
import { negateHandler } from "./intents/negate.ts";
import { newDayHandler } from "./intents/new-day.ts";
import { noteHandler } from "./intents/note.ts";
import { orderHandler } from "./intents/order.ts";
import { recoverHandler } from "./intents/recover.ts";
import { recoveryTestHandler } from "./intents/recovery-test.ts";
import { restrictUndoHandler } from "./intents/restrict-undo.ts";
import { silverHandler } from "./intents/silver.ts";
import { statusHandler } from "./intents/status.ts";
import { strainHandler } from "./intents/strain.ts";
import { unlessHandler } from "./intents/unless.ts";
import { useUpHandler } from "./intents/use-up.ts";

/**
 * The handler of each intent `kind`. `Intent` derives from this table, so an intent with no handler does not compile.
 */
const INTENT_HANDLERS = {
  adjust: editCounterHandler,
  avoid: avoidHandler,
  editAmount: editAmountHandler,
  effect: effectHandler,
  end: endHandler,
  forge: forgeHandler,
  gain: gainHandler,
  harm: harmHandler,
  heal: healHandler,
  karma: karmaHandler,
  legend: legendHandler,
  magic: magicHandler,
  mark: markHandler,
  mend: mendHandler,
  negate: negateHandler,
  newDay: newDayHandler,
  note: noteHandler,
  order: orderHandler,
  recover: recoverHandler,
  recoveryTest: recoveryTestHandler,
  restrictUndo: restrictUndoHandler,
  set: editCounterHandler,
  silver: silverHandler,
  status: statusHandler,
  strain: strainHandler,
  unless: unlessHandler,
  useUp: useUpHandler,
};

/** A requested change to an actor. It is resolved against the actor's state at commit time. */
export type Intent = Parameters<(typeof INTENT_HANDLERS)[keyof typeof INTENT_HANDLERS]["apply"]>[1];

type HandlerTable = { [Kind in Intent["kind"]]: IntentHandler<Intent & { kind: Kind }> };

/** A map, because `kind` may come from another client and must not match an inherited property. */
const HANDLERS_BY_KIND = new Map(Object.entries(INTENT_HANDLERS satisfies HandlerTable)) as Map<
  string,
  IntentHandler<Intent>
>;

/** Returns whether one actor's test may apply this intent to another actor. */
export const isTargetIntent = ({ kind }: Intent): boolean => HANDLERS_BY_KIND.get(kind)?.canTarget ?? false;

export const isGMOnlyIntent = (intent: Intent): boolean =>
  HANDLERS_BY_KIND.get(intent.kind)?.requiresGM?.(intent) ?? false;

/** Applies `intent` to `draft`. It rolls no dice. */
export function applyIntent(draft: Draft, intent: Intent, context: ResolutionContext): void {
  const handler = HANDLERS_BY_KIND.get(intent.kind);
  if (!handler) throw new Error(`applyIntent: no handler exists for the intent kind "${intent.kind}".`);
  handler.apply(draft, intent, context);
}
