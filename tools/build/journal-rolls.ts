import { findAttributeByName, parseLink } from "../../src/rules/link-parser.ts";
import { withErrorContext } from "./records.ts";
import type { PackSource } from "./sources.ts";

/** Throws if `markdown` has an invalid `[[/…]]` roll link, or a raw `@UUID[…]` link instead of a Markdown link. */
export function validateJournalRolls(markdown: string, sources: PackSource[]): void {
  if (markdown.includes("@UUID["))
    throw new Error("@UUID[...] links cannot be validated; write them as [label](type:id)");
  const abilityIds = sources.filter(({ type }) => type === "talent" || type === "skill").map(({ id }) => id);
  for (const [linkText, command = ""] of markdown.matchAll(/\[\[\/?(.*?)]]/g)) {
    const link = withErrorContext(linkText, () => parseLink(command));
    if (link.kind === "test" && !findAttributeByName(link.test) && !abilityIds.includes(link.test))
      throw new Error(`${linkText}: unknown attribute, talent or skill "${link.test}"`);
  }
}
