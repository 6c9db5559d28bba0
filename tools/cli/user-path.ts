import { homedir } from "node:os";

/** A shell does not expand a `~` that is quoted or follows `--option=`. */
export const expandHomeDirectory = (path: string): string => path.replace(/^~(?=$|[\\/])/, homedir);
