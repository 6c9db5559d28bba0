/** Adds tokens to the scene, and creates an unstarted combat of five adepts and eight creatures. */
export function createLargeCombat(gm) {
  return gm.runInPage(async () => {
    const raider = await game.system.api.createCharacter({
      name: "Gorrak",
      race: "troll",
      discipline: "sky-raider",
      attributes: { dex: 14, str: 14, tou: 14 },
      talents: { "melee-weapons": 3, "avoid-blow": 2 },
    });
    await raider.update({ ownership: { [game.users.getName("Player 2").id]: 3 } });
    const createTokenData = (actor, name, column) => ({
      name,
      actorId: actor.id,
      actorLink: actor === raider,
      texture: { src: actor.img },
      x: column * 100,
      y: 0,
    });
    const creature = game.actors.getName("Bog Gob");
    await canvas.scene.createEmbeddedDocuments("Token", [
      createTokenData(raider, "Gorrak", 4),
      ...[4, 5, 6, 7].map((number) => ({
        ...createTokenData(creature, `Bog Gob ${number}`, 9 + (number % 2)),
        y: number > 5 ? 100 : 0,
      })),
    ]);
    await createCombat(canvas.scene.tokens.filter(({ actor }) => "ledger" in actor.system));
  });
}
