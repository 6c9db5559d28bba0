import { areSettingsStale } from "../../data/format.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import type { CircleGrants } from "../../rules/items/discipline.ts";
import { saveSetting } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** User-entered Circle grants, for the Circles whose compendium values are unconfirmed. */

const getSavedCircleAnswers = () => (areSettingsStale() ? {} : game.settings.get(SYSTEM_ID, "circleAnswers"));

/** Returns the GM's saved answer for `circle`, or else one that a player entered on their own character. */
export function findCircleAnswer(disciplineId: string, circle: number): CircleGrants | undefined {
  const disciplines = game.actors.contents.flatMap((actor) =>
    actor.items.filter(({ type }) => type === "discipline").map(getItemSnapshot),
  );
  const ownedCircles = disciplines.flatMap((itemSnapshot) =>
    itemSnapshot?.type === "discipline" && itemSnapshot.contentId === disciplineId
      ? (itemSnapshot.data.circles[circle - 1] ?? [])
      : [],
  );
  return (
    getSavedCircleAnswers()[disciplineId]?.[circle] ??
    ownedCircles.find(({ confidence, accepted }) => accepted && confidence === "own")
  );
}

/**
 * Returns `{ circles }` for a Discipline, with `answers` and saved answers merged in. Returns `{}` for any other item.
 */
export function getCircleOverrides(
  item: Item.Implementation,
  answers: Partial<Record<number, CircleGrants>> = {},
): object {
  const itemSnapshot = getItemSnapshot(item);
  if (itemSnapshot?.type !== "discipline") return {};
  const circles = itemSnapshot.data.circles.map((circleData, index) => {
    const answer =
      answers[index + 1] ?? (circleData.accepted ? undefined : findCircleAnswer(itemSnapshot.contentId, index + 1));
    return answer
      ? { ...circleData, karma: answer.karma, bonuses: answer.bonuses, accepted: true, confidence: "own" }
      : circleData;
  });
  return { circles };
}

/**
 * Saves `answers` on a character's Discipline `item`. For a GM, also saves them in the `circleAnswers` world setting.
 */
export async function saveCircleAnswers(
  item: Item.Implementation,
  answers: Record<number, CircleGrants>,
): Promise<void> {
  const disciplineId = getItemSnapshot(item)?.contentId ?? "";
  await item.update({ system: getCircleOverrides(item, answers) });
  if (!game.user.isGM || !Object.keys(answers).length) return;
  await saveSetting(SYSTEM_ID, "circleAnswers", {
    ...getSavedCircleAnswers(),
    [disciplineId]: { ...getSavedCircleAnswers()[disciplineId], ...answers },
  });
}
