import { createStableId } from "../core/ids.ts";
import { getNested, readFormat, writeFormat } from "./format.ts";
import { FIRST_NESTING } from "./nesting.ts";
import { type ContainerKind, isSource, type Kind, type MigrationStep, type Nesting, type Source } from "./step.ts";
import { MIGRATION_STEPS } from "./steps/index.ts";

/** Applies steps to one stored value and to all that is nested in it. */

interface StepContext {
  step: MigrationStep;
  /** Of the format that `step` reads. */
  nesting: Nesting;
}

/** Calls `visit` with the parent and key of every value that `path` matches. */
function visitPath(parent: unknown, [key = "", ...rest]: string[], visit: (parent: Source, key: string) => void): void {
  if (!isSource(parent)) return;
  for (const match of key === "*" ? Object.keys(parent) : [key]) {
    if (rest.length) visitPath(parent[match], rest, visit);
    else visit(parent, match);
  }
}

/** Runs `convert`, and keeps the item's `given` fingerprints true of the text fields that it renames or rewrites. */
function preserveFingerprints(item: Source, convert: () => void): void {
  const before = { ...(item.system as Source) };
  convert();
  const given = getNested(item, "flags", "earthdawn1e", "given");
  const after = item.system;
  if (!isSource(given) || !isSource(after)) return;
  for (const [oldKey, fingerprint] of Object.entries(given)) {
    const oldText = before[oldKey];
    if (typeof oldText !== "string") continue;
    const newKey =
      oldKey in after ? oldKey : Object.keys(after).find((key) => !(key in before) && after[key] === oldText);
    if (newKey !== oldKey) delete given[oldKey];
    if (newKey)
      given[newKey] = fingerprint === createStableId(oldText) ? createStableId(after[newKey] as string) : fingerprint;
  }
}

/** A grimoire's spell keeps an item's `system` under the key `data`. */
function convertGrimoireSpell(spell: Source, context: StepContext): void {
  spell.system = spell.data;
  convertCopy("item", spell, context);
  spell.data = spell.system;
  delete spell.system;
}

/** A correction is part of an item's `system`, stored under the key `<type>/<content id>`. */
function convertCorrection(correction: Source, key: string, context: StepContext): void {
  const { figures, description } = correction;
  const item = { type: key.split("/")[0], system: { ...(figures as Source), ...(!!description && { description }) } };
  convertValue("item", item, context);
  const { description: newDescription = "", ...newFigures } = item.system;
  Object.assign(correction, { figures: newFigures, description: newDescription });
}

/** A copy of a whole document gets the new number too, so that it is not migrated again when undo restores it. */
function convertCopy(kind: "item" | "effect", copy: Source, context: StepContext): void {
  if ((readFormat(kind, copy) ?? 0) >= context.step.format) return;
  visitPath(copy, ["effects", "*"], (effects, index) => convertCopy("effect", effects[index] as Source, context));
  if (kind === "item" && !hasOwnModel(copy)) return;
  convertValue(kind, copy, context);
  writeFormat(kind, copy, context.step.format);
}

function convertNested(kind: Kind | ContainerKind, parent: Source, key: string, context: StepContext): void {
  const value = parent[key];
  if ((kind === "operationRecord" || kind === "roll") && typeof value === "string") {
    const parsed = JSON.parse(value) as Source;
    convertValue(kind, parsed, context);
    parent[key] = JSON.stringify(parsed);
  } else if (!isSource(value)) return;
  else if (kind === "item" || kind === "effect") convertCopy(kind, value, context);
  else if (kind === "grimoireSpell") convertGrimoireSpell(value, context);
  else if (kind === "correction") convertCorrection(value, key, context);
  else convertValue(kind, value, context);
}

function convertValue(kind: Kind | ContainerKind, value: Source, context: StepContext): void {
  for (const [path, nestedKind] of Object.entries(context.nesting[kind] ?? {}))
    visitPath(value, path.split("."), (parent, key) => convertNested(nestedKind, parent, key, context));
  const convert = () => context.step[kind as Kind]?.(value);
  if (kind === "item") preserveFingerprints(value, convert);
  else convert();
}

/** False for a plain chat message, and for a type that a module added, whose `system` is not ours. */
export const hasOwnModel = ({ type }: Source): boolean => typeof type === "string" && !/^base$|\./.test(type);

/** Mutates `value` from `storedFormat` to the current format. If a step throws, `value` is left half converted. */
export function applySteps(kind: Kind | ContainerKind, value: Source, storedFormat: number): void {
  let nesting = FIRST_NESTING;
  for (const step of MIGRATION_STEPS) {
    if (step.format > storedFormat) convertValue(kind, value, { step, nesting });
    nesting = { ...nesting, ...step.nesting };
  }
}
