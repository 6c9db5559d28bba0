import { getNextCircleProgress } from "../../src/rules/advancement/circles.ts";
import { completeDraft, createCreationDraft } from "../../src/rules/creation/draft.ts";
import { validateChoices } from "../../src/rules/creation/validation.ts";
import { raiseBuild } from "../../src/rules/creation/quick-build.ts";
import { previewBuild } from "../../src/rules/creation/character-build.ts";
import { catalog } from "../support/actors.ts";
import { reportComparison, measureMedian } from "./report.ts";

function measureCirclePlan() {
  const draft = createCreationDraft();
  Object.assign(draft.choices, { race: "human", discipline: "wizard" });
  completeDraft(draft, catalog, 0);
  const [firstCircleTime, highCircleTime] = [1, 14].map((circle) => {
    const { items } = previewBuild(raiseBuild(validateChoices(draft.choices, catalog).build, circle, catalog));
    const discipline = items.find(({ type }) => type === "discipline");
    return measureMedian(15, () => Array.from({ length: 200 }, () => getNextCircleProgress(items, discipline))) / 200;
  });
  reportComparison("The Circle plan", ["Circle 14", highCircleTime], ["Circle 1", firstCircleTime]);
}

export async function benchmarkAdvancement(gm) {
  measureCirclePlan();
  const {
    pages: pageTimes,
    ledgers: ledgerTimes,
    advance: advanceTimes,
  } = await gm.runInPage(async () => {
    const waitForRender = (className) =>
      new Promise((resolve) => Hooks.once(`render${className}`, (_app, element) => resolve(element.offsetHeight)));
    const clickAndWait = (selector, className = "CreationWindow") =>
      Promise.all([waitForRender(className), document.querySelector(selector).click()]);
    const openCreationWindow = async (actor) => {
      await actor.sheet.render({ force: true });
      await clickAndWait("[data-action=createCharacter]");
      for (const value of ["human", "wizard"]) await clickAndWait(`[data-value='"${value}"']`);
    };

    await openCreationWindow(game.actors.getName("New Adept"));
    const pageTimes = {};
    for (const page of ["origin", "attributes", "talents", "spells", "skills", "gear"]) {
      const switchToOtherPage = () =>
        clickAndWait(`[role=tab][data-value=${page === "origin" ? "attributes" : "origin"}]`).then(waitForNextFrame);
      pageTimes[page] = await measureAsyncMedian(
        11,
        () => clickAndWait(`[role=tab][data-value=${page}]`),
        switchToOtherPage,
      );
    }
    const closeAll = () => Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
    await closeAll();

    const measureSheetOpen = async (actor, tab) => {
      await actor.sheet.render({ force: true });
      await clickAndWait(`[role=tab][data-id=${tab}]`, "CharacterSheet");
      await closeAll();
      return measureAsyncMedian(
        31,
        async () => (await actor.sheet.render({ force: true })).element.offsetHeight,
        () => closeAll().then(waitForNextFrame),
      );
    };
    const advanceTimes = [];
    for (const circle of [1, 14]) {
      const actor = await Actor.create({ name: `Circle ${circle}`, type: "character" });
      await openCreationWindow(actor);
      const circleInput = Object.assign(document.querySelector(".ed-creation [name=circle]"), { value: circle });
      circleInput.dispatchEvent(new Event("change", { bubbles: true }));
      await clickAndWait("[data-action=quickBuild]");
      while (!document.querySelector("[data-action=finish]")) await waitForNextFrame();
      document.querySelector("[data-action=finish]").click();
      while (document.querySelector(".ed-creation")) await waitForNextFrame();
      advanceTimes.push(await measureSheetOpen(actor, "advance"));
    }
    const ledgerTimes = [];
    for (const lineCount of [50, 5000]) {
      const lines = Array.from({ length: lineCount }, (_, index) => [
        foundry.utils.randomID(),
        { amount: 10, reason: `Deed ${index}`, at: index, undone: false },
      ]);
      await getActorByName("Ilvane").update({ "system.ledger": Object.fromEntries(lines) });
      ledgerTimes.push(await measureSheetOpen(getActorByName("Ilvane"), "legend"));
    }
    return { pages: pageTimes, ledgers: ledgerTimes, advance: advanceTimes };
  });
  console.log(
    `Turning to each page of creation: ${Object.entries(pageTimes)
      .map(([page, time]) => `${page} ${time.toFixed(1)} ms`)
      .join(", ")}`,
  );
  reportComparison("Opening a sheet at its Advance tab", ["Circle 14", advanceTimes[1]], ["Circle 1", advanceTimes[0]]);
  reportComparison("Opening a sheet at its ledger", ["5,000 lines", ledgerTimes[1]], ["50 lines", ledgerTimes[0]], {
    atMost: 1.5,
  });
}
