import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { CIRCLES_PER_TIER, SKILL_PRICES, TALENT_PRICES } from "../tables/advancement.ts";
import { getTableRow } from "../tables/lookup.ts";
import { findThreadWeaving } from "../character/disciplines.ts";

/**
 * A position in a Discipline's talent list, and the talent that fills it. Spell matrices fill their slots in the order
 * acquired.
 */
export interface TalentSlot {
  contentId: string;
  circle: number;
  talent: ItemSnapshot<"talent"> | undefined;
}

export function getTalentSlots(
  items: readonly ItemSnapshot[],
  { contentId, data }: ItemSnapshot<"discipline">,
): TalentSlot[] {
  const threadWeaving = findThreadWeaving(items, contentId);
  const eligible = filterByType(items, "talent").filter(
    (talent) => talent.data.role !== "threadWeaving" || talent === threadWeaving,
  );
  const unassignedById = new Map<string, ItemSnapshot<"talent">[]>();
  for (const talent of eligible)
    unassignedById.set(talent.contentId, [...(unassignedById.get(talent.contentId) ?? []), talent]);
  return data.circles.flatMap(({ talents }, index) =>
    talents.map(({ id }) => ({ contentId: id, circle: index + 1, talent: unassignedById.get(id)?.shift() })),
  );
}

export const getReachedSlots = (items: readonly ItemSnapshot[], discipline: ItemSnapshot<"discipline">): TalentSlot[] =>
  getTalentSlots(items, discipline).filter(({ circle }) => circle <= discipline.data.circle);

/** The Discipline and Circle that set a talent's price. */
export interface TalentOrigin {
  /** Null for a talent that none of the character's Disciplines has. */
  discipline: ItemSnapshot<"discipline"> | null;
  circle: number;
  /** Number of Disciplines that the character took before `discipline`. */
  disciplineIndex: number;
}

/** Returns a function that gives a talent's origin. A slot in a reached Circle takes precedence. */
export function createOriginLookup(items: readonly ItemSnapshot[]): (talent: ItemSnapshot<"talent">) => TalentOrigin {
  const origins = new Map<string, TalentOrigin>();
  const disciplines = filterByType(items, "discipline");
  for (const getSlots of [getReachedSlots, getTalentSlots]) {
    for (const [disciplineIndex, discipline] of disciplines.entries()) {
      for (const { talent, circle } of getSlots(items, discipline)) {
        if (talent && !origins.has(talent.id)) origins.set(talent.id, { discipline, circle, disciplineIndex });
      }
    }
  }
  return ({ id, contentId, data }) =>
    origins.get(id) ?? {
      discipline: disciplines.find((discipline) => discipline.data.unplacedTalents.includes(contentId)) ?? null,
      circle: data.circle,
      disciplineIndex: 0,
    };
}

/** Returns the talents learned through Versatility: those that belong to none of the character's Disciplines. */
export function getVersatilityTalents(items: readonly ItemSnapshot[]): ItemSnapshot<"talent">[] {
  const getOrigin = createOriginLookup(items);
  return filterByType(items, "talent").filter(
    (talent) => talent.data.role !== "versatility" && !getOrigin(talent).discipline,
  );
}

/** Returns the price of each rank of a talent. Each additional Discipline costs one tier more. */
export function getTalentPrices({
  circle,
  disciplineIndex,
}: Pick<TalentOrigin, "circle" | "disciplineIndex">): readonly number[] {
  return getTableRow(TALENT_PRICES, Math.ceil(circle / CIRCLES_PER_TIER) + disciplineIndex);
}

export const getRankPrices = (
  item: ItemSnapshot<"talent" | "skill">,
  getOrigin: (talent: ItemSnapshot<"talent">) => TalentOrigin,
): readonly number[] => (item.type === "skill" ? SKILL_PRICES : getTalentPrices(getOrigin(item)));

/** Returns the Legend to go from `fromRank` to `toRank`, or Infinity if `toRank` exceeds the maximum. */
export function sumRankPrices(prices: readonly number[], fromRank: number, toRank: number): number {
  return toRank > Math.max(fromRank, prices.length)
    ? Infinity
    : prices.slice(fromRank, toRank).reduce((total, price) => total + price, 0);
}
