import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createStableId } from "../../src/core/ids.ts";
import { slugify } from "../../src/core/parsing.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { getHeadings, type MarkdownSection, splitSections, splitSubsections, renderMarkdown } from "./markdown.ts";
import { withErrorContext, createJournalRecord, getCompendiumUuid, validateKeys } from "./records.ts";

/** A guide as authored in YAML. File names are relative to `docs/` and omit the `.md` extension. */
export interface GuideSource {
  id: string;
  name: string;
  /** The guide's first file. Each of its level-2 headings becomes a page. */
  main: string;
  /** Files that follow `main`. Each becomes one page. */
  appendices?: string[];
}

/** A guide page whose links are not yet resolved. */
interface UnresolvedPage extends MarkdownSection {
  id: string;
  guide: GuideSource;
  docName: string;
}

const createGuideId = (guide: GuideSource) => createStableId("guide", guide.id);

function readGuidePages(guide: GuideSource, docsDirectory: string): UnresolvedPage[] {
  withErrorContext(`guide ${guide.id}`, () => validateKeys(guide, ["id", "name", "main"], ["appendices"]));
  return [guide.main, ...(guide.appendices ?? [])].flatMap((docName) =>
    withErrorContext(`docs/${docName}.md`, () => {
      const [topSection, ...extraSections] = splitSections(readFileSync(join(docsDirectory, `${docName}.md`), "utf8"));
      if (!topSection || extraSections.length) throw new Error("the file must have exactly one level-1 heading");
      const sections = docName === guide.main ? splitSubsections(topSection) : [topSection];
      return sections.map((section) => ({
        ...section,
        id: createStableId("guide", guide.id, docName, section.title),
        guide,
        docName,
      }));
    }),
  );
}

/** Converts the manual to JournalEntry records. A link to a file that belongs to no guide becomes plain text. */
export function buildGuideRecords(guides: GuideSource[], docsDirectory: string): StoredDocument[] {
  const unresolvedPages = guides.flatMap((guide) => readGuidePages(guide, docsDirectory));

  function resolveLink(href: string, sourcePage: UnresolvedPage): string | null {
    const [path, heading] = href.split("#");
    const file = path || `${sourcePage.docName}.md`;
    if (!existsSync(join(docsDirectory, file))) throw new Error(`linked file "${file}" does not exist`);
    const filePages = unresolvedPages.filter(({ docName }) => `${docName}.md` === file);
    if (!filePages.length) return null;
    const page = filePages.find(
      ({ title, markdown }) => !heading || [title, ...getHeadings(markdown)].map(slugify).includes(heading),
    );
    if (!page) throw new Error(`${file} has no heading "${heading}"`);
    const uuid = `${getCompendiumUuid("guides", createGuideId(page.guide))}.JournalEntryPage.${page.id}`;
    return heading && heading !== slugify(page.title) ? `${uuid}#${heading}` : uuid;
  }

  const renderPage = (page: UnresolvedPage) => ({
    id: page.id,
    name: page.title,
    html: withErrorContext(`docs/${page.docName}.md`, () =>
      renderMarkdown(page.markdown, (href) => resolveLink(href, page)),
    ),
  });
  return guides.map((guide) =>
    createJournalRecord(
      createGuideId(guide),
      guide.name,
      unresolvedPages.filter((page) => page.guide === guide).map(renderPage),
    ),
  );
}
