import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { WorldStorage } from "../foundry-mock/server/host.ts";
import type { World } from "../foundry-mock/shared/protocol.ts";
import { acquireFileLock } from "./file-lock.ts";
import { parseWorldFile, type WorldFileContent } from "./world-parser.ts";

const SAVE_DELAY_MS = 100;
const RETRY_DELAY_MS = 1000;

/** The path to save to. A rename would replace a symbolic link, so this is the link's target. */
function resolveTargetPath(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })) {
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }
  if (!existsSync(path)) throw new Error("It is a symbolic link whose target does not exist.");
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? "It is a directory." : "It is not a regular file.");
  return realpathSync(path);
}

/** A rename ignores the permissions of the file that it replaces, so they are checked explicitly. */
function requireWritable(path: string): void {
  if (!(statSync(path).mode & 0o222)) throw new Error("It is read-only. Make it writable, or open a copy.");
  accessSync(path, constants.W_OK);
}

function writeAtomically(path: string, bytes: Buffer): void {
  const temporaryPath = `${path}.${process.pid}.tmp`;
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(temporaryPath, bytes, { flush: true, mode });
    if (mode !== undefined) chmodSync(temporaryPath, mode);
    renameSync(temporaryPath, path);
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}

/** An open, locked world file. All I/O is synchronous, so saves never overlap and can run in an exit handler. */
export class WorldFile implements WorldStorage {
  readonly path: string;
  readonly isNew: boolean;
  saveError: string | null = null;
  readonly #targetPath: string;
  readonly #content: WorldFileContent;
  readonly #releaseLock: () => void;
  /** The file's bytes when it was last read or written. */
  #savedBytes: Buffer | null = null;
  /** Set while there are unsaved changes. */
  #saveTimer: NodeJS.Timeout | undefined;

  /** Throws an error that names `path` if it cannot be used. A missing file is first written by `save`. */
  constructor(path: string, createWorld: () => World) {
    let releaseLock;
    try {
      this.path = path;
      this.#targetPath = resolveTargetPath(path);
      this.#releaseLock = releaseLock = acquireFileLock(this.#targetPath);
      this.isNew = !existsSync(this.#targetPath);
      if (!this.isNew) this.#savedBytes = readFileSync(this.#targetPath);
      this.#content = this.#savedBytes ? parseWorldFile(this.#savedBytes) : { world: createWorld() };
      if (!this.isNew) requireWritable(this.#targetPath);
    } catch (cause) {
      releaseLock?.();
      throw new Error(`Cannot open the world file ${path}. ${(cause as Error).message}`, { cause });
    }
  }

  get world(): World {
    return this.#content.world;
  }

  scheduleSave(delayMs = SAVE_DELAY_MS): void {
    this.#saveTimer ??= setTimeout(() => this.save(), delayMs);
  }

  /** A failure sets `saveError`, is printed, and is retried until it succeeds. */
  save(): void {
    this.#cancelSave();
    try {
      this.#write();
      if (this.saveError) console.log(`Saved the world file ${this.path}. Changes are accepted again.`);
      this.saveError = null;
    } catch (error) {
      const message = `Cannot save the world file ${this.path}. ${(error as Error).message}`;
      if (message !== this.saveError)
        console.error(`ERROR: ${message}\nThe preview refuses further changes until a save succeeds.`);
      this.saveError = message;
      this.scheduleSave(RETRY_DELAY_MS);
    }
  }

  /** Saves pending changes and releases the lock. If that save fails, it writes a recovery copy and throws. */
  close(): void {
    try {
      if (this.#saveTimer) this.save();
      this.#cancelSave();
      if (!this.saveError) return;
      const recoveryPath = join(mkdtempSync(join(tmpdir(), "earthdawn1e-recovery-")), basename(this.path));
      writeAtomically(recoveryPath, this.#serialize());
      throw new Error(`The last changes are not in ${this.path}. The complete world was saved to ${recoveryPath}`);
    } finally {
      this.#releaseLock();
    }
  }

  #cancelSave(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
  }

  #serialize(): Buffer {
    return Buffer.from(`${JSON.stringify(this.#content)}\n`);
  }

  #write(): void {
    if (existsSync(this.#targetPath)) {
      requireWritable(this.#targetPath);
      if (!this.#savedBytes?.equals(readFileSync(this.#targetPath)))
        throw new Error("Another program has changed it. Move it away to let the preview save its own version.");
    }
    const bytes = this.#serialize();
    writeAtomically(this.#targetPath, bytes);
    this.#savedBytes = bytes;
  }
}
