import { readFileSync, rmSync, writeFileSync } from "node:fs";

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Creates `<path>.lock` with this process's id, and returns a function that removes it. A stale lock is replaced. */
export function acquireFileLock(path: string): () => void {
  const lockPath = `${path}.lock`;
  try {
    writeFileSync(lockPath, `${process.pid}\n`, { flag: "wx" });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EEXIST") throw cause;
    const pid = Number(/^[1-9]\d*$/.exec(readFileSync(lockPath, "utf8").trim())?.[0]);
    if (!pid || (pid !== process.pid && isProcessRunning(pid)))
      throw new Error(
        `It is locked by another preview (process ${pid || "unknown"}). Stop that one, or delete ${lockPath} if none is running.`,
        { cause },
      );
    rmSync(lockPath, { force: true });
    return acquireFileLock(path);
  }
  return () => rmSync(lockPath, { force: true });
}
