import { expect } from "vitest";
import {
  expectActorData,
  getButton,
  closeWindow,
  expectCount,
  describeEachGeneration,
  expectText,
  selectTab,
  commitInput,
} from "../support/browser-test.ts";

async function openCreationWindow(client) {
  await client.openSidebarTab("Actors");
  await getButton(client.page, "New Adept").click();
  await client.openSidebarTab("Chat");
  await client.runInPage(() => {
    globalThis.clicks = 0;
    addEventListener("click", () => clicks++, true);
  });
  await getButton(client.page, "Create character").click();
  return client.page.locator(".ed-creation");
}

const selectRank = (creationWindow, name, rank) =>
  getButton(creationWindow.getByRole("group", { name, exact: true }), `Rank ${rank}`).click();
const getActorSource = (client, name) =>
  client.runInPage((actorName) => game.actors.getName(actorName).toObject(), name);

describeEachGeneration((test) => {
  test("a player creates a windling Beastmaster in under 30 clicks (Jill's example)", async ({ join }) => {
    const player = await join("player1");
    const creationWindow = await openCreationWindow(player);
    const clickNext = () => getButton(creationWindow, "Next").click();
    await commitInput(creationWindow.getByLabel("Name"), "Jill's windling");
    await getButton(creationWindow, "Windling").click();
    await getButton(creationWindow, "Beastmaster").click();
    await clickNext();
    for (const [name, value] of Object.entries({
      Dexterity: 12,
      Strength: 11,
      Toughness: 13,
      Perception: 14,
      Willpower: 11,
      Charisma: 15,
    })) {
      await commitInput(creationWindow.getByLabel(name, { exact: true }), String(value));
    }
    await expectText(creationWindow, "Points left: 7", "Physical Defense9");
    await clickNext();
    for (const name of ["Animal Bond", "Dominate Beast", "Karma Ritual", "Unarmed Combat"])
      await selectRank(creationWindow, name, 1);
    for (const name of ["Claw Shape", "Tracking"]) await selectRank(creationWindow, name, 2);
    await clickNext();
    for (const name of ["Obsidiman Lore", "Creature Lore"]) await selectRank(creationWindow, name, 1);
    await getButton(creationWindow, "Storytelling").click();
    await clickNext();
    await getButton(creationWindow, "Finish").click();

    await expectCount(creationWindow, 0);
    expect(await player.runInPage(() => clicks)).toBe(17);
    await expectActorData(player, "Jill's windling", {
      dex: { value: 13 },
      str: { value: 7 },
      physicalDefense: 9,
      circle: 1,
      karma: { value: 22, step: 6 },
      talents: {
        "claw-shape": { rank: 2, step: 9 },
        tracking: { rank: 2 },
        storytelling: { rank: 1 },
        "read-and-write-language": { rank: 1 },
      },
    });
    expect((await getActorSource(player, "Jill's windling")).system.languages).toBe("Dwarven, Windling");
    await expectText(player.page.locator(".ed-character"), "Combat flight35", "Astral-sensitive sight");
  });

  test("a rule violation is shown at its control, and choices persist across pages and after closing", async ({
    join,
  }) => {
    const player = await join("player1");
    const creationWindow = await openCreationWindow(player);
    await getButton(creationWindow, "Troll").click();
    await getButton(creationWindow, /^Thief/).click();
    await expectText(creationWindow.locator("footer"), "The Thief Discipline is closed to the Troll race.");
    await getButton(creationWindow, /^Wizard/).click();
    await getButton(creationWindow, "Human").click();

    await selectTab(creationWindow, "Attributes");
    await player.queueDice(
      ...Array(6)
        .fill("1/6 4/6 4/6 4/6")
        .map((dice, index) => (index ? dice : "6/6 6/6 5/6 1/6")),
    );
    await getButton(creationWindow, "Roll dice").click();
    await expectText(player.getCard(0), "17 · 12 · 12");
    await getButton(creationWindow.getByRole("group", { name: "Charisma" }), "17").click();
    await selectTab(creationWindow, "Talents");
    await selectRank(creationWindow, "Versatility", 1);
    for (const name of ["Taunt", "Climbing"]) await selectRank(creationWindow, name, 1);
    await expectText(creationWindow.locator(".ed-row", { hasText: "Taunt" }), "Each rank of Versatility opens one");
    await selectRank(creationWindow, "Taunt", 1);

    await closeWindow(creationWindow);
    expect((await getActorSource(player, "New Adept")).items).toEqual([]);
    await getButton(player.page, "Create character").click();
    await selectTab(creationWindow, "Gear");
    await getButton(creationWindow, "Finish").click();
    await expectText(creationWindow.locator("footer"), "Rank Points to assign: 6");
    for (const name of ["Spellcasting", "Thread Weaving"]) await selectRank(creationWindow, name, 3);
    for (const page of ["Spells", "Skills"]) {
      await selectTab(creationWindow, page);
      await getButton(creationWindow, "Suggest").click();
    }
    await getButton(creationWindow, "One of my own").click();
    await commitInput(creationWindow.getByLabel("Your own Artisan skill"), "Knot <work>");
    await selectTab(creationWindow, "Gear");
    await getButton(creationWindow, "Finish").click();
    await expectActorData(player, "New Adept", {
      cha: { value: 17 },
      per: { value: 12 },
      talents: { climbing: { rank: 1 }, "knot-work": { rank: 1 } },
    });
    expect((await getActorSource(player, "New Adept")).items.filter((item) => item.type === "spell")).toHaveLength(5);
  });

  test("quick build creates a character of any Circle, whose race sets its tokens' vision", async ({ join }) => {
    const gm = await join("gm");
    const creationWindow = await openCreationWindow(gm);
    await getButton(creationWindow, "Dwarf").click();
    await getButton(creationWindow, "Weaponsmith").click();
    await creationWindow.getByLabel("Circle").fill("15");
    await getButton(creationWindow, "Make one for me").dblclick();
    await expectText(creationWindow, "Circle 15", "Durability");
    await getButton(creationWindow, "Finish").dblclick();
    await expectCount(creationWindow, 0);
    await expectActorData(gm, "New Adept", {
      circle: 15,
      talents: { durability: { rank: 13 } },
      legend: { current: 0 },
    });
    const { prototypeToken, items } = await getActorSource(gm, "New Adept");
    expect([prototypeToken.sight, items.filter((item) => item.type === "race").length]).toEqual([
      { enabled: true, visionMode: "darkvision", range: 250 },
      1,
    ]);
    await closeWindow(gm.page.locator(".ed-character"));

    await (await gm.findPackEntry("Races", "Elf")).dragTo((await gm.openSheet("Odo Quill")).locator(".ed-tabs"));
    await expect
      .poll(() => gm.runInPage(() => canvas.scene.tokens.getName("Odo Quill").sight.visionMode))
      .toBe("lowLight");
  });

  test("a windling's astral sight lists the tokens within 10 yards, except hidden ones", async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player1")];
    await (
      await player.findPackEntry("Races", "Windling")
    ).dragTo((await player.openSheet("Kessa Vorn")).locator(".ed-tabs"));
    await gm.runInPage(() => canvas.scene.tokens.getName("Ilvane").update({ hidden: true }));
    await player.getToken("Ilvane").waitFor({ state: "hidden" });
    await player.queueDice("8/8 1/8", "1/8");
    for (const index of [0, 1]) {
      await getButton(player.page, /^Roll Astral-sensitive sight/).click();
      await player.getCard(index).waitFor();
    }
    await expectText(gm.getCard(0), "Astral imprints: Borrun Ashhand, Odo Quill, Bog Gob 1 ");
    await expectText(gm.getCard(1), "No astral imprints", "1 Strain");
  });
});
