/** Adds a two-thread attack spell, a grimoire, a matrix object and a thread item to the sample world's wizard. */
export function equipWizard(gm) {
  return gm.runInPage(() => {
    const spellData = {
      discipline: "wizard",
      threads: 2,
      weaving: 6,
      reattunement: 12,
      use: "damage",
      armor: "mystic",
    };
    const threadRank = { knowledge: "Its Name", text: "Wards its bearer", stat: "spellDefense", bonus: 1 };
    return getActorByName("Odo Quill").createEmbeddedDocuments("Item", [
      { name: "Twin Lash", type: "spell", system: { ...spellData, effect: { base: "willforce", bonus: 4 } } },
      { name: "Grimoire", type: "grimoire" },
      { name: "Spell Matrix Object", type: "threadItem", system: { matrix: true } },
      { name: "Ash Staff", type: "threadItem", system: { ranks: [threadRank] } },
    ]);
  });
}
