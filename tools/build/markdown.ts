import { Marked, type Token, type Tokens } from "marked";

/** Returns the UUID that `href` refers to, or null to render the link as plain text. Throws for a broken link. */
export type LinkResolver = (href: string) => string | null;

export interface MarkdownSection {
  title: string;
  markdown: string;
}

const defaultMarked = new Marked();
const rejectLink: LinkResolver = (href) => {
  throw new Error(`link or image "${href}" is not supported here`);
};

/**
 * Foundry also enriches text inside `<code>`. Wrapping a link's first character in a `<span>` keeps example links as
 * text.
 */
const escapeEnrichersInCode = (html: string) =>
  html.replace(/<code[^>]*>.*?<\/code>/gs, (code) => code.replace(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>"));

/**
 * Renders `markdown` as journal HTML. Every link except an HTTP(S) URL is passed to `resolveLink` and becomes a Foundry
 * content link.
 */
export function renderMarkdown(markdown: string, resolveLink = rejectLink): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        const [uuid, label] = [resolveLink(href), this.parser.parseInline(tokens)];
        return uuid ? `@UUID[${uuid}]{${label.replace(/<[^>]+>/g, "")}}` : label;
      },
      image: ({ href }) => rejectLink(href) ?? "",
    },
  });
  return escapeEnrichersInCode(marked.parse(markdown, { async: false })).trim();
}

const isHeading = (token: Token): token is Tokens.Heading => token.type === "heading";

/**
 * Splits a section at each level-2 heading and promotes all headings by one level. Text before the first heading keeps
 * the section's `title`.
 */
export function splitSubsections({ title, markdown }: MarkdownSection): MarkdownSection[] {
  const promotedTokens = defaultMarked
    .lexer(markdown)
    .map((token) => (isHeading(token) ? token.raw.replace("#", "") : token.raw));
  return splitSections(`# ${title}\n\n${promotedTokens.join("")}`).filter((section) => section.markdown.trim());
}

export const getHeadings = (markdown: string): string[] =>
  defaultMarked.lexer(markdown).flatMap((token) => (isHeading(token) ? token.text : []));

/** Splits `markdown` at each level-1 heading. */
export function splitSections(markdown: string): MarkdownSection[] {
  const sections: MarkdownSection[] = [];
  for (const token of defaultMarked.lexer(markdown)) {
    const currentSection = sections.at(-1);
    if (isHeading(token) && token.depth === 1) sections.push({ title: token.text, markdown: "" });
    else if (currentSection) currentSection.markdown += token.raw;
    else throw new Error("the Markdown must start with a level-1 heading");
  }
  return sections;
}
