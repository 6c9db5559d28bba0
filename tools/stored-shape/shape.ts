import { getProjectPath } from "../paths.ts";
import { expandExportedType, type Shape } from "./expand-type.ts";

/** A shape whose JSON is longer than this is listed once, and referred to by its first path afterwards. */
const MAX_REPEATED_LENGTH = 120;

function* listPaths(shape: Shape, path: string, firstPaths: Map<string, string>): Generator<string> {
  const json = JSON.stringify(shape);
  const firstPath = firstPaths.get(json);
  if (firstPath) return yield `${path}: same as ${firstPath}`;
  if (json.length > MAX_REPEATED_LENGTH) firstPaths.set(json, path);
  if (typeof shape === "string" || json === "{}") return yield `${path}: ${typeof shape === "string" ? shape : json}`;
  for (const [segment, child] of Object.entries(shape)) yield* listPaths(child, path + segment, firstPaths);
}

/** One line for each stored value: its path and its type. */
export function describeStoredShape(): string {
  const file = getProjectPath("src/data/stored-data.ts");
  const shape = expandExportedType(getProjectPath("tsconfig.json"), file, "StoredData");
  return `${listPaths(shape, "world", new Map()).toArray().join("\n")}\n`;
}

export const getShapeFile = (format: number): string => getProjectPath("test/fixtures", `format-${format}-shape.txt`);
