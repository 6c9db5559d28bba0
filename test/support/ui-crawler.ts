import { trackActivity } from "./idle.ts";
import { CREATURE_PAGE } from "./sample-pages.ts";
import { equipWizard } from "./wizard.ts";

/**
 * Visits every window and card without reading a label, so it works in any language. It clicks one button of each kind
 * that it finds, so a new window is covered as soon as a button opens it.
 */

const WINDOW_SELECTOR = ".application.earthdawn1e";
/** Actions that roll, change data or open a window that is not the system's. */
const SKIPPED_ACTIONS =
  /^(adjustCounter|toggle\w+|showTab|pickImage|startTour|undo|addRow|removeRow|createItem|endEffect|useItem|startNewDay|standUp|editAttributes)$/;

const getOpenWindowIds = (client) =>
  client.page.locator(WINDOW_SELECTOR).evaluateAll((elements) => elements.map(({ id }) => id));

/** Runs in the page. Marks the first button of each kind that is not in `visitedKinds`, and returns those kinds. */
function markButtons(root, [skippedPattern, visitedKinds]) {
  // The buttons of these windows act on the window itself.
  if (root.matches(".ed-list-window, .ed-creation, .ed-prompt")) return [];
  const kinds = [];
  for (const element of root.querySelectorAll("[data-action], [data-card-action]")) {
    const { action, cardAction, command, purchaseType } = element.dataset;
    const testKind = action === "roll" && element.closest("[data-kind]")?.dataset.kind;
    const kind = [root.matches(".ed-weave-sheet") && "pool", action ?? cardAction, command, purchaseType, testKind]
      .filter(Boolean)
      .join("-");
    if (
      element.disabled ||
      new RegExp(skippedPattern).test(action ?? cardAction) ||
      [...visitedKinds, ...kinds].includes(kind)
    )
      continue;
    element.dataset.crawl = kind;
    kinds.push(kind);
  }
  return kinds;
}

export async function crawlInterface(gm, player, visit) {
  const visitedKinds = [];
  const [waitForGm, waitForPlayer] = await Promise.all([gm, player].map(({ page }) => trackActivity(page)));
  const waitForIdle = (client) => (client === gm ? waitForGm() : waitForPlayer());

  /** Visits each window that `open` opens, each of its tabs, and recursively the windows that their buttons open. */
  async function visitWindows(client, name, open) {
    const previousIds = await getOpenWindowIds(client);
    await open();
    await waitForIdle(client);
    for (const id of (await getOpenWindowIds(client)).filter((windowId) => !previousIds.includes(windowId))) {
      const window = client.page.locator(`#${id}`);
      await window.evaluate((element) =>
        element.querySelectorAll("details").forEach((details) => (details.open = true)),
      );
      for (const gallery of await window.locator(".ed-gallery").all()) {
        await gallery.locator("button").last().dispatchEvent("click");
        await waitForIdle(client);
      }
      if (name === "paste") {
        await window.locator("textarea").fill(CREATURE_PAGE);
        await window.locator(".ed-review").waitFor();
      }
      const tabCount = await window.locator("[role=tab]").count();
      for (let index = 0; index < Math.max(1, tabCount); index++) {
        if (index)
          await window
            .locator("[role=tab]")
            .nth(index)
            .dispatchEvent("click")
            .then(() => waitForIdle(client));
        await visit(tabCount ? `${name}-${index}` : name, window);
        await clickEachButton(client, window);
      }
      // Submitting these windows posts further cards.
      if (/^(pool-)?(roll-|request)/.test(name)) await window.locator("[type=submit]").first().dispatchEvent("click");
      await client.runInPage(
        (key) =>
          foundry.applications.instances
            .get(key)
            ?.close()
            .then(() => null),
        id,
      );
    }
  }

  async function clickEachButton(client, scope) {
    for (const kind of await scope.evaluate(markButtons, [SKIPPED_ACTIONS.source, visitedKinds])) {
      visitedKinds.push(kind);
      // With Shift, a roll button opens its window instead of rolling.
      const clickMarkedButton = (root, buttonKind) =>
        root
          .querySelector(`[data-crawl="${buttonKind}"]`)
          ?.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
      await visitWindows(client, kind, () => scope.evaluate(clickMarkedButton, kind));
    }
  }

  const visitSheet = (client, name) =>
    visitWindows(client, name.toLowerCase().replaceAll(" ", "-"), () =>
      client.runInPage(
        (actorName) =>
          getActorByName(actorName)
            .sheet.render({ force: true })
            .then(() => null),
        name,
      ),
    );

  await equipWizard(gm);
  await gm.targetToken("Bog Gob 1");
  await gm.queueDice("9/10 5/6 3/6");
  await gm.runInPage(async () => {
    const { api } = game.system;
    const [kessa, odo] = ["Kessa Vorn", "Odo Quill"].map(getActorByName);
    await api.rollTalent(kessa, "melee-weapons", { karma: true });
    await api.awardLegend([kessa, odo], 12_000, "");
    await api.raiseTalent(kessa, "taunt");
    await api.applyDamage(kessa, { amount: 20 });
    await api.attune(odo, "twin-lash");
    await api.cast(odo, "mind-dagger", { method: "raw" });
    await api.undo(await api.newDay([odo]));
    const combat = await Combat.create({});
    const combatants = canvas.scene.tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  });

  const actorNamesByType = await gm.runInPage(() =>
    Object.fromEntries(game.actors.map(({ type, name }) => [type, name])),
  );
  for (const name of ["Kessa Vorn", "Odo Quill", ...Object.values(actorNamesByType)]) await visitSheet(gm, name);
  await visitSheet(player, "Borrun Ashhand");
  const itemUuidsByType = await gm.runInPage(() => {
    const packs = game.packs.filter(({ metadata }) => metadata.type === "Item");
    const indexEntries = packs.flatMap(({ index }) => [...index]);
    const items = [...getActorByName("Odo Quill").items, ...indexEntries];
    return Object.fromEntries(items.map(({ type, uuid }) => [type, uuid]));
  });
  for (const [type, uuid] of Object.entries(itemUuidsByType))
    await visitWindows(gm, type, () =>
      gm.runInPage(async (id) => (await (await fromUuid(id)).sheet.render({ force: true })).id, uuid),
    );
  const launchButtons = await gm.page.locator("#tools button:not(:last-child), #sidebar [class^=ed-open]").all();
  for (const [index, launchButton] of launchButtons.entries()) {
    const name = (await launchButton.getAttribute("class"))?.match(/ed-open-(\w+)/)?.[1] ?? `tool-${index}`;
    if (!visitedKinds.includes(name)) await visitWindows(gm, name, () => launchButton.dispatchEvent("click"));
    visitedKinds.push(name);
  }

  await gm.openSidebarTab("Chat");
  await clickEachButton(gm, gm.page.locator("#chat-log"));
  for (const [userName, client] of Object.entries({ gm, player }))
    for (const [index, card] of (await client.cards.filter({ visible: true }).all()).entries())
      await visit(`card-${userName}-${index}`, card);
}
