import { withCurrentFormat } from "../../data/format.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { createStableId } from "../../core/ids.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { getContentKey } from "../../rules/compendium/correction.ts";
import type { FieldValues } from "../../rules/compendium/differences.ts";
import { updateRuleDurations } from "../../rules/compendium/duration.ts";
import { type ExistingItem, type PlannedImport, planImport } from "../../importer/import-plan.ts";
import { formatParagraphsAsHtml } from "../../importer/paragraphs.ts";
import { parseBookText, type ParseResult } from "../../importer/parse.ts";
import { getExcerpt } from "../../importer/strings.ts";
import { saveSetting } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Corrections, getCorrections } from "./corrections.ts";
import { loadContent } from "./content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { requireGM } from "../../operations/permissions.ts";

/**
 * Saves content parsed from pasted rulebook text: creatures and new items as world documents, and changes to pack items
 * as corrections.
 */

type ImportTarget = ExistingItem & { item: Item.Implementation };
/** `alreadyExists` marks a creature whose name already exists in the world. */
export type ImportProposal = PlannedImport<ImportTarget> & { alreadyExists?: boolean };
export type TextImportPlan = Omit<ParseResult, "entries"> & { entries: ImportProposal[] };

const BATCH_SIZE = 25;
const OBSERVER_LEVEL = 2;
/** Values for fields that the pasted text omits, so that a schema default is not mistaken for a parsed value. */
const UNKNOWN_FIELD_VALUES = {
  talent: { attribute: "none", skillUse: "unknown" },
  spell: { threads: null, against: "unknown" },
};

export async function planTextImport(text: string): Promise<TextImportPlan> {
  const existingContent = [...(await loadContent()).values()].flatMap((item): ImportTarget | [] => {
    const itemSnapshot = getItemSnapshot(item);
    return itemSnapshot ? { ...itemSnapshot, item, data: item.toObject().system as FieldValues } : [];
  });
  const parseResult = parseBookText(
    text,
    existingContent.flatMap(({ type, contentId }) => (type === "discipline" ? contentId : [])),
    existingContent.flatMap(({ type, contentId, name }) =>
      type === "talent" || type === "spell" ? [contentId, name] : [],
    ),
  );
  return { ...parseResult, entries: planImport(parseResult.entries, existingContent) };
}

function buildDocumentData({ kind, name, contentId, values, text, warnings: remarks }: PlannedImport): object {
  const system = withCurrentFormat({
    ...values,
    contentId,
    description: formatParagraphsAsHtml(text),
    note: remarks.join(" "),
  });
  if (kind === "creature") return { name, type: kind, system };
  return {
    name,
    type: kind,
    system: { ...UNKNOWN_FIELD_VALUES[kind], ...system },
    ownership: { default: OBSERVER_LEVEL },
  };
}

/**
 * Calls `writeBatch` for each `BATCH_SIZE` entries, so that the page stays responsive. Shows a progress bar for more
 * than one batch.
 */
async function writeInBatches<Input, Output>(
  entries: Input[],
  writeBatch: (batch: Input[]) => Promise<Output[]>,
): Promise<Output[]> {
  const hasSeveralBatches = entries.length > BATCH_SIZE;
  const progressBar = hasSeveralBatches
    ? ui.notifications.info(t("Library.importing"), { progress: true, console: false })
    : null;
  const results: Output[] = [];
  try {
    for (let offset = 0; offset < entries.length; offset += BATCH_SIZE) {
      progressBar?.update({ pct: offset / entries.length });
      results.push(...(await writeBatch(entries.slice(offset, offset + BATCH_SIZE))));
    }
  } finally {
    progressBar?.update({ pct: 1 });
  }
  return results;
}

async function createImportedDocuments(
  batch: PlannedImport[],
  type: "Actor" | "Item",
  folderId?: string,
): Promise<AnyActor[]> {
  const data = batch.map((entry) => ({ ...buildDocumentData(entry), folder: folderId })) as Actor.CreateData[];
  const createdDocuments = await (CONFIG[type].documentClass as typeof Actor).createDocuments(data);
  if (createdDocuments.length < batch.length) throw new ActionError("notSaved");
  return createdDocuments;
}

/** Creates the documents in a dedicated folder, so that a large import does not fill the sidebar's top level. */
async function createInImportFolder(batch: PlannedImport[], type: "Actor" | "Item"): Promise<void> {
  if (!batch.length) return;
  const _id = createStableId("book", type);
  if (!game.folders.has(_id)) await Folder.create({ _id, type, name: t("Library.corrected") }, { keepId: true });
  await createImportedDocuments(batch, type, _id);
}

/**
 * Updates a world `item` with the parsed `values`, and appends the pasted `text` to its description unless it is
 * already there.
 */
function updateWorldItem({ values, text }: PlannedImport, item: Item.Implementation): Promise<unknown> {
  const [existingHtml, pastedHtml] = [getItemSnapshot(item)?.data.description ?? "", formatParagraphsAsHtml(text)];
  // Foundry normalizes stored HTML, so compare only the text content.
  const extractText = (html: string) => new DOMParser().parseFromString(html, "text/html").body.textContent;
  const description = extractText(existingHtml).includes(extractText(pastedHtml))
    ? existingHtml
    : existingHtml + pastedHtml;
  return item.update({
    system: { ...values, ...updateRuleDurations(item.toObject().system, values as FieldValues), description },
  });
}

export async function applyTextImport(entries: ImportProposal[]): Promise<void> {
  requireGM();
  const newCorrections: Corrections = {};
  for (const { target, values, text } of entries) {
    if (!target?.item.pack) continue;
    const previousCorrection = getCorrections()[getContentKey(target)];
    newCorrections[getContentKey(target)] = {
      figures: { ...previousCorrection?.figures, ...values },
      description: formatParagraphsAsHtml(text) || (previousCorrection?.description ?? ""),
    };
  }
  if (Object.keys(newCorrections).length)
    await saveSetting(SYSTEM_ID, "corrections", { ...getCorrections(), ...newCorrections });
  const worldEntries = entries.filter(({ target }) => !target?.item.pack);
  await writeInBatches(worldEntries, async (batch) => {
    const newEntriesByType = { Actor: [] as ImportProposal[], Item: [] as ImportProposal[] };
    for (const entry of batch) {
      if (entry.target) await updateWorldItem(entry, entry.target.item);
      else newEntriesByType[entry.kind === "creature" ? "Actor" : "Item"].push(entry);
    }
    for (const type of ["Actor", "Item"] as const) await createInImportFolder(newEntriesByType[type], type);
    return [];
  });
}

export async function removeCorrection(key: string): Promise<void> {
  requireGM();
  const { [key]: _removed, ...remainingCorrections } = getCorrections();
  await saveSetting(SYSTEM_ID, "corrections", remainingCorrections);
}

/**
 * Creates every creature in `text`, or throws and creates none if any has an error. Unparsed lines go into the
 * creatures' notes.
 */
export async function importStatBlock(text: unknown): Promise<AnyActor[]> {
  if (!game.user.can("ACTOR_CREATE")) throw new ActionError("cannotCreate");
  const { entries, fragments, skipped } = parseBookText(typeof text === "string" ? text : "");
  const createParseError = (line: number, name: string, problem: string) =>
    new ActionError("unreadable", { line, name, problem });
  for (const { kind, line, name, problems } of entries) {
    const [problem] = kind === "creature" ? problems : [t("Reading.noCreature")];
    if (problem) throw createParseError(line, name, problem);
  }
  const [[firstEntry], [fragment]] = [entries, fragments];
  if (fragment) throw createParseError(fragment.line, fragment.text, t("Reading.fragment"));
  if (!firstEntry) throw new ActionError("noStatBlock");
  firstEntry.warnings.push(
    ...skipped.map((skippedLine) =>
      t("Reading.skipped", { line: skippedLine.line, text: getExcerpt(skippedLine.text) }),
    ),
  );
  return writeInBatches(planImport(entries, []), (batch) => createImportedDocuments(batch, "Actor"));
}
