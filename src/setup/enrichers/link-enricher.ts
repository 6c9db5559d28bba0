import { getContentName } from "../../workflows/compendium/content.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { findAttributeByName, type JournalLink, parseLink } from "../../rules/link-parser.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { blurAfterPointerClick, isRepeatClick, createElement } from "../../applications/shared/dom.ts";
import { formatStepDice, formatNumber } from "../../applications/shared/format.ts";

/** Renders `[[/step]]`, `[[/test]]`, `[[/damage]]` and `[[/legend]]` links in Foundry's rich text. */

const LINK_ICONS = { step: "dice-d20", test: "bullseye", damage: "heart-crack", legend: "crown" };
/** Without `data-keyboard-focus`, Foundry's keybindings intercept Tab and Space. */
const FOCUSABLE_ATTRIBUTES = { tabindex: "0", "data-keyboard-focus": "true" };

function getTestName(id: string): string {
  if (findAttributeByName(id)) return t(`Attribute.${id}`);
  const talentName = getContentName("talent", id);
  return talentName === id ? getContentName("skill", id) : talentName;
}

function describeLink(link: JournalLink): string {
  if (link.kind === "legend")
    return link.amount ? t("Link.legend", { amount: formatNumber(link.amount) }) : t("Title.award");
  if (link.kind === "damage") {
    const name = link.rolled ? t("Card.stepOnly", { step: link.amount }) : formatNumber(link.amount);
    return t(`Title.damage.${link.armor}`, { name });
  }
  const name =
    link.kind === "test"
      ? getTestName(link.test)
      : t(link.karma ? "Link.karmaStep" : "Link.step", { step: link.step, dice: formatStepDice(link.step) });
  return link.difficulty ? t("Link.against", { name, difficulty: link.difficulty }) : name;
}

const createIcon = (name: string) => createElement("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

function renderLink(source: string, label?: string): HTMLElement {
  const link = parseLink(source);
  const description = describeLink(link);
  const { isGM } = game.user;
  if (!isGM && (link.kind === "damage" || link.kind === "legend"))
    return createElement("span", {}, label ?? description);
  const buttonAttributes = { role: "button", ...FOCUSABLE_ATTRIBUTES, "data-ed-link": source };
  const requestLabel = t("Link.ask", { name: description });
  return createElement(
    "span",
    { class: `${SYSTEM_ID} ed-text-link ${link.kind}` },
    // A custom `label` can say anything, so the tooltip shows the link's actual action.
    createElement(
      "a",
      { ...buttonAttributes, ...(label && { "data-tooltip-text": description }) },
      createIcon(LINK_ICONS[link.kind]),
      label ?? description,
    ),
    isGM && link.kind === "test"
      ? createElement(
          "a",
          { ...buttonAttributes, "data-ask": "", "aria-label": requestLabel, "data-tooltip-text": requestLabel },
          createIcon("comment-dots"),
        )
      : "",
  );
}

function enrichLink([matchedText, source = "", label]: RegExpMatchArray): HTMLElement {
  try {
    return renderLink(source, label);
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    const brokenAttributes = {
      class: `${SYSTEM_ID} ed-text-link broken`,
      ...FOCUSABLE_ATTRIBUTES,
      "data-tooltip-text": error.message,
    };
    return createElement("span", brokenAttributes, createIcon("link-slash"), matchedText.replace(/[[\]]/g, ""));
  }
}

function handleLinkActivation(event: MouseEvent | KeyboardEvent): void {
  const linkElement = (event.target as HTMLElement).closest<HTMLElement>("[data-ed-link]");
  if (!linkElement || ("key" in event ? event.repeat || !/^(Enter| )$/.test(event.key) : isRepeatClick(event))) return;
  event.preventDefault();
  event.stopPropagation();
  const { edLink = "", ask: requestMarker } = linkElement.dataset;
  void runAndNotifyErrors(async () =>
    (await import("./link-actions.ts")).executeLink(
      parseLink(edLink),
      event as MouseEvent,
      requestMarker !== undefined,
    ),
  );
}

export const LINK_ENRICHER = {
  id: SYSTEM_ID,
  pattern: /\[\[\/((?:step|test|damage|legend)(?:\s[^[\]]*)?)]](?:{([^{}]+)})?/gi,
  enricher: enrichLink,
  // Foundry calls this each time the link is attached to the DOM. `addEventListener` ignores a duplicate listener.
  onRender(wrapper: HTMLElement): void {
    wrapper.addEventListener("click", blurAfterPointerClick);
    wrapper.addEventListener("click", handleLinkActivation);
    wrapper.addEventListener("keydown", handleLinkActivation);
  },
};
