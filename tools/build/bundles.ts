import { execFile } from "node:child_process";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { build, transform } from "esbuild";
import { type Plugin, rollup } from "rollup";
import { compile } from "sass";
import { DIST_DIRECTORY, getProjectPath } from "../paths.ts";

const stripTypesPlugin: Plugin = {
  name: "strip-types",
  transform: (code, id) =>
    id.endsWith(".ts") ? transform(code, { loader: "ts", target: "es2023", sourcefile: id, sourcemap: true }) : null,
};

export async function buildScript(): Promise<void> {
  const bundle = await rollup({
    input: getProjectPath("src/main.ts"),
    preserveEntrySignatures: false,
    plugins: [
      nodeResolve(),
      stripTypesPlugin,
      // Foundry stores the names of Roll and sheet classes, so minification must preserve them.
      terser({ keep_classnames: true, ecma: 2020, compress: { passes: 2 } }),
    ],
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  await bundle.write({
    dir: join(DIST_DIRECTORY, "code"),
    format: "es",
    sourcemap: true,
    chunkFileNames: "[name].js",
    generatedCode: "es2015",
  });
  // Lazily loaded chunks import main.js, so it must have a single URL, whatever Foundry appends to the URL of the
  // manifest's entry point.
  await writeFile(join(DIST_DIRECTORY, "earthdawn1e.js"), 'import "./code/main.js";\n');
  await bundle.close();
}

export async function buildStyles(): Promise<void> {
  const { css } = compile(getProjectPath("styles/main.scss"), { style: "compressed", charset: false });
  await writeFile(join(DIST_DIRECTORY, "earthdawn1e.css"), css);
  const fontDirectory = getProjectPath("node_modules/@fontsource/cinzel");
  await cp(join(fontDirectory, "files/cinzel-latin-700-normal.woff2"), join(DIST_DIRECTORY, "fonts/cinzel-700.woff2"));
  await cp(join(fontDirectory, "LICENSE"), join(DIST_DIRECTORY, "fonts/OFL.txt"));
}

/** Bundles `earthdawn1e/rules` and `earthdawn1e/weave` for plain Node, and emits their type declarations. */
export async function buildRulesPackage(): Promise<void> {
  await build({
    entryPoints: { rules: getProjectPath("src/rules/package.ts"), weave: getProjectPath("src/weave/rules/package.ts") },
    outdir: getProjectPath("lib"),
    bundle: true,
    format: "esm",
  });
  const declarationFlags = [
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    "lib/types",
  ];
  await promisify(execFile)(
    process.execPath,
    [getProjectPath("node_modules/typescript/bin/tsc"), "-p", "src/rules", ...declarationFlags],
    { cwd: getProjectPath() },
  );
}
