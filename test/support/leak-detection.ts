import { isDeepStrictEqual } from "node:util";
import { trackActivity } from "./idle.ts";

const REQUIRED_EQUAL_SAMPLES = 3;
const MAX_SAMPLES = 50;

/**
 * Opens a sheet, selects a tab and closes the sheet, `cycleCount` times. Returns the page's DOM node and listener
 * counts.
 */
export async function openAndCloseSheet(client, cycleCount) {
  const waitForIdle = await trackActivity(client.page);
  await client.runInPage(async (count) => {
    const { sheet } = getActorByName("Kessa Vorn");
    for (let run = 0; run < count; run++) {
      const tabs = (await sheet.render({ force: true })).element.querySelectorAll("[role=tab]");
      tabs[run % tabs.length].click();
      await sheet.close();
    }
  }, cycleCount);
  const session = await client.page.context().newCDPSession(client.page);
  const samples = [];
  const isStable = () =>
    samples.length > REQUIRED_EQUAL_SAMPLES &&
    samples.slice(-REQUIRED_EQUAL_SAMPLES).every((sample) => isDeepStrictEqual(sample, samples.at(-1)));
  while (!isStable()) {
    if (samples.length === MAX_SAMPLES) throw new Error(`DOM counters did not converge in ${MAX_SAMPLES} samples.`);
    // A loading image retains its element, and an SVG icon counts as a separate document.
    await waitForIdle();
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    samples.push({ listeners: jsEventListeners, nodes });
  }
  await session.detach();
  return samples.at(-1);
}
