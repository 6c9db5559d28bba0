import { type Confidence, isConfirmed } from "../constants.ts";

export interface ConfidenceData {
  confidence: Confidence;
  marks: { field: string; confidence: Confidence }[];
}

/** Returns whether `field` is confirmed for first edition, by its own mark or else by the item's `confidence`. */
export const isFieldConfirmed = ({ confidence, marks }: ConfidenceData, field: string): boolean =>
  isConfirmed(marks.find((mark) => mark.field === field)?.confidence ?? confidence);
