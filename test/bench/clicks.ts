import { reportComparison, installPageHelpers } from "./report.ts";

/** Runs in the page. The scenarios are interleaved, so that machine load affects them equally. */
async function measureClickLatency() {
  const kessa = getActorByName("Kessa Vorn");
  await kessa.sheet.render({ force: true });
  const createClickTrigger = (label) => () => kessa.sheet.element.querySelector(`[aria-label^="${label}"]`).click();
  const scenarios = {
    baseline: () => new Roll("1d8x + 1d6x").toMessage(),
    "a click": createClickTrigger("Roll Taunt, step"),
    "a click with Karma": createClickTrigger("Roll Broadsword, Melee Weapons with Karma"),
    "a click that replaces timed effects": createClickTrigger("Roll Maneuver, step"),
    "/step": () => ui.chat.processMessage("/step 9 vs 7"),
    "a macro": () => game.system.api.rollTalent(kessa, "taunt"),
  };
  const waitUntilSaved = () =>
    new Promise((resolve) => {
      const chatLog = document.querySelector("#chat-log");
      const resolveIfSaved = () => chatLog.querySelector("[aria-busy=true]") || resolve(observer.disconnect());
      const observer = new MutationObserver(resolveIfSaved);
      observer.observe(chatLog, { subtree: true, attributeFilter: ["aria-busy"] });
      resolveIfSaved();
    });
  const times = Object.fromEntries(Object.keys(scenarios).map((scenario) => [scenario, [[], []]]));
  for (let run = 0; run < 51; run++) {
    for (const [scenario, trigger] of Object.entries(scenarios)) {
      const startTime = performance.now();
      const cardRendered = waitForNextCard();
      void trigger();
      await cardRendered;
      times[scenario][0].push(performance.now() - startTime);
      await waitUntilSaved();
      times[scenario][1].push(performance.now() - startTime);
      await kessa.modifyTokenAttribute("karma", 8, false, true);
      // Wait for every page to re-render its sheets and cards.
      await new Promise((resolve) => setTimeout(resolve, 120));
      await waitForNextFrame();
    }
  }
  const getMedian = (samples) => samples.slice(10).sort((a, b) => a - b)[20];
  return Object.fromEntries(
    Object.entries(times).map(([scenario, sampleLists]) => [scenario, sampleLists.map(getMedian)]),
  );
}

async function reportClickLatency(userLabel, client) {
  const { baseline: baselineTimes, ...scenarios } = await client.runInPage(measureClickLatency);
  const baseline = ["Roll#toMessage", baselineTimes[0]];
  for (const [scenario, [renderedTime, savedTime]] of Object.entries(scenarios)) {
    reportComparison(`${userLabel}, from ${scenario} to its card`, ["ours", renderedTime], baseline, { atMost: 3 });
    if (/Karma|effects/.test(scenario))
      reportComparison("  and until the card is rendered as saved", ["ours", savedTime], baseline);
  }
}

export async function benchmarkGMClicks(gm) {
  await reportClickLatency("The GM", gm);
  for (const [label, talent, karma] of [
    ["A talent test with Karma and Strain", "riposte", true],
    ["A talent that replaces its timed effects", "maneuver", undefined],
  ]) {
    const writes = await gm.runInPage(
      ([talentId, useKarma]) =>
        listWrites(() => game.system.api.rollTalent(getActorByName("Kessa Vorn"), talentId, { karma: useKarma })),
      [talent, karma],
    );
    console.log(`${label} writes: ${writes}`);
  }
}

/** The GM's page commits a player's changes. */
export async function benchmarkPlayerClicks(_gm, { join }) {
  const player = await join("player1");
  await player.runInPage(installPageHelpers);
  await reportClickLatency("A player", player);
}
