import type { Document, Renderable } from "./document.ts";
import { assertSupportedOptions, createStrictProxy } from "./strict.ts";

type SheetClass = new (options: { document: Document }) => Renderable;

const sheetClasses = new Map<string, SheetClass>();
const sheets = new WeakMap<Document, Renderable>();

/** Foundry's built-in sheets, by document name. */
export const coreSheets: Partial<Record<string, SheetClass>> = {};

export const DocumentSheetConfig = createStrictProxy("DocumentSheetConfig", {
  registerSheet(
    documentClass: { documentName: string },
    _scope: string,
    sheet: SheetClass,
    options: { types: string[] },
  ): void {
    assertSupportedOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    for (const type of options.types) sheetClasses.set(`${documentClass.documentName}.${type}`, sheet);
  },
});

export function getSheet(document: Document): Renderable | null {
  const Sheet =
    sheetClasses.get(`${document.documentName}.${String(document._source.type)}`) ?? coreSheets[document.documentName];
  if (Sheet && !sheets.has(document)) sheets.set(document, new Sheet({ document }));
  return sheets.get(document) ?? null;
}
