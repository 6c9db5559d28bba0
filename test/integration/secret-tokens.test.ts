import { describe, expect, test } from "vitest";
import { MIGRATION_STEPS } from "../../src/migrations/steps/index.ts";
import { getCardText, KESSA, startExchangeWorld } from "../support/exchanges.ts";

const [BEGGAR, TRUE_NAME] = ["Old Beggar", "Bog Gob"];
const WOUNDING_DAMAGE = "5/10 4/8";

/** The bog gob is linked, and is "Old Beggar" on the first scene. The GM views a second one, which has `otherTokens`. */
async function startDisguiseWorld({ hidden = false, otherTokens = [] } = {}) {
  const exchange = await startExchangeWorld([TRUE_NAME], (data) => {
    const [scene] = data.Scene;
    const [kessaToken, gobToken] = scene.tokens;
    scene.tokens = [kessaToken, { ...gobToken, name: BEGGAR, actorLink: true, hidden }];
    const tokens = otherTokens.map((name) => ({ ...gobToken, name, actorLink: true }));
    data.Scene.push({ _id: "otherScene000001", name: "Lair", tokens });
  });
  await exchange.world.waitFor(exchange.gm.game.scenes.getName("Lair").view());
  return exchange;
}

describe("a GM who views another scene", () => {
  test.each([[[]], [["Gob King"]]])("applies a Wound to the token that was hit, with %j there", async (otherTokens) => {
    const { player, rollAttack, rollDamage, applyCard } = await startDisguiseWorld({ otherTokens });
    await applyCard(await rollDamage(await rollAttack("10/10 4/6 9/10", BEGGAR), WOUNDING_DAMAGE));
    expect(player.lastMessage.system.facts.purpose).toBe("knockdown");
    expect(await getCardText(player, player.lastMessage)).toMatch(/^Old Beggar/);
  });

  test("keeps the name of a token that has been deleted since it was hit", async () => {
    const { world, gm, player, rollAttack, rollDamage, applyCard } = await startDisguiseWorld();
    const damage = await rollDamage(await rollAttack("10/10 4/6 9/10", BEGGAR), WOUNDING_DAMAGE);
    await world.waitFor(gm.game.scenes.contents[0].tokens.getName(BEGGAR).delete());
    await applyCard(damage);
    expect(await getCardText(player, player.lastMessage)).toMatch(/^Old Beggar/);
  });

  test("rolls in private for a hidden token", async () => {
    const { world, gm, player } = await startDisguiseWorld({ hidden: true });
    const gob = gm.getActor(BEGGAR);
    const card = await world.waitFor(gm.api.rollAttack(gob, gob.system.snapshot.weapons[0].label.name));
    const damageCard = await world.waitFor(gm.api.applyDamage(gob, { amount: 1 }));
    expect([card, damageCard].filter((message) => player.getMessage(message).isContentVisible)).toEqual([]);
  });

  test("rolls a Warping Test in the astral region of the caster's scene", async () => {
    const getWarpingStep = async (viewedRegion) => {
      const { world, gm } = await startExchangeWorld(["Odo Quill"], ({ Scene }) => {
        Scene.push({ _id: "otherScene000001", name: "Lair", flags: { earthdawn1e: { region: viewedRegion } } });
      });
      await world.waitFor(gm.game.scenes.getName("Lair").view());
      await world.waitFor(
        gm.api.cast(gm.getActor("Odo Quill"), "mind-dagger", { method: "raw", difficulty: 2, modifier: 30 }),
      );
      return gm.game.messages.find(({ system }) => system.facts.purpose === "warping").system.facts.step;
    };
    expect(await getWarpingStep("corrupt")).toBe(await getWarpingStep("open"));
  });

  test("attacks and rolls damage as the token that a macro names", async () => {
    const { world, gm } = await startDisguiseWorld({ otherTokens: ["Gob King"] });
    const token = gm.game.scenes.getName("Lair").tokens.getName("Gob King");
    const attack = await world.waitFor(gm.api.rollAttack(token, token.actor.system.snapshot.weapons[0].label.name));
    await world.waitFor(gm.game.scenes.contents[0].view());
    const damage = await world.waitFor(gm.api.rollDamage(attack));
    expect([attack, damage].map(({ speaker }) => speaker.alias)).toEqual(["Gob King", "Gob King"]);
  });
});

test("First Impression's duration is shown only to those who may know the Social Defense", async () => {
  const { world, gm, player } = await startExchangeWorld(["Espagra", "Ilvane"]);
  const kessa = player.getActor(KESSA);
  await world.waitFor(player.api.addItem(kessa, "talent", "first-impression"));
  const getEffectTexts = async (client) => {
    const { sheet } = client.getActor(KESSA);
    await world.waitFor(sheet.render({ force: true }));
    return sheet.element.textContent.replace(/\s+/g, " ").match(/\(\w+\) · (?:\d+ days left|Duration unknown)/g);
  };
  for (const name of ["Espagra", "Ilvane"]) {
    player.setTargets(name);
    player.scriptDice("9/12 7/8");
    await world.waitFor(player.api.rollTalent(kessa, "first-impression", { modifier: 10 }));
  }
  expect(await getEffectTexts(player)).toEqual(["(Espagra) · Duration unknown", expect.stringMatching(/Ilvane.*days/)]);
  expect(await getEffectTexts(gm)).toEqual(Array(2).fill(expect.stringMatching(/days left/)));
});

test("a First Impression of format 1 is marked as giving away its opponent's Defense", () => {
  const timed = { group: "first-impression/success/time/versus/all/Scene.abc.Token.def.Actor.ghi" };
  MIGRATION_STEPS[0].timedEffect(timed);
  expect(timed.marginOver).toBe("Scene.abc.Token.def.Actor.ghi");
});
