import { FIRST_NESTING } from "../nesting.ts";
import { isSource, type MigrationStep, type Source } from "../step.ts";

/**
 * Format 1 gave low-light races Foundry's `lightAmplification`, which tints the canvas green. A mode that the GM chose
 * in the token's configuration has that mode's negative saturation or a range, and stays.
 */
function replaceVisionMode(token: unknown): void {
  if (!isSource(token) || !isSource(token.sight)) return;
  const { visionMode, range, saturation } = token.sight;
  if (visionMode === "lightAmplification" && !range && !saturation) token.sight.visionMode = "lowLight";
}

/** Who may undo an operation that format 1 left to any owner, by the key of its title. */
const UNDO_ROLES = new Map([
  ["Creation.title", "nobody"],
  ["Purpose.warping", "gm"],
  ["Method.raw", "gm"],
]);

function restrictRecordUndo({ title, change }: Source): void {
  const role = isSource(title) && UNDO_ROLES.get(String(title.key));
  if (role && isSource(change)) change.undoableBy = role;
}

/** A ledger line has only its reason, which format 1 wrote in English. */
function restrictCreationLineUndo(line: Source): void {
  if (line.reason === "Before play began") line.change = { deltas: {}, undoableBy: "nobody" };
}

/** First Impression lasts by the margin over its opponent's Defense. The opponent's UUID ends the effect's group. */
function markSecretDuration(timed: Source): void {
  const opponentUuid = /^first-impression\/.*\/([^/]+)$/.exec(String(timed.group))?.[1];
  if (opponentUuid) timed.marginOver = opponentUuid;
}

/** A damage card's `firstRoll` holds the `facts` of another card. */
const MESSAGE_NESTING = Object.fromEntries(
  Object.entries(FIRST_NESTING.message ?? {}).flatMap(([path, kind]) => [
    [path, kind],
    [path.replace("system.facts", "system.firstRoll.facts"), kind],
  ]),
);

/**
 * Format 1 did not store the health state. It is marked as unknown for an actor that was damaged in play, so that the
 * writer adopts it and keeps the statuses that the GM overrode.
 */
function markHealthStateUnknown(system: unknown): void {
  if (!isSource(system) || !isSource(system.play) || !system.play.serial) return;
  const { damage, members, head_shock, head_killing, torso_killing } = system.play;
  if (damage || members === 0 || head_shock || head_killing || torso_killing) system.play.healthState = "";
}

export const VISION_HEALTH_AND_UNDO_STEP: MigrationStep = {
  format: 2,
  timedEffect: markSecretDuration,
  nesting: { message: MESSAGE_NESTING },
  operationRecord: restrictRecordUndo,
  ledgerLine: restrictCreationLineUndo,
  actor({ prototypeToken, system }) {
    replaceVisionMode(prototypeToken);
    markHealthStateUnknown(system);
  },
  token: replaceVisionMode,
};
