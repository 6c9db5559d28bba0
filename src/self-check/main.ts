import { requireGM } from "../operations/permissions.ts";
import { openPrompt } from "../applications/dialogs/prompt.ts";
import { t } from "../core/i18n.ts";
import { createElement } from "../applications/shared/dom.ts";
import type { SelfCheck } from "./check.ts";
import { CONTRACT_CHECKS } from "./contract.ts";
import { createGameplayChecks } from "./gameplay.ts";
import { formatSelfCheckReport, type SelfCheckResult } from "./report.ts";
import {
  markScratchMessage,
  getWorldDocuments,
  createScratchDocuments,
  deleteScratchDocuments,
  type ScratchDocuments,
} from "./scratch-documents.ts";

const CHECK_TIMEOUT_MS = 30_000;

async function runCheck([behaviour, expected, run]: SelfCheck, scratch: ScratchDocuments): Promise<SelfCheckResult> {
  const rejectOnTimeout = () =>
    new Promise((_, reject) =>
      setTimeout(reject, CHECK_TIMEOUT_MS, new Error(`Timed out after ${CHECK_TIMEOUT_MS} ms`)),
    );
  try {
    const [expectedJson, actualJson] = [expected, await Promise.race([run(scratch), rejectOnTimeout()])].map((value) =>
      JSON.stringify(value),
    );
    return { behaviour, error: expectedJson === actualJson ? "" : `expected ${expectedJson}, got ${actualJson}` };
  } catch (error) {
    return { behaviour, error: String(error) };
  }
}

const serializeWorld = () =>
  getWorldDocuments().map((document) => `${document.documentName} ${JSON.stringify(document.toObject())}`);

/** Returns the names of the document types that have changed since `before` was serialized. */
function getChangedDocumentTypes(before: string[]): string[] {
  const [previous, current] = [new Set(before), new Set(serializeWorld())];
  const changed = [...previous, ...current].filter(
    (serialized) => previous.has(serialized) !== current.has(serialized),
  );
  return [...new Set(changed.map((serialized) => serialized.slice(0, serialized.indexOf(" "))))];
}

async function runChecks(): Promise<SelfCheckResult[]> {
  await deleteScratchDocuments();
  const before = serializeWorld();
  const checks = [...CONTRACT_CHECKS, ...createGameplayChecks()];
  const results: SelfCheckResult[] = [];
  const progress = ui.notifications.info(t("SelfCheck.running"), { progress: true, console: false });
  const hookId = Hooks.on("preCreateChatMessage", markScratchMessage);
  try {
    const scratch = await createScratchDocuments();
    for (const check of checks) {
      progress.update({ pct: results.length / checks.length });
      results.push(await runCheck(check, scratch));
    }
  } catch (error) {
    results.push({ behaviour: "make scratch documents", error: String(error) });
  }
  await deleteScratchDocuments();
  Hooks.off("preCreateChatMessage", hookId);
  progress.update({ pct: 1 });
  return [...results, { behaviour: "the world is as it was", error: getChangedDocumentTypes(before).join(", ") }];
}

async function runChecksAndShowReport(): Promise<string> {
  const results = await runChecks();
  const report = formatSelfCheckReport(results);
  const failedCount = results.filter(({ error }) => error).length;
  await openPrompt({
    title: t("SelfCheck.title"),
    text: t(failedCount ? "SelfCheck.failed" : "SelfCheck.passed", { failed: failedCount, count: results.length }),
    preview: async () => createElement("pre", { class: "ed-report", tabindex: "0" }, report).outerHTML,
    buttons: [{ label: t("SelfCheck.copy") }],
    submit: () => game.clipboard.copyPlainText(report),
  });
  return report;
}

let pendingRun: Promise<string> | null = null;

/**
 * Checks Foundry and the system on temporary documents, then shows and returns a report. Concurrent calls share one
 * run.
 */
export function runSelfCheck(): Promise<string> {
  requireGM();
  return (pendingRun ??= runChecksAndShowReport().finally(() => (pendingRun = null)));
}
