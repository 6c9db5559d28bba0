/** All differences between Foundry v13 and v14. The typings are v13's, so v14 names are cast here and nowhere else. */

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const isV14 = () => game.release.generation >= 14;

/**
 * Returns the user's selected roll mode (message mode on v14). An unknown mode, added by a module, is treated as "gm".
 */
export function getCurrentVisibility(): Visibility {
  const mode = String(game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode"));
  return mode === "ic"
    ? "public"
    : (VISIBILITIES.find((visibility) => visibility === mode.replace(/roll$/, "")) ?? "gm");
}

/** Returns the plain text of a chat input `message`. v14 wraps it in HTML; v13 and macros pass plain text. */
export function extractChatInputText(message: string): string {
  if (!/^\s*<p[\s>]/.test(message)) return message;
  return new DOMParser().parseFromString(message.replace(/<br\s*\/?>|<\/p>/g, " "), "text/html").body.textContent;
}

/**
 * Returns effect data that always or never shows the effect's icon on its token. v13 reads the effect's `isTemporary`
 * instead.
 */
export const getTokenIconData = (isShown: boolean): object => (isV14() ? { showIcon: isShown ? 2 : 0 } : {});

/**
 * Changes `showIcon` from 1 ("only if temporary") to 2 ("always"). An effect migrated from v13 has the default 1, and
 * would lose its icon.
 */
export function ensureTokenIcon(effect: object): void {
  if ("showIcon" in effect && effect.showIcon === 1) effect.showIcon = 2;
}

/**
 * Whether an effect must report `isTemporary` to show its icon. On v14 it must not, because Foundry would then expire
 * the effect itself.
 */
export const needsTemporaryForIcon = (): boolean => !isV14();

/** Makes v13 keep an item's effects on the item and apply them from there, as v14 always does. */
export function disableLegacyTransferral(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** Binds `drop` to an item sheet on v13, which has no drop handling. v14 calls the sheet's `_onDrop` itself. */
export function bindItemDrops(sheetElement: HTMLElement, drop: (event: DragEvent) => void): void {
  if (!isV14()) new foundry.applications.ux.DragDrop.implementation({ callbacks: { drop } }).bind(sheetElement);
}

/** Calls Foundry's own drop handler for an item sheet. On v14 it accepts an ActiveEffect; v13 has none. */
export function callCoreItemDrop(sheet: object, event: DragEvent): unknown {
  const corePrototype = foundry.applications.sheets.ItemSheetV2.prototype as unknown as {
    _onDrop(event: DragEvent): unknown;
  };
  return isV14() && corePrototype._onDrop.call(sheet, event);
}

/** Returns the image path in a scene's source data. v14 keeps it on the scene's first Level. */
export const getSceneBackground = (source: object): unknown =>
  foundry.utils.getProperty(source, isV14() ? "levels.0.background.src" : "background.src");

/** Returns the update data that sets the dotted `path` to `value` without merging, or deletes it for undefined. */
export function toOverwriteEntry(path: string, value: unknown): Record<string, unknown> {
  const isDeletion = value === undefined;
  if (!isDeletion && (typeof value !== "object" || !value || Array.isArray(value))) return { [path]: value };
  if (!isV14()) return { [path.replace(/[^.]+$/, isDeletion ? "-=$&" : "==$&")]: value ?? null };
  const { _del, _replace } = globalThis as unknown as { _del: unknown; _replace: (value: unknown) => unknown };
  return { [path]: isDeletion ? _del : _replace(value) };
}
