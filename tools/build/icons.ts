import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ICONS } from "../../src/platform/icons.ts";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";
import type { RecordsByPack } from "./pack-composition.ts";
import { MODEL_ICON_PATHS } from "./validation.ts";

/** Background gradient of each tint, as [light, dark]. */
const TINT_GRADIENTS: Record<string, [string, string]> = {
  teal: ["#23787a", "#10393b"],
  red: ["#a3402f", "#4d1a15"],
  green: ["#4b7d4a", "#1e3d24"],
  gold: ["#b3842a", "#5e410e"],
  slate: ["#5c6b75", "#263037"],
  violet: ["#6d539c", "#2e2149"],
  brown: ["#8a6846", "#41301f"],
};

/** Writes an SVG file for every icon that `ICONS`, a model or `packs` references. Throws on an unknown tint or icon name. */
export async function buildIcons(packs: RecordsByPack): Promise<void> {
  const iconSetJson = await readFile(getProjectPath("node_modules/@iconify-json/game-icons/icons.json"), "utf8");
  const { icons } = JSON.parse(iconSetJson) as { icons: Partial<Record<string, { body: string }>> };
  const packIconPaths = JSON.stringify(packs).match(/systems\/\w+\/icons\/[^"]+/g) ?? [];
  const iconPaths = new Set([...Object.values(ICONS), ...MODEL_ICON_PATHS, ...packIconPaths]);

  await Promise.all(
    [...iconPaths].map(async (path) => {
      const [, tint = "", name = ""] = /icons\/(.+)\/(.+)\.svg$/.exec(path) ?? [];
      const [light, dark] = TINT_GRADIENTS[tint] ?? [];
      const icon = icons[name];
      if (!light || !icon) throw new Error(`Unknown icon or tint "${tint}/${name}".`);
      const outputPath = join(DIST_DIRECTORY, "icons", tint, `${name}.svg`);
      await mkdir(dirname(outputPath), { recursive: true });
      await writeFile(
        outputPath,
        `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-56 -56 624 624" color="#f6efdc">` +
          `<linearGradient id="g" x2="1" y2="1"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></linearGradient>` +
          `<rect x="-56" y="-56" width="624" height="624" rx="80" fill="url(#g)"/>${icon.body}</svg>`,
      );
    }),
  );
}
