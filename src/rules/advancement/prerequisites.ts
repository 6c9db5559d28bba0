import { t } from "../../core/i18n.ts";
import type { ActorSourceData } from "../actor-snapshot.ts";
import type { ActorChange, LedgerLine } from "../changes/actor-change.ts";
import type { TalentRole } from "../constants.ts";
import { filterByType, type ItemSnapshot } from "../item-snapshot.ts";
import { PERMANENT_THREAD_RULES } from "../tables/magic.ts";
import { getNextCircleProgress } from "./circles.ts";
import { getNewDisciplinePrice, isTalentInDisciplines } from "./purchases.ts";
import { getReachedSlots, getTalentSlots, getVersatilityTalents } from "./talent-slots.ts";

/**
 * Checks that each purchase in a character's ledger still has its prerequisites. What was typed or dropped on the sheet
 * is no purchase, and has none.
 */

export type AdvancementState = Pick<ActorSourceData, "items" | "growth" | "ledger" | "play">;

export interface UnmetPrerequisite {
  /** Identifies the purchase and the prerequisite, so that two states can be compared. */
  key: string;
  /** The localized title of the purchase. */
  title: string;
}

export type Purchase = LedgerLine & { id: string; change: ActorChange };

/** Returns the ledger lines that changed the character and are not undone, in the order committed. */
export const getPurchases = ({ ledger }: Pick<AdvancementState, "ledger">): Purchase[] =>
  Object.entries(ledger).flatMap(([id, { change, ...line }]) =>
    change && !line.undone ? { ...line, id, change } : [],
  );

export const hasItemRef = (itemRefs: readonly { id: string }[] | undefined, itemId: string): boolean =>
  itemRefs?.some(({ id }) => id === itemId) ?? false;

const withCircle = (discipline: ItemSnapshot<"discipline">, circle: number) => ({
  ...discipline,
  data: { ...discipline.data, circle },
});

const getHighestRank = (items: readonly ItemSnapshot[], role: TalentRole) =>
  Math.max(0, ...filterByType(items, "talent").map(({ data }) => (data.role === role ? data.rank : 0)));

/** Returns whether `items` meet the conditions for advancing `discipline` to `circle`. */
function meetsCircleConditions(
  items: readonly ItemSnapshot[],
  discipline: ItemSnapshot<"discipline">,
  circle: number,
): boolean {
  const previous = withCircle(discipline, circle - 1);
  return getNextCircleProgress(items.with(items.indexOf(discipline), previous), previous).met;
}

/** Yields the name of each prerequisite of `purchase`, and whether it is met. */
function* checkPurchase(
  { items }: AdvancementState,
  { change, granted, amount }: Purchase,
  laterChanges: ActorChange[],
): Generator<[name: string, isMet: boolean]> {
  const earlierItems = items.filter(({ id }) => !laterChanges.some(({ gained }) => hasItemRef(gained, id)));
  // A pledge breach lowers a Circle, and leaves what it does not forfeit.
  const disciplinesBeforeBreach = filterByType(items, "discipline").map((discipline) =>
    withCircle(
      discipline,
      Math.max(discipline.data.circle, ...laterChanges.map(({ levels }) => levels?.[discipline.id]?.from ?? 0)),
    ),
  );
  const hasCircle = (circle: number) => disciplinesBeforeBreach.some(({ data }) => data.circle >= circle);

  for (const item of items) {
    const level = change.levels?.[item.id];
    const isGained = hasItemRef(change.gained, item.id);
    if (item.type === "talent" && isGained) {
      const isInReachedSlot = filterByType(items, "discipline").some((discipline) =>
        getReachedSlots(items, discipline).some(({ talent }) => talent === item),
      );
      const isBorrowed = !isTalentInDisciplines(earlierItems, item.contentId);
      const hasVersatility = getVersatilityTalents(items).indexOf(item) < getHighestRank(items, "versatility");
      yield [item.id, isInReachedSlot || (isBorrowed && (granted || (hasVersatility && hasCircle(item.data.circle))))];
    } else if (item.type === "discipline" && isGained) {
      // A Discipline is bought without the First Circle talents that the character already has.
      for (const [index, { circle, talent }] of getTalentSlots(items, item).entries())
        if (circle === 1) yield [`slot${index}`, talent !== undefined];
      const earlierDisciplines = disciplinesBeforeBreach.filter(
        ({ id }) => id !== item.id && hasItemRef(earlierItems, id),
      );
      if (granted) continue;
      const talentCount = (change.gained?.length ?? 1) - 1;
      yield [
        "price",
        earlierDisciplines.length > 0 && -amount >= getNewDisciplinePrice(earlierDisciplines) * talentCount,
      ];
    } else if (!level || granted) continue;
    else if (item.type === "discipline") {
      const isForfeited = laterChanges.some(({ levels }) => (levels?.[item.id]?.to ?? Infinity) < level.to);
      yield ["conditions", isForfeited || meetsCircleConditions(items, item, level.to)];
    } else if (item.type === "threadItem") {
      const earlierThreads = filterByType(earlierItems, "threadItem").filter(
        ({ id, data }) => data.rank > 0 && !laterChanges.some(({ levels }) => levels?.[id]?.from === 0),
      );
      yield ["circle", Boolean(item.data.matrix) || hasCircle(PERMANENT_THREAD_RULES.fromCircle)];
      yield ["weaving", level.from > 0 || earlierThreads.length <= getHighestRank(items, "threadWeaving")];
    }
  }
  if (granted) return;
  const increase = change.growth?.to.increases?.at(-1);
  if (increase) yield ["circle", hasCircle(increase.circle)];
  if (change.deltas.karma) yield ["ritual", change.deltas.karma <= getHighestRank(items, "karmaRitual")];
}

/** Training writes no ledger line, so it counts as a purchase for as long as its first record can be undone. */
function findUnqualifiedTraining({ items, growth: { training }, play }: AdvancementState): UnmetPrerequisite[] {
  const start = play.records.findLast(({ undone, change }) => !undone && change.growth?.to.training?.hours === 0);
  const discipline = filterByType(items, "discipline").find(({ id }) => id === training?.discipline);
  return start && !start.change.undoableBy && discipline && !getNextCircleProgress(items, discipline).met
    ? [{ key: "training", title: t("Training.begins", { circle: discipline.data.circle + 1 }) }]
    : [];
}

/** Returns the prerequisites that the character's purchases lack, newest purchase first. Play alone leaves none. */
export function findUnmetPrerequisites(state: AdvancementState): UnmetPrerequisite[] {
  const purchases = getPurchases(state);
  const changes = purchases.map(({ change }) => change);
  const unmetPrerequisites = purchases.flatMap((purchase, index) =>
    [...checkPurchase(state, purchase, changes.slice(index + 1))].flatMap(([name, isMet]) =>
      isMet ? [] : { key: `${purchase.id}/${name}`, title: purchase.reason },
    ),
  );
  return [...unmetPrerequisites, ...findUnqualifiedTraining(state)].reverse();
}
