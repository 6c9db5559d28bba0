import { SYSTEM_ID } from "../platform/system.ts";
import { getWorldDocuments, SCRATCH_NAME } from "./scratch-documents.ts";

export interface SelfCheckResult {
  behaviour: string;
  /** Empty if the check passed. */
  error: string;
}

/** Removes document names and the server's address from `error`. */
function redactError(error: string): string {
  const names = getWorldDocuments().flatMap(({ name }) => (name && name !== SCRATCH_NAME ? name : []));
  return [location.host, ...names]
    .sort((a, b) => b.length - a.length)
    .reduce((text, name) => text.replaceAll(name, "…"), error);
}

/**
 * Formats `results` as plain text for a bug report. Modules are only counted, since a custom module's name may identify
 * a campaign.
 */
export function formatSelfCheckReport(results: SelfCheckResult[]): string {
  const failed = results.filter(({ error }) => error);
  return [
    `${SYSTEM_ID} ${game.system.version}, Foundry ${game.version}, language ${game.i18n.lang}`,
    `Active modules: ${game.modules.filter(({ active }) => active).length}`,
    navigator.userAgent,
    `${results.length - failed.length} of ${results.length} checks passed`,
    ...failed.map(({ behaviour, error }) => `FAILED ${behaviour}: ${redactError(error)}`),
    ...results.filter(({ error }) => !error).map(({ behaviour }) => `✓ ${behaviour}`),
  ].join("\n");
}
