import { equipWizard } from "../support/wizard.ts";
import { reportComparison } from "./report.ts";

export async function benchmarkMagic(gm) {
  await equipWizard(gm);
  const {
    writes,
    tabs: tabTimes,
    casts: castTimes,
  } = await gm.runInPage(async () => {
    const [{ api }, odo] = [game.system, getActorByName("Odo Quill")];
    const writesByStage = [await listWrites(() => api.attune(odo, "twin-lash"))];
    for (const stage of [1, 2, 3])
      writesByStage[stage] = await listWrites(() => api.cast(odo, "twin-lash", { modifier: 60 }));

    await odo.items.getName("Mind Dagger").update({ system: { singleTarget: false } });
    await api.attune(odo, "mind-dagger");
    const creature = game.actors.getName("Bog Gob");
    const tokenData = Array.from({ length: 50 }, (_, index) => ({
      name: `Gob ${index}`,
      actorId: creature.id,
      x: 0,
      y: 0,
    }));
    await canvas.scene.createEmbeddedDocuments("Token", tokenData);
    const castTimes = [];
    for (const targetCount of [1, 50]) {
      for (const token of canvas.tokens.placeables.slice(-targetCount)) token.setTarget(true, { releaseOthers: false });
      castTimes.push(
        await measureAsyncMedian(
          15,
          () => Promise.all([waitForNextCard(), api.cast(odo, "mind-dagger")]),
          waitForNextFrame,
        ),
      );
    }

    const tabTimes = [];
    const spells = await game.packs.get("earthdawn1e.spells").getDocuments();
    await odo.sheet.render({ force: true });
    document.querySelector("[role=tab][data-id=magic]").click();
    for (const batch of [spells.slice(0, 7), spells.slice(7, 197)]) {
      await odo.createEmbeddedDocuments(
        "Item",
        batch.map((spell) => spell.toObject()),
      );
      await waitForNextFrame().then(() => odo.sheet.close());
      const openSheet = async () => (await odo.sheet.render({ force: true })).element.offsetHeight;
      tabTimes.push(await measureAsyncMedian(15, openSheet, () => odo.sheet.close().then(waitForNextFrame)));
    }
    return { writes: writesByStage, tabs: tabTimes, casts: castTimes };
  });
  console.log(`Attuning, weaving twice and casting write: ${writes.join("; ")}`);
  reportComparison("The Magic tab", ["200 spells", tabTimes[1]], ["10 spells", tabTimes[0]], { atMost: 20 });
  reportComparison("Casting, to its card", ["50 targets", castTimes[1]], ["1 target", castTimes[0]], { atMost: 50 });
}
