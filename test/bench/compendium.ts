import { execFileSync } from "node:child_process";
import { parseBookText } from "../../src/importer/parse.ts";
import { generateChapter, DISCIPLINE_IDS, createSeededRandom } from "../support/chapter-generator.ts";
import { reportComparison, measureMedian } from "./report.ts";

const TEXT_DEFECTS = ["abbreviated", "misspelt", "hyphenated", "ligatures", "oddSpaces"];
const generateStatBlocks = (blockCount) =>
  generateChapter(Array(blockCount).fill("creature"), TEXT_DEFECTS, createSeededRandom(1)).text;
const formatMegabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const formatMemoryVerdict = (bytes) => `(${bytes < 200e6 ? "meets" : "MISSES"} under 200 MB)`;

/** Parses `input` in a fresh process, and returns [entry count, peak RSS in bytes]. The RSS includes Node itself. */
function measurePeakMemory(input) {
  const script = `import { readFileSync } from "node:fs";
    import { parseBookText } from ${JSON.stringify(import.meta.resolve("../../src/importer/parse.ts"))};
    console.log(parseBookText(readFileSync(0, "utf8")).entries.length, process.resourceUsage().maxRSS * 1024);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { input });
  return String(output).split(" ").map(Number);
}

export function benchmarkParsing() {
  const [shortText, longText] = [generateStatBlocks(50), generateStatBlocks(500)];
  const measureParseTime = (text, repeatCount) =>
    measureMedian(1, () => Array.from({ length: repeatCount }, () => parseBookText(text, DISCIPLINE_IDS))) /
    repeatCount;
  // Interleaved, with equal work per sample, so that machine load affects both equally.
  const runs = Array.from({ length: 15 }, () => [measureParseTime(longText, 1), measureParseTime(shortText, 10)]);
  const [longTextTime, shortTextTime] = [0, 1].map(
    (columnIndex) => runs.map((run) => run[columnIndex]).sort((a, b) => a - b)[7],
  );
  reportComparison("Reading stat blocks", ["500", longTextTime], ["50", shortTextTime], { atMost: 12 });
  for (const text of [longText, generateStatBlocks(2400)]) {
    const [blockCount, bytes] = measurePeakMemory(text);
    console.log(
      `Reading ${blockCount} stat blocks (${(Buffer.byteLength(text) / 1e6).toFixed(1)} MB): the process peaks at ${formatMegabytes(bytes)} ${formatMemoryVerdict(bytes)}`,
    );
  }
}

export async function benchmarkImport(gm) {
  const measureImport = (blockCount) =>
    gm.runInPage(async (text) => {
      let heap = 0;
      const hookId = Hooks.on("createActor", () => (heap = Math.max(heap, performance.memory.usedJSHeapSize)));
      const start = performance.now();
      const createdActors = await game.system.api.importStatBlock(text);
      const time = performance.now() - start;
      Hooks.off("createActor", hookId);
      await Actor.deleteDocuments(createdActors.map(({ id }) => id));
      return { time, heap };
    }, generateStatBlocks(blockCount));
  await measureImport(50);
  const [smallImport, largeImport] = [await measureImport(50), await measureImport(500)];
  reportComparison(
    "Importing stat blocks into the Foundry mock, once",
    ["500", largeImport.time],
    ["50", smallImport.time],
  );
  console.log(
    `Importing 500: the page's heap peaks at ${formatMegabytes(largeImport.heap)} ${formatMemoryVerdict(largeImport.heap)}`,
  );
}

export async function benchmarkCompendiumBrowser(gm) {
  await gm.openSidebarTab("Compendium");
  const times = await gm.runInPage(async () => {
    // Mock the indexes: the first pack returns copies of every pack's entries, and the others return none.
    const packs = game.packs.filter(({ metadata }) => /Item|Actor/.test(metadata.type));
    const fields = ["system.contentId", "system.summary", "system.circle", "system.discipline"];
    const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields })));
    const entries = indexes.flatMap(({ contents }) => contents);
    const worldDocumentCount = game.items.size + game.actors.size;
    let loadedCount = 0;
    const results = {};
    for (const entryCount of [700, 7000, 700, 7000]) {
      const copies = Array.from({ length: entryCount - worldDocumentCount }, (_, index) => ({
        ...entries[index % entries.length],
        uuid: `Item.${index}`,
      }));
      // Prefix each name with its copy number, so that both sizes show comparable rows instead of ten copies of each
      // entry.
      for (const [index, copy] of copies.entries()) copy.name = `${Math.floor(index / entries.length)} ${copy.name}`;
      for (const pack of packs) {
        pack.getIndex = async () => (pack === packs[0] ? copies : []);
        pack.getDocument = pack.getDocuments = () => loadedCount++;
      }
      const waitForRender = (trigger) =>
        new Promise((resolve) => (Hooks.once("renderBrowserWindow", (app) => resolve(app)), trigger()));
      const app = await waitForRender(() => document.querySelector(".ed-open-browser").click());
      const input = app.element.querySelector("[name=text]");
      const queries = ["s", "st", "ste", "st", "s", "", "a", "ar", "arm", "ar", "a", ""];
      const typeQueries = async () => {
        for (const value of queries) {
          await waitForRender(() =>
            Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true })),
          );
          app.element.getBoundingClientRect();
        }
      };
      results[entryCount] = (await measureAsyncMedian(9, typeQueries, waitForNextFrame)) / queries.length;
      await app.close();
    }
    return { ...results, loaded: loadedCount };
  });
  reportComparison("A keystroke in the browser, rendered", ["7,000 entries", times[7000]], ["700", times[700]], {
    atMost: 2,
  });
  console.log(`Documents that the browser loaded: ${times.loaded}`);
}
