import { expect } from "vitest";
import { getTokenActorStates } from "../actor-states.ts";
import { site } from "../browser-test.ts";
import { installRandomUser } from "./browser-user.ts";
import { createRandomPlayWorld, LOGINS } from "./world-data.ts";

export const createSharedWorld = () => createRandomPlayWorld(site.packs);

export const startCombat = (gm) =>
  gm.runInPage(async () => {
    await (await createCombat()).startCombat();
  });

/**
 * Performs at least `actionCount` random actions from five clients in a world from `createSharedWorld`, and audits
 * every write. Each client performs `actionsPerTurn` actions a turn, and the cycle of disconnections takes ten turns.
 */
export async function runRandomPlay({ join, generation }, { actionCount, actionsPerTurn }) {
  const clients = [];
  let seed = generation;
  const prepareClient = (client) => installRandomUser(client, seed++, { doubleClickRate: 0.2 });
  for (const login of LOGINS) await prepareClient((clients[clients.length] = await join(login)));
  const auditor = clients.at(-1);
  await auditor.runInPage(() => void (globalThis.audit = randomPlay.startAudit()));
  await startCombat(clients[0]);

  let performedCount = 0;
  const performActions = async (client, count, delay = 0) => {
    await client.runInPage(
      async ([repeatCount, delayMs]) => {
        preview.delayMs = delayMs;
        for (let index = 0; index < repeatCount; index++) await randomUser.performRandomAction();
        preview.delayMs = 0;
      },
      [count, delay],
    );
    performedCount += count;
  };
  /** Disconnects `client` during an action, and reconnects it after `reconnectSignal` resolves. */
  const interruptClient = async (client, reconnectSignal) => {
    await performActions(client, actionsPerTurn / 2);
    const url = client.page.url();
    await client.runInPage(() => void randomUser.performRandomAction());
    await client.page.goto("about:blank");
    await reconnectSignal;
    await client.page.goto(url);
    await client.waitUntilReady();
    await prepareClient(client);
  };

  for (let turn = 0; performedCount < actionCount; turn++) {
    // In order: the first GM disconnects, both GMs disconnect, a player reloads, the second GM reloads, another player
    // reloads.
    const interruptedIndexes = { 1: [0], 3: [0, 1], 5: [2], 7: [1], 9: [3] }[turn % 10] ?? [];
    const connectedActions = Promise.all(
      clients.flatMap((client, index) =>
        interruptedIndexes.includes(index) ? [] : performActions(client, actionsPerTurn, (turn + index) % 7 ? 0 : 15),
      ),
    );
    await Promise.all([
      connectedActions,
      ...interruptedIndexes.map((index) => interruptClient(clients[index], turn % 10 < 5 && connectedActions)),
    ]);
    await clients[0].runInPage(async () => {
      await randomPlay.resetActors(game.scenes.getName("Table").tokens.map(({ actor }) => actor.uuid));
      await randomPlay.trimChatLog();
    });
    expect(await auditor.runInPage(() => audit.violations)).toEqual([]);
  }

  const { commit, undo, operationRef } = await auditor.runInPage(() => audit.eventCounts);
  console.log(
    `v${generation}: ${performedCount} actions committed ${commit} operations and undid ${undo}; cards referred to ${operationRef}.`,
  );
  expect(Math.min(commit / 3, undo * 2, operationRef / 2)).toBeGreaterThan(performedCount / 20);
  await expect.poll(() => auditor.runInPage(() => audit.findModelMismatches())).toEqual([]);
  await expect
    .poll(
      async () =>
        new Set(
          await Promise.all(clients.map(async (client) => JSON.stringify(await client.runInPage(getTokenActorStates)))),
        ).size,
    )
    .toBe(1);
}
