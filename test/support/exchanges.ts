import { createSampleData, startWorld } from "./node-world.ts";

/** Attacks in the sample world. Kessa attacks at step 10 (D10+D6), and her broadsword does step 11 (D10+D8). */

export const KESSA = "Kessa Vorn";

/** `editData` may change the stored world before the GM and `player1` join. */
export async function startExchangeWorld(actorNames, editData = (_data) => {}) {
  const data = createSampleData(KESSA, ...actorNames);
  editData(data);
  const world = startWorld({ data });
  const [gm, player] = await world.joinAll("gm", "player1");
  const callAsGM = (name, message, ...args) => world.waitFor(gm.api[name](gm.getMessage(message), ...args));
  return {
    world,
    gm,
    player,
    rollAttack: (dice, ...targetNames) => {
      const kessa = player.getActor(KESSA);
      player.setTargets(...targetNames);
      player.scriptDice(dice);
      return world.waitFor(player.api.rollAttack(kessa, kessa.items.getName("Broadsword")));
    },
    rollDamage: (message, dice, options = {}) => {
      player.scriptDice(dice);
      return world.waitFor(player.api.rollDamage(message, options));
    },
    setTargets: (message, ...names) =>
      callAsGM(
        "setTargets",
        message,
        names.map((name) => gm.getActor(name)),
      ),
    applyCard: (message) => callAsGM("applyCard", message),
    undoCard: (message) => callAsGM("undo", message),
    deleteCard: (message) => world.waitFor(gm.getMessage(message).delete()),
    getDamage: (name) => gm.getActorState(name).damage,
  };
}

export const getCardText = async (client, message) =>
  (await client.renderMessage(message)).textContent.replace(/\s+/g, " ");
