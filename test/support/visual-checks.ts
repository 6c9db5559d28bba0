import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { getProjectPath } from "../../tools/paths.ts";

const AXE_SOURCE = readFileSync(getProjectPath("node_modules/axe-core/axe.min.js"), "utf8");

/** Runs in the page. Describes the innermost elements under `root` whose content overflows horizontally. */
export function findOverflows(root) {
  const isOverflowing = (element) => {
    const { display, textOverflow } = getComputedStyle(element);
    if (display === "inline" || textOverflow === "ellipsis" || element.matches("input, select, svg *")) return false;
    return element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
  };
  const overflowingElements = [...root.querySelectorAll(".ed, .ed *")].filter(isOverflowing);
  const innermost = overflowingElements.filter(
    (element) => !overflowingElements.some((other) => other !== element && element.contains(other)),
  );
  return [
    ...new Set(
      innermost.map(
        (element) => `too wide: .${element.parentElement.className} > ${element.localName}.${element.className}`,
      ),
    ),
  ];
}

export async function saveScreenshot(name, window) {
  await window.page().mouse.move(0, 0);
  await window.screenshot({ path: getProjectPath("screenshots", `${name}.png`) });
}

/** Saves a screenshot in screenshots/, and asserts that `window` has no serious axe-core violation and no overflow. */
export async function checkAppearance(name, window) {
  await saveScreenshot(name, window);
  if (await window.evaluate(() => !globalThis.axe)) await window.page().evaluate(AXE_SOURCE);
  const seriousViolations = await window.evaluate(async (element) => {
    const { violations } = await axe.run(element, { resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => /serious|critical/.test(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect.soft([...seriousViolations, ...(await window.evaluate(findOverflows))], name).toEqual([]);
}
