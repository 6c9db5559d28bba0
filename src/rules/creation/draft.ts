import { ATTRIBUTES } from "../constants.ts";
import { createEmptyChoices, type ContentCatalog, type CreationChoices } from "./choices.ts";
import { PREFILLED_PAGES, suggestChoices, suggestOrigin } from "./suggestions.ts";
import { CREATION_PAGES, type CreationPage } from "./validation.ts";

/** The choices that can also be made on the character's sheet. */
export type SheetChoices = Pick<CreationChoices, "name" | "race" | "discipline" | "attributes">;

/** A character creation in progress. It is JSON, so that it can be saved. */
export interface CreationDraft {
  choices: CreationChoices;
  circle: number;
  page: CreationPage | "review";
  /** The pages that the player has edited. The other `PREFILLED_PAGES` follow the suggestions. */
  editedPages: CreationPage[];
  /** Whether the choices have been completed automatically, which adds the review page. */
  hasReview: boolean;
  /** The values of the attribute method (points or dice) that is not selected. */
  inactiveMethod: (Pick<CreationChoices, "attributes" | "rolled"> & { isEdited: boolean }) | null;
  /** The sheet's choices when they were last merged. */
  sheetChoices: SheetChoices;
}

export const createCreationDraft = (): CreationDraft => ({
  choices: createEmptyChoices(""),
  circle: 1,
  page: "origin",
  editedPages: [],
  hasReview: false,
  inactiveMethod: null,
  sheetChoices: createEmptyChoices(""),
});

export function setPageEdited(draft: CreationDraft, page: CreationPage, isEdited: boolean): void {
  draft.editedPages = [...draft.editedPages.filter((other) => other !== page), ...(isEdited ? [page] : [])];
}

/** Switches between points and dice, keeping the values of both. `rolled` is a new roll, if the dice were rolled. */
export function switchAttributeMethod(draft: CreationDraft, rolled: number[] | null = null): void {
  const { choices, inactiveMethod } = draft;
  const isEdited = draft.editedPages.includes("attributes");
  draft.inactiveMethod = { attributes: { ...choices.attributes }, rolled: choices.rolled, isEdited };
  choices.attributes = inactiveMethod?.attributes ?? choices.attributes;
  choices.rolled = rolled ?? inactiveMethod?.rolled ?? null;
  setPageEdited(draft, "attributes", inactiveMethod?.isEdited ?? false);
}

/** Takes each of `sheetChoices` that has changed since the last call, and updates the unedited pages' suggestions. */
export function refreshDraft(draft: CreationDraft, sheetChoices: SheetChoices, catalog: ContentCatalog): void {
  for (const key of ["name", "race", "discipline"] as const)
    if (sheetChoices[key] && sheetChoices[key] !== draft.sheetChoices[key]) draft.choices[key] = sheetChoices[key];
  const changedAttributes = ATTRIBUTES.filter(
    (key) => sheetChoices.attributes[key] !== draft.sheetChoices.attributes[key],
  );
  if (changedAttributes.length) {
    if (draft.choices.rolled) switchAttributeMethod(draft);
    for (const key of changedAttributes) draft.choices.attributes[key] = sheetChoices.attributes[key];
    setPageEdited(draft, "attributes", true);
  }
  draft.sheetChoices = sheetChoices;
  const uneditedPages = PREFILLED_PAGES.filter((page) => !draft.editedPages.includes(page));
  draft.choices = suggestChoices(draft.choices, catalog, uneditedPages);
}

/** Makes every choice that the player has not made. `sample` is in [0, 1), and selects a missing race or Discipline. */
export function completeDraft(draft: CreationDraft, catalog: ContentCatalog, sample: number): void {
  const pages = CREATION_PAGES.filter((page) => !(PREFILLED_PAGES.includes(page) && draft.editedPages.includes(page)));
  draft.choices = suggestChoices(suggestOrigin(draft.choices, catalog, sample), catalog, pages);
  draft.hasReview = true;
}
