import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { CIRCLE_EXTRA_TALENTS, CIRCLE_MINIMUM_RANKS, SKILL_PRICES } from "../tables/advancement.ts";
import { getTableRow } from "../tables/lookup.ts";
import { createOriginLookup, sumRankPrices, getRankPrices, getReachedSlots, getTalentPrices } from "./talent-slots.ts";

/** Returns the requirements of `circle`: `talents` talents at `rank` or higher, one of them from Circle `from`. */
export const getCircleRequirements = (circle: number) => ({
  talents: circle + CIRCLE_EXTRA_TALENTS,
  rank: getTableRow(CIRCLE_MINIMUM_RANKS, circle - 1),
  from: circle - 1,
});

/** A talent, an unpurchased talent or a skill that can count towards a Circle's requirements. */
export interface CircleCandidate {
  contentId: string;
  item: ItemSnapshot<"talent" | "skill"> | undefined;
  rank: number;
  isCurrentCircle: boolean;
  /** The Legend needed to raise it to the required rank. */
  price: number;
}

/**
 * Excludes Versatility and talents learned through it. A talent and the skill with the same content id count once, as
 * the cheaper of the two.
 */
export function getCircleCandidates(
  items: readonly ItemSnapshot[],
  discipline: ItemSnapshot<"discipline">,
): CircleCandidate[] {
  const { rank: requiredRank, from: currentCircle } = getCircleRequirements(discipline.data.circle + 1);
  const getOrigin = createOriginLookup(items);
  const disciplineIndex = filterByType(items, "discipline").indexOf(discipline);
  const skills = new Map(filterByType(items, "skill").map((skill) => [skill.contentId, skill]));
  const createCandidate = (
    contentId: string,
    item: CircleCandidate["item"],
    prices: readonly number[],
    isCurrentCircle: boolean,
  ): CircleCandidate => {
    const rank = item?.data.rank ?? 0;
    return { contentId, item, rank, isCurrentCircle, price: sumRankPrices(prices, rank, requiredRank) };
  };

  const talents = getReachedSlots(items, discipline).map(({ contentId, circle, talent }) => {
    const talentCandidate = createCandidate(
      contentId,
      talent,
      talent ? getRankPrices(talent, getOrigin) : getTalentPrices({ circle, disciplineIndex }),
      circle === currentCircle,
    );
    const skill = skills.get(contentId);
    skills.delete(contentId);
    const skillCandidate = skill && createCandidate(contentId, skill, SKILL_PRICES, talentCandidate.isCurrentCircle);
    return skillCandidate && skillCandidate.price < talentCandidate.price ? skillCandidate : talentCandidate;
  });
  return [
    ...talents,
    ...[...skills].map(([contentId, skill]) => createCandidate(contentId, skill, SKILL_PRICES, false)),
  ];
}

/**
 * Returns a character's progress on the next Circle's three requirements, and `plan`, the cheapest way to meet them.
 * `known` and `ranked` count the candidates above rank 0 and at the required rank; `anchored` is whether one of the
 * latter is from the current Circle.
 */
export function getNextCircleProgress(items: readonly ItemSnapshot[], discipline: ItemSnapshot<"discipline">) {
  const circle = discipline.data.circle + 1;
  const requirements = getCircleRequirements(circle);
  const candidates = getCircleCandidates(items, discipline).sort((a, b) =>
    a.price === b.price ? 0 : a.price - b.price,
  );
  const qualifying = candidates.filter(({ price }) => price === 0);
  const anchored = qualifying.some(({ isCurrentCircle }) => isCurrentCircle);

  // Some optimal plan includes the cheapest current-Circle talent, because it could replace any other such talent.
  const currentCircleTalent = candidates.find(({ isCurrentCircle }) => isCurrentCircle);
  const cheapest = currentCircleTalent
    ? [
        currentCircleTalent,
        ...candidates.filter((candidate) => candidate !== currentCircleTalent).slice(0, requirements.talents - 1),
      ]
    : [];
  const price =
    cheapest.length < requirements.talents
      ? Infinity
      : cheapest.reduce((total, candidate) => total + candidate.price, 0);
  return {
    circle,
    requirements,
    anchored,
    known: candidates.filter(({ rank }) => rank > 0).length,
    ranked: qualifying.length,
    met: anchored && qualifying.length >= requirements.talents,
    plan: price === Infinity ? null : { price, steps: cheapest.filter((candidate) => candidate.price > 0) },
  };
}
