import { expect } from "vitest";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { createSampleWorld } from "../../tools/preview/sample-world.ts";
import { getTokenActorStates } from "../support/actor-states.ts";
import { trackActivity } from "../support/idle.ts";
import {
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  site,
  selectTab,
} from "../support/browser-test.ts";

const MARKUP = `<img class="planted" src="x"> "it's" {{x}} [[1d6]] @dex.step`;

/** Returns a factory of the sample world as modified by `change`. */
const createWorldFactory = (change) => () => {
  const world = createSampleWorld(site.packs);
  change(world);
  return world;
};

function appendMarkupToNames(world) {
  for (const actor of world.Actor) {
    actor.system = { ...actor.system, appearance: MARKUP };
    for (const item of actor.items ?? []) Object.assign(item, { name: `${item.name} ${MARKUP}` }).system.note = MARKUP;
  }
  for (const token of world.Scene[0].tokens.filter(({ name }) => /Gob 2|Ilvane|Mob/.test(name))) token.name += MARKUP;
  for (const actor of world.Actor.filter(({ name }) => /Ilvane|Mob/.test(name))) actor.name += MARKUP;
}

describeEachGeneration((test) => {
  test("a card edited by a player cannot change the silver of an actor that they do not own", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await player.targetToken("Borrun Ashhand");
    await player.runInPage(async () => {
      const card = await game.system.api.rollTalent(getActorByName("Kessa Vorn"), "taunt");
      const consequences = [{ on: "use", recipient: "target", intent: { kind: "silver", amount: -10 } }];
      await card.update({ system: { facts: { consequences } } });
    });
    const before = await gm.runInPage(getTokenActorStates);
    await getButton(gm.getCard(0), "Apply").click();
    await gm.waitForWarning("nothing");
    expect(await gm.runInPage(getTokenActorStates)).toEqual(before);
  });

  test("a player's socket requests cannot change actors that they do not own", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.targetToken("Borrun Ashhand");
    await gm.queueDice("5/6 5/8 5/8 5/8");
    const cards = await gm.runInPage(async () => {
      const { api } = game.system;
      const combat = await createCombat([canvas.scene.tokens.getName("Espagra")]);
      return {
        combat: combat.id,
        hit: (await api.applyDamage(getActorByName("Borrun Ashhand"), { amount: 9 })).system.entries[0],
        award: (await api.awardLegend(getActorByName("Kessa Vorn"), 50)).system.entries[0],
        taunt: (await api.rollTalent(getActorByName("Kessa Vorn"), "taunt", { difficulty: 2 })).id,
      };
    });
    const before = await gm.runInPage(getTokenActorStates);
    const reasons = await player.runInPage(async ({ combat, hit, award, taunt }) => {
      const [ownedUuid, unownedUuid, creatureUuid, clericUuid] = [
        "Kessa Vorn",
        "Borrun Ashhand",
        "Bog Gob 1",
        "Sister Amsel",
      ].map((name) => getActorByName(name).uuid);
      const createCommitRequest = (actor, intent) => [
        "commit",
        { actor, operation: { id: "made-up", attempt: 0, since: 9 }, title: { key: "", name: "" }, intents: [intent] },
      ];
      const requests = [
        createCommitRequest(unownedUuid, { kind: "set", counter: "damage", value: 0 }),
        createCommitRequest(creatureUuid, { kind: "harm", harm: { amount: 99, armor: "none" } }),
        createCommitRequest(clericUuid, { kind: "pay", points: 1 }),
        createCommitRequest(ownedUuid, { kind: "legend", amount: 500, reason: "", at: 0 }),
        ["undo", { actor: unownedUuid, operation: hit }],
        ["undo", { actor: ownedUuid, operation: award }],
        ["apply", { actor: unownedUuid, card: taunt, attempt: 0 }],
        ["target", { card: taunt, actors: [creatureUuid] }],
        ["round", { combat, from: 0 }],
        ["initiative", { combat, ids: game.combats.get(combat).combatants.map(({ id }) => id), again: [] }],
      ];
      const responses = [];
      for (const [request, [name, payload]] of requests.entries()) {
        responses.push(
          await new Promise((resolve) => {
            game.socket.on(
              "system.earthdawn1e",
              (packet) => packet.request === request && resolve(packet.answer.reason ?? "nothing"),
            );
            game.socket.emit("system.earthdawn1e", { to: game.users.activeGM.id, request, name, payload });
          }),
        );
      }
      return responses;
    }, cards);
    expect(reasons.join(" ")).toBe(
      "notOwner notOwner notOwner onlyGM notOwner onlyGM notOwner notOwner notYourTurn nothing",
    );
    expect(await gm.runInPage(getTokenActorStates)).toEqual(before);
    expect(await gm.runInPage(() => game.combats.contents[0].combatants.contents[0].initiative)).toBeNull();
  });

  test(
    "names and notes that contain HTML, template or roll syntax are rendered as text",
    async ({ join }) => {
      const gm = await join("gm");
      const injectedElements = gm.page.locator(".planted, .inline-roll");
      await gm.targetToken("Bog Gob 2");
      await gm.runInPage(async (markup) => {
        const { api } = game.system;
        const archer = game.actors.find(({ name }) => name.startsWith("Ilvane"));
        await (await createCombat()).startCombat();
        await api.rollTalent(archer, "missile-weapons", { karma: true });
        await api.applyDamage(archer, { amount: 14 });
        await api.awardLegend(archer, 500, markup);
        await api.raiseTalent(archer, "avoid-blow");
        await api.attune(getActorByName("Odo Quill"), "mind-dagger");
        await api.createCharacter({ name: markup });
      }, MARKUP);
      for (const index of [0, 1, 2]) await expectText(gm.getCard(index), MARKUP);
      for (const name of ["Ilvane", "Odo", "Bog Gob", "Teodric", "Angry"]) {
        const id = await gm.runInPage(
          async (prefix) =>
            (await game.actors.find((actor) => actor.name.startsWith(prefix)).sheet.render({ force: true })).id,
          name,
        );
        const sheet = gm.page.locator(`#${id}`);
        for (const tabName of await sheet.getByRole("tab").allTextContents()) {
          await selectTab(sheet, tabName);
          await expectText(sheet.getByRole("tab", { selected: true }), tabName);
          const tooltipHtml = await sheet.evaluate((root) =>
            [...root.querySelectorAll("[data-tooltip-html]")].map(({ dataset }) => dataset.tooltipHtml).join(),
          );
          expect(tooltipHtml).not.toContain("<img");
          expect(await injectedElements.count()).toBe(0);
        }
        await closeWindow(sheet);
      }
      const tools = await gm.page.locator('#tools button:not([aria-label*="combat"])').all();
      expect(tools.length).toBeGreaterThan(3);
      for (const tool of tools) {
        await tool.click();
        const toolWindow = gm.page.locator(".earthdawn1e.application").last();
        await toolWindow.locator(".ed").first().waitFor();
        expect(await injectedElements.count()).toBe(0);
        await closeWindow(toolWindow);
      }
      const player = await join("player2");
      await player.runInPage(() =>
        game.actors
          .find(({ name }) => name.startsWith("Ilvane"))
          .sheet.render({ force: true })
          .then(() => {}),
      );
      await expectText(player.page.locator(".ed-sheet"), MARKUP);
      await expectCount(player.page.locator(".planted, .inline-roll"), 0);
    },
    { world: createWorldFactory(appendMarkupToNames) },
  );

  test("input over a limit is rejected with a short message that names the limit, and changes nothing", async ({
    join,
  }) => {
    const gm = await join("gm");
    const before = await gm.runInPage(getTokenActorStates);
    const errorMessages = await gm.runInPage(() => {
      const { api } = game.system;
      const kessa = getActorByName("Kessa Vorn");
      const hugeString = "9".repeat(5e6);
      const attempts = [
        () => api.rules.stepDice(1e9),
        () => api.rules.odds({ step: 1e9, difficulty: 5 }),
        () => api.weave.weavePointCost({ dice: { normal: 1e9 } }),
        () => api.weave.sets(Array(1e8)),
        () => api.rollTalent(kessa, "maneuver", { modifier: hugeString }),
        () => api.applyDamage(kessa, { amount: 1e9 }),
        () => api.awardLegend(kessa, 10, hugeString),
        () => api.createCharacter({ name: "x", talents: { climbing: 1e9 } }),
        () => api.importStatBlock(hugeString),
      ];
      return Promise.all(attempts.map((attempt) => getRejectionMessage(Promise.resolve().then(attempt))));
    });
    expect(errorMessages.filter((message) => !/\d/.test(message) || message.length > 250)).toEqual([]);
    for (const command of ["/step 1001", "/ore 101d"]) await gm.sendChat(command);
    await gm.waitForWarning("from 1 to 1000");
    await gm.waitForWarning("from 0 to 100");
    expect([await gm.runInPage(getTokenActorStates), await gm.getMessageCount()]).toEqual([before, 0]);
  });

  test("cards still render and respond after their actor, token or item is deleted", async ({ join }) => {
    const gm = await join("gm");
    await gm.targetToken("Bog Gob 1");
    await gm.queueDice("7/8 7/8 7/8 7/8");
    await gm.runInPage(async () => {
      const { api } = game.system;
      await api.rollTalent(getActorByName("Borrun Ashhand"), "melee-weapons");
      await api.rollTalent(getActorByName("Kessa Vorn"), "melee-weapons", { karma: true });
      await api.applyDamage(getActorByName("Bog Gob 1"), { amount: 3 });
    });
    await gm.queueDice("6/10 6/10 10/10 3/10");
    await getButton(await gm.openSheet("Teodric Vane"), "Fight 4d").click();
    await expectCount(gm.cards, 4);
    await gm.runInPage(async () => {
      await getActorByName("Borrun Ashhand").items.getName("Battle-Axe").delete();
      await canvas.scene.tokens.getName("Bog Gob 1").delete();
      for (const name of ["Kessa Vorn", "Teodric Vane"]) await game.actors.getName(name).delete();
    });
    const waitForIdle = await trackActivity(gm.page);
    await waitForIdle();
    const expectedResults = [
      [0, "Damage 13", []],
      [0, "Change", ["Change: Battle-Axe"]],
      [0, "Undo", []],
    ];
    await expectCount(gm.cards.getByRole("button"), expectedResults.length);
    const notificationsAndPrompts = gm.page.locator(".notification, .ed-prompt .window-title");
    for (const [cardIndex, buttonName, expectedTexts] of expectedResults) {
      await getButton(gm.getCard(cardIndex), buttonName).click();
      await waitForIdle();
      await expect.poll(() => notificationsAndPrompts.allTextContents()).toEqual(expectedTexts);
      await gm.page.locator(".notification").evaluateAll((elements) => elements.forEach((element) => element.remove()));
      for (const prompt of await gm.prompt.all()) await closeWindow(prompt);
    }
    // Only the attack whose actor still exists has rolled damage.
    await expectCount(gm.cards, 5);
    await gm.reloadPage();
    await expectText(gm.getCard(1), "Bog Gob 1");
    for (const cardIndex of [1, 2, 3]) await expectText(gm.getCard(cardIndex), "Actor deleted or replaced");
    await expectText(gm.getCard(3), "Fight");
    await expectCount(gm.page.locator(".ed-notice"), 0);
  });

  test(
    "writes to an actor in a newer data format are rejected with a message",
    async ({ join }) => {
      const gm = await join("gm");
      const before = await gm.runInPage(getTokenActorStates);
      expect(
        await gm.runInPage(() =>
          getRejectionMessage(game.system.api.applyDamage(getActorByName("Kessa Vorn"), { amount: 3 })),
        ),
      ).toMatch("newer version");
      const sheet = await gm.openSheet("Ilvane");
      await sheet.getByLabel("Name", { exact: true }).fill("Changed");
      await gm.page.keyboard.press("Tab");
      await gm.waitForWarning("newer version");
      await gm.runInPage(() =>
        getActorByName("Kessa Vorn")
          .createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }])
          .then(() => {}),
      );
      expect([
        await gm.runInPage(getTokenActorStates),
        await gm.runInPage(() => game.actors.getName("Changed") ?? null),
      ]).toEqual([before, null]);
      await gm.runInPage(() => game.system.api.applyDamage(getActorByName("Odo Quill"), { amount: 3 }).then(() => {}));
      await expect.poll(() => gm.runInPage(() => game.settings.get("earthdawn1e", "format"))).toBe(CURRENT_FORMAT);
    },
    {
      world: createWorldFactory(
        ({ Actor: [kessa, , ilvane] }) => (kessa.system.format = ilvane.items[0].system.format = CURRENT_FORMAT + 1),
      ),
    },
  );

  test(
    "a world in a newer data format shows a warning, and nothing is written",
    async ({ join }) => {
      const gm = await join("gm");
      await gm.waitForWarning("newer version");
      expect(
        await gm.runInPage(() => getRejectionMessage(game.system.api.newDay(game.actors.getName("Ilvane")))),
      ).toMatch("newer version");
      // The one write is the page's claim of the writer's lease.
      expect(await gm.runInPage(() => preview.sentRequests.map(({ write }) => write?.name))).toEqual(["User"]);
    },
    { world: createWorldFactory(({ settings }) => (settings["earthdawn1e.format"] = CURRENT_FORMAT + 1)) },
  );
});
