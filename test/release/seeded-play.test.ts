// @module-tag release
import { expect, test } from "vitest";
import { NodePlay } from "../support/random-play/node-play.ts";

const ACTION_COUNT = Number(process.env.ACTIONS ?? 3400);
const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [1, 2, 3];

for (const seed of SEEDS) {
  const generation = seed % 3 ? 14 : 13;
  test(
    `v${generation}: ${ACTION_COUNT} actions of seed ${seed} violate no invariant`,
    { timeout: 3_000_000 },
    async () => {
      await using play = new NodePlay({ seed, generation });
      await play.run(ACTION_COUNT);
      const counts = Object.entries(play.statistics).map(
        ([name, { effects, attempts }]) => `${name} ${effects}/${attempts}`,
      );
      console.log(`Seed ${seed}: ${JSON.stringify(play.eventCounts)}\nEffects/attempts: ${counts.join(", ")}`);
    },
  );
}

test("a seed replays exactly", async () => {
  async function getWorldHash() {
    await using play = new NodePlay({ seed: 1, turnLength: 10 });
    await play.run(200);
    return play.worldHash;
  }
  expect(await getWorldHash()).toBe(await getWorldHash());
});
