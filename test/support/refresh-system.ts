import "../../src/main.ts";

/** A system entry module that also exports the workflows behind the refresh window and the purchase dialog. */
export { findStaleItems, refreshItems } from "../../src/workflows/compendium/item-refresh.ts";
export { createDisciplinePurchase } from "../../src/workflows/advancement/purchases.ts";
