// `npm run bench` runs every export in this directory whose name starts with `bench`; `npm run bench -- odds sheets`
// runs only those files. A benchmark that declares parameters receives the GM's client in a fresh sample world, and
// that test world.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { loadSite } from "../../tools/preview/server.ts";
import { launchChromium, startTestWorld } from "../support/browser.ts";
import { installPageHelpers } from "./report.ts";

const browser = await launchChromium();
const site = await loadSite();
console.log(
  `Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Times are medians.`,
);

async function runInBrowser(benchmark) {
  const world = await startTestWorld(browser, site, 14);
  const gm = await world.join("gm");
  await gm.runInPage(installPageHelpers);
  await benchmark(gm, world);
  await world.close();
  if (world.pageErrors.length) throw new Error(world.pageErrors[0]);
}

const requestedFiles = process.argv.slice(2).map((name) => `${name}.ts`);
for (const file of requestedFiles.length
  ? requestedFiles
  : readdirSync(import.meta.dirname).filter((name) => name !== "main.ts")) {
  for (const [name, benchmark] of Object.entries(await import(`./${file}`))) {
    if (name.startsWith("bench")) await (benchmark.length ? runInBrowser(benchmark) : benchmark());
  }
}
await browser.close();
