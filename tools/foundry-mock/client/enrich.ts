import type { Json } from "../shared/protocol.ts";
import { createElement } from "../ui/dom.ts";
import { Roll } from "./dice.ts";
import type { Document } from "./document.ts";
import { CONFIG } from "./environment.ts";
import { assertSupportedOptions } from "./strict.ts";
import { fromUuid } from "./uuid.ts";

/** `TextEditor.enrichHTML`: secrets, content links, inline rolls, then the packages' own enrichers. */

interface EnrichmentOptions {
  secrets?: boolean;
  relativeTo?: Document;
  rollData?: Json;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichmentOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

const contentLinkEnricher: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#([^\]]+))?](?:{([^}]+)})?/g,
  async enricher([, uuid = "", hash, label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo });
    if (!target) return createElement("a.content-link.broken", {}, label ?? uuid);
    const data = { "data-uuid": target.uuid, "data-type": target.documentName, "data-hash": hash ?? false };
    return createElement("a.content-link", { draggable: "true", "data-link": true, ...data }, label ?? target.name);
  },
};

/**
 * A bare formula is evaluated immediately, and `/r` becomes a link that rolls on click. Other commands stay as text.
 */
const inlineRollEnricher: Enricher = {
  pattern: /\[\[(\/[a-z]+\s)?(.*?)]{2,3}(?:{([^}]+)})?/gi,
  async enricher([, command, formula = "", label], { rollData }) {
    if (command)
      return /^\/r(oll)?\s/.test(command)
        ? createElement("a.inline-roll", { "data-formula": formula }, label ?? formula)
        : null;
    if (!Roll.validate(formula)) return null;
    const { total } = await new Roll(formula, rollData).evaluate({ allowInteractive: false });
    return createElement("a.inline-roll.inline-result", {}, String(total));
  },
};

async function applyEnricher(
  { id, pattern, enricher, onRender }: Enricher,
  root: Node,
  options: EnrichmentOptions,
): Promise<void> {
  const textNodes: Text[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) textNodes.push(walker.currentNode as Text);
  for (const textNode of textNodes) {
    for (const match of [...textNode.data.matchAll(pattern)].toReversed()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matchedNode = textNode.splitText(match.index);
      matchedNode.splitText(match[0].length);
      matchedNode.replaceWith(id && onRender ? createElement("enriched-content", { enricher: id }, element) : element);
    }
  }
}

/** Does not sanitize `html`. Returns a string, so listeners that an enricher adds are lost. */
export async function enrichHTML(html: string, options: EnrichmentOptions = {}): Promise<string> {
  assertSupportedOptions("enrichHTML", options, ["secrets", "relativeTo", "rollData"]);
  const body = Object.assign(createElement("div"), { innerHTML: html });
  if (!options.secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [contentLinkEnricher, inlineRollEnricher, ...CONFIG.TextEditor.enrichers])
    await applyEnricher(enricher, body, options);
  return body.innerHTML;
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  },
);
