import { MAX_OPERATION_RECORDS } from "../../../src/core/operation-log.ts";
import { isRelayRequest, isRelayResponse, matchWrite } from "../node-transport.ts";

/**
 * The conditions under which a turn of random play runs. Each function receives the `NodePlay`, and ends with every
 * user connected by one page.
 */

const isActorUpdate = matchWrite("update", "Actor");

/** The server rejects a stalled page's creation or deletion of an effect if its successor has already made it. */
const LATE_WRITE_ERROR_PATTERN = /^gm: \S+\.ActiveEffect\.\w+ (already exists|does not exist)\.$/;

/** Pauses the connection of `client` at a random point, and resumes it after up to 40 s. */
function stallClient(play, client) {
  const { pickElement, rollChance, rollInteger } = play.random;
  play.expectedErrorPattern = LATE_WRITE_ERROR_PATTERN;
  client.outgoing.pause(pickElement([undefined, isActorUpdate, matchWrite("update", "Combat"), isRelayResponse]));
  if (rollChance(0.5)) client.incoming.pause(pickElement([undefined, isActorUpdate]));
  const resumeQueues = () => [client.outgoing, client.incoming].forEach((queue) => queue.resume());
  play.world.clock.addTimer(resumeQueues, rollInteger(40_000));
}

/** Closes the pages of `logins` at a random message, during an action, while the other pages act. */
async function disconnectUsers(play, ...logins) {
  const clients = logins.map((login) => play.getClient(login));
  const remainingClients = play.world.clients.filter((client) => !clients.includes(client));
  for (const client of clients) {
    let remainingCount = play.random.rollInteger(6);
    client.outgoing.pause(() => remainingCount-- <= 0);
    play.startAbandonedAction(client);
    play.world.clock.addTimer(() => void client.leave(), play.random.rollInteger(20));
  }
  await play.runConcurrentActions(remainingClients);
  await play.world.advanceClock(20);
  // The users reconnect while the other pages act.
  const pendingActions = play.startConcurrentActions(remainingClients, 2);
  for (const login of logins) await play.joinUser(login);
  await play.world.waitFor(pendingActions);
}

/** Opens a second page of `login`, calls `setUp` with one of the two, and closes one of them after the turn. */
async function runWithSecondPage(play, login, setUp) {
  const pages = play.random.shuffleList([play.getClient(login), await play.joinUser(login)]);
  setUp?.(pages[0]);
  await play.runConcurrentActions();
  await play.waitForIdle();
  await play.auditWorld();
  await play.random.pickElement(pages).leave();
}

export const SCENARIOS = {
  actConcurrently: (play) => play.runConcurrentActions(),

  async delayMessages(play) {
    for (const { outgoing, incoming } of play.world.clients)
      for (const queue of [outgoing, incoming]) queue.delayMs = play.random.pickElement([0, 3, 15, 350]);
    await play.runConcurrentActions();
  },

  async dropRelayMessages(play) {
    for (const { outgoing } of play.world.clients)
      outgoing.drop(play.random.pickElement([isRelayRequest, isRelayResponse]), play.random.rollInteger(3));
    await play.runConcurrentActions();
  },

  async stallWriter(play) {
    stallClient(play, play.getClient("gm"));
    await play.runConcurrentActions();
  },

  /** Evicts the records of a character's cards by as many commits as its operation log holds. */
  async expireRecords(play) {
    const gm = play.getClient("gm");
    const actor = gm.getActor(play.random.pickElement(["Kessa Vorn", "Borrun Ashhand", "Ilvane"]));
    await play.world.waitFor(gm.api.applyDamage(actor, { amount: 1, armor: "none" }));
    for (let index = 0; index < MAX_OPERATION_RECORDS; index++)
      await play.world.waitFor(actor.modifyTokenAttribute("health", index % 2 ? -1 : 1, true, true));
    for (const client of play.world.clients) await play.runSequentialAction(client, "useExpiredCard");
  },

  openSecondGMPage: (play) =>
    runWithSecondPage(play, "gm", ({ incoming }) => (incoming.delayMs = play.random.pickElement([0, 1500]))),
  stallOneGMPage: (play) => runWithSecondPage(play, "gm", (client) => stallClient(play, client)),
  openSecondPlayerPage: (play) => runWithSecondPage(play, "player1"),
  disconnectFirstGM: (play) => disconnectUsers(play, "gm"),
  disconnectBothGMs: (play) => disconnectUsers(play, "gm2", "gm"),
  disconnectOtherUser: (play) => disconnectUsers(play, play.random.pickElement(["gm2", "player1", "player2"])),
};
