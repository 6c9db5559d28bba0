import { expect } from "vitest";
import { checkAppearance } from "../support/visual-checks.ts";
import { getButton, closeWindow, expectCount, describeEachGeneration, expectText } from "../support/browser-test.ts";

const TITLE = "Encounter forecast";
const getSideRows = (window, name) => window.locator(`[data-side=${name}] .ed-row`);
const serializeWorld = (gm) =>
  gm.runInPage(() => JSON.stringify([game.actors.contents, game.scenes.contents, game.messages.size]));

async function runForecast(window, fightCount) {
  await window.getByLabel("Fights", { exact: true }).fill(fightCount);
  await getButton(window, "Forecast").click();
  await expect.poll(() => window.getByRole("status").textContent(), { timeout: 60_000 }).toBe(`${fightCount} fights`);
  return window.locator(".ed-forecast-report").textContent();
}

describeEachGeneration((test) => {
  test("a forecast of the tracker's combat is deterministic for a seed, and changes no document", async ({
    join,
    generation,
  }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await gm.runInPage(() => game.system.api.attune(getActorByName("Odo Quill"), "mind-dagger"));
    // The weave casters join the combat too, and the forecast ignores them.
    await gm.runInPage(async () => (await (await createCombat()).startCombat()).id);
    await player.page.locator("#tracker").waitFor();
    for (const name of [TITLE, "Forecast"]) await expectCount(getButton(player.page, name), 0);

    const before = await serializeWorld(gm);
    await getButton(gm.page.locator("#tracker"), "Forecast").click();
    const window = gm.getWindow(TITLE);
    await expectCount(getSideRows(window, "party"), 4);
    await expectCount(getSideRows(window, "opponents"), 4);
    await checkAppearance(`v${generation}-light-forecast-sides`, window);
    const firstReport = await runForecast(window, "1,000");
    await expectText(window.locator(".ed-tactics"), "Mind Dagger, Spellcasting", "Gobbing", "Taunt");
    await expectCount(window.locator(".ed-casualties .ed-probability"), 15);
    await checkAppearance(`v${generation}-light-forecast`, window);

    await window.getByLabel("Seed").fill("2");
    await expectCount(window.locator(".ed-forecast-report"), 0);
    expect(await runForecast(window, "1,000")).not.toBe(firstReport);
    await window.getByLabel("Seed").fill("1");
    expect(await runForecast(window, "1,000")).toBe(firstReport);
    await getButton(getSideRows(window, "party").filter({ hasText: "Odo Quill" }), "Mind Dagger").click();
    expect(await runForecast(window, "1,000")).not.toContain("Mind Dagger, Spellcasting");

    // The page stays responsive during a long run.
    await window.getByLabel("Fights", { exact: true }).fill("100000");
    await getButton(window, "Forecast").click();
    await window.getByRole("progressbar").waitFor();
    await getButton(window, "Cancel").click();
    await expectText(window.getByRole("status"), "Stopped after", "of 100,000");
    expect(await serializeWorld(gm)).toBe(before);

    await gm.runInPage(() => canvas.scene.tokens.getName("Espagra").delete());
    expect(await runForecast(window, "100")).not.toContain("Espagra");
  });

  test("combatants are added from tokens and packs, and their counts are validated", async ({ join, generation }) => {
    const gm = await join("gm", { theme: "dark" });
    await gm.runInPage(() => canvas.scene.tokens.getName("Espagra").update({ name: "<b>{{x}} [[1d6]]" }));
    await gm.selectToken("<b>{{x}} [[1d6]]");
    await getButton(gm.page, TITLE).click();
    const window = gm.getWindow(TITLE);
    await expectText(getSideRows(window, "opponents"), "<b>{{x}} [[1d6]]");
    await expectCount(getSideRows(window, "party"), 5);
    await getButton(window, "Clear").click();
    await expectCount(window.locator(".ed-empty"), 2);
    await checkAppearance(`v${generation}-dark-forecast-empty`, window);
    await getButton(window, "Forecast").click();
    await gm.waitForWarning("“Party” needs at least one fighter");
    await getButton(window, "Use the tracker").click();
    await gm.waitForWarning("Nobody is standing in the combat tracker");

    await getButton(window, "Add selected tokens").click();
    await getButton(window, /^Move .* to the other side/).press("Enter");
    for (const [name, sideName] of [
      ["Saeliss Thornwake", "Party"],
      ["Spectral Dancer", "Opponents"],
      ["Scree Hound", "Opponents"],
    ]) {
      await window.getByLabel("Add from packs or the world").fill(name.toLowerCase());
      await getButton(window, `Add ${name} to ${sideName}`).click();
    }
    await expectCount(getSideRows(window, "party"), 2);
    await checkAppearance(`v${generation}-dark-forecast-search`, window);
    for (const [count, expectedWarning] of [
      ["many", "Number of Scree Hound must be"],
      ["58", "at most 60 fighters"],
    ]) {
      await window.getByLabel("Number of Scree Hound").fill(count);
      await getButton(window, "Forecast").click();
      await gm.waitForWarning(expectedWarning);
    }
    await window.getByLabel("Number of Scree Hound").fill("20");
    await window.getByLabel("Number of Saeliss Thornwake").fill("20");
    expect(await runForecast(window, "200")).toContain("do no harm in it: Spectral Dancer");
    await checkAppearance(`v${generation}-dark-forecast-crowded`, window);
    await window.evaluate((element) => (element.style.width = "0"));
    await window.locator(".ed-forecast-report").evaluate((element) => element.scrollIntoView());
    await checkAppearance(`v${generation}-dark-forecast-narrow`, window);

    await window.evaluate((element) => (element.style.width = "780px"));
    const dataTransfer = await gm.page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify(getActorByName("Ilvane").toDragData()));
      return data;
    });
    await window.locator("[data-side=party]").dispatchEvent("drop", { dataTransfer });
    await expectText(window.locator("[data-side=party]"), "Ilvane");
    await closeWindow(window);
  });
});
