import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { serveSite } from "../../tools/preview/server.ts";
import { createColdPageSource } from "./page-pool.ts";

/** In order of preference: the headless shell opens a page in half the CPU time. */
const EXECUTABLE_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function launchChromium(args = []) {
  const candidatePaths = EXECUTABLE_NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((directory) => join(directory, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidatePaths.find((file) => existsSync(file));
  if (!executablePath)
    throw new Error("No Chromium executable was found on PATH. Add one, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

/** A page object for one user's page. */
class Client {
  constructor(page) {
    this.page = page;
  }

  waitUntilReady() {
    return this.page.waitForFunction(() => globalThis.game?.ready);
  }

  async reloadPage() {
    await this.page.reload();
    await this.waitUntilReady();
  }

  /** Evaluates `script` in the page, after the page has received every broadcast that the server has sent. */
  async runInPage(script, argument) {
    await this.page.evaluate(async () => {
      // A card renders before its cost is committed. The wait is bounded, because a card whose write was lost stays
      // busy.
      for (let attempt = 0; attempt < 100; attempt++) {
        await globalThis.preview?.waitForServerMessages();
        if (!document.querySelector(".ed-card[aria-busy=true]")) return;
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    });
    return this.page.evaluate(script, argument);
  }

  /** Queues die results, each as "face/sides". Once the queue is empty, results are random. */
  queueDice(...faces) {
    return this.runInPage(
      (results) => {
        const queue = results.map((die) => die.split("/").map(Number)).map(([face, sides]) => 1 - (face - 0.5) / sides);
        CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
      },
      faces.flatMap((group) => group.split(" ")),
    );
  }

  getToken(name) {
    return this.page.locator(`.token[data-name="${name}"]`);
  }

  selectToken(name, modifiers = []) {
    return this.getToken(name).locator(".face").click({ modifiers });
  }

  targetToken(name, modifiers = []) {
    return this.page.getByRole("button", { name: `Target ${name}` }).click({ modifiers });
  }

  getWindow(title) {
    return this.page
      .locator(".application")
      .filter({ has: this.page.locator(".window-title").getByText(title, { exact: true }) });
  }

  get prompt() {
    return this.page.locator(".ed-prompt");
  }

  /** Opens a token's sheet by double-clicking it. */
  async openSheet(name) {
    const sheetCount = await this.page.locator(".ed-sheet").count();
    await this.getToken(name).locator(".face").dblclick();
    const id = await this.page.locator(".ed-sheet").nth(sheetCount).getAttribute("id");
    return this.page.locator(`#${id}`);
  }

  openSidebarTab(tabName) {
    return this.page.locator("#sidebar nav").getByRole("button", { name: tabName }).click();
  }

  /** Creates an "Actor" or "Item" from the sidebar, with the type whose label is `label`. Its name is "New <label>". */
  async createDocument(documentName, label) {
    await this.openSidebarTab(`${documentName}s`);
    await this.page.getByRole("button", { name: `Create ${documentName}` }).click();
    await this.getWindow(`Create ${documentName}`).getByLabel("Type").selectOption({ label });
    await this.getWindow(`Create ${documentName}`).getByRole("button", { name: "Create" }).click();
    return this.getWindow(`New ${label}`);
  }

  getHotbarSlot(slotNumber) {
    return this.page.locator(`#hotbar [data-slot="${slotNumber}"]`);
  }

  /** Opens the compendium `pack`, and returns the locator of its entry `name`. */
  async findPackEntry(pack, name) {
    await this.openSidebarTab("Compendium");
    await this.page.locator("#sidebar [data-pack]").getByRole("button", { name: pack, exact: true }).click();
    await this.openSidebarTab("Chat");
    await this.getWindow(pack).getByLabel("Search").fill(name);
    return this.getWindow(pack)
      .locator(".entry")
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first();
  }

  async sendChat(text) {
    await this.page.locator("#chat-message").fill(text);
    await this.page.keyboard.press("Enter");
  }

  get cards() {
    return this.page.locator("#chat-log .ed-card");
  }

  /** `index` counts from 0, or from the end if it is negative. */
  getCard(index) {
    return this.cards.nth(index);
  }

  waitForWarning(text) {
    return this.page.locator(".notification.warning").filter({ hasText: text }).first().waitFor();
  }

  /** The roll data of a token's actor, or of a world actor, with its statuses and effects. */
  getActorData(name) {
    return this.runInPage((actorName) => {
      const actor = getActorByName(actorName);
      return {
        ...actor.getRollData(),
        statuses: [...actor.statuses].sort((a, b) => a.localeCompare(b)),
        effects: actor.effects.map((effect) => effect.name),
      };
    }, name);
  }

  getMessageCount() {
    return this.runInPage(() => game.messages.size);
  }
}

/** Runs in the page. Defines the global helpers that test scripts use. */
function installTestGlobals() {
  globalThis.getActorByName = (name) =>
    game.scenes.contents[0].tokens.getName(name)?.actor ?? game.actors.getName(name);
  /** Creates an unstarted combat with a combatant for each of `tokens`. */
  globalThis.createCombat = async (tokens = canvas.scene.tokens.contents) => {
    const combat = await Combat.create({});
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat;
  };
  globalThis.getLastOperationRecord = ({
    _source: {
      system: { play },
    },
  }) => JSON.parse(play.slots[`s${play.serial % 60}`] ?? null);
  globalThis.getLastMessage = () => game.messages.contents.at(-1);
  globalThis.getRejectionMessage = (promise) =>
    promise.then(
      () => "not refused",
      (error) => error.message,
    );
}

/**
 * Starts a server with `world`, or else the sample world. `pageErrors` collects every console error, exception and
 * failed request of its pages, and `firstPageError` resolves on the first. Pages come from `pagePool` if it is given,
 * and are new otherwise.
 */
export async function startTestWorld(browser, site, generation, world, pagePool) {
  const server = await serveSite(site, 0, world);
  const pageSource = (await pagePool?.createPageSource(server.url)) ?? createColdPageSource(browser, server.url);
  const pageErrors = [];
  const { promise: firstPageError, resolve: resolveFirstPageError } = Promise.withResolvers();

  function recordPageError(message) {
    pageErrors.push(message);
    resolveFirstPageError(message);
  }

  /** `modules` maps ids to functions that run in the page before `init`. `language` is `{lang, translations}`. */
  async function join(user, { modules = {}, language, ...options } = {}) {
    const scripts = Object.entries(modules).map(([id, script]) => `"${id}": ${String(script)}`);
    const page = await pageSource.acquirePage(
      `(${installTestGlobals.toString()})();
      previewSetup = { modules: {${scripts.join()}}, language: ${JSON.stringify(language)} }`,
    );
    page.on(
      "console",
      (message) =>
        /error|warning/.test(message.type()) && recordPageError(`${message.text()} ${message.location().url}`),
    );
    page.on("pageerror", (error) => recordPageError(error.stack ?? error.message));
    await page.goto(`${pageSource.url}/?${new URLSearchParams({ user, core: generation, ...options })}`);
    const client = new Client(page);
    await client.waitUntilReady();
    return client;
  }

  /** With `reusePages`, pooled pages return to their pool instead of closing. */
  async function close({ reusePages = false } = {}) {
    await pageSource.releasePages(reusePages);
    server.close();
  }

  return { join, close, pageErrors, firstPageError, generation, url: server.url };
}
