import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { CURRENT_FORMAT } from "../../../src/migrations/format.ts";
import { WorldFile } from "../../../tools/cli/world-file.ts";
import { getProjectPath } from "../../../tools/paths.ts";
import { containsV14Effect } from "../../../tools/foundry-mock/server/v14-data.ts";
import { readFileTree, createTempDirectory, writeFileTree } from "../../support/temp-directory.ts";

const readFixture = (generation) => readFileSync(getProjectPath(`test/fixtures/format-1-v${generation}.json`), "utf8");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const FIXTURE = readFixture(14);
const NEWER_FORMAT = CURRENT_FORMAT + 1;

function editFixture(editWorld) {
  const content = JSON.parse(FIXTURE);
  editWorld(content.world);
  return JSON.stringify(content);
}

const createWorldPath = (text = FIXTURE) => join(createTempDirectory({ "world.json": text }), "world.json");

function saveTime(path, time) {
  const worldFile = new WorldFile(path);
  worldFile.world.time = time;
  worldFile.scheduleSave();
  worldFile.close();
}

describe("a world file", () => {
  const findDelta = (world) => world.Scene[0].tokens.find(({ delta }) => delta?.system).delta;

  test.each([
    ["no content", "", "It is empty"],
    ["text that is not JSON", "notes", "not valid JSON"],
    ["truncated JSON", FIXTURE.slice(0, 5000), "not valid JSON"],
    ["invalid UTF-8", Buffer.from(FIXTURE.replace("Kessa", "Késsa"), "latin1"), "UTF-8"],
    ["a top-level null", "null", "the top-level value must be an object"],
    ["no world key", '{"name":"package"}', "world must be an object"],
    ["no actors", editFixture((world) => delete world.Actor), "world.Actor must be an array"],
    ["no users", editFixture((world) => (world.User = [])), "world.User must contain a user"],
    ["a null document", editFixture((world) => (world.Item[1] = null)), "world.Item[1] must be an object"],
    ["a duplicate id", editFixture((world) => (world.Item[1] = world.Item[0])), "world.Item[1]._id must be a unique"],
    ["embedded items that are no array", editFixture((world) => (world.Actor[0].items = {})), "world.Actor[0].items"],
    ["a time that is text", editFixture((world) => (world.time = "noon")), "world.time must be a number"],
    ["a format that is text", editFixture((world) => (world.settings["earthdawn1e.format"] = "2")), 'not "2"'],
    ...Object.entries({
      setting: (world) => (world.settings["earthdawn1e.format"] = NEWER_FORMAT),
      "interrupted migration": (world) => (world.settings["earthdawn1e.migration"] = { settingsFormat: NEWER_FORMAT }),
      actor: (world) => (world.Actor[0].system.format = NEWER_FORMAT),
      "embedded item": (world) => (world.Actor[0].items[2].system.format = NEWER_FORMAT),
      "chat message": (world) => (world.ChatMessage[0].system.format = NEWER_FORMAT),
      "token delta": (world) => (findDelta(world).system.format = NEWER_FORMAT),
      effect: (world) => (world.Actor[0].effects[0].flags.earthdawn1e.format = NEWER_FORMAT),
      "compendium entry": (world) =>
        (world.Compendium = [{ _id: "world.loot", documents: [{ _id: "a", system: { format: NEWER_FORMAT } }] }]),
    }).map(([name, editWorld]) => [`a newer ${name}`, editFixture(editWorld), "It has a newer format"]),
  ])("with %s is refused by name, and is left unchanged", (_name, text, expectedCause) => {
    const directory = createTempDirectory({ "world.json": text });
    const path = join(directory, "world.json");
    const initialTree = readFileTree(directory);
    expect(() => new WorldFile(path)).toThrow(`Cannot open the world file ${path}.`);
    expect(() => new WorldFile(path)).toThrow(expectedCause);
    expect(readFileTree(directory)).toEqual(initialTree);
  });

  test.each([
    ["a directory", (path) => writeFileTree(path, { "notes.txt": "" }), "It is a directory"],
    ["a dangling link", (path) => symlinkSync("absent.json", path), "target does not exist"],
    ["read-only", (path) => writeFileSync(path, FIXTURE, { mode: 0o444 }), "It is read-only"],
  ])("that is %s is refused", (_name, createEntry, expectedCause) => {
    const directory = createTempDirectory();
    createEntry(join(directory, "world.json"));
    expect(() => new WorldFile(join(directory, "world.json"))).toThrow(expectedCause);
    expect(readdirSync(directory)).toEqual(["world.json"]);
  });

  test("with a byte order mark opens, and a save preserves its other keys and its permissions", () => {
    const path = createWorldPath(`\uFEFF${FIXTURE}`);
    chmodSync(path, 0o660);
    saveTime(path, 30);
    expect(readJson(path)).toEqual(JSON.parse(editFixture((world) => (world.time = 30))));
    expect(statSync(path).mode & 0o777).toBe(0o660);
  });

  test("is replaced by a rename, and a symbolic link to it remains a link", () => {
    const directory = createTempDirectory({ "target.json": FIXTURE });
    const [targetPath, linkPath] = ["target.json", "link.json"].map((name) => join(directory, name));
    symlinkSync(targetPath, linkPath);
    const initialInode = statSync(targetPath).ino;
    saveTime(linkPath, 30);
    expect(lstatSync(linkPath).isSymbolicLink()).toBe(true);
    expect(readJson(targetPath).world.time).toBe(30);
    expect(statSync(targetPath).ino).not.toBe(initialInode);
    expect(readdirSync(directory)).toEqual(["link.json", "target.json"]);
  });

  test("has v14 effects if one is stored, updated or kept for undo in v14's shape", () => {
    const { world } = JSON.parse(readFixture(13));
    const [effect] = world.Actor[0].effects;
    expect(containsV14Effect(world)).toBe(false);
    expect(containsV14Effect(JSON.parse(FIXTURE).world)).toBe(true);
    expect(containsV14Effect({ effects: [{ ...effect, system: { changes: [] } }] })).toBe(true);
    expect(containsV14Effect({ record: JSON.stringify({ effect: { ...effect, showIcon: 2 } }) })).toBe(true);
  });
});

/** Runs the built command. `url` is undefined if it exits without serving. */
async function startCommand(worldPath, env = {}) {
  const args = [getProjectPath("lib/cli.js"), "--no-open", "--port", "0", "--world", worldPath];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  const exitCode = once(child, "close").then(([code]) => code);
  const stop = (signal) => (child.kill(signal), exitCode);
  onTestFinished(() => stop("SIGKILL"));
  const command = { stdout: "", stderr: "", exitCode, stop };
  const { promise: isServing, resolve } = Promise.withResolvers();
  child.stderr.on("data", (chunk) => (command.stderr += chunk));
  child.stdout.on("data", (chunk) => (command.stdout += chunk).includes("core=13") && resolve());
  await Promise.race([isServing, exitCode]);
  return Object.assign(command, { url: /http:\/\/[\d.:]+/.exec(command.stdout)?.[0] });
}

/** Connects as the GM's page does. `world` is undefined if the server closes the connection instead. */
async function connectPage({ url }, generation = 14) {
  const socket = new WebSocket(`${url}/?user=gm&core=${generation}`, { origin: url });
  const closeReason = once(socket, "close").then(([, reason]) => String(reason));
  const messages = on(socket, "message", { close: ["close"] });
  async function receive(predicate) {
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      const message = JSON.parse(next.value[0]);
      if (predicate(message)) return message;
    }
  }
  function send(request) {
    const requestId = crypto.randomUUID();
    socket.send(JSON.stringify({ ...request, requestId }));
    return receive((message) => message.requestId === requestId);
  }
  const welcome = await receive(({ kind }) => kind === "welcome");
  return { world: welcome?.world, send, receive, closeReason };
}

const advanceTime = (page, delta) => page.send({ kind: "time", delta });
const waitUntil = (assert) => vi.waitFor(assert, { timeout: 10_000 });

describe("--world", () => {
  test("creates a missing file under INIT_CWD, saves each change, and reopens it after a crash", async () => {
    const directory = createTempDirectory();
    const path = join(directory, "saves/table.json");
    const command = await startCommand("saves/table.json", { INIT_CWD: directory });
    expect(command.stdout).toContain(`saves every change to ${path}`);
    expect(await (await fetch(command.url)).text()).toContain("data-persistent");
    expect(readJson(path).world.Actor[0].name).toBe("Kessa Vorn");
    await advanceTime(await connectPage(command), 30);
    await waitUntil(() => expect(readJson(path).world.time).toBe(30));
    await command.stop("SIGKILL");
    expect((await connectPage(await startCommand(path))).world.time).toBe(30);
  });

  test.each(["SIGINT", "SIGTERM"])("saves the last change on %s, and leaves no other file", async (signal) => {
    const path = createWorldPath();
    const command = await startCommand(path);
    await advanceTime(await connectPage(command), 30);
    expect(await command.stop(signal)).toBe(0);
    expect(readJson(path).world.time).toBe(30);
    expect(readdirSync(join(path, ".."))).toEqual(["world.json"]);
  });

  test("refuses a second preview and a v13 page of a v14 world, and does not write an unchanged world", async () => {
    const path = createWorldPath(JSON.stringify(JSON.parse(FIXTURE), null, 2));
    const initialTree = readFileTree(join(path, ".."));
    const command = await startCommand(path);
    const secondCommand = await startCommand(path);
    expect(await secondCommand.exitCode).toBe(1);
    expect(secondCommand.stderr).toContain(`${path}. It is locked by another preview`);
    expect(await (await connectPage(command, 13)).closeReason).toContain("v13 mode cannot read");
    expect((await connectPage(command)).world).toEqual(JSON.parse(FIXTURE).world);
    await command.stop("SIGINT");
    expect(readFileTree(join(path, ".."))).toEqual(initialTree);
  });

  test("saves the changes of both modes, and closes a v13 page before it receives a v14 effect", async () => {
    const path = createWorldPath(readFixture(13));
    const command = await startCommand(path);
    const [v13Page, v14Page] = [await connectPage(command, 13), await connectPage(command, 14)];
    await advanceTime(v13Page, 10);
    await advanceTime(v14Page, 20);
    const effect = { _id: "effect0000000000", name: "Blessing", showIcon: 2 };
    const parent = `Actor.${v14Page.world.Actor[0]._id}`;
    const write = { action: "create", name: "ActiveEffect", parent, data: [effect], options: {} };
    await v14Page.send({ kind: "write", write });
    expect(await v13Page.receive(({ kind }) => kind === "write")).toBeUndefined();
    expect(await v13Page.closeReason).toContain("v13 mode cannot read");
    await command.stop("SIGINT");
    expect(readJson(path).world.time).toBe(30);
    expect(readJson(path).world.Actor[0].effects).toContainEqual(effect);
  });

  test("reports a failed save, refuses changes meanwhile, and recovers", async () => {
    const directory = createTempDirectory({ "saves/world.json": FIXTURE });
    const path = join(directory, "saves/world.json");
    const command = await startCommand(path);
    const page = await connectPage(command);
    rmSync(join(directory, "saves"), { recursive: true });
    await advanceTime(page, 10);
    await waitUntil(() => expect(command.stderr).toContain(`ERROR: Cannot save the world file ${path}. ENOENT`));
    expect(await advanceTime(page, 5)).toMatchObject({ kind: "error", message: expect.stringContaining(path) });
    writeFileTree(directory, { "saves/": "" });
    await waitUntil(() => expect(command.stdout).toContain("Changes are accepted again"));
    await advanceTime(page, 20);
    expect(await command.stop("SIGINT")).toBe(0);
    expect(readJson(path).world.time).toBe(30);
  });

  test("never overwrites another program's change, and exits with a recovery copy", async () => {
    const path = createWorldPath();
    const command = await startCommand(path, { TMPDIR: createTempDirectory() });
    writeFileSync(path, "edited");
    await advanceTime(await connectPage(command), 30);
    expect(await command.stop("SIGINT")).toBe(1);
    expect(readFileSync(path, "utf8")).toBe("edited");
    expect(readJson(/was saved to (.+)/.exec(command.stderr)[1]).world.time).toBe(30);
  });

  test.each(["", "saves/"])('refuses the file name "%s"', async (argument) => {
    const command = await startCommand(argument, { INIT_CWD: createTempDirectory() });
    expect(await command.exitCode).toBe(1);
    expect(command.stderr).toContain("--world needs a file name");
  });
});
