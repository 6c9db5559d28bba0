import { expect } from "vitest";
import { getTokenActorStates } from "../support/actor-states.ts";
import { installRandomUser } from "../support/random-play/browser-user.ts";
import { createSharedWorld, runRandomPlay, startCombat } from "../support/random-play/browser-play.ts";
import { describeEachGeneration } from "../support/browser-test.ts";

describeEachGeneration((test) => {
  test(
    "200 random actions from five clients violate no invariant",
    (testWorld) => runRandomPlay(testWorld, { actionCount: 200, actionsPerTurn: 6 }),
    { world: createSharedWorld },
  );

  test(
    "any action of either ruleset, followed by its undo, restores every actor",
    async ({ join, generation }) => {
      const gm = await join("gm");
      await installRandomUser(gm, generation * 7);
      await startCombat(gm);
      await gm.runInPage(`globalThis.getStates = ${getTokenActorStates.toString()}`);
      const { mismatches, titles } = await gm.runInPage(async () => {
        const actionNames = [
          "rollTalent",
          "rollMeleeWeapons",
          "applyDamage",
          "awardLegend",
          "raiseTalent",
          "castSpell",
          "attuneSpell",
          "startNewDay",
          "editTokenBar",
          "clickOnSheet",
          "clickOnWeaveSheet",
          "clickCardButton",
        ];
        const result = { mismatches: [], titles: new Set() };
        const operations = [];
        let undoCount = 0;
        Hooks.on("updateActor", (actor, changes) => {
          const { uuid } = actor;
          const { id, attempt, serial, undone, title } = getLastOperationRecord(actor) ?? {};
          if (changes.system?.play && undone) undoCount++;
          else if (changes.system?.play)
            operations.push({ actor: uuid, id, attempt, since: serial, name: title.key || title.name, summary: [] });
        });
        const serializeSorted = (value) =>
          JSON.stringify(value, (_, child) =>
            child?.constructor === Object
              ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => a.localeCompare(b)))
              : child,
          );
        for (let index = 0; index < 500; index++) {
          operations.length = undoCount = 0;
          const before = serializeSorted(getStates());
          const actionName = await randomUser.performRandomAction(actionNames);
          await randomUser.waitForPendingRequests();
          // Keep every second action, so that later ones start from varied states. Skip actions that are themselves
          // undos.
          if (index % 2 || undoCount || !operations.length) continue;
          const operationCount = operations.length;
          for (const operation of operations.toReversed()) {
            result.titles.add(operation.name);
            await game.system.api.undo(
              await ChatMessage.create({
                type: "change",
                system: { title: { key: "", name: "" }, entries: [operation] },
              }),
            );
          }
          const after = serializeSorted(getStates());
          // An action whose code was still loading may have committed in the meantime.
          if (after === before || operations.length > operationCount) continue;
          const mismatchIndex = Array.from(after).findIndex((character, offset) => character !== before[offset]);
          const getExcerpt = (text) => text.slice(Math.max(0, mismatchIndex - 80), mismatchIndex + 80);
          result.mismatches.push([
            actionName,
            operations.map(({ name }) => name).join(),
            getExcerpt(before),
            getExcerpt(after),
          ]);
        }
        return { mismatches: result.mismatches, titles: [...result.titles] };
      });
      expect(mismatches).toEqual([]);
      expect(titles.length).toBeGreaterThan(15);
    },
    { timeout: 600_000 },
  );
});
