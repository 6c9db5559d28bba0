import type { CardClass, CardType } from "../../data/message/card.ts";
import { ChangeCard } from "./change-card.ts";
import { RequestCard } from "./request-card.ts";
import { RoundCard } from "./round-card.ts";
import { TestCard } from "./test-card.ts";

/** The cards by message type. Each type is also declared in the `documentTypes` of system.json. */
export const CARD_MODELS = {
  test: TestCard,
  change: ChangeCard,
  round: RoundCard,
  request: RequestCard,
} satisfies Partial<Record<CardType, CardClass>>;
