import { hash } from "node:crypto";
import { inspect, isDeepStrictEqual } from "node:util";
import { site } from "../node-window.ts";
import { NodeWorld } from "../node-world.ts";
import { createSeededRandom } from "./random.ts";
import { SCENARIOS } from "./scenarios.ts";
import { createRandomPlayWorld, LOGINS } from "./world-data.ts";

/** Longer than any timeout of the system and any stall of a scenario. */
const IDLE_MS = 90_000;
const REPORTED_LOG_LENGTH = 25;
/** Sequential attempts after which an action that has not taken effect fails the play. */
const MAX_EXTRA_ATTEMPTS = 30;

/** Returns the path and the values of the first difference between `actual` and `expected`. */
function findDifference(actual, expected) {
  const keys = [actual, expected].every((value) => value && typeof value === "object")
    ? Object.keys({ ...actual, ...expected })
    : [];
  const key = keys.find((each) => !isDeepStrictEqual(actual[each], expected[each]));
  return key
    ? `.${key}${findDifference(actual[key], expected[key])}`
    : `: ${inspect(actual)} instead of ${inspect(expected)}.`;
}

/** Random play on a `NodeWorld`. Its options determine all that happens, so that a failure can be replayed. */
export class NodePlay {
  actionCount = 0;
  /** By action or scenario name: how often it ran by itself, and how often it then took effect. */
  statistics = {};
  /** Matches the console errors that the current scenario makes unavoidable. */
  expectedErrorPattern = null;
  #log = [];
  #pages = new Map();
  #options;
  #audit;

  /** A turn is `turnLength` sequential actions, followed by a scenario with about as many concurrent ones. */
  constructor({ seed, generation = 14, turnLength = 50 }) {
    this.#options = { seed, generation, turnLength };
    this.random = createSeededRandom(seed);
    const data = createRandomPlayWorld(site.packs);
    this.world = new NodeWorld({ seed, generation, data, systemEntry: "test/support/random-play/node-entry.ts" });
  }

  get eventCounts() {
    return this.#audit.eventCounts;
  }

  /** A hash of the stored world, which a replay reproduces. */
  get worldHash() {
    return hash("sha1", JSON.stringify(this.world.data));
  }

  getClient(login) {
    return this.world.clients.find((client) => this.#pages.get(client).login === login);
  }

  async joinUser(login) {
    const client = await this.world.join(login);
    const user = client.exports.createUser(this.random.rollInteger(2 ** 31));
    this.#pages.set(client, { login, user });
    this.#log.push([`${login} joins`]);
    return client;
  }

  #getUser(client) {
    return this.#pages.get(client).user;
  }

  #performAction(client, actionName = this.#getUser(client).pickActionName()) {
    const { login, user } = this.#pages.get(client);
    const logEntry = [`#${++this.actionCount} at ${this.world.clock.elapsedMs} ms, ${login}: ${actionName}`];
    this.#log.push(logEntry);
    return user.performAction(actionName, logEntry);
  }

  /** Starts an action whose page is about to close, so that it may never settle. */
  startAbandonedAction(client) {
    this.#performAction(client).catch((error) => this.#audit.violations.push(error.stack));
  }

  startConcurrentActions(clients, countPerClient = Math.ceil(this.#options.turnLength / LOGINS.length)) {
    return Promise.all(
      clients.map(async (client) => {
        for (let index = 0; index < countPerClient; index++) await this.#performAction(client);
      }),
    );
  }

  runConcurrentActions(clients = this.world.clients) {
    return this.world.waitFor(this.startConcurrentActions(clients));
  }

  /** Ends all message delays and drops, and waits for all timeouts. */
  async waitForIdle() {
    await this.world.advanceClock(IDLE_MS);
    for (const { outgoing, incoming } of this.world.clients)
      for (const queue of [outgoing, incoming]) {
        queue.delayMs = 0;
        queue.resume();
      }
    await this.world.advanceClock(IDLE_MS);
  }

  #recordResult(name, hasTakenEffect) {
    const counts = (this.statistics[name] ??= { attempts: 0, effects: 0 });
    counts.attempts++;
    if (hasTakenEffect) counts.effects++;
  }

  #assertNoViolations(...violations) {
    const allViolations = [
      ...this.#audit.violations,
      ...this.world.takeErrors().filter((text) => !this.expectedErrorPattern?.test(text)),
      ...violations,
    ];
    if (allViolations.length) throw new Error([...new Set(allViolations)].join("\n"));
  }

  /** Performs one action while no other runs, so that its effect can be attributed to it. */
  async runSequentialAction(client, actionName) {
    const { event } = this.#getUser(client).actions[actionName];
    const previousCount = this.eventCounts[event];
    const result = await this.world.waitFor(this.#performAction(client, actionName));
    this.#recordResult(actionName, event ? this.eventCounts[event] !== previousCount : result === true);
    const violation = typeof result === "function" && result();
    this.#assertNoViolations(...(violation ? [violation] : []), ...this.#audit.findStateViolations());
  }

  /** Returns a violation for each client whose documents or derived values differ from the auditing client's. */
  #findDivergence() {
    const readState = (client) => {
      const { actors, scenes, messages, combats, time } = client.game;
      const { tokens } = scenes.getName("Table");
      return new Map([
        ...[...actors, ...tokens, ...messages, ...combats].map(({ uuid, _source }) => [uuid, _source]),
        ...tokens.map(({ name }) => [name, client.getActorState(name)]),
        ["worldTime", time.worldTime],
      ]);
    };
    const expectedState = readState(this.getClient(LOGINS.at(-1)));
    return this.world.clients.flatMap((client) => {
      const state = readState(client);
      return [...new Set([...expectedState.keys(), ...state.keys()])]
        .filter((key) => !isDeepStrictEqual(state.get(key), expectedState.get(key)))
        .map(
          (key) =>
            `The page of ${this.#pages.get(client).login} has diverged in ${String(key)}${findDifference(state.get(key), expectedState.get(key))}`,
        );
    });
  }

  /** The last player's chat log is audited continuously. This audits the messages of one of the other players. */
  async #findSecretNames() {
    const client = this.getClient(this.random.pickElement(["player1", "player2"]));
    const messages = client.game.messages.filter(({ visible }) => visible);
    const elements = await this.world.waitFor(Promise.all(messages.map((message) => message.renderHTML())));
    return elements.flatMap(client.exports.findSecretNames);
  }

  /** Checks all invariants. The world must be idle. */
  async auditWorld() {
    this.#assertNoViolations(
      ...this.#audit.findModelMismatches(),
      ...this.#audit.findStateViolations(),
      ...this.#findDivergence(),
      ...(await this.#findSecretNames()),
    );
  }

  async #resetWorld() {
    const { resetActors, trimChatLog } = this.getClient("gm").exports;
    const { overriddenUuids } = this.#audit;
    await this.world.waitFor(resetActors([...overriddenUuids]));
    overriddenUuids.clear();
    await this.world.waitFor(trimChatLog(8));
    // These logs would otherwise retain every message and page.
    for (const [client] of this.#pages) {
      client.outgoing.log.length = client.incoming.log.length = client.window.preview.sentRequests.length = 0;
      if (!client.connection.isOpen) this.#pages.delete(client);
    }
  }

  async #runTurn(scenarioName) {
    for (let index = 0; index < this.#options.turnLength; index++) {
      const client = this.random.pickElement(this.world.clients);
      const { actions, pickActionName } = this.#getUser(client);
      await this.runSequentialAction(client, pickActionName(Object.keys(actions)));
    }
    this.#log.push([`Scenario ${scenarioName}`]);
    const previousCount = this.eventCounts.commit;
    await SCENARIOS[scenarioName](this);
    await this.waitForIdle();
    this.#recordResult(scenarioName, this.eventCounts.commit !== previousCount);
    await this.auditWorld();
    this.expectedErrorPattern = null;
    await this.#resetWorld();
  }

  async #setUpWorld() {
    for (const login of LOGINS) await this.joinUser(login);
    this.#audit = this.getClient(LOGINS.at(-1)).exports.startAudit();
    const gm = this.getClient("gm");
    const characters = gm.game.actors.filter(({ type, items }) => type === "character" && items.size);
    await this.world.waitFor(gm.api.attune(gm.getActor("Odo Quill"), "mind-dagger"));
    await this.world.waitFor(gm.api.awardLegend(characters, 3000, "For earlier adventures"));
    await this.runSequentialAction(gm, "restartCombat");
  }

  #findIneffectiveNames() {
    const actionNames = Object.keys(this.#getUser(this.getClient("gm")).actions);
    return [...actionNames, ...Object.keys(SCENARIOS)].filter((name) => !this.statistics[name]?.effects);
  }

  /** Gives the actions and scenarios that a short play has missed further attempts, with other actions to vary the state. */
  async #retryIneffectiveActions() {
    for (let attempt = 0; attempt < MAX_EXTRA_ATTEMPTS; attempt++) {
      const names = this.#findIneffectiveNames();
      if (!names.length) return;
      await this.#resetWorld();
      for (const name of names) {
        if (name in SCENARIOS) {
          await this.#runTurn(name);
          continue;
        }
        const gm = this.getClient("gm");
        const { actions, pickActionName } = this.#getUser(gm);
        const getChain = (each) => (each ? [...getChain(actions[each].enabledBy), each] : []);
        for (const each of [pickActionName(), ...getChain(name)]) await this.runSequentialAction(gm, each);
      }
    }
  }

  /** Performs at least `minActionCount` actions, and every scenario. Throws at the first violation. */
  async run(minActionCount) {
    try {
      await this.#setUpWorld();
      const scenarioNames = Object.keys(SCENARIOS);
      for (let turn = 0; this.actionCount < minActionCount || turn < scenarioNames.length; turn++)
        await this.#runTurn(scenarioNames[turn % scenarioNames.length]);
      await this.#retryIneffectiveActions();
      await this.waitForIdle();
      await this.auditWorld();
      this.#assertNoViolations(...this.#findIneffectiveNames().map((name) => `${name} never took effect.`));
    } catch (error) {
      const logLines = this.#log.slice(-REPORTED_LOG_LENGTH).map((entry) => entry.join(", "));
      const summary = `Random play with ${JSON.stringify(this.#options)} failed at action ${this.actionCount}:`;
      throw new Error([summary, error.message, "Last actions:", ...logLines].join("\n"), { cause: error });
    }
  }

  [Symbol.asyncDispose]() {
    return this.world.close();
  }
}
