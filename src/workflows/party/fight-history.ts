import { isOutOfAction } from "../combat/combatants.ts";
import { areSettingsStale, isMigrationPending } from "../../data/format.ts";
import { getActorModel } from "../../data/actor/earthdawn-actor.ts";
import { KeyedQueue } from "../../core/keyed-queue.ts";
import { type OpponentRecord, updateCombatHistory } from "../../rules/party/combat-history.ts";
import { saveSetting } from "../../data/settings.ts";
import { isLeaderPage, saveUserFlag } from "../../operations/writer-page.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** Records each combat's opponents in the `fights` world setting, which outlives the Combat and its tokens. */

const saveQueues = new KeyedQueue();

export const getFightHistory = () => (areSettingsStale() ? [] : game.settings.get(SYSTEM_ID, "fights"));

function createOpponentRecords(combatant: Combatant.Implementation): OpponentRecord[] {
  const { id, tokenId, token, actor, name, img } = combatant;
  const model = getActorModel(actor);
  // A combatant whose token was deleted falls back to the undamaged base actor, so skip it.
  if (!model || actor?.hasPlayerOwner || (tokenId && !token)) return [];
  // A friendly token is listed, because it may be a disguised opponent, but never counts as defeated.
  const defeated = isOutOfAction(combatant) && token?.disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return [{ id: tokenId ?? id ?? "", name: name ?? "", img: img ?? "", defeated, ...model.getLegendValue() }];
}

/** Records the current state of `combat`. Saves the setting only if the history has changed. */
export function recordFight(combat: Combat.Implementation, ended = false): Promise<void> {
  // The migration's own updates fire the hooks that call this.
  if (isMigrationPending()) return Promise.resolve();
  const id = combat.id ?? "";
  const currentFight = {
    id,
    ended,
    ...(ended && { endedAt: Date.now() }),
    foes: combat.started ? combat.combatants.contents.flatMap(createOpponentRecords) : [],
  };
  return saveQueues.add("", async () => {
    const previousHistory = getFightHistory();
    if (updateCombatHistory(previousHistory, currentFight) === previousHistory) return;
    // A setting is not fenced, so a page that may be handling a backlog first catches up with the server.
    await saveUserFlag("echo");
    if (isLeaderPage()) await saveSetting(SYSTEM_ID, "fights", updateCombatHistory(getFightHistory(), currentFight));
  });
}
