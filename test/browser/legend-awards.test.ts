import { expect } from "vitest";
import {
  expectActorData,
  getButton,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
} from "../support/browser-test.ts";

const PARTY = ["Kessa Vorn", "Borrun Ashhand", "Ilvane", "Odo Quill"];
const getLegendTotals = (client) =>
  client.runInPage((names) => names.map((name) => getActorByName(name).getRollData().legend.total), PARTY);

describeEachGeneration((test) => {
  test("the GM awards Legend to a party in three clicks, once per actor, and can undo it", async ({ join }) => {
    const [gm, secondGm, player] = [await join("gm"), await join("gm2"), await join("player1")];
    await secondGm.runInPage(() =>
      game.scenes.contents[0].createEmbeddedDocuments("Token", [
        {
          name: "Twin",
          actorId: getActorByName("Ilvane").id,
          actorLink: true,
          x: 0,
          y: 100,
          texture: { src: getActorByName("Ilvane").img },
        },
      ]),
    );
    await secondGm.getToken("Twin").waitFor();
    const { mouse, keyboard } = secondGm.page;
    await mouse.move(1000, 300);
    await mouse.down();
    await mouse.move(50, 50);
    await mouse.up();
    await getButton(secondGm.page, "Award Legend Points").click();
    await secondGm.prompt.waitFor();
    await keyboard.type("1,200");
    await getButton(secondGm.prompt, "Award").dblclick();

    await expectText(player.getCard(0), "Award Legend Points", "Ilvane", "+1,200 Legend");
    expect([await getLegendTotals(gm), await gm.getMessageCount()]).toEqual([[1200, 1200, 1200, 1200], 1]);
    await expectCount(getButton(player.getCard(0), "Undo"), 0);
    await getButton(gm.getCard(0), "Undo").click();
    await expectText(player.getCard(0).locator("header"), "Undone");
    expect(await getLegendTotals(player)).toEqual([0, 0, 0, 0]);
  });

  test("/legend shares an amount, with extras and an unselected character, and rejects invalid amounts", async ({
    join,
  }) => {
    const gm = await join("gm");
    await gm.selectToken("Kessa Vorn");
    await gm.selectToken("Ilvane", ["Shift"]);
    await gm.sendChat("/legend 1000 Opened the <kaer> & lived");
    const { prompt } = gm;
    for (const [amount, message] of [
      ["", "Amount is empty"],
      ["-1001", "cannot be less than"],
      ["2.5", "whole number"],
    ]) {
      await prompt.getByLabel("Amount", { exact: true }).fill(amount);
      await getButton(prompt, "Award").click();
      await expectText(prompt.getByRole("alert"), message);
    }
    await prompt.getByLabel("Amount", { exact: true }).fill("1000");
    await prompt.getByLabel("Who gets it").selectOption("shared");
    await prompt.getByRole("checkbox", { name: "Odo Quill" }).check();
    await prompt.getByLabel("Extra for Ilvane").fill("50");
    await expectText(prompt, "Kessa Vorn +333 · Ilvane +383 · Odo Quill +333");
    await getButton(prompt, "Award").click();
    await expectText(gm.getCard(0), "Opened the <kaer> & lived");
    expect(await getLegendTotals(gm)).toEqual([333, 0, 383, 333]);
  });

  test("the ledger gives Current and Total Legend, and spent points block an undo", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() => game.system.api.awardLegend(canvas.tokens.placeables.slice(0, 2), 1000, "First steps"));
    const sheet = await player.openSheet("Kessa Vorn");
    await selectTab(sheet, "Legend");
    await getButton(sheet, "Spend").click();
    await player.prompt.getByLabel("Amount").fill("300");
    await player.page.keyboard.press("Enter");
    await expectActorData(gm, "Kessa Vorn", { legend: { current: 700, total: 1000 } });
    await expectText(sheet, "First steps", "−300");

    await getButton(gm.getCard(0), "Undo").click();
    await gm.waitForWarning("Undo the spending first");
    expect(await getLegendTotals(gm)).toEqual([1000, 1000, 0, 0]);
    await getButton(sheet, "Undo").click();
    await expectActorData(gm, "Kessa Vorn", { legend: { current: 1000 } });
  });

  test("a player cannot award Legend through the interface, the API or the socket, or change another actor", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await expectCount(getButton(player.page, "Award Legend Points"), 0);
    await player.sendChat("/legend 500");
    await player.waitForWarning("Only the GM can do that.");
    expect(
      await player.runInPage(() => getRejectionMessage(game.system.api.awardLegend([getActorByName("Ilvane")], 5))),
    ).toBe("Only the GM can do that.");

    const reasons = await player.runInPage(async () => {
      const sendCommit = (name, intent) =>
        new Promise((resolve) => {
          const request = foundry.utils.randomID();
          game.socket.on("system.earthdawn1e", (packet) => packet.request === request && resolve(packet.answer.reason));
          const payload = {
            actor: getActorByName(name).uuid,
            operation: { id: request, attempt: 0, since: 0 },
            title: {},
            intents: [intent],
          };
          game.socket.emit("system.earthdawn1e", { to: game.users.activeGM.id, request, name: "commit", payload });
        });
      return [
        await sendCommit("Ilvane", { kind: "legend", amount: 5 }),
        await sendCommit("Espagra", { kind: "strain", points: 5 }),
      ];
    });
    expect(reasons).toEqual(["onlyGM", "notOwner"]);
    expect(await getLegendTotals(gm)).toEqual([0, 0, 0, 0]);
  });
});
