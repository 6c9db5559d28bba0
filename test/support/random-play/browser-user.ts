import { buildSync } from "esbuild";
import { getProjectPath } from "../../../tools/paths.ts";

const [bundle] = buildSync({
  entryPoints: [getProjectPath("test/support/random-play/browser-entry.ts")],
  bundle: true,
  globalName: "entryExports",
  write: false,
}).outputFiles;

/** Defines the globals `randomPlay` and `randomUser` in the page of `client`, and hides its body. */
export async function installRandomUser(client, seed, options = {}) {
  await client.runInPage(`{ ${bundle.text}; globalThis.randomPlay = entryExports; undefined }`);
  await client.runInPage(
    (userArguments) => {
      globalThis.randomUser = randomPlay.createRandomUser(...userArguments);
      // Hiding the body skips layout, which would take most of the time. Everything is still rendered.
      document.body.style.display = "none";
      // The mock renders its board, tracker and directories on animation frames, so throttle those as for a background tab.
      globalThis.requestAnimationFrame = (callback) => setTimeout(callback, 1000);
    },
    [seed, options],
  );
}
