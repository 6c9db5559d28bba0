import type { Label } from "../../core/terms.ts";
import type { WeaveRollData } from "../rules/roll.ts";
import type { RoundStepOutcome } from "../rules/round.ts";
import type { DiceSet } from "../rules/sets.ts";
import {
  createArrayField,
  createBooleanField,
  createObjectField,
  createStringField,
  UNSIGNED_BOUNDS,
  createIntegerField,
} from "../../data/fields.ts";
import { createFormatField } from "../../data/format.ts";
import { CardModel, type OperationRef } from "../../data/message/card.ts";

/** One action in a One-Roll round. */
export interface WeaveStepData {
  name: string;
  title: Label;
  set: DiceSet | null;
  /** The set's width before any hit reduced it. */
  from: number;
  outcome: RoundStepOutcome;
  effects: { name: string; stopped: boolean; entry: OperationRef | null }[];
}

const defineWeaveCardSchema = () => ({
  ...createFormatField(),
  actor: createStringField(),
  since: createIntegerField(0, UNSIGNED_BOUNDS),
  round: createStringField(),
  facts: createObjectField<WeaveRollData | null>(true),
  targets: createArrayField(createObjectField<{ uuid: string; name: string; since: number }>()),
  steps: createArrayField(createObjectField<WeaveStepData>()),
  entries: createArrayField(createObjectField<OperationRef>()),
  /** Whether a roll with no `entries` has been undone. */
  undone: createBooleanField(),
});

/** The data of a One-Roll card: either a roll, which has `facts`, or a round, which has `steps`. */
export abstract class WeaveCardModel extends CardModel<ReturnType<typeof defineWeaveCardSchema>> {
  static override defineSchema = defineWeaveCardSchema;

  get operationRefs(): OperationRef[] {
    return this.entries;
  }
}
