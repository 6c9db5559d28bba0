import { getCircleRequirements } from "../advancement/circles.ts";
import { sumRankPrices, getTalentSlots, getTalentPrices } from "../advancement/talent-slots.ts";
import { filterByType } from "../item-snapshot.ts";
import { type ContentCatalog, findCatalogItem } from "./choices.ts";
import type { BuildItem, CharacterBuild } from "./character-build.ts";
import { getRankedSpells } from "./suggestions.ts";

const SPELLS_PER_CIRCLE = 3;

/**
 * Raises a First Circle `build` to `circle`. Talents of earlier Circles get the rank that the Circle requires, the
 * newest get half that rank, and `legend` is the cost of those ranks.
 */
export function raiseBuild(build: CharacterBuild, circle: number, catalog: ContentCatalog): CharacterBuild {
  const sourceItems = build.items.map(({ sourceItem }) => sourceItem);
  const [discipline] = filterByType(sourceItems, "discipline");
  if (circle === 1 || !discipline) return build;

  const requiredRank = getCircleRequirements(circle).rank;
  const startingTalents = build.items.filter(({ sourceItem, changes }) => sourceItem.type === "talent" && changes.rank);
  const otherItems = build.items
    .filter((item) => !startingTalents.includes(item))
    .map((item) => (item.sourceItem === discipline ? { ...item, changes: { circle } } : item));
  let legend = 0;
  const talents = getTalentSlots([], discipline)
    .filter((slot) => slot.circle <= circle)
    .flatMap((slot): BuildItem[] => {
      const sourceItem = findCatalogItem(catalog, "talent", slot.contentId);
      const index = startingTalents.findIndex((item) => item.sourceItem === sourceItem);
      const startingRank = index < 0 ? 0 : (startingTalents.splice(index, 1)[0]?.changes.rank ?? 0);
      const rank = Math.max(startingRank, slot.circle < circle ? requiredRank : Math.ceil(requiredRank / 2));
      legend += sumRankPrices(getTalentPrices({ circle: slot.circle, disciplineIndex: 0 }), startingRank, rank);
      return sourceItem ? [{ sourceItem, changes: { rank } }] : [];
    });
  const spellsByCircle = Array.from({ length: circle - 1 }, (_, index) =>
    getRankedSpells(catalog, discipline.contentId, index + 2)
      .filter((spell) => !sourceItems.includes(spell))
      .slice(0, SPELLS_PER_CIRCLE),
  );
  return {
    ...build,
    legend,
    // What remains of `startingTalents` has no slot in the Discipline: racial and borrowed talents.
    items: [
      ...otherItems,
      ...talents,
      ...startingTalents,
      ...spellsByCircle.flat().map((sourceItem) => ({ sourceItem, changes: {} })),
    ],
  };
}
