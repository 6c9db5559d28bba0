import { expect, test } from "vitest";
import { createAdept, createItem } from "../../support/actors.ts";

const SPELL = "dispel-magic";
const commitCommand = (actor, step) => actor.commitIntents([{ kind: "magic", step }]);

function beginCasting() {
  const wizard = createAdept({
    discipline: "wizard",
    talents: { spellcasting: 1, "thread-weaving": 1 },
    items: [createItem("spell", SPELL, { threads: 2 })],
  });
  return { wizard, begun: commitCommand(wizard, { what: "begin", spell: SPELL, method: "raw", needed: null }) };
}

test("weaving adds no key to a casting, because Foundry's merge would keep it after an undo", () => {
  const { wizard } = beginCasting();
  const { from, to } = commitCommand(wizard, { what: "weave", spell: SPELL, threads: 1 }).change.magic;
  expect(Object.keys(to.casting)).toEqual(Object.keys(from.casting));
});

test("a format 1 casting can be undone after an undone thread has left its wovenAt, but not before that undo", () => {
  const { wizard, begun } = beginCasting();
  const { magic } = begun.change;
  const { wovenAt: _wovenAt, ...formatOneCasting } = magic.to.casting;
  magic.to = { casting: formatOneCasting };
  const woven = commitCommand(wizard, { what: "weave", spell: SPELL, threads: 1 });
  expect(() => wizard.undo(begun)).toThrow(expect.objectContaining({ reason: "builtUpon" }));
  wizard.undo(woven);
  expect(wizard.state.magic.casting).toHaveProperty("wovenAt");
  wizard.undo(begun);
  expect(wizard.state.magic.casting).toBe(null);
});
