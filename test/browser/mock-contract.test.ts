import { expect } from "vitest";
import { getButton, expectCount, describeEachGeneration, expectText, commitInput } from "../support/browser-test.ts";

/**
 * Foundry behaviour that the mock implements, each with its public evidence, cited as in src/self-check/contract.ts.
 * That file has the checks that are safe in a real world, and self-check.test.ts runs them. These need the sample
 * world, scripted dice, clicks or several users. Each entry is [behaviour, evidence, expected, check], and runs as the
 * GM.
 */
const CHECKS = [
  [
    "an update that a hook cancels resolves to undefined",
    "typings common/abstract/document",
    [true, "Ilvane"],
    async () => {
      Hooks.once("preUpdateActor", () => false);
      const actor = getActorByName("Ilvane");
      return [(await actor.update({ name: "y" })) === undefined, actor.name];
    },
  ],
  [
    "only a synchronous false cancels a hook",
    "wiki api/hooks",
    [true, false],
    () => {
      Hooks.on("probe", async () => false);
      const first = Hooks.call("probe");
      Hooks.on("probe", () => false);
      return [first, Hooks.call("probe")];
    },
  ],
  [
    "an unlinked token's actor follows its base",
    "typings client/documents/token",
    9,
    async () => {
      await game.actors.getName("Bog Gob").update({ "system.knockdown": 9 });
      return getActorByName("Bog Gob 2").system.knockdown;
    },
  ],
  [
    "a stored item that fails validation is excluded from its collection",
    "typings common/abstract/embedded-collection",
    [false, "True Shot", 0],
    async () => {
      const actor = getActorByName("Ilvane");
      const { id } = actor.items.getName("True Shot");
      await preview.writeUnvalidated({
        action: "update",
        name: "Item",
        parent: actor.uuid,
        data: [{ _id: id, img: "x.txt" }],
      });
      const results = [actor.items.has(id), actor.items.getInvalid(id).name];
      await actor.deleteEmbeddedDocuments("Item", [id]);
      return [...results, actor.items.invalidDocumentIds.size];
    },
  ],
  [
    "distance is counted in squares, with the manifest's diagonals",
    "typings client/packages/system and common/grid/square",
    7.66,
    () =>
      Number(
        canvas.grid
          .measurePath([
            { x: 0, y: 0 },
            { x: 399, y: 200 },
          ])
          .distance.toFixed(2),
      ),
  ],
  [
    "chat content is cleaned, and its inline rolls are rolled",
    "typings client/applications/ux/text-editor",
    '<b><a class="inline-roll inline-result">3</a> [[/other 1]]</b>',
    async () => {
      const message = await ChatMessage.create({ content: '<b onclick="1">[[1 + 2]] [[/other 1]]</b>' });
      return (await message.renderHTML()).querySelector(".message-content").innerHTML;
    },
  ],
  [
    "a progress notification runs from 0 to 1",
    "typings client/applications/ui/notifications; dnd5e migration.mjs",
    [0.4, "Progress runs from 0 to 1, not 40."],
    async () => {
      const bar = ui.notifications.info("x", { progress: true });
      bar.update({ pct: 0.4 });
      return [
        document.querySelector(".notification progress").value,
        await getRejectionMessage((async () => bar.update({ pct: 40 }))()),
      ];
    },
  ],
  [
    "directories call their render hooks, with a header, a footer and entries",
    "dnd5e dnd5e.mjs and applications/compendium-browser.mjs; dsa5-foundryVTT hooks/sidebar.js",
    [true, true, true],
    () =>
      Object.entries({ actors: "Actor", items: "Item", compendium: "Compendium" }).map(([tab, name]) => {
        const selectors = [":scope > header", ".directory-footer", "[data-entry-id], [data-pack]"];
        let hasElements = false;
        Hooks.once(
          `render${name}Directory`,
          (_, html) => (hasElements = selectors.every((selector) => html.querySelector(selector))),
        );
        ui[tab].render();
        return hasElements;
      }),
  ],
  [
    "importing an adventure keeps ids and folders, and overwrites",
    "typings client/documents/adventure",
    ["Tale", "Part"],
    async () => {
      const [_id, folder] = ["a", "b"].map((letter) => letter.repeat(16));
      const folders = [{ _id: folder, name: "Part", type: "JournalEntry" }];
      const adventure = new Adventure({ name: "x", journal: [{ _id, name: "Tale", folder }], folders });
      await adventure.import({ dialog: false });
      await game.journal.get(_id).update({ name: "Changed" });
      await adventure.import({ dialog: false });
      return [game.journal.get(_id).name, game.journal.get(_id).folder.name];
    },
  ],
  [
    "only v14 takes an effect that is dropped on an item's sheet",
    "typings client/applications/sheets/item-sheet, in both versions",
    true,
    async () => {
      const [effect] = await getActorByName("Ilvane").createEmbeddedDocuments("ActiveEffect", [{ name: "x" }]);
      const item = await Item.create({ name: "x", type: "gear" });
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(effect.toDragData()));
      // oxlint-disable-next-line typescript/no-deprecated -- Modules still call this signature.
      (await item.sheet.render(true)).element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      await item.update({ name: "y" });
      await item.update({ name: "z" });
      return item.effects.size === game.release.generation - 13;
    },
  ],
  [
    "bonus dice follow the first dice",
    "Dice So Nice, DiceNotation.js",
    [[6, 2, 6, 1], 15],
    async () => {
      const uniforms = [0, 0.7, 0.1, 0.99];
      CONFIG.Dice.randomUniform = () => uniforms.shift();
      const roll = await new Roll("2d6x").evaluate();
      CONFIG.Dice.randomUniform = Math.random;
      return [roll.dice[0].results.map(({ result }) => result), roll.total];
    },
  ],
  [
    "only v14 calls getRollData before derived data is prepared",
    "14668 and 14311; typings client/documents/active-effect (getReplacementData)",
    true,
    () => {
      let isCalledEarly = false;
      class Probe extends CONFIG.Actor.documentClass {
        getRollData() {
          isCalledEarly = !("snapshot" in this.system);
          return super.getRollData();
        }
      }
      const { dex } = new Probe(getActorByName("Ilvane").toObject()).system.snapshot.steps;
      return dex > 0 && isCalledEarly === (game.release.generation === 14);
    },
  ],
  [
    "an unlinked actor's uuid throws once its token is linked",
    "13757",
    "Actor is not a valid embedded Document within the Token Document",
    async () => {
      const { uuid, token } = getActorByName("Bog Gob 3");
      await token.update({ actorLink: true });
      return getRejectionMessage(fromUuid(uuid));
    },
  ],
  [
    "an actor's dependent tokens include unsaved ones",
    "13135 and 14559; typings client/documents/actor (_dependentTokens)",
    true,
    () =>
      getActorByName("Ilvane")
        .getDependentTokens()
        .some(({ id }) => id === null),
  ],
  [
    "a saved roll keeps its options, but not its data or fields",
    "typings client/dice/roll",
    [{ saved: 1 }, {}, false],
    async () => {
      const roll = Object.assign(await new Roll("1d6", { lost: 1 }, { saved: 1 }).evaluate(), { field: 1 });
      const [rebuilt] = (await ChatMessage.create({ rolls: [roll] })).rolls;
      return [rebuilt.options, rebuilt.data, "field" in rebuilt];
    },
  ],
  [
    "every document of every pack loads",
    "foundryvtt-cli lib/package.mjs, for what it adds",
    true,
    async () => {
      const loaded = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
      return loaded.every((documents) => documents.length > 0);
    },
  ],
  [
    "a pack's index has extra fields only when they are requested",
    "typings common/documents/item",
    [false, 1],
    async () => {
      const pack = game.packs.get("earthdawn1e.skills");
      const before = "rank" in (pack.index.contents[0].system ?? {});
      return [before, (await pack.getIndex({ fields: ["system.rank"] })).contents[0].system.rank];
    },
  ],
  [
    "a combat update's worldTime option advances the world time",
    "typings client/documents/combat",
    [0, null, 10],
    async () => {
      const combat = await Combat.create({});
      const before = [combat.round, combat.turn];
      await combat.update({ round: 1 }, { worldTime: { delta: 10 } });
      return [...before, game.time.worldTime];
    },
  ],
  [
    "a part must render one root element",
    "wiki api/applicationv2",
    'Template part "a" must render a single HTML element.',
    () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Rootless extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { a: { template: "systems/earthdawn1e/templates/partials/chips.hbs" } };
      }
      return getRejectionMessage(new Rootless().render({ force: true }));
    },
  ],
];

describeEachGeneration((test) => {
  test("documents, dice and applications behave as documented", async ({ join, pageErrors }) => {
    const gm = await join("gm");
    for (const [behaviour, evidence, expected, check] of CHECKS)
      expect.soft(await gm.runInPage(check), [behaviour, evidence].map(String).join(": ")).toEqual(expected);
    expect(pageErrors.splice(0)).toEqual([expect.stringContaining("invalid Item")]);
  });

  // typings client/hooks (hotbarDrop), client/documents/user and applications/ux/text-editor; dnd5e enrichers.mjs.
  test("a journal's links open, drag to the hotbar and call their enricher", async ({ join }) => {
    const gm = await join("gm");
    await gm.runInPage(async () => {
      const enricher = () => Object.assign(document.createElement("button"), { type: "button", textContent: "Ring" });
      const onRender = (element) => element.addEventListener("click", () => ui.notifications.warn("Rung"));
      CONFIG.TextEditor.enrichers.push({ id: "bell", pattern: /@Bell/g, enricher, onRender });
      Hooks.on("hotbarDrop", (_bar, _data, slot) => slot !== 1);
      const content = `<p>@UUID[${getActorByName("Ilvane").uuid}]{An elf} @UUID[Item.${"0".repeat(16)}]{Lost} @Bell</p>`;
      await JournalEntry.create({ name: "Tale", pages: [{ name: "One", text: { content } }] });
    });
    await gm.openSidebarTab("Journal");
    await getButton(gm.page, "Tale").click();
    await expectText(gm.page.locator(".content-link.broken"), "Lost");
    await getButton(gm.page, "Ring").click();
    await gm.waitForWarning("Rung");
    for (const slot of [1, 2]) await gm.page.getByText("An elf").dragTo(gm.getHotbarSlot(slot));
    await getButton(gm.page, "Slot 2: Display Ilvane").click();
    await gm.getWindow("Ilvane").waitFor();
    expect(await gm.runInPage(() => Object.keys(game.user.hotbar))).toEqual(["2"]);
  });

  // typings client/applications/dice/roll-resolver, client/dice/roll and common/constants (MANUAL_ROLLS).
  test("manual dice entry needs the permission, and allowInteractive: false skips it", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    for (const client of [gm, player])
      await client.runInPage(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
    await player.runInPage(() => new Roll("1d6").evaluate());
    await gm.runInPage(() => new Roll("1d6").evaluate({ allowInteractive: false }));
    const total = gm.runInPage(async () => (await new Roll("1d6x + 1").evaluate()).total);
    for (const face of ["6", "2"]) {
      await gm.page.locator(".roll-resolver input").fill(face);
      await getButton(gm.page, "Submit rolls").click();
    }
    expect(await total).toBe(9);
  });

  // typings client/nue/tour and abstract/client-document (createDialog); draw-steel documents/item.mjs.
  test("a module may add a tour and narrow the create dialog, in another language", async ({ join }) => {
    const mock = () =>
      Hooks.once("setup", () => {
        const steps = [{ id: "a", title: "Mock.step", content: "Mock.step", selector: "#hotbar" }];
        game.tours.register("mock", "tour", new foundry.nue.Tour({ title: "Mock.tour", display: true, steps }));
        const Class = CONFIG.Item.documentClass;
        // oxlint-disable-next-line typescript/no-deprecated -- Without the system's type configuration, Item has no subtypes.
        Class.createDialog = (data, options) => Item.createDialog.call(Class, data, options, { types: ["gear"] });
      });
    const language = { lang: "xx", translations: { Mock: { tour: "Rundgang", step: "Leiste" } } };
    const gm = await join("gm", { modules: { mock }, language });
    await gm.openSidebarTab("Settings");
    await getButton(gm.page, "Tour: Rundgang").click();
    await expectText(gm.page.locator(".tour"), "Leiste");
    await getButton(gm.page, "Finish tour").click();
    await gm.reloadPage();
    const state = await gm.runInPage(() => [
      game.tours.get("mock.tour").status,
      game.modules.get("mock").active,
      game.i18n.lang,
    ]);
    expect(state).toEqual(["completed", true, "xx"]);
    await gm.openSidebarTab("Items");
    await getButton(gm.page, "Create Item").click();
    await expectCount(gm.getWindow("Create Item").locator("option"), 1);
  });

  // typings client/documents/actor (modifyTokenAttribute).
  test("a signed number in a token's bar is a delta", async ({ join }) => {
    const gm = await join("gm");
    await gm.runInPage(() => {
      globalThis.edits = [];
      getActorByName("Ilvane").modifyTokenAttribute = (...edit) => edits.push(edit);
    });
    for (const text of ["-3", "=-3"]) {
      await gm.getToken("Ilvane").locator(".face").click({ button: "right" });
      await commitInput(gm.page.locator("#token-hud [name=bar1]"), text);
    }
    expect(await gm.runInPage(() => edits)).toEqual([true, false].map((isDelta) => ["health", -3, isDelta, true]));
  });

  // wiki api/sockets; typings client/documents/chat-message and common/documents/combat; 12938.
  test("the server identifies socket senders, hides whispered content, and checks permissions on every write", async ({
    join,
    pageErrors,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    for (const client of [gm, player])
      await client.runInPage(() =>
        game.socket.on("system.earthdawn1e", (_, sender) => (globalThis.hookCalls = game.users.get(sender).name)),
      );
    await player.runInPage(() => game.socket.emit("system.earthdawn1e", {}));
    await expect.poll(() => gm.runInPage(() => globalThis.hookCalls)).toBe("Player 1");
    await gm.runInPage(async () => {
      await ChatMessage.create({ whisper: [game.user.id], rolls: [await new Roll("1d6").evaluate()] });
      await (await Combat.create({})).createEmbeddedDocuments("Combatant", [{ actorId: getActorByName("Espagra").id }]);
    });
    await player.page.waitForFunction(() => game.combat?.combatants.size);
    expect(
      await player.runInPage(() => [globalThis.hookCalls, getLastMessage().visible, getLastMessage().isContentVisible]),
    ).toEqual([undefined, true, false]);

    const errorMessages = await player.runInPage(() =>
      Promise.all(
        [
          getActorByName("Espagra").update({ name: "x" }),
          getLastMessage().update({ content: "x" }),
          game.settings.set("earthdawn1e", "revealCreatures", true),
          game.combat.update({ combatants: [{ _id: game.combat.turns[0].id, initiative: 1 }] }),
          game.user.character.update({ items: [game.user.character.items.contents[0].toObject()] }, { diff: false }),
          game.combat.update({ round: 1 }),
        ].map(getRejectionMessage),
      ),
    );
    expect(errorMessages.map((message) => /lacks permission|only be modified by a GM/.test(message))).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(pageErrors.splice(0)).toHaveLength(5);
  });

  // foundryvtt/dnd5e module/dice/basic-roll.mjs and module/applications/award.mjs.
  test(
    "the generations differ in chat text and chat modes",
    async ({ join, generation }) => {
      const gm = await join("gm");
      await gm.runInPage(() => Hooks.on("chatMessage", (_, text) => !(globalThis.chatText = text)));
      await gm.sendChat("hello");
      const mode = await gm.runInPage(
        (key) => game.settings.get("core", key),
        generation === 13 ? "rollMode" : "messageMode",
      );
      expect([await gm.runInPage(() => chatText), mode]).toEqual(
        generation === 13 ? ["hello", "publicroll"] : ["<p>hello</p>", "public"],
      );
    },
    { includeV13: true },
  );

  // typings common/documents/active-effect (migrateData); 14112.
  test(
    "an effect in the v13 shape works on both, and v14 migrates it",
    async ({ join, generation }) => {
      const gm = await join("gm");
      const changes = [{ key: "system.bonuses.physicalDefense", mode: 2, value: "3" }];
      const duration = { seconds: 60, rounds: 1, startTime: 0, startRound: null };
      const before = await gm.getActorData("Ilvane");
      const saved = await gm.runInPage(
        async (data) => (await getActorByName("Ilvane").createEmbeddedDocuments("ActiveEffect", [data]))[0].toObject(),
        { name: "Ward", changes, duration },
      );
      expect((await gm.getActorData("Ilvane")).physicalDefense).toBe(before.physicalDefense + 3);
      expect([saved.changes, saved.system.changes, saved.duration, saved.start]).toEqual(
        generation === 13
          ? [changes, undefined, duration, undefined]
          : [undefined, [{ key: changes[0].key, type: "add", value: 3 }], { value: 60, units: "seconds" }, { time: 0 }],
      );
    },
    { includeV13: true },
  );

  test("the mock throws on unimplemented or invalid API use, and shows a preview banner", async ({
    join,
    pageErrors,
    url,
  }) => {
    const gm = await join("gm");
    const errors = await gm.runInPage(() =>
      Promise.all(
        [
          async () => game.playlists,
          async () => getActorByName("Ilvane").itemTypes,
          async () => foundry.utils.mergeObject,
          () => getActorByName("Ilvane").update({ "system.dammage": 1 }),
          () => new Roll("1d6").evaluate({ async: true }),
          async () => new Roll("0d10"),
          async () => game.settings.get("core", "nothing"),
        ].map((probe) => getRejectionMessage(probe())),
      ),
    );
    expect(errors.filter((message) => message === "not refused")).toEqual([]);
    await gm.runInPage(() => game.i18n.localize("ED.Nothing"));
    expect(pageErrors.splice(0)).toEqual([expect.stringContaining("no translation")]);
    expect(await gm.page.locator("#banner").textContent()).toMatch(/Preview.*keeps nothing/);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });
});
