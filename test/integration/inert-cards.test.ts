import { describe, expect, test } from "vitest";
import { mountCard } from "../support/mounted-cards.ts";
import { castWeaveSpell, dealDamage, expectActorState, rollTalent } from "../support/node-commands.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

const [KESSA, GOB] = ["Kessa Vorn", "Bog Gob 1"];

/** Kessa hits the gob, and the GM applies the damage. */
async function startWorldWithHit(karma = true) {
  const world = startWorld({ data: createSampleData(KESSA, "Bog Gob") });
  const gm = await world.join("gm");
  gm.setTargets(GOB);
  const attack = await world.waitFor(rollTalent(gm, KESSA, "melee-weapons", { karma, modifier: 30 }));
  gm.scriptDice("4/10 4/8");
  const damage = await world.waitFor(gm.api.rollDamage(attack));
  await world.waitFor(gm.api.applyCard(damage));
  expect(gm.getActorState(GOB).damage).toBeGreaterThan(0);
  return { world, gm, attack, damage };
}

async function evictRecords(world, gm) {
  for (let count = 0; count < 61; count++)
    await world.waitFor(gm.getActor(KESSA).modifyTokenAttribute("karma", count % 2 ? 1 : -1, true));
}

async function expectInert(mountedCard, notice) {
  expect(await mountedCard.getActions()).toEqual([]);
  expect((await mountedCard.getText()).split(notice)).toHaveLength(2);
}

describe("once the roller's records have expired", () => {
  test("an undone damage card is still undone, after a reload too", async () => {
    const { world, gm, attack, damage } = await startWorldWithHit();
    await world.waitFor(gm.undo(attack));
    await evictRecords(world, gm);
    await gm.leave();
    const reloaded = await world.join("gm");
    for (const card of [attack, damage]) await expectInert(await mountCard(world, reloaded, card), "Undone");
    await world.waitFor(reloaded.api.applyCard(reloaded.getMessage(damage))).catch(() => null);
    expectActorState(world, GOB, { damage: 0 });
  });

  test.each([true, false])("its other cards lose their buttons and refuse the API (karma: %s)", async (karma) => {
    const { world, gm, attack, damage } = await startWorldWithHit(karma);
    const mountedCards = [await mountCard(world, gm, attack), await mountCard(world, gm, damage)];
    await evictRecords(world, gm);
    for (const mountedCard of mountedCards) await expectInert(mountedCard, "Too old to change");
    await expect(world.waitFor(gm.api.rollDamage(attack))).rejects.toThrow("too old");
    await expect(world.waitFor(gm.undo(damage))).rejects.toThrow("too old");
  });
});

describe("an applied card does not offer Apply again", () => {
  test.each([
    [
      "its target's scene is imported again",
      async ({ window }, sceneData) => {
        await window.canvas.scene.delete();
        await window.Scene.create(sceneData, { keepId: true });
      },
    ],
    [
      "its target is linked, and unlinked with a new delta",
      async (gm) => {
        const { token } = gm.getActor(GOB);
        const tokenData = { ...token.toObject(), delta: {} };
        await token.update({ actorLink: true });
        await token.delete();
        await gm.window.canvas.scene.createEmbeddedDocuments("Token", [tokenData], { keepId: true });
      },
    ],
  ])("after %s", async (_title, replaceTarget) => {
    const [sceneData] = createSampleData(KESSA, "Bog Gob").Scene;
    const { world, gm, damage } = await startWorldWithHit();
    const mountedCard = await mountCard(world, gm, damage);
    await world.waitFor(replaceTarget(gm, sceneData));
    expect(await mountedCard.getText()).toContain("Too old to change");
    expect(await mountedCard.getActions()).not.toContain("apply");
    expectActorState(world, GOB, { damage: 0 });

    await world.waitFor(gm.undo(await world.waitFor(dealDamage(gm, GOB, 2))));
    await world.waitFor(dealDamage(gm, GOB, 1));
    expectActorState(world, GOB, { damage: 1 });
    expect(await mountedCard.getActions()).not.toContain("apply");
  });
});

test("a card is inert once its actor is imported again", async () => {
  const [actorData] = createSampleData(KESSA).Actor;
  const { world, gm, damage } = await startWorldWithHit();
  const mountedCard = await mountCard(world, gm, damage);
  await world.waitFor(gm.getActor(KESSA).delete());
  await expectInert(mountedCard, "Actor deleted or replaced");
  await world.waitFor(gm.window.Actor.create(actorData, { keepId: true }));
  await expectInert(mountedCard, "Too old to change");
  await expect(world.waitFor(gm.undo(damage))).rejects.toThrow("replaced");
});

test("a change card is inert once its token is linked, and a weave card once its caster is deleted", async () => {
  const world = startWorld({ data: createSampleData("Teodric Vane", "Bog Gob") });
  const gm = await world.join("gm");
  const change = await world.waitFor(dealDamage(gm, GOB, 2));
  const spell = gm.getActor("Teodric Vane").items.find(({ type }) => type === "weaveSpell");
  const casting = await castWeaveSpell(world, gm, "Teodric Vane", spell.name);
  const mountedCards = [await mountCard(world, gm, change), await mountCard(world, gm, casting)];
  await world.waitFor(gm.getActor(GOB).token.update({ actorLink: true }));
  await expectInert(mountedCards[0], "Actor deleted or replaced");
  await expect(world.waitFor(gm.undo(change))).rejects.toThrow("deleted or replaced");
  await world.waitFor(gm.getActor("Teodric Vane").delete());
  await expectInert(mountedCards[1], "Actor deleted or replaced");
});

test("Undo in a sheet's history also undoes what followed from the test", async () => {
  const { world, gm, attack } = await startWorldWithHit();
  const { sheet } = gm.getActor(KESSA);
  sheet.viewState.tab = "notes";
  await world.waitFor(sheet.render({ force: true }));
  const { id } = attack.system.entry;
  sheet.element.querySelector(`[data-id="${id}"] [data-action=undo], [data-id="${id}"][data-action=undo]`).click();
  await world.advanceClock(10);
  expectActorState(world, GOB, { damage: 0 });
});
