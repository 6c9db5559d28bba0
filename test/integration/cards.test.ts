import { describe, expect, onTestFinished, test } from "vitest";
import { matchWrite } from "../support/node-transport.ts";
import { site } from "../support/node-window.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const KESSA = "Kessa Vorn";
const SAVE_TIMEOUT_MS = 2000;

describe("a new type of card", () => {
  async function startTrapWorld() {
    const messageTypes = site.manifest.documentTypes.ChatMessage;
    messageTypes.trap = {};
    onTestFinished(() => {
      delete messageTypes.trap;
    });
    const world = startWorld({ data: createSampleData(KESSA), systemEntry: "test/support/trap-card.ts" });
    const [gm, player] = await world.joinAll("gm", "player1");
    const postTrapCard = (actor) => {
      const entries = [{ id: "trapOperation001", attempt: 0, since: 0, actor, name: KESSA, summary: [] }];
      return world.waitFor(gm.window.ChatMessage.create({ type: "trap", system: { actor, entries } }));
    };
    return { world, gm, player, postTrapCard };
  }

  test("is rendered, handles its button, re-renders when its operation changes, and is undone", async () => {
    const { world, gm, player, postTrapCard } = await startTrapWorld();
    const message = await postTrapCard(gm.getActor(KESSA).uuid);
    const element = (await gm.renderMessage(message)).querySelector(".ed-card");
    const getState = async () => {
      await world.advanceClock(1);
      return [element.textContent.trim().split(/\s+/).join(" "), gm.getActorState(KESSA).damage];
    };
    expect(await getState()).toEqual(["pending Trigger", 0]);
    await player.clickButton(message, "Trigger");
    expect(await getState()).toEqual(["applied Trigger Undo", 3]);
    await player.clickButton(message, "Undo");
    expect(await getState()).toEqual(["undone Trigger", 0]);
  });

  test("shows a notice and logs the exception if its view throws", async () => {
    const { world, gm, postTrapCard } = await startTrapWorld();
    const message = await postTrapCard("Actor.deletedActor0001");
    expect((await gm.renderMessage(message)).textContent).toContain("This card can no longer be shown.");
    expect(world.takeErrors()).toEqual([
      expect.stringMatching(`Could not render the card of ${message.uuid} .*deletedActor0001`),
    ]);
  });
});

describe("a click on a card whose commit is in flight", () => {
  /** The player rolls with Karma while the GM's write is paused, and clicks Undo on the unsaved card. */
  async function clickUnsavedCard() {
    const world = startWorld({ data: createSampleData(KESSA) });
    const [gm, player] = await world.joinAll("gm", "player1");
    const getKarma = () => player.getActor(KESSA).system.karma.value;
    const initialKarma = getKarma();
    gm.outgoing.pause(matchWrite("update", "Actor"));
    void player.api.rollTalent(player.getActor(KESSA), "melee-weapons", { karma: true });
    await world.settle();
    const element = (await player.renderMessage(player.lastMessage)).querySelector(".ed-card");
    expect(element.ariaBusy).toBe("true");
    // An unsaved card has no Undo button of its own.
    element.insertAdjacentHTML("beforeend", '<button data-card-action="undo"></button>');
    element.lastElementChild.click();
    return { world, gm, player, getSpentKarma: () => initialKarma - getKarma() };
  }

  test("takes effect as soon as the operation record arrives", async () => {
    const { world, gm, player, getSpentKarma } = await clickUnsavedCard();
    await world.advanceClock(505);
    gm.outgoing.resume();
    await world.settle();
    expect(player.getActor(KESSA).system.snapshot.play.records.map(({ undone }) => undone)).toEqual([true]);
    expect(getSpentKarma()).toBe(0);
    expect(player.notifications).toEqual([]);
  });

  test("is rejected at the timeout, and does nothing when the record arrives later", async () => {
    const { world, gm, player, getSpentKarma } = await clickUnsavedCard();
    await world.advanceClock(SAVE_TIMEOUT_MS - 1);
    expect(player.notifications).toEqual([]);
    await world.advanceClock(1);
    expect(player.notifications).toEqual([{ type: "warn", message: expect.stringMatching(/saved/) }]);
    gm.outgoing.resume();
    await world.advanceClock(1000);
    expect(getSpentKarma()).toBe(1);
  });
});
