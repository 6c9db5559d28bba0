import { t } from "../../core/i18n.ts";
import { type Confidence, CONFIDENCE_LEVELS } from "../../rules/constants.ts";
import { getFieldLabelKey } from "./document-fields.ts";

interface ProvenanceData {
  confidence: Confidence;
  marks: { field: string; confidence: Confidence }[];
  note: string;
}

/** Describes how far the values of an item or creature are confirmed for first edition, with per-field exceptions. */
export function formatProvenance({ confidence, marks, note }: ProvenanceData): string {
  const exceptions = CONFIDENCE_LEVELS.flatMap((level) => {
    const fieldLabels = marks
      .filter((fieldMark) => fieldMark.confidence === level)
      .map(({ field }) => t(getFieldLabelKey(field)));
    return fieldLabels.length
      ? t("Sheet.markedFields", { fields: fieldLabels.join(", "), mark: t(`Confidence.${level}`) })
      : [];
  });
  return [t(`ConfidenceNote.${confidence}`), ...exceptions, note].join(" ").trim();
}
