import { endExpiredEffects } from "../../workflows/time/effect-expiry.ts";
import { loadDefaultTalents } from "../../workflows/compendium/content.ts";
import { rerenderAllCards } from "../../applications/chat/card-renderer.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { refreshActorSheets } from "../../applications/actor/actor-sheet.ts";
import { findWorldBlock, getWorldFormat, isMigrationPending, isNewerWorld, staleDocuments } from "../../data/format.ts";
import { addMigration, allowUnless } from "../../documents/migration.ts";
import { CURRENT_FORMAT } from "../../migrations/format.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { reconcileAllStatuses } from "./statuses.ts";

/** Starts the migration on the active GM's page, and makes the other pages wait for it. */

const MIGRATED_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Scene", "Token", "Adventure"] as const;

let isRunnerActive = false;

async function startRunner(): Promise<void> {
  if (isRunnerActive || !game.user.isActiveGM || isNewerWorld()) return;
  const hasStaleDocuments = [...staleDocuments.keys()].some((uuid) => !uuid.startsWith("Compendium."));
  if (getWorldFormat() === CURRENT_FORMAT && !hasStaleDocuments) {
    if (!game.settings.get(SYSTEM_ID, "format")) await game.settings.set(SYSTEM_ID, "format", CURRENT_FORMAT);
    return;
  }
  isRunnerActive = true;
  try {
    await (
      await import("../../workflows/migration/runner.ts")
    ).runMigration(() => game.user.isActiveGM && isMigrationPending());
  } finally {
    isRunnerActive = false;
  }
}

/** Catches up with what was skipped while the world was being migrated. */
async function resumePlay(): Promise<void> {
  await loadDefaultTalents(true);
  rerenderAllCards();
  refreshActorSheets();
  Hooks.callAll("earthdawn1e.corrected");
  reconcileAllStatuses();
  await endExpiredEffects(game.time.worldTime);
}

let isWaiting = false;
let waitingNotice: ReturnType<typeof ui.notifications.warn> | undefined;

/** Resumes play on a page that was waiting for the migration, once it has finished. */
export function handleFormatChange(): void {
  if (!isWaiting || isMigrationPending()) return;
  isWaiting = false;
  waitingNotice?.remove();
  void runAndNotifyErrors(resumePlay);
}

/** Call this after the document classes are set. */
export function registerFormat(): void {
  for (const name of MIGRATED_DOCUMENTS) {
    const config = CONFIG[name] as { documentClass: unknown };
    config.documentClass = addMigration(config.documentClass);
  }
  Hooks.on("preUpdateCombat", () => allowUnless(isMigrationPending() ? "migrationPending" : undefined));

  Hooks.once("ready", () => {
    const block = findWorldBlock();
    isWaiting = block === "migrationPending";
    if (!isWaiting) allowUnless(block);
    else if (!game.user.isActiveGM)
      waitingNotice = ui.notifications.warn(t("Migration.waiting"), { permanent: true, console: false });
    void runAndNotifyErrors(startRunner);
    // The next GM takes over when the active one leaves.
    Hooks.on("userConnected", () => void (isMigrationPending() && runAndNotifyErrors(startRunner)));
  });
}
