// An entry module: the system as a later release that has two more migration steps.
import "./install-test-steps.ts";
import "../../src/main.ts";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";

globalThis.stepCalls = [];

// That release's build would have written its own format number into its packs.
function renumber(data) {
  if (typeof data !== "object" || !data) return;
  if (typeof data.format === "number") data.format = CURRENT_FORMAT;
  Object.values(data).forEach(renumber);
}
Hooks.on("preview.packRecords", (packId, records) => packId.startsWith("earthdawn1e.") && renumber(records));
