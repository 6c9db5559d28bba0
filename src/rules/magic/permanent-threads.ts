import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import {
  type AdvancementContext,
  requireUnlessFree,
  requireItem,
  type AdvancementQuote,
} from "../advancement/requests.ts";
import { getTalentPrices } from "../advancement/talent-slots.ts";
import { PERMANENT_THREAD_RULES } from "../tables/magic.ts";

/** Permanent threads to spell matrix objects and thread items. */

/** Returns the Legend cost of an item's next thread rank. A hidden rank and a nonexistent rank throw the same error. */
export function getThreadRankPrice({ name, data }: ItemSnapshot<"threadItem">): number {
  const nextRank = data.ranks[data.rank];
  const price = data.matrix
    ? getTalentPrices({ circle: 1, disciplineIndex: 0 })[data.rank]
    : nextRank?.revealed
      ? nextRank.legend
      : undefined;
  if (price === undefined) throw new ActionError("noKnownRank", { item: name });
  return price;
}

export function quoteThreadRank(
  context: AdvancementContext,
  request: { item: string; rank: number },
): AdvancementQuote {
  const { snapshot } = context;
  const item = requireItem(snapshot, request.item, "threadItem");
  const { name, data } = item;
  if (data.rank !== request.rank - 1) throw new ActionError("rankMoved", { item: name, rank: data.rank });
  const legend = getThreadRankPrice(item);
  const nextRank = data.ranks[data.rank];
  requireUnlessFree(context, data.matrix || snapshot.circle >= PERMANENT_THREAD_RULES.fromCircle, "threadsTooSoon", {
    circle: PERMANENT_THREAD_RULES.fromCircle,
  });
  requireUnlessFree(context, data.matrix || nextRank?.met || !(nextRank?.knowledge || nextRank?.deed), "keyUnmet", {
    item: name,
  });

  const maxThreadCount = Math.max(
    0,
    ...snapshot.abilities
      .filter((ability) => ability.data.role === "threadWeaving")
      .map((ability) => ability.data.rank),
  );
  const wovenCount = filterByType(snapshot.items, "threadItem").filter(
    (threadItem) => threadItem.data.rank > 0 && threadItem !== item,
  ).length;
  requireUnlessFree(context, data.rank > 0 || wovenCount < maxThreadCount, "tooManyThreads", { max: maxThreadCount });
  return {
    title: t("Magic.threadRank", { name, rank: request.rank }),
    legend,
    forceLedgerLine: true,
    apply: (draft) => draft.setRankOrCircle(item, request.rank),
  };
}
