import { getCombat, getTableScene, getTokenActors, isWeaveActor } from "./page-state.ts";

/** What a GM does between turns of random play, so that most actions stay possible. */

const RETAINED_MESSAGE_COUNT = 10;
const MOB_SIZE = 6;

async function healWeaveActor(actor) {
  const { play } = actor._source.system;
  const damageCounters = Object.keys(play).filter((key) => /_(shock|killing)$/.test(key) && play[key]);
  const changes = Object.fromEntries(damageCounters.map((counter) => [counter, 0]));
  if (actor.type === "mob" && !play.members) changes.members = MOB_SIZE;
  if (Object.keys(changes).length) await actor.update({ system: { play: changes } });
}

/** Views the table, removes the manual statuses of the actors in `overriddenUuids`, and heals every actor. */
export async function resetActors(overriddenUuids) {
  if (canvas.scene !== getTableScene()) await getTableScene().view();
  for (const actor of getTokenActors()) {
    if (overriddenUuids.includes(actor.uuid)) {
      for (const status of ["dead", "unconscious"]) await actor.toggleStatusEffect(status, { active: false });
    }
    if (isWeaveActor(actor)) await healWeaveActor(actor);
    else if (actor.system.play.damage) await actor.modifyTokenAttribute("health", 999, true, true);
  }
  for (const combatant of getCombat().combatants) if (combatant.defeated) await combatant.update({ defeated: false });
}

/** Deletes all but the newest messages and every `retentionInterval`th other one, whose records expire in time. */
export async function trimChatLog(retentionInterval = Infinity) {
  const oldMessages = game.messages.contents.slice(0, -RETAINED_MESSAGE_COUNT);
  const deletedMessages = oldMessages.filter((_message, index) => (index + 1) % retentionInterval);
  await ChatMessage.deleteDocuments(deletedMessages.map(({ id }) => id));
}
