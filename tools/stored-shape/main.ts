// Freezes the stored shape of the current format. It never overwrites a frozen shape.
import { writeFileSync } from "node:fs";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { describeStoredShape, getShapeFile } from "./shape.ts";

writeFileSync(getShapeFile(CURRENT_FORMAT), describeStoredShape(), { flag: "wx" });
console.log(`Wrote ${getShapeFile(CURRENT_FORMAT)}.`);
