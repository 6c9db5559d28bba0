import { expect } from "vitest";
import { createLargeCombat } from "../support/large-combat.ts";
import { getButton, closeWindow, describeEachGeneration, expectText } from "../support/browser-test.ts";

const seedDice = (client, seed) =>
  client.runInPage((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);

/** Returns every actor's source data, without its operation log. */
const getActorSources = (client) =>
  client.runInPage(() =>
    [...canvas.scene.tokens.map(({ actor }) => actor), ...game.actors]
      .filter(({ system }) => "ledger" in system)
      .map((actor) => {
        const data = actor.toObject();
        return {
          ...data,
          items: Object.fromEntries(data.items.map((item) => [item._id, item])),
          system: { ...data.system, play: { ...data.system.play, slots: null, serial: null } },
        };
      }),
  );

describeEachGeneration((test) => {
  test("five rounds of five adepts against eight creatures, played from three clients, can be undone completely", async ({
    join,
  }) => {
    const [gm, ...players] = [await join("gm"), await join("player1"), await join("player2")];
    const clients = [gm, ...players];
    await createLargeCombat(gm);
    await gm.runInPage(async () => {
      await getActorByName("Borrun Ashhand").items.getName("Air Dance").update({ "system.switched": "on" });
      await getActorByName("Kessa Vorn").update({ "system.options.aggressiveAttack": 1 });
    });
    await Promise.all(clients.map((client, index) => seedDice(client, 20_270 + index)));
    const initialSources = await getActorSources(gm);

    const findOwnerClient = async (name) => {
      for (const player of players)
        if (await player.runInPage((tokenName) => getActorByName(tokenName).isOwner, name)) return player;
      return gm;
    };
    /**
     * Clicks the button `name` on a card, and returns the index of the card that it posts, or null if there is no such
     * button.
     */
    const clickFollowUp = async (client, index, name) => {
      const followUpButton = getButton(client.getCard(index), name).first();
      await client.getCard(index).waitFor();
      if (!(await followUpButton.count())) return null;
      const nextIndex = await client.cards.count();
      await followUpButton.click();
      await Promise.all(clients.map((otherClient) => otherClient.getCard(nextIndex).waitFor()));
      return nextIndex;
    };

    await getButton(gm.page, "Begin combat").click();
    await Promise.all(clients.map((client) => client.getCard(0).waitFor()));
    const dodged = new Set();
    for (let turnCount = 0; ; turnCount++) {
      const { round, name, opponentNames, defeated } = await gm.runInPage(() => {
        const { combatant, turns: combatants } = game.combat;
        const opponents = combatants.filter(
          (opponent) =>
            opponent.actor.type !== combatant.actor.type &&
            !opponent.isDefeated &&
            !opponent.actor.statuses.has("unconscious"),
        );
        return {
          round: game.combat.round,
          name: combatant.name,
          defeated: combatant.isDefeated || combatant.actor.statuses.has("unconscious"),
          opponentNames: opponents.map((opponent) => opponent.name).sort((a, b) => a.localeCompare(b)),
        };
      });
      if (round > 5) break;
      const attacker = await findOwnerClient(name);
      const targetName = opponentNames[turnCount % opponentNames.length];

      if (targetName && !defeated) {
        const defender = await findOwnerClient(targetName);
        const attackCardIndex = await attacker.getMessageCount();
        await attacker.runInPage((tokenName) => canvas.scene.tokens.getName(tokenName).object.setTarget(), targetName);
        await attacker.runInPage((tokenName) => void getActorByName(tokenName).sheet.render({ force: true }), name);
        const sheet = attacker.page.locator(".ed-sheet");
        const attackButtons = sheet.locator("[data-kind=attack]").first().getByRole("button");
        await (round % 2 ? attackButtons.last() : attackButtons.first()).click();
        await Promise.all(clients.map((client) => client.getCard(attackCardIndex).waitFor()));
        await closeWindow(sheet);

        const isConscious = !(await defender.getActorData(targetName)).statuses.includes("unconscious");
        if (
          isConscious &&
          !dodged.has(round + targetName) &&
          (await clickFollowUp(defender, attackCardIndex, /^Avoid Blow/))
        )
          dodged.add(round + targetName);
        const damageCardIndex = await clickFollowUp(attacker, attackCardIndex, /^Damage/);
        if (damageCardIndex) {
          await getButton(defender.getCard(damageCardIndex), "Apply").click();
          await expectText(defender.getCard(damageCardIndex), "Applied");
          await defender.page.waitForFunction(() => !preview.pendingCount);
        }
      }

      const turnKey = await gm.runInPage(() => `${game.combat.round}.${game.combat.turn}`);
      await getButton(attacker.page, attacker === gm ? "Next turn" : "End turn").click();
      const hasTurnAdvanced = (previousKey) =>
        `${game.combat.round}.${game.combat.turn}` !== previousKey &&
        game.messages.some(({ type, system }) => type === "round" && system.round === game.combat.round);
      await Promise.all(clients.map((client) => client.page.waitForFunction(hasTurnAdvanced, turnKey)));
    }

    const finalSources = await getActorSources(gm);
    expect(finalSources.filter(({ system }) => system.play.wounds > 0).length).toBeGreaterThan(2);
    expect(finalSources.some(({ effects }) => effects.length)).toBe(true);

    for (let index = (await gm.cards.count()) - 1; index >= 0; index--) {
      const undoButton = getButton(gm.getCard(index), "Undo");
      if (!(await undoButton.count())) continue;
      await undoButton.click();
      await expectText(gm.getCard(index).locator("header"), "Undone");
    }
    for (const client of clients) await expect.poll(() => getActorSources(client)).toEqual(initialSources);
    expect(await gm.runInPage(() => [game.combat.round, game.time.worldTime])).toEqual([0, 0]);
  });
});
