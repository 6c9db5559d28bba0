import { hash } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { Host } from "../../tools/foundry-mock/server/host.ts";
import { createSampleWorld } from "../../tools/preview/sample-world.ts";
import { loadBundle } from "./node-bundle.ts";
import { NodeClient } from "./node-client.ts";
import { VirtualClock } from "./node-clock.ts";
import { Connection } from "./node-transport.ts";
import { createWindow, site } from "./node-window.ts";

/**
 * Runs clients of the system in Node, against the Foundry mock and its Host. The code is bundled from src/. Packs,
 * templates and translations come from the last `npm run build`.
 *
 *     const world = startWorld();
 *     const [gm, player] = await world.joinAll("gm", "player1");
 *     player.outgoing.drop(isRelayRequest);
 *     await world.waitFor(player.api.applyDamage(player.getActor("Kessa Vorn"), { amount: 5, armor: "none" }));
 *     expect(gm.getActorState("Kessa Vorn").damage).toBe(5);
 */

export const GENERATIONS = [13, 14];

/** The sample world. With `actorNames` it has only those actors and their tokens, and clients join faster. */
export function createSampleData(...actorNames) {
  const data = createSampleWorld(site.packs);
  if (!actorNames.length) return data;
  data.Actor = data.Actor.filter(({ name }) => actorNames.includes(name));
  for (const scene of data.Scene)
    scene.tokens = scene.tokens.filter(({ actorId }) => data.Actor.some(({ _id }) => _id === actorId));
  return data;
}

function recordNotifications({ window, notifications }) {
  for (const type of ["info", "success", "warn", "error"]) {
    const notify = window.ui.notifications[type];
    window.ui.notifications[type] = (message, options) => {
      notifications.push({ type, message });
      return notify(message, options);
    };
  }
}

export class NodeWorld {
  clock = new VirtualClock();
  #errors = [];
  #clients = [];
  #joinCount = 0;
  #host;
  #options;

  /**
   * `data` is the stored world, which the Host changes in place. `seed` determines all ids and unscripted dice.
   * `systemEntry` may name a module that imports src/main.ts and exports internals, which become `client.exports`.
   */
  constructor({ generation = 14, data = createSampleData(), seed = 0, systemEntry = "src/main.ts" } = {}) {
    this.data = data;
    this.#host = new Host(data, site.manifest);
    // The hash keeps a reopened world from generating the ids that it already contains.
    this.#options = { generation, systemEntry, seed: `${seed}/${hash("sha1", JSON.stringify(data))}` };
  }

  /** The connected clients, in the order in which they joined. */
  get clients() {
    return this.#clients.filter(({ connection }) => connection.isOpen);
  }

  /**
   * Opens a page as "gm", "gm2", "player1" or "player2". `modules` maps module ids to functions that receive the
   * client before `init`. `rendersUi` also renders the mock's board, sidebar and chat log. `query` adds URL parameters.
   */
  async join(login, { modules = {}, rendersUi = false, query = {} } = {}) {
    const { generation, systemEntry, seed } = this.#options;
    const [runMock, runSystem] = await Promise.all(["tools/foundry-mock/client/boot.ts", systemEntry].map(loadBundle));
    const connection = new Connection(this.clock);
    const window = createWindow({
      query: { user: login, core: generation, theme: "light", ...query },
      clock: this.clock,
      connection,
      seed: `${seed}/${this.#joinCount++}`,
      reportError: (text) => this.#errors.push(`${login}: ${text}`),
    });
    const client = new NodeClient(window, connection, this.clock);
    // Closed pages are dropped, so that a long test does not retain them.
    this.#clients = [...this.clients, client];
    const scripts = Object.entries(modules).map(([id, runModule]) => [id, () => runModule(client)]);
    Object.assign(window, {
      rendersUi,
      previewSetup: { modules: Object.fromEntries(scripts) },
      require: () => (client.exports = runSystem(window)),
    });
    runMock(window);
    recordNotifications(client);
    this.#host.join(connection.serverSocket, login, generation);
    await this.settle();
    if (!client.game.ready)
      throw new Error(`"${login}" could not join: ${connection.closeReason || this.takeErrors().join("\n")}`);
    return client;
  }

  async joinAll(...logins) {
    const clients = [];
    for (const login of logins) clients.push(await this.join(login));
    return clients;
  }

  /** Delivers all messages that are neither paused nor delayed. No time passes. */
  settle() {
    return this.clock.settle();
  }

  advanceClock(durationMs) {
    return this.clock.advance(durationMs);
  }

  /** Resolves as `promise` does, after as much virtual time as it needs, and once the world has settled. */
  waitFor(promise) {
    return this.clock.runUntilSettled(promise);
  }

  /** Returns and clears the console errors and warnings so far, for a test that expects some. */
  takeErrors() {
    return this.#errors.splice(0);
  }

  /** Closes all pages, and fails if any logged an error or a warning that was not taken. */
  async close() {
    await this.settle();
    for (const { connection } of this.#clients) connection.close();
    this.clock.removeTimers(() => true);
    for (const { window } of this.#clients) window.close();
    expect(this.takeErrors(), "console errors and warnings").toEqual([]);
  }

  [Symbol.asyncDispose]() {
    return this.close();
  }
}

/** A world that is closed when the current test finishes. For several in sequence, use `await using` and `NodeWorld`. */
export function startWorld(options) {
  const world = new NodeWorld(options);
  onTestFinished(() => world.close());
  return world;
}
