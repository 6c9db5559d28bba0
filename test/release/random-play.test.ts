// @module-tag release
import { createSharedWorld, runRandomPlay } from "../support/random-play/browser-play.ts";
import { describeEachGeneration } from "../support/browser-test.ts";

const ACTION_COUNTS = { 13: 500, 14: 1500 };

describeEachGeneration((test) => {
  test(
    "random actions from five clients, with double clicks, delays, reloads and GM disconnections, violate no invariant",
    (testWorld) => runRandomPlay(testWorld, { actionCount: ACTION_COUNTS[testWorld.generation], actionsPerTurn: 30 }),
    { world: createSharedWorld, timeout: 1_200_000 },
  );
});
