import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dealDamage } from "../support/node-commands.ts";
import { createSampleData, NodeWorld } from "../support/node-world.ts";
import { getCombat, getRoundCards, startCombat } from "../support/page-faults.ts";

/** Random actions on pages that stall, slow down, open and close. `WRITER_RUNS` sets the number of scenarios. */

const KESSA = "Kessa Vorn";
const RUN_COUNT = Number(process.env.WRITER_RUNS ?? 4);
const INITIAL_DAMAGE = 30;
const MAX_PAGE_COUNT = 4;
/** A page may race another to create or delete one effect. The server refuses the second write, and the page logs it. */
const RACE_ERROR_PATTERN = /already exists|does not exist/;

const STEP_NAMES =
  "damage damage damage damage award round round stallIncoming stallOutgoing stallOutgoing resume resume slow open close".split(
    " ",
  );
const arbitraryStep = fc.record({
  name: fc.constantFrom(...STEP_NAMES),
  pageIndex: fc.nat(11),
  login: fc.constantFrom("gm", "gm", "gm2", "player1"),
  /** The number of messages that pass before a stall begins. */
  messageCount: fc.nat(3),
  delayMs: fc.constantFrom(0, 0, 100, 1500, 4500, 21_000),
});

/** Returns the least and the most commits that may have been applied. A closed page never learns the outcome. */
function getCountBounds(commits, name) {
  const count = (status) => commits.filter((commit) => commit.name === name && commit.status === status).length;
  return [count("fulfilled"), count("fulfilled") + count("pending")];
}

async function runStep(world, commits, { name, pageIndex, login, messageCount }) {
  const [observer, ...pages] = world.clients;
  const page = pages[pageIndex % pages.length];
  const trackCommit = (promise) => {
    const commit = { name, page, status: "pending" };
    commits.push(commit);
    void Promise.allSettled([promise]).then(([result]) => Object.assign(commit, result));
  };
  const pauseQueue = (queue) => {
    const passingMessages = new Set();
    queue.pause((message) => passingMessages.add(message).size > messageCount);
  };
  const steps = {
    damage: () => trackCommit(dealDamage(page, KESSA, 1)),
    award: () => page.game.user.isGM && trackCommit(page.api.awardLegend(page.getActor(KESSA), 100, "Rescue")),
    round: () => void getCombat(page).nextTurn(),
    stallIncoming: () => pauseQueue(page.incoming),
    stallOutgoing: () => pauseQueue(page.outgoing),
    resume: () => [page.outgoing, page.incoming].forEach((queue) => queue.resume()),
    slow: () => (page.outgoing.delayMs = page.incoming.delayMs = 1500),
    // A page that loads between a stale write and its rollback cannot detect it: see docs/writer.md.
    open: () => pages.length < MAX_PAGE_COUNT && !observer.exports.getRollbacks().length && world.join(login),
    close: () => pages.length > 1 && page.leave(),
  };
  await steps[name]();
}

async function runScenario(generation, steps) {
  const data = createSampleData(KESSA);
  data.Actor[0].system.play.damage = INITIAL_DAMAGE;
  await using world = new NodeWorld({ generation, data, systemEntry: "test/support/rollback-system.ts" });
  const [observer, gm] = await world.joinAll("player2", "gm", "gm", "player1");
  await startCombat(world, gm);
  const commits = [];
  for (const step of steps) {
    await runStep(world, commits, step);
    await world.advanceClock(step.delayMs);
  }
  for (const { incoming, outgoing } of world.clients) for (const queue of [outgoing, incoming]) queue.resume();
  await world.advanceClock(300_000);
  // Only a GM can roll a combat back.
  fc.pre(!!observer.game.users.activeGM || !observer.exports.isWorldTimeStale());
  const reference = await world.join("gm");
  await world.advanceClock(10_000);

  expect(commits.filter(({ status, page }) => status === "pending" && page.connection.isOpen)).toEqual([]);
  const { damage, legend, statuses } = reference.getActorState(KESSA);
  const { records } = reference.getActor(KESSA).system.snapshot.play;
  for (const [name, count] of Object.entries({ damage: damage - INITIAL_DAMAGE, award: legend.total / 100 })) {
    const [minCount, maxCount] = getCountBounds(commits, name);
    expect(count, name).toBeGreaterThanOrEqual(minCount);
    expect(count, name).toBeLessThanOrEqual(maxCount);
  }
  expect(records.filter(({ change }) => change.deltas.damage)).toHaveLength(damage - INITIAL_DAMAGE);
  for (const { value } of commits.filter(({ status }) => status === "fulfilled"))
    expect(records.map(({ id }) => id)).toContain(value.system.entries[0].id);
  expect(statuses).toEqual(damage >= 43 ? ["dead"] : damage >= 34 ? ["unconscious"] : []);
  expect(reference.game.time.worldTime).toBe((getCombat(reference).round - 1) * 10);
  const cardRounds = getRoundCards(reference).map(({ system }) => system.round);
  expect(cardRounds).toEqual([...new Set(cardRounds)]);
  expect(world.takeErrors().filter((error) => !RACE_ERROR_PATTERN.test(error))).toEqual([]);
}

test(
  "every commit is applied once or reported as failed, and the clock matches the round",
  { timeout: RUN_COUNT * 10_000 },
  async () => {
    const arbitrarySteps = fc.array(arbitraryStep, { minLength: 25, maxLength: 40 });
    await fc.assert(fc.property(fc.constantFrom(13, 14), arbitrarySteps, runScenario), {
      seed: Number(process.env.WRITER_SEED ?? 1),
      numRuns: RUN_COUNT,
      endOnFailure: true,
    });
  },
);
