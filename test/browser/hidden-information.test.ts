import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import { getButton, expectCount, describeEachGeneration, expectText, selectTab } from "../support/browser-test.ts";

const getChatHtml = (client) => client.page.locator("#chat-log").innerHTML();
const hideToken = (gm, name) =>
  gm.runInPage(
    (tokenName) =>
      canvas.scene.tokens
        .getName(tokenName)
        .update({ hidden: true })
        .then(() => {}),
    name,
  );

describeEachGeneration((test) => {
  test("a public card does not name a hidden token, even once it is deleted", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await hideToken(gm, "Espagra");
    await gm.targetToken("Espagra");
    await gm.queueDice("7/8 7/8 7/8 7/8");
    await gm.runInPage(async () => {
      const { api } = game.system;
      await api.rollTalent(getActorByName("Borrun Ashhand"), "melee-weapons");
      await api.newDay([getActorByName("Kessa Vorn"), getActorByName("Espagra")]);
    });
    await getButton(gm.getCard(0), /^Damage/)
      .first()
      .click();
    await getButton(gm.getCard(2), "Apply").waitFor();
    for (const index of [0, 1, 2]) await expectText(gm.getCard(index), "Espagra");
    await expectText(player.getCard(1), "Kessa Vorn");
    await expectText(player.getCard(2), "Damage");
    expect(await getChatHtml(player)).not.toMatch(/Espagra|ed-target/);

    await gm.runInPage(() =>
      canvas.scene.tokens
        .getName("Espagra")
        .delete()
        .then(() => {}),
    );
    await player.reloadPage();
    await expectCount(player.cards, 3);
    expect(await getChatHtml(player)).not.toMatch(/Espagra|ed-target|unseen/);
  });

  test("cards show a GM's linked actor under its token's name", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(async () => {
      const token = canvas.scene.tokens.getName("Espagra");
      await game.actors.get(token.actorId).update({ name: "The Traitor" });
      await token.update({ actorLink: true, name: "Stranger" });
    });
    await player.reloadPage();
    await player.targetToken("Stranger");
    await player.runInPage(() =>
      game.system.api.rollTalent(getActorByName("Kessa Vorn"), "melee-weapons").then(() => {}),
    );
    await gm.runInPage(() =>
      game.system.api.applyDamage(game.actors.getName("The Traitor"), { amount: 1 }).then(() => {}),
    );
    for (const index of [0, 1]) await expectText(player.getCard(index), "Stranger");
    expect(await getChatHtml(player)).not.toContain("Traitor");
    expect(await player.runInPage(() => getRejectionMessage(game.system.api.undo(getLastMessage())))).toBe(
      "You do not own that actor.",
    );
  });

  test("a private card's title is hidden in its target's history", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await hideToken(gm, "Espagra");
    await gm.targetToken("Kessa Vorn");
    await gm.queueDice("7/8 7/8 7/8 7/8");
    await getButton(await gm.openSheet("Espagra"), /^Roll Attack/).click();
    await getButton(gm.getCard(0), /^Damage/)
      .first()
      .click();
    await getButton(gm.getCard(1), "Apply").click();
    const sheet = await player.openSheet("Kessa Vorn");
    await selectTab(sheet, "Notes");
    await expect.poll(() => sheet.locator(".ed-history .ed-name").allTextContents()).toEqual(["Private roll"]);
  });

  test("an effect from the GM's private roll is unnamed for players, on sheets and in step breakdowns", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(async () => {
      const rules = ["self", "target"].map((recipient) => ({
        kind: "result",
        on: "use",
        outcome: "bonus",
        recipient,
        stat: "incomingStep",
        amount: { base: -1 },
        duration: { base: 5 },
      }));
      const system = { contentId: "hex", rank: 1, attribute: "wil", against: "spellDefense", rules };
      await getActorByName("Espagra").createEmbeddedDocuments("Item", [{ name: "Wyrm Hex", type: "talent", system }]);
    });
    await gm.targetToken("Kessa Vorn");
    await gm.page.getByLabel("Who sees rolls").selectOption({ index: 1 });
    await gm.runInPage(() => game.system.api.rollTalent(getActorByName("Espagra"), "hex").then(() => {}));
    await getButton(gm.getCard(0), "Apply").click();
    await player.targetToken("Espagra");
    const sheet = await player.openSheet("Kessa Vorn");
    await expectText(sheet, "Unknown effect");
    await getButton(sheet, /^Roll Broadsword, Melee Weapons, step/).click();
    await expectText(player.getCard(1), "Unknown effect");
    await expectText(gm.getCard(1), "Wyrm Hex (secret)");
    await expectText(await gm.openSheet("Kessa Vorn"), "Wyrm Hex (secret)");
    await selectTab(sheet, "Notes");
    await expectText(sheet, "Private roll");
    expect(await player.page.content()).not.toContain("Wyrm");
    expect((await player.getActorData("Kessa Vorn")).effects).toEqual(["Unknown effect"]);
    await checkAppearance(`card-secret-v${generation}`, player.getCard(1));
  });

  test("a step granted by a spell can be rolled from the sheet, and a secret one is unnamed there", async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(async () => {
      const spell = (await game.packs.get("earthdawn1e.spells").getDocuments()).find(
        ({ name }) => name === "Leaps and Bounds",
      );
      const data = spell.toObject();
      Object.assign(data.system, { threads: 0, circle: 1 });
      await getActorByName("Odo Quill").createEmbeddedDocuments("Item", [data]);
    });
    await gm.targetToken("Kessa Vorn");
    const castAndApply = async () => {
      const cardIndex = await gm.cards.count();
      await gm.runInPage(() =>
        game.system.api
          .cast(getActorByName("Odo Quill"), "leaps-and-bounds", { method: "raw", modifier: 40 })
          .then(() => {}),
      );
      await getButton(gm.getCard(cardIndex), "Apply").click();
    };
    await castAndApply();
    const sheet = await player.openSheet("Kessa Vorn");
    await getButton(sheet, /^Roll Leaps and Bounds/).click();
    await expectText(player.getCard(-1).locator("h4"), "Leaps and Bounds");
    await expectText(gm.getCard(-1).locator("h4"), "Leaps and Bounds");

    await gm.runInPage(async () => {
      const odo = getActorByName("Odo Quill");
      await odo.update({ ownership: Object.fromEntries(Object.keys(odo.ownership).map((id) => [id, 0])) });
    });
    await gm.page.getByLabel("Who sees rolls").selectOption({ index: 1 });
    await castAndApply();
    await getButton(sheet, /^Roll Unknown effect/).waitFor();
    await expectCount(sheet.locator(".ed-row", { hasText: "Leaps and Bounds" }), 0);
  });

  test("a card that concerns only hidden tokens names none of them", async ({ join, generation }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await hideToken(gm, "Espagra");
    await gm.runInPage(async () => {
      const { api } = game.system;
      await api.newDay([getActorByName("Espagra")]);
      await api.applyDamage(getActorByName("Espagra"), { amount: 30 });
    });
    await gm.sendChat("/step 5");
    await expectText(gm.getCard(0), "Espagra");
    await expectText(player.cards.last(), "Step");
    expect(await getChatHtml(player)).not.toContain("Espagra");
    await checkAppearance(`cards-hidden-v${generation}`, player.page.locator("#chat-log"));
  });

  test("a Horror's sheet hides its Marks from an observer", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(async () => {
      const horror = getActorByName("Espagra");
      await game.actors.get(horror.id).update({ "ownership.default": 2 });
      const timed = { modifiers: [], expires: null, ending: "time", user: horror.uuid, group: "mark", rank: 0 };
      const label = { key: "Magic.markOn", name: "Kessa Vorn" };
      const effect = { label, img: "", statuses: [], timed: { ...timed, victim: getActorByName("Kessa Vorn").uuid } };
      const operation = { id: "mark", attempt: 0, since: 0 };
      globalThis.commitPayload = {
        actor: horror.uuid,
        operation,
        title: label,
        intents: [{ kind: "effect", effect, seconds: null }],
      };
    });
    const secondGm = await join("gm2");
    await secondGm.runInPage(
      (payload) => {
        game.socket.emit("system.earthdawn1e", {
          to: game.users.activeGM.id,
          request: "mark",
          name: "commit",
          payload,
        });
      },
      await gm.runInPage(() => commitPayload),
    );
    await expect.poll(async () => (await player.getActorData("Espagra")).effects.join()).toContain("Kessa Vorn");
    for (const client of [gm, player]) {
      const sheet = await client.openSheet("Espagra");
      for (const name of await sheet.getByRole("tab").allTextContents()) {
        await selectTab(sheet, name);
        await expectText(sheet.getByRole("tab", { selected: true }), name);
        expect((await sheet.innerHTML()).includes("Kessa Vorn")).toBe(client === gm);
      }
    }
  });
});
