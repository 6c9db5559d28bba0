import { expect } from "vitest";
import { getButton, describeEachGeneration, expectText } from "../support/browser-test.ts";

/** Returns the server's documents, settings and world time, after every pending write has completed. */
async function getServerState(client) {
  await client.page.waitForFunction(() => !preview.pendingCount);
  return client.runInPage(() => Object.entries(preview.world()).filter(([, value]) => value?.length !== 0));
}

async function runMacro(client) {
  await (await client.findPackEntry("Macros", "System self-check")).click();
  await getButton(client.page, "Execute Macro").click();
}

describeEachGeneration((test) => {
  test(
    "the macro passes every check, and leaves the world unchanged",
    async ({ join, generation }) => {
      const [gm, player] = [await join("gm"), await join("player1")];
      await gm.runInPage(async () => {
        await game.settings.set("core", "diceConfiguration", { d6: "manual", d8: "manual", d20: "manual" });
        await game.system.api.awardLegend(getActorByName("Ilvane"), 50, "Before the check");
      });
      await player.runInPage(() => {
        globalThis.visibleMessageTypes = [];
        Hooks.on("createChatMessage", (message) => message.isContentVisible && visibleMessageTypes.push(message.type));
      });
      const before = await getServerState(gm);
      await runMacro(gm);
      const report = await gm.page.locator(".ed-report").textContent({ timeout: 90_000 });
      expect(report.split("\n").filter((line) => line.startsWith("FAILED"))).toEqual([]);
      expect(report).toMatch(/^(\d\d) of \1 checks passed$/m);
      expect(await getServerState(gm)).toEqual(before);
      expect(await player.runInPage(() => visibleMessageTypes.filter((type) => type !== "change"))).toEqual([]);
      await gm.prompt.screenshot({ path: `screenshots/self-check-v${generation}.png` });

      await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await getButton(gm.prompt, "Copy the report").click();
      await expect.poll(() => gm.runInPage(() => navigator.clipboard.readText())).toBe(report);

      await runMacro(player);
      await player.waitForWarning("GM");
      expect(await getServerState(gm)).toEqual(before);
    },
    { includeV13: true },
  );

  test("a failure is reported with the world's names redacted, and its temporary documents are deleted", async ({
    join,
  }) => {
    const gm = await join("gm", { canvas: "off" });
    const before = await getServerState(gm);
    const [firstReport, secondReport] = await gm.runInPage(async () => {
      await Item.create({ name: "Left over", type: "gear", flags: { earthdawn1e: { selfCheck: game.user.id } } });
      Macro.prototype.execute = () => Promise.reject(new Error(`Gamemaster upset Kessa Vorn at ${location.host}`));
      return Promise.all([game.system.api.selfCheck(), game.system.api.selfCheck()]);
    });
    expect(firstReport.match(/^FAILED.*/gm)).toEqual(["FAILED a script macro gets its scope: Error: … upset … at …"]);
    expect(secondReport).toBe(firstReport);
    await expectText(gm.prompt, "1 of");
    expect(await getServerState(gm)).toEqual(before);

    const report = await gm.runInPage(() => {
      Hooks.on("preCreateToken", () => {
        void getActorByName("Ilvane").update({ name: "Renamed" });
        return false;
      });
      return game.system.api.selfCheck();
    });
    expect(report.match(/^FAILED.*/gm)).toEqual([
      "FAILED make scratch documents: Error: a token has no actor",
      "FAILED the world is as it was: Actor",
    ]);
    expect(
      await gm.runInPage(() =>
        game.collections.contents.flatMap((collection) => collection.getName("Self-check") ?? []),
      ),
    ).toEqual([]);
  });
});
