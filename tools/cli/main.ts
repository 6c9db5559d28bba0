#!/usr/bin/env node
import { parseArgs } from "node:util";
import { readManifest } from "../manifest.ts";
import { DIST_DIRECTORY } from "../paths.ts";
import { installSystem } from "./install.ts";
import { startPreview } from "./preview.ts";

const USAGE = `earthdawn1e [--world FILE] [--port N] [--no-open]  Run the preview on 127.0.0.1, saving changes to FILE
earthdawn1e install <Foundry data folder>          Put the system into Foundry
earthdawn1e --version`;

async function runInstallCommand([dataDirectory, ...extraOperands]: string[]): Promise<void> {
  if (!dataDirectory || extraOperands.length)
    throw new Error(`install needs one folder, in quotes if its name has spaces. Usage:\n${USAGE}`);
  const { target, version, replaced } = await installSystem(DIST_DIRECTORY, dataDirectory);
  console.log(`Installed version ${version} in ${target}${replaced ? `, in place of version ${replaced}` : ""}.`);
  console.log("Restart Foundry, and choose this game system when you create a world.");
}

async function runCli(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string", default: "30001" },
      world: { type: "string" },
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    },
  });
  const [command, ...operands] = positionals;
  if (values.help) console.log(USAGE);
  else if (values.version) console.log(readManifest(DIST_DIRECTORY).version);
  else if (command === "install") await runInstallCommand(operands);
  else if (command === undefined) await startPreview(values.port, !values["no-open"], values.world);
  else throw new Error(`There is no command "${command}". Usage:\n${USAGE}`);
}

try {
  await runCli();
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? "That port is in use. Choose another with --port N." : message);
  process.exitCode = 1;
}
