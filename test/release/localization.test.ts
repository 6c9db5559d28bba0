// @module-tag release
import { expect, vi } from "vitest";
import { readEnglishTranslations } from "../../tools/language.ts";
import { crawlInterface } from "../support/ui-crawler.ts";
import { findOverflows, saveScreenshot } from "../support/visual-checks.ts";
import { CREATURE_PAGE } from "../support/sample-pages.ts";
import { describeEachGeneration } from "../support/browser-test.ts";

/** Pseudo-localization: a language with no Latin letters, whose words are 50% longer than the English ones. */

const GREEK = "αβψδεφγηιξκλμνοπϑρστυώωχύζ";

function pseudoLocalize(text) {
  if (typeof text !== "string")
    return Object.fromEntries(Object.entries(text).map(([key, value]) => [key, pseudoLocalize(value)]));
  return text.replace(/\{\w+\}|<[^>]+>|&\w+;|([a-z]+)/gi, (match, word) => {
    if (!word) return match;
    const letters = word.replace(/./g, (letter) => GREEK[parseInt(letter, 36) - 10]);
    const paddedWord = letters + letters.slice(0, word.length >> 1);
    return /^[A-Z]/.test(word) ? paddedWord[0].toUpperCase() + paddedWord.slice(1) : paddedWord;
  });
}

/** Runs in the page. Lists the strings of documents and users, which are content and not the system's text. */
async function collectContentStrings() {
  const texts = new Set(game.users.map(({ name }) => name));
  const collectStrings = (value, key) => {
    if (value && typeof value === "object")
      for (const [childKey, child] of Object.entries(value))
        collectStrings(child, Array.isArray(value) ? key : childKey);
    else if (
      typeof value === "string" &&
      /^(name|summary|description|notes?|text|range|duration|language|value|knowledge|deed|condition|school)$/.test(key)
    )
      for (const piece of [value, ...value.split(/<[^>]+>/)]) texts.add(piece.trim());
  };
  const packDocuments = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
  for (const document of [...packDocuments.flat(), ...game.actors, ...game.items, ...game.scenes])
    collectStrings(document.toObject());
  for (const { metadata } of game.packs) texts.add(metadata.label);
  return [...texts].filter((text) => text.length > 1).sort((a, b) => b.length - a.length);
}

/** Runs in the page. Returns the text nodes, tooltips and accessible names under `root` that contain Latin letters. */
function findLatinText(root) {
  const texts = [];
  const collectText = (element) => {
    for (const descendant of [element, ...element.querySelectorAll(":not(prose-mirror *)")]) {
      texts.push(...[...descendant.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data));
      texts.push(
        ...["aria-label", "placeholder", "title", "alt", "data-tooltip-text"].map((name) =>
          descendant.getAttribute(name),
        ),
      );
      const tooltipHtml = descendant.getAttribute("data-tooltip-html");
      if (tooltipHtml) collectText(new DOMParser().parseFromString(tooltipHtml, "text/html").body);
    }
  };
  for (const part of root.matches(".ed") ? [root] : root.querySelectorAll(".window-title, .ed")) collectText(part);
  return [...new Set(texts)].filter((text) => /[a-z]/i.test(text ?? ""));
}

vi.setConfig({ testTimeout: 300_000 });

describeEachGeneration((test) => {
  test("with pseudo-localization, all interface text comes from lang/ and nothing overflows", async ({ join }) => {
    const { ED, TYPES } = readEnglishTranslations();
    const language = { lang: "el", translations: pseudoLocalize({ ED, TYPES }) };
    const [gm, player] = [await join("gm", { language }), await join("player1", { language })];
    const windowNamesByText = new Map();
    const problems = new Map();
    const visited = [];
    await crawlInterface(gm, player, async (name, window) => {
      visited.push(name);
      await saveScreenshot(`long-${name}`, window);
      for (const text of await window.evaluate(findLatinText)) windowNamesByText.set(text, name);
      for (const problem of await window.evaluate(findOverflows)) problems.set(problem, name);
      if (!(await window.evaluate(({ classList }) => classList.contains("resizable")))) return;
      const width = await window.evaluate(({ style }) => [style.width, (style.width = "0")][0]);
      for (const problem of await window.evaluate(findOverflows)) problems.set(problem, `${name}, narrow`);
      await window.evaluate(({ style }, originalWidth) => (style.width = originalWidth), width);
    });

    // The pasted text is content too.
    const content = [
      ...(await gm.runInPage(collectContentStrings)),
      "Silt Creeper",
      "Quicksand",
      "A shell worth 2D6 x 5 silver pieces",
    ];
    for (const [text, name] of windowNamesByText) {
      const remainder = content.reduce((remaining, contentString) => remaining.replaceAll(contentString, " "), text);
      if (/[a-z]/i.test(remainder) && !(name === "paste" && CREATURE_PAGE.includes(text.trim())))
        problems.set(`not from lang/: ${remainder.replace(/\s+/g, " ").trim()}`, name);
    }
    expect.soft([...problems].map(([problem, name]) => `${name}: ${problem}`)).toEqual([]);
    expect(visited).toEqual(
      expect.arrayContaining(["createCharacter-2", "roll-attack", "purchase-rank", "spell", "card-player-0"]),
    );
  });
});
