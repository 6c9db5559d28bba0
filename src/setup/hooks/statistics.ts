import { createLocalizedLabel } from "../../core/terms.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { commitIntents } from "../../operations/commit.ts";
import { notifyWarning, runAndNotifyErrors } from "../../platform/notifications.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { getRating } from "../../rules/actor-snapshot.ts";
import { findAttributeViolation } from "../../rules/character/racial-limits.ts";
import { ATTRIBUTES } from "../../rules/constants.ts";
import { getActorSnapshot, resolveEarthdawnActor } from "../../workflows/actors.ts";

/** What follows from entering an actor's base statistics, by a sheet, an import or a macro. */

/** The update option which records that a creature's Karma was at its maximum before the update. */
const FULL_KARMA_OPTION = `${SYSTEM_ID}FullKarma`;

const hasChange = (changes: object, path: string) => foundry.utils.getProperty(changes, `system.${path}`) !== undefined;

/** Gives a new creature all of its Karma, unless it is a copy of one that has operation records. */
function fillInitialKarma(actor: Actor.Implementation): void {
  if (!(actor.system instanceof CreatureModel)) return;
  const { ratings, play } = actor.system;
  if (ratings.karmaMax && !play.karma && !play.serial)
    actor.updateSource({ system: { play: { karma: ratings.karmaMax } } });
}

function recordFullKarma({ system, pack }: Actor.Implementation, changes: object, options: object): void {
  if (pack || !(system instanceof CreatureModel) || !hasChange(changes, "ratings.karmaMax")) return;
  const { snapshot } = system;
  if (snapshot.play.karma >= getRating(snapshot, "karmaMax") && !hasChange(changes, "play.karma"))
    Object.assign(options, { [FULL_KARMA_OPTION]: true });
}

async function handleStatisticsUpdate(document: Actor.Implementation, changes: object, options: object): Promise<void> {
  const changedAttributes = ATTRIBUTES.filter((attribute) => hasChange(changes, `attributes.${attribute}`));
  const actor = (changedAttributes.length > 0 || FULL_KARMA_OPTION in options) && resolveEarthdawnActor(document);
  if (!actor) return;
  const snapshot = getActorSnapshot(actor);
  for (const attribute of changedAttributes) {
    const violation = findAttributeViolation(snapshot, attribute);
    if (violation) notifyWarning(violation.message);
  }
  const value = getRating(snapshot, "karmaMax");
  if (FULL_KARMA_OPTION in options && value > snapshot.play.karma)
    await commitIntents(actor, createLocalizedLabel("Title.edit"), [{ kind: "set", counter: "karma", value }]);
}

export function registerStatisticsHooks(): void {
  Hooks.on("preCreateActor", fillInitialKarma);
  Hooks.on("preUpdateActor", recordFullKarma);
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (userId === game.user.id) void runAndNotifyErrors(() => handleStatisticsUpdate(actor, changes, options));
  });
}
