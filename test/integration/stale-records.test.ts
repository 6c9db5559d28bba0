import { expect, test } from "vitest";
import { isActorUpdate, rollTalent } from "../support/node-commands.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

test("a card stays unsaved while only a stale write has stored its record", async () => {
  const world = startWorld({ data: createSampleData("Kessa Vorn") });
  const [player, observer] = await world.joinAll("player1", "player2");
  const isBusy = async () => (await observer.renderMessage(observer.lastMessage)).querySelector(".ed-card").ariaBusy;
  player.outgoing.pause(isActorUpdate);
  const pendingRoll = rollTalent(player, "Kessa Vorn", "melee-weapons", { karma: true });
  await world.settle();

  // The GM's lease makes the player's write stale, and the GM's pause delays the rollback.
  const gm = await world.join("gm");
  gm.outgoing.pause();
  player.outgoing.resume();
  await world.settle();
  expect(observer.getActorState("Kessa Vorn").karma.value).toBe(7);
  expect(await isBusy()).toBe("true");

  gm.outgoing.resume();
  await world.waitFor(pendingRoll);
  expect(observer.getActorState("Kessa Vorn").karma.value).toBe(7);
  expect(await isBusy()).toBeNull();
});
