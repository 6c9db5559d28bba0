import { openAndCloseSheet } from "../support/leak-detection.ts";
import { reportComparison } from "./report.ts";

export async function benchmarkSheets(gm) {
  const times = await gm.runInPage(async () => {
    const documentsByPack = await Promise.all(
      ["talents", "skills", "spells", "equipment"].map((name) => game.packs.get(`earthdawn1e.${name}`).getDocuments()),
    );
    const createActorWithItems = async (itemCount) => {
      const actor = await game.system.api.createCharacter({
        name: `With ${itemCount}`,
        race: "human",
        discipline: "warrior",
        circle: 8,
      });
      const items = Array.from({ length: itemCount - actor.items.size }, (_, index) =>
        documentsByPack[index % 4][index >> 2].toObject(),
      );
      await actor.createEmbeddedDocuments("Item", items);
      return actor;
    };
    const [smallActor, mediumActor, largeActor] = [
      await createActorWithItems(30),
      await createActorWithItems(150),
      await createActorWithItems(300),
    ];
    const measurePrepareTime = async (actor) =>
      (await measureAsyncMedian(15, () => Array.from({ length: 20 }, () => actor.reset()))) / 20;

    // Opening and inserting are interleaved, so that machine load affects both equally. `reset()` prepares the actor
    // again, which clears any cache.
    const { sheet } = mediumActor;
    const container = document.body.appendChild(document.createElement("div"));
    const [openTimes, insertTimes] = [[], []];
    const recordTime = async (samples, callback) => {
      await waitForNextFrame();
      const start = performance.now();
      await callback();
      samples.push(performance.now() - start);
    };
    for (let run = 0; run < 45; run++) {
      mediumActor.reset();
      await recordTime(openTimes, async () => (await sheet.render({ force: true })).element.offsetHeight);
      const renderedHtml = sheet.element.outerHTML;
      await sheet.close();
      await recordTime(
        insertTimes,
        () => Object.assign(container, { innerHTML: renderedHtml }).firstChild.offsetHeight,
      );
      container.replaceChildren();
    }
    const [open, insert] = [openTimes, insertTimes].map((samples) => samples.slice(4).sort((a, b) => a - b)[20]);

    return {
      small: await measurePrepareTime(smallActor),
      large: await measurePrepareTime(largeActor),
      open,
      insert,
    };
  });

  reportComparison("Preparing a character", ["300 items", times.large], ["30 items", times.small], { atMost: 12 });
  reportComparison("Opening a sheet with 150 items", ["open", times.open], ["its finished HTML", times.insert], {
    atMost: 2,
  });
}

/**
 * Returns the size in bytes of the page's heap objects. Excludes compiled code, which grows as the engine optimizes.
 */
async function measureHeapBytes({ page }) {
  const session = await page.context().newCDPSession(page);
  let snapshotJson = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (snapshotJson += chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(snapshotJson);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let offset = 0; offset < nodes.length; offset += fields.length)
    if (!/code|native|hidden/.test(types[0][nodes[offset]])) bytes += nodes[offset + fields.indexOf("self_size")];
  return bytes;
}

export async function benchmarkSheetLeaks(gm) {
  const measureAfterCycles = async (cycleCount) => ({
    ...(await openAndCloseSheet(gm, cycleCount)),
    bytes: await measureHeapBytes(gm),
  });
  const [before, after] = [await measureAfterCycles(300), await measureAfterCycles(500)];
  const growthSummaries = Object.keys(before).map((key) => `${key} ${before[key]} to ${after[key]}`);
  console.log(`Opening and closing a sheet 500 times, after 300 to warm up: ${growthSummaries.join(", ")}`);
}
