import { expect } from "vitest";
import { describeEachGeneration } from "../support/browser-test.ts";
import {
  getFetchedFiles,
  MAX_STARTUP_BYTES,
  MAX_STARTUP_FILES,
  measureCombinedGzipSize,
  selectMeasuredFiles,
} from "../support/bundle-size.ts";

describeEachGeneration((test) => {
  test(
    "the files that a page fetches at start are within the limits of count and gzipped size",
    async ({ join }) => {
      const files = await getFetchedFiles(await join("gm"));
      expect(files).toEqual(expect.arrayContaining(["code/main.js", "earthdawn1e.css", "lang/en.json"]));
      expect(files.length, files.join(", ")).toBeLessThanOrEqual(MAX_STARTUP_FILES);
      expect(measureCombinedGzipSize(selectMeasuredFiles(files))).toBeLessThanOrEqual(MAX_STARTUP_BYTES);
    },
    { coldStart: true },
  );
});
