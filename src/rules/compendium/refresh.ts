import type { CircleData } from "../items/discipline.ts";
import type { ItemType } from "../items/item-types.ts";
import { type FieldValues, isDeepEqual } from "./differences.ts";
import { type TextHashes, getEditedTextFields } from "./text-hashes.ts";

/** Fields that belong to the owned copy and are never refreshed. A thread item's `ranks` are written by the GM. */
const OWNER_FIELDS = [
  "contentId",
  "rank",
  "switched",
  "weaves",
  "equipped",
  "quantity",
  "forged",
  "forgings",
  "ranks",
  "spells",
];

type CircleWithConfidence = CircleData & { confidence: string };

/** Keeps the values that the GM has entered or accepted for a Circle, and updates its talents from `source`. */
function mergeCircles(owned: CircleWithConfidence[], source: CircleWithConfidence[]): CircleWithConfidence[] {
  return source.map((circle, index) => {
    const ownedCircle = owned[index];
    const keepsOwnedValues = ownedCircle?.accepted && (ownedCircle.confidence === "own" || !circle.accepted);
    return keepsOwnedValues ? { ...ownedCircle, talents: circle.talents } : circle;
  });
}

/**
 * Returns the fields of `owned` that a refresh from `source` would change. Ranks, state and the owner's text are
 * excluded.
 */
export function getRefreshChanges(
  type: ItemType,
  owned: FieldValues,
  source: FieldValues,
  originalHashes?: TextHashes,
): FieldValues {
  const preservedFields = [...OWNER_FIELDS, ...getEditedTextFields(owned, originalHashes)];
  const next: FieldValues = {
    ...source,
    description: owned.description || source.description,
    ...(type === "discipline" && {
      circle: owned.circle,
      circles: mergeCircles(owned.circles as CircleWithConfidence[], source.circles as CircleWithConfidence[]),
    }),
  };
  return Object.fromEntries(
    Object.entries(next).filter(([key, value]) => !preservedFields.includes(key) && !isDeepEqual(owned[key], value)),
  );
}
