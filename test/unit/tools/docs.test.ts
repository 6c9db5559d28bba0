import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { slugify } from "../../../src/core/parsing.ts";
import { getHeadings } from "../../../tools/build/markdown.ts";
import { getProjectPath } from "../../../tools/paths.ts";

const readProjectFile = (file) => readFileSync(getProjectPath(file), "utf8");
const docPaths = readdirSync(getProjectPath("docs")).flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []));
const getRelativeLinks = (file) =>
  [...readProjectFile(file).matchAll(/]\((?!https?:)([^)]+)\)/g)].map(([, href]) => href);

test("README.md links to every Markdown file in docs/", () => {
  expect(getRelativeLinks("README.md")).toEqual(expect.arrayContaining(docPaths));
});

test.each(["README.md", ...docPaths])("every relative link in %s resolves to an existing file and heading", (file) => {
  const brokenLinks = getRelativeLinks(file).filter((href) => {
    const [path, heading] = href.split("#");
    const targetPath = path ? join(dirname(file), path) : file;
    return (
      !existsSync(getProjectPath(targetPath)) ||
      (heading && !getHeadings(readProjectFile(targetPath)).map(slugify).includes(heading))
    );
  });
  expect(brokenLinks).toEqual([]);
});
