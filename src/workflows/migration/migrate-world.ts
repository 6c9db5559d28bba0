import { getMigrationState, getSettingsFormat, type MigrationState, staleDocuments } from "../../data/format.ts";
import { t } from "../../core/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { applySteps } from "../../migrations/apply-steps.ts";
import { type DocumentCollection, findStaleGroups, type ListedDocument, type StaleEntry } from "./find-stale.ts";
import { CURRENT_FORMAT } from "../../migrations/format.ts";
import { NUMBERED_KINDS } from "../../migrations/migrate-source.ts";
import { saveDocuments } from "../../documents/save-migrated.ts";
import type { Source } from "../../migrations/step.ts";

/** One run over the world. Every write leaves a state from which another run reaches the same result. */

const BATCH_SIZE = 100;
const DATA_SETTINGS = ["corrections", "circleAnswers", "fights"] as const;

export interface MigrationFailure {
  label: string;
  uuid: string;
  error: string;
}

export interface RunContext {
  /** Called before each write. Throws if this page may no longer write. */
  requireClaim(): void;
  /** `fraction` is from 0 to 1. It is never called if there is no document to save. */
  reportProgress(fraction: number): void;
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const getMessage = (error: unknown) => (error instanceof Error ? error.message : String(error));
const countEntries = (groups: StaleEntry[][]) => groups.reduce((count, entries) => count + entries.length, 0);

/** Since it was listed, a document may have been deleted, or saved by another page. */
const isUnsaved = ({ uuid, document }: StaleEntry) =>
  staleDocuments.has(uuid) && !!(document?.pack ?? fromUuidSync(uuid, { strict: false }));

function findWorldGroups(): StaleEntry[][] {
  const collections = { Actor: game.actors, Item: game.items, Scene: game.scenes, ChatMessage: game.messages };
  return Object.entries(collections).flatMap(([documentName, collection]) => [
    ...findStaleGroups(
      collection as unknown as DocumentCollection,
      collection.contents as ListedDocument[],
      `${documentName}.`,
    ),
  ]);
}

const getWorldPacks = (): Pack[] =>
  game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && (documentName in NUMBERED_KINDS || documentName === "Adventure"),
  );

export class WorldMigration {
  readonly #context: RunContext;
  readonly #failures: MigrationFailure[] = [];
  /** A world document counts as 1, and a compendium as the size of its index. */
  #totalWork = 0;
  #finishedWork = 0;

  constructor(context: RunContext) {
    this.#context = context;
  }

  /** Returns what could not be migrated. The world's number is raised only if that is nothing. */
  async run(): Promise<MigrationFailure[]> {
    await this.#relockPack();
    const groups = findWorldGroups();
    const packs = getWorldPacks();
    this.#totalWork = packs.reduce((count, pack) => count + pack.index.size, countEntries(groups));
    await this.#saveGroups(groups, 1);
    for (const pack of packs) await this.#migratePack(pack);
    await this.#migrateSettings();

    if (!this.#failures.length) await this.#saveSetting("format", CURRENT_FORMAT);
    else await this.#updateState({ attemptedFormat: CURRENT_FORMAT });
    return this.#failures;
  }

  async #saveSetting(name: string, value: unknown): Promise<void> {
    this.#context.requireClaim();
    await game.settings.set(SYSTEM_ID, name as "migration", value as MigrationState);
  }

  #updateState(changes: MigrationState): Promise<void> {
    return this.#saveSetting("migration", JSON.parse(JSON.stringify({ ...getMigrationState(), ...changes })));
  }

  #advance(work: number): void {
    this.#finishedWork += work;
    if (this.#totalWork) this.#context.reportProgress(Math.min(1, this.#finishedWork / this.#totalWork));
  }

  /** Also marks the document, so that this page refuses writes to it with the right message. */
  #recordFailure({ label, uuid }: StaleEntry, error: string): void {
    staleDocuments.set(uuid, { changedFields: [], error });
    this.#failures.push({ label, uuid, error });
  }

  async #saveGroups(groups: StaleEntry[][], workPerEntry: number): Promise<void> {
    if (groups.length) this.#advance(0);
    for (const entries of groups)
      for (let start = 0; start < entries.length; start += BATCH_SIZE) {
        const batch = entries.slice(start, start + BATCH_SIZE);
        const savable = batch.filter((entry) => {
          const error = staleDocuments.get(entry.uuid)?.error ?? (entry.document ? undefined : t("Migration.invalid"));
          if (error !== undefined) this.#recordFailure(entry, error);
          return error === undefined;
        });
        await this.#saveBatch(savable);
        this.#advance(batch.length * workPerEntry);
      }
  }

  /** If part of a batch is not saved, its documents are tried one at a time, so that only those at fault fail. */
  async #saveBatch(entries: StaleEntry[]): Promise<void> {
    let error = t("Migration.notSaved");
    this.#context.requireClaim();
    try {
      await saveDocuments(entries.filter(isUnsaved).flatMap(({ document }) => document ?? []));
    } catch (thrown) {
      error = getMessage(thrown);
    }
    for (const entry of entries.filter(isUnsaved)) {
      if (entries.length > 1) await this.#saveBatch([entry]);
      else this.#recordFailure(entry, error);
    }
  }

  async #migratePack(pack: Pack): Promise<void> {
    const { collection: packId, documentName, title, index } = pack;
    let documents: ListedDocument[];
    try {
      documents = (await pack.getDocuments()) as ListedDocument[];
    } catch (error) {
      this.#failures.push({ label: title, uuid: `Compendium.${packId}`, error: getMessage(error) });
      return;
    }
    const groups = [
      ...findStaleGroups(
        pack as unknown as DocumentCollection,
        documents,
        `Compendium.${packId}.${documentName}.`,
        title,
      ),
    ];
    if (!groups.length) return this.#advance(index.size);
    if (pack.locked) {
      await this.#updateState({ unlockedPack: packId });
      this.#context.requireClaim();
      await pack.configure({ locked: false });
    }
    await this.#saveGroups(groups, index.size / countEntries(groups));
    await this.#relockPack();
  }

  /** Locks the compendium that this run, or an interrupted one, unlocked. */
  async #relockPack(): Promise<void> {
    const { unlockedPack } = getMigrationState();
    if (!unlockedPack) return;
    this.#context.requireClaim();
    await game.packs.get(unlockedPack)?.configure({ locked: true });
    await this.#updateState({ unlockedPack: undefined });
  }

  /** Settings have no number of their own, so their new values are first saved together with `settingsFormat`. */
  async #migrateSettings(): Promise<void> {
    const storedFormat = getSettingsFormat();
    let { pendingSettings } = getMigrationState();
    const getStoredText = (name: string) => JSON.stringify(game.settings.get(SYSTEM_ID, name as "fights"));
    if (storedFormat < CURRENT_FORMAT) {
      const storedEntries = DATA_SETTINGS.map((name) => [name, JSON.parse(getStoredText(name)) as unknown]);
      pendingSettings = structuredClone(pendingSettings) ?? (Object.fromEntries(storedEntries) as Source);
      try {
        applySteps("settings", pendingSettings, storedFormat);
      } catch (error) {
        this.#failures.push({ label: t("Migration.settings"), uuid: DATA_SETTINGS.join(), error: getMessage(error) });
        return;
      }
      await this.#updateState({ settingsFormat: CURRENT_FORMAT, pendingSettings });
    }
    if (!pendingSettings) return;
    for (const [name, value] of Object.entries(pendingSettings))
      if (JSON.stringify(value) !== getStoredText(name)) await this.#saveSetting(name, value);
    await this.#updateState({ pendingSettings: undefined });
  }
}
