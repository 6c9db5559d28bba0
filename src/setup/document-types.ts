import type { ActorTypeMetadata } from "../data/actor/actor-model.ts";
import { SYSTEM_ID } from "../platform/system.ts";

type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

const { DocumentSheetConfig } = foundry.applications.apps;
const SHEET_OPTIONS = { makeDefault: true, label: "ED.Sheet.label" };

/** Registers each of `models` with its token bars and its sheet. A model without a sheet is a type error. */
export function registerActorTypes<Type extends Actor.SubType>(
  models: Record<Type, { metadata: ActorTypeMetadata }>,
  sheets: Record<NoInfer<Type>, SheetClass>,
): void {
  Object.assign(CONFIG.Actor.dataModels, models);
  for (const type of Object.keys(models) as Type[]) {
    const trackable = { bar: Object.keys(models[type].metadata.bars), value: [] };
    CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [type]: trackable };
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheets[type], { ...SHEET_OPTIONS, types: [type] });
  }
}

/** Registers `models`, which all use `sheet`. */
export function registerItemTypes(models: object, sheet: SheetClass): void {
  Object.assign(CONFIG.Item.dataModels, models);
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, sheet, { ...SHEET_OPTIONS, types: Object.keys(models) });
}
