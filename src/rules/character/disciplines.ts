import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import type { Modifier } from "../automation/modifier.ts";
import { CIRCLE_BONUSES, type CircleData, type CircleGrants } from "../items/discipline.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import type { TestTag } from "../constants.ts";

/** Returns the character's Disciplines, highest Circle first. */
export function getDisciplines(items: readonly ItemSnapshot[]): ItemSnapshot<"discipline">[] {
  return filterByType(items, "discipline").sort((a, b) => b.data.circle - a.data.circle);
}

export const getReachedCircles = ({ data }: ItemSnapshot<"discipline">): CircleData[] =>
  data.circles.slice(0, data.circle);

export const hasCircleGrants = ({ karma, bonuses }: CircleGrants): boolean =>
  karma.length > 0 || CIRCLE_BONUSES.some((bonusName) => bonuses[bonusName] !== 0);

const getAcceptedCircles = (discipline: ItemSnapshot<"discipline">) =>
  getReachedCircles(discipline).filter((circle) => circle.accepted);

export function getKarmaTags(disciplines: readonly ItemSnapshot<"discipline">[]): TestTag[] {
  return disciplines.flatMap(getAcceptedCircles).flatMap(({ karma }) => karma);
}

/**
 * Returns the characteristic bonuses from Circles. With several Disciplines, the highest applies for each
 * characteristic.
 */
export function getCircleModifiers(disciplines: readonly ItemSnapshot<"discipline">[]): Modifier[] {
  return CIRCLE_BONUSES.flatMap((bonusName): Modifier[] => {
    const candidates = disciplines.map((discipline) => ({
      ...createLocalizedLabel("Part.circles", discipline.name),
      innate: true,
      value: getAcceptedCircles(discipline).reduce((total, { bonuses }) => total + bonuses[bonusName], 0),
    }));
    const [best] = candidates.sort((a, b) => b.value - a.value);
    if (!best?.value) return [];
    return [bonusName === "initiative" ? { ...best, stat: "step", tags: [bonusName] } : { ...best, stat: bonusName }];
  });
}

/** Each rank of Durability adds the Death and Unconsciousness Rating increments of `primaryDiscipline`. */
export function getDurabilityModifiers(
  items: readonly ItemSnapshot[],
  primaryDiscipline?: ItemSnapshot<"discipline">,
): Modifier[] {
  const talent = filterByType(items, "talent").find(({ data }) => data.role === "durability");
  if (!talent || !primaryDiscipline) return [];
  const { death, unconsciousness } = primaryDiscipline.data.durability;
  return [
    { ...createLiteralLabel(talent.name), stat: "deathRating", value: death * talent.data.rank },
    { ...createLiteralLabel(talent.name), stat: "unconsciousness", value: unconsciousness * talent.data.rank },
  ];
}

const FIRST_CIRCLE_WITH_BONUSES = 4;

/** Returns whether a user must confirm what `circle` grants, because the compendium's values for it are unconfirmed. */
export function needsCircleConfirmation({ data }: ItemSnapshot<"discipline">, circle: number): boolean {
  const circleData = data.circles[circle - 1];
  return (
    circleData !== undefined &&
    !circleData.accepted &&
    (circle >= FIRST_CIRCLE_WITH_BONUSES || hasCircleGrants(circleData))
  );
}

/** Returns the Thread Weaving talent of a Discipline. Each Discipline has its own. */
export function findThreadWeaving(
  items: readonly ItemSnapshot[],
  disciplineId: string,
): ItemSnapshot<"talent"> | undefined {
  const firstDisciplineId = filterByType(items, "discipline")[0]?.contentId;
  return filterByType(items, "talent").find(
    ({ data }) => data.role === "threadWeaving" && (data.weaves || firstDisciplineId) === disciplineId,
  );
}

/** Returns the content id of the character's first Discipline that has no Thread Weaving talent. */
export const findDisciplineWithoutWeaving = (items: readonly ItemSnapshot[]): string | undefined =>
  filterByType(items, "discipline").find(({ contentId }) => !findThreadWeaving(items, contentId))?.contentId;
