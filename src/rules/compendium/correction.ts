import type { CircleData } from "../items/discipline.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import { ALL_DISCIPLINES } from "../items/talent.ts";
import type { ConfidenceData } from "../items/confidence.ts";
import type { FieldValues } from "./differences.ts";
import { updateRuleDurations } from "./duration.ts";

/** Values from the GM's own rulebook that override those of a compendium item. */
export interface Correction {
  figures: FieldValues;
  description: string;
}

/** The fields that have a confidence level, by item type. A field that a correction omits keeps its previous level. */
const RATED_FIELDS: Partial<Record<string, string[]>> = {
  talent: "attribute stepBonus action skillUse requiresKarma strain disciplines against".split(" "),
  spell: "discipline circle threads weaving reattunement against range duration effect".split(" "),
};

/** Returns the key that identifies content. It excludes the name, which may be translated. */
export const getContentKey = ({ type, contentId }: { type: string; contentId: string }): string =>
  `${type}/${contentId}`;

/** Returns `data` with the correction applied and its automation rules retained. Idempotent. */
export function applyCorrection<Data extends ConfidenceData>(
  type: string,
  data: Data,
  { figures, description }: Correction,
): Data {
  const unconfirmedFields = data.confidence === "rulebook" ? [] : (RATED_FIELDS[type] ?? []);
  const fieldConfidence = [
    ...data.marks,
    ...unconfirmedFields
      .filter((field) => !data.marks.some((mark) => mark.field === field))
      .map((field) => ({ field, confidence: data.confidence })),
  ].filter(({ field }) => !(field in figures));
  return {
    ...data,
    ...figures,
    ...updateRuleDurations(data, figures),
    ...(description && { description }),
    marks: fieldConfidence,
    confidence: "rulebook",
  };
}

/**
 * Returns a Discipline's Circles, with each talent slot's `discipline` flag set from that talent's entry in
 * `corrections`.
 */
export function applyCircleCorrections(
  { contentId, data }: ItemSnapshot<"discipline">,
  corrections: Partial<Record<string, Correction>>,
): CircleData[] {
  return data.circles.map((circle) => ({
    ...circle,
    talents: circle.talents.map((slot) => {
      const disciplineIds = corrections[getContentKey({ type: "talent", contentId: slot.id })]?.figures.disciplines as
        string[] | undefined;
      return disciplineIds
        ? { ...slot, discipline: disciplineIds.includes(contentId) || disciplineIds.includes(ALL_DISCIPLINES) }
        : slot;
    }),
  }));
}
