import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import open from "open";
import { DIST_DIRECTORY, SAVED_FONTAWESOME_DIRECTORY, SAVED_SITE_PATH } from "../paths.ts";
import { createSampleWorld } from "../preview/sample-world.ts";
import { serveSite } from "../preview/serve.ts";
import type { Site } from "../preview/site.ts";
import { expandHomeDirectory } from "./user-path.ts";
import { WorldFile } from "./world-file.ts";

/** Opens the file that `--world` names, and closes it when the process exits. */
function openWorldFile(argument: string, packs: Site["packs"]): WorldFile {
  if (!argument.trim() || /[\\/]$/.test(argument)) throw new Error(`--world needs a file name, not "${argument}".`);
  // npm runs scripts in the package's directory, and passes the user's working directory in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? "", expandHomeDirectory(argument));
  const worldFile = new WorldFile(path, () => createSampleWorld(packs));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  process.on("exit", () => {
    try {
      worldFile.close();
    } catch (error) {
      console.error(`ERROR: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  });
  return worldFile;
}

export async function startPreview(port: string, opensBrowser: boolean, worldPath?: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port needs a number up to 65535, not "${port}".`);
  const savedSite = JSON.parse(await readFile(SAVED_SITE_PATH, "utf8")) as Omit<Site, "dist" | "fontawesome">;
  const worldFile = worldPath === undefined ? undefined : openWorldFile(worldPath, savedSite.packs);
  const { url } = await serveSite(
    { ...savedSite, dist: DIST_DIRECTORY, fontawesome: SAVED_FONTAWESOME_DIRECTORY },
    Number(port),
    worldFile,
  );
  if (worldFile?.isNew) {
    console.log(`${worldFile.path} does not exist, so it starts as the sample world.`);
    worldFile.save();
  }
  const persistence = worldFile ? `saves every change to ${worldFile.path}` : "keeps nothing without --world FILE";
  console.log(`The preview is running. It is not Foundry, and it ${persistence}. Stop it with Ctrl+C.`);
  for (const user of ["gm", "player1", "player2"]) console.log(`  ${url}/?user=${user}`);
  console.log("Add &core=13 for v13 mode.");
  if (opensBrowser) await open(`${url}/?user=gm`);
}
