import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { getProjectPath } from "../../tools/paths.ts";

/** Lookups through `with` are slow, so the most frequent built-ins are bound lexically. */
const BUILT_INS = "Array, Boolean, JSON, Map, Number, Object, Promise, Proxy, Reflect, Set, String, Symbol, undefined";

/** Skips the mock's board, sidebar and chat log unless the window has `rendersUi`. */
const optionalUiPlugin = {
  name: "optional-ui",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/ui\/page\.ts$/ }, () => ({ path: "page", namespace: "optional-ui" }));
    bundler.onLoad({ filter: /^page$/, namespace: "optional-ui" }, () => ({
      resolveDir: getProjectPath("tools/foundry-mock/ui"),
      contents: `import * as page from "./page.ts";
        export * from "./page.ts";
        export const renderPage = async () => globalThis.rendersUi && page.renderPage();`,
    }));
  },
};

async function compileBundle(entryPath) {
  const { outputFiles } = await build({
    entryPoints: [getProjectPath(entryPath)],
    bundle: true,
    format: "cjs",
    keepNames: true,
    write: false,
    // The mock's import() of the system becomes a call of `window.require`.
    supported: { "dynamic-import": false },
    plugins: [optionalUiPlugin],
  });
  const source = `with (window) return function (module, Math, ${BUILT_INS}) { "use strict"; ${outputFiles[0].text}\n};`;
  const bindGlobals = compileFunction(source, ["window"], { filename: `${entryPath}.bundle` });
  const builtIns = BUILT_INS.split(", ").map((name) => globalThis[name]);
  return (window) => {
    const module = { exports: {} };
    bindGlobals(window)(module, window.Math, ...builtIns);
    return module.exports;
  };
}

const bundles = new Map();

/**
 * Bundles `entryPath` once, and resolves to a function that evaluates it with `window` as its global object and
 * returns its exports. Each evaluation has its own module state. All share the test's realm, so objects, errors and
 * promises pass between a test and a client unchanged.
 */
export const loadBundle = (entryPath) => bundles.getOrInsertComputed(entryPath, compileBundle);
