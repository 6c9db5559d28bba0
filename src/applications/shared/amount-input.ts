import { isAllowed } from "../../core/action-error.ts";
import { hasSign, parseAmount } from "../../core/parsing.ts";
import { UNSIGNED_BOUNDS } from "../../core/schema.ts";

/** Whether `input` holds an amount, and its text is a change such as "+5". */
export const hasRelativeAmount = (input: Element): boolean =>
  input.matches("[inputmode=numeric]:not([data-signed]), [data-counter]") && hasSign((input as HTMLInputElement).value);

/**
 * Replaces a change such as "+5" in `input` with its result, given the amount `previousText`. The browser then reports
 * the same text, typed again, as another change. Invalid text is left as it is.
 */
export function showResolvedAmount(input: HTMLInputElement, previousText: string): void {
  if (hasRelativeAmount(input))
    isAllowed(() => (input.value = String(parseAmount(input.value, Number(previousText), "", UNSIGNED_BOUNDS, false))));
}
