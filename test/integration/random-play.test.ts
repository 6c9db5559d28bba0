import { test } from "vitest";
import { NodePlay } from "../support/random-play/node-play.ts";

test(
  "a short random play uses every action and scenario, and violates no invariant",
  { timeout: 120_000 },
  async () => {
    await using play = new NodePlay({ seed: 1, turnLength: 10 });
    await play.run(200);
  },
);
