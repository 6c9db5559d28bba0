import { reportComparison } from "./report.ts";

async function measureNewRound(gm) {
  const [smallCombat, largeCombat] = await gm.runInPage(async () => {
    const results = [];
    for (const combatantCount of [13, 130]) {
      const { id: actorId, img } = game.actors.getName("Bog Gob");
      const tokenData = Array.from({ length: combatantCount }, (_, index) => ({
        name: `Foe ${index}`,
        actorId,
        texture: { src: img },
        y: 2000,
      }));
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", tokenData);
      const combat = await Combat.create({});
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId })),
      );
      await combat.startCombat();
      const time = await measureAsyncMedian(
        11,
        () => Promise.all([waitForNextCard(), combat.nextRound()]),
        waitForNextFrame,
      );
      results.push({ time, writes: await listWrites(() => combat.nextRound()) });
      await combat.delete();
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        tokens.map(({ id }) => id),
      );
    }
    return results;
  });
  console.log(`A new round writes: ${smallCombat.writes} for 13, and ${largeCombat.writes} for 130`);
  reportComparison("A new round", ["130 combatants", largeCombat.time], ["13", smallCombat.time], { atMost: 10 });
}

async function measureDamageApplication(gm) {
  const { shortLogTime, longLogTime, renderSummary } = await gm.runInPage(async () => {
    const target = getActorByName("Espagra");
    const { element } = await target.sheet.render({ force: true });
    const clickCardAction = (action) => [...document.querySelectorAll(`[data-card-action=${action}]`)].at(-1).click();
    const waitForCardAction = (action) =>
      new Promise((resolve) => {
        const card = document.querySelector("#chat-log").lastElementChild;
        new MutationObserver(
          (_, observer) => card.querySelector(`[data-card-action=${action}]`) && resolve(observer.disconnect()),
        ).observe(card, { subtree: true, childList: true, attributes: true });
      });
    const rollAttackAndDamage = async () => {
      CONFIG.Dice.randomUniform = () => 0.5;
      canvas.scene.tokens.getName("Espagra").object.setTarget();
      await Promise.all([
        waitForNextCard(),
        game.system.api.rollTalent(getActorByName("Kessa Vorn"), "melee-weapons", { difficulty: 7 }),
      ]);
      await Promise.all([waitForNextCard(), clickCardAction("damage")]);
    };
    const applyDamage = () => Promise.all([waitForCardAction("unapply"), clickCardAction("apply")]);
    const undoDamage = () =>
      Promise.all([waitForCardAction("apply"), clickCardAction("unapply")]).then(waitForNextFrame);

    await rollAttackAndDamage();
    const shortLogTime = await measureAsyncMedian(21, applyDamage, undoDamage);
    const sampleMessages = game.messages.contents.slice(-2).map((message) => message.toObject());
    await ChatMessage.createDocuments(
      Array.from({ length: 2000 }, (_, index) => ({ ...sampleMessages[0], timestamp: index })),
    );
    while (document.querySelector("#chat-log").children.length < game.messages.size) await waitForNextFrame();
    await rollAttackAndDamage();
    const longLogTime = await measureAsyncMedian(21, applyDamage, undoDamage);

    const renderedParts = [];
    const { handlebars } = foundry.applications;
    const { renderTemplate } = handlebars;
    handlebars.renderTemplate = (path, view) => renderedParts.push("a card") && renderTemplate(path, view);
    Hooks.once("renderCreatureSheet", (_sheet, _element, _context, { parts }) =>
      renderedParts.push(...parts.map((part) => `the sheet's ${part}`)),
    );
    await applyDamage().then(waitForNextFrame);
    return {
      shortLogTime,
      longLogTime,
      renderSummary: element.isConnected && renderedParts.join(", "),
    };
  });
  console.log(`Applying a hit with 2,000 cards in the log re-renders: ${renderSummary}`);
  reportComparison("Applying a hit", ["2,000 cards", longLogTime], ["a short log", shortLogTime]);
}

export async function benchmarkCombat(gm) {
  await measureNewRound(gm);
  await measureDamageApplication(gm);
}
