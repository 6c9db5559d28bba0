import { expect } from "vitest";
import { describeEachGeneration, getButton } from "../support/browser-test.ts";

describeEachGeneration((test) => {
  test("a prompt that grows after it opens keeps its buttons on a 1366×768 screen", async ({ join }) => {
    const gm = await join("gm");
    await gm.page.setViewportSize({ width: 1366, height: 768 });
    await gm.runInPage(() => void ui.chat.processMessage("/legend"));
    const getHeight = async () => (await gm.prompt.boundingBox()).height;
    const initialHeight = await getHeight();
    for (const checkbox of await gm.prompt.getByRole("checkbox").all()) await checkbox.check();
    await gm.prompt.locator("[name=amount]").fill("500");
    await expect.poll(getHeight).toBeGreaterThan(initialHeight);
    await expect
      .poll(async () => {
        const { y, height } = await getButton(gm.prompt, "Award").boundingBox();
        return y + height;
      })
      .toBeLessThanOrEqual(768);
  });
});
