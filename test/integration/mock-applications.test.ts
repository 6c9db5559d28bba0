import { expect, test, vi } from "vitest";
import { createSampleData, startWorld } from "../support/node-world.ts";

async function joinWorld() {
  const world = startWorld({ data: createSampleData("Odo Quill") });
  return { world, window: (await world.join("gm")).window };
}

test("selectOptions escapes labels, honours `selected`, and rejects what the mock lacks", async () => {
  const { Handlebars } = (await joinWorld()).window;
  const options = [
    { value: "a", label: "<b>" },
    { value: "b", label: "B", selected: true },
  ];
  expect(Handlebars.compile("{{selectOptions options}}")({ options })).toBe(
    '<option value="a">&lt;b&gt;</option><option value="b" selected>B</option>',
  );
  expect(() => Handlebars.compile("{{selectOptions options sort=true}}")({ options })).toThrow('"sort"');
  expect(() => Handlebars.compile("{{selectOptions options}}")({ options: { a: "A" } })).toThrow("only an array");
});

test("a form application passes a submission to its handler, and stays open until the close action", async () => {
  const { world, window } = await joinWorld();
  const [handler, onClose] = [vi.fn(), vi.fn()];
  const application = new window.foundry.applications.api.ApplicationV2({ tag: "form", form: { handler } });
  application.addEventListener("close", onClose);
  const { element } = await application.render({ force: true });
  element.insertAdjacentHTML("beforeend", '<button value="ok"></button><a data-action="close"></a>');

  element.querySelector("[value=ok]").click();
  await world.settle();
  expect(handler).toHaveBeenCalledOnce();
  expect(handler.mock.contexts[0] === application).toBe(true);
  expect(handler.mock.calls[0][0].submitter.value).toBe("ok");
  expect(application.rendered).toBe(true);

  element.querySelector("a[data-action=close]").click();
  await world.settle();
  expect(application.rendered).toBe(false);
  expect(onClose).toHaveBeenCalledOnce();
  expect(() => application.addEventListener("position", onClose)).toThrow('"position"');
});
