import { expect, test } from "vitest";
import { startExchangeWorld } from "../support/exchanges.ts";

const GOBS = ["Bog Gob 1", "Bog Gob 2", "Bog Gob 3"];

test("a spell for one target asks which of several, and a macro is refused", async () => {
  const { world, gm } = await startExchangeWorld(["Bog Gob", "Odo Quill"]);
  const odo = gm.getActor("Odo Quill");
  await world.waitFor(gm.api.attune(odo, "mind-dagger"));
  gm.setTargets(...GOBS);
  await expect(world.waitFor(gm.api.cast(odo, "mind-dagger"))).rejects.toThrow("Mind Dagger affects one target, not 3");

  await world.waitFor(gm.api.clickItem({ actor: odo.uuid, type: "spell", contentId: "mind-dagger" }));
  const form = gm.window.document.querySelector(".ed-prompt");
  const labels = [...form.querySelectorAll(".ed-checklist label")];
  expect(labels.map((label) => label.textContent)).toEqual(GOBS);
  labels[1].click();
  form.querySelector("[type=submit]").click();
  await world.advanceClock(100);
  expect(gm.lastMessage.system.facts.targets.map(({ name }) => name)).toEqual(["Bog Gob 2"]);
});
