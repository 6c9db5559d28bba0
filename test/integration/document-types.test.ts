import { expect, test } from "vitest";
import { readManifest } from "../../tools/manifest.ts";
import { getProjectPath } from "../../tools/paths.ts";
import { createSampleData, startWorld } from "../support/node-world.ts";

test("system.json declares exactly the document types that have a registered data model", async () => {
  const { window } = await startWorld({ data: createSampleData("Kessa Vorn") }).join("gm");
  const { documentTypes } = readManifest(getProjectPath());
  for (const documentName of ["Actor", "Item", "ChatMessage"])
    expect(new Set(Object.keys(documentTypes[documentName])), documentName).toEqual(
      new Set(Object.keys(window.CONFIG[documentName].dataModels)),
    );
});
