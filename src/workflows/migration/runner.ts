import { getMigrationState, staleDocuments } from "../../data/format.ts";
import { t } from "../../core/i18n.ts";
import { notifyInfo } from "../../platform/notifications.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type MigrationFailure, WorldMigration } from "./migrate-world.ts";

/**
 * Runs the migration on one page, and reports it. A user can have several pages, so a page claims the run by writing
 * its id to a setting. The last claim wins, and the page that loses stops before its next write.
 */

/** A page that lost its claim takes it back after seeing no progress for this long. It doubles with each attempt. */
const STALL_TIMEOUT_MS = 10_000;
const MAX_LISTED_FAILURES = 10;

class ClaimLostError extends Error {}

function reportFailures(failures: MigrationFailure[]): void {
  for (const { label, uuid, error } of failures)
    console.warn(`${SYSTEM_ID} | Not migrated: ${label} (${uuid}): ${error}`);
  const list = failures.slice(0, MAX_LISTED_FAILURES).map(({ label, error }) => `${label} (${error})`);
  const message = t("Migration.failed", { count: failures.length, list: list.join("; ") });
  ui.notifications.error(foundry.utils.escapeHTML(message), { permanent: true, console: false });
}

/** Returns false if another page took over. */
async function claimAndRun(): Promise<boolean> {
  const pageId = foundry.utils.randomID();
  let progressBar: ReturnType<typeof ui.notifications.info> | undefined;
  const migration = new WorldMigration({
    requireClaim() {
      if (game.settings.get(SYSTEM_ID, "migrationPage") !== pageId) throw new ClaimLostError();
    },
    reportProgress(fraction) {
      progressBar ??= ui.notifications.info(t("Migration.running"), { progress: true, console: false });
      progressBar.update({ pct: fraction });
    },
  });
  try {
    await game.settings.set(SYSTEM_ID, "migrationPage", pageId);
    const failures = await migration.run();
    if (failures.length) reportFailures(failures);
    else if (progressBar) notifyInfo(t("Migration.finished"));
    return true;
  } catch (error) {
    if (error instanceof ClaimLostError) return false;
    throw error;
  } finally {
    progressBar?.remove();
  }
}

/** Foundry does not report that one of a user's pages has closed, so a lack of writes is the only sign. */
async function waitUntilStalled(timeoutMs: number): Promise<void> {
  const getProgress = () =>
    JSON.stringify([staleDocuments.size, getMigrationState(), game.settings.get(SYSTEM_ID, "migrationPage")]);
  let previous: string;
  do {
    previous = getProgress();
    await new Promise((resolve) => setTimeout(resolve, timeoutMs));
  } while (getProgress() !== previous);
}

/** Migrates the world. If another page takes over and then stalls, resumes for as long as `shouldResume` holds. */
export async function runMigration(shouldResume: () => boolean): Promise<void> {
  for (let timeoutMs = STALL_TIMEOUT_MS; !(await claimAndRun()); timeoutMs *= 2) {
    await waitUntilStalled(timeoutMs);
    if (!shouldResume()) return;
  }
}
