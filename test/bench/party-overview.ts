import { reportComparison } from "./report.ts";

export async function benchmarkPartyOverview(gm) {
  await gm.page.getByRole("button", { name: "Party desk" }).first().click();
  await gm.page.locator(".ed-party").waitFor();
  const [smallParty, largeParty] = await gm.runInPage(async () => {
    const overview = [...foundry.applications.instances.values()].find(({ title }) => title === "Party desk");
    const getPartyActors = () => game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    const kessa = getActorByName("Kessa Vorn");
    const templateActors = getPartyActors().slice(0, 4);
    const container = document.body.appendChild(document.createElement("div"));
    const results = [];
    for (const partySize of [5, 50]) {
      await overview.close();
      await Actor.createDocuments(
        Array.from({ length: partySize - getPartyActors().length }, (_, index) => templateActors[index % 4].toObject()),
      );
      let renderedHtml;
      const openTime = await measureAsyncMedian(
        15,
        async () => (await overview.render({ force: true })).element.offsetHeight,
        async () => {
          renderedHtml = overview.element.outerHTML;
          await overview.close();
          await waitForNextFrame();
        },
      );
      const insertTime = await measureAsyncMedian(
        15,
        () => {
          container.innerHTML = renderedHtml;
          return container.firstChild.offsetHeight;
        },
        () => waitForNextFrame(container.replaceChildren()),
      );

      await overview.render({ force: true });
      const getHealthElement = () => overview.element.querySelector(`[data-actor-uuid="${kessa.uuid}"] .health b`);
      const waitForRender = () =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(getHealthElement(), { characterData: true, subtree: true });
        });
      let damage = partySize;
      const updateDamage = () => kessa.update({ "system.play.damage": (damage++ % 20) + 1 });
      const updateTime = await measureAsyncMedian(
        21,
        () => Promise.all([waitForRender(), updateDamage()]).then(() => getHealthElement().offsetHeight),
        waitForNextFrame,
      );
      await overview.close();
      results.push({
        open: openTime,
        insert: insertTime,
        change: updateTime,
        write: await measureAsyncMedian(21, updateDamage, waitForNextFrame),
      });
    }
    return results;
  });

  for (const [
    partySize,
    { open: openTime, insert: insertTime, change: updateTime, write: writeTime },
  ] of Object.entries({ 5: smallParty, 50: largeParty })) {
    reportComparison(
      `Opening the party overview with ${partySize} adepts`,
      ["open", openTime],
      ["its finished HTML", insertTime],
    );
    reportComparison(
      `One of ${partySize} adepts is hurt`,
      ["until the party overview shows it", updateTime],
      ["with the party overview closed", writeTime],
    );
  }
  reportComparison("Opening the party overview", ["50 adepts", largeParty.open], ["5 adepts", smallParty.open], {
    atMost: 12,
  });
  reportComparison("Showing one adept's change", ["50 adepts", largeParty.change], ["5 adepts", smallParty.change], {
    atMost: 2,
  });
}
