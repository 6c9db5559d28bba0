import { createElement } from "./dom.ts";
import { createFrame, showFrame } from "./frame.ts";

/** Foundry's built-in dialogs. */

/** Resolves to the form's values, or to null if it is closed. */
function openDialog(
  className: string,
  title: string,
  submitLabel: string,
  fields: HTMLElement[],
): Promise<FormData | null> {
  return new Promise((resolve) => {
    const closeDialog = (formData: FormData | null) => {
      frame.element.remove();
      resolve(formData);
    };
    const frame = createFrame("", { tag: "form", classes: ["question", className], window: {} }, () =>
      closeDialog(null),
    );
    frame.title.textContent = title;
    frame.content.append(...fields, createElement("button", { type: "submit" }, submitLabel));
    frame.element.addEventListener("submit", (event) => {
      event.preventDefault();
      closeDialog(new FormData(frame.element as HTMLFormElement));
    });
    showFrame(frame, { width: 320 });
    frame.content.querySelector("input")?.focus();
  });
}

/** Resolves to true if the user confirms, and to false if the window is closed. */
export const promptForConfirmation = async (title: string, question: string): Promise<boolean> =>
  (await openDialog("confirm", title, "Yes", [createElement("p", {}, question)])) !== null;

/** Resolves to a manually entered result for each of `faceCounts`. A blank input gives 0, which means a random roll. */
export async function promptForDiceResults(formula: string, faceCounts: number[]): Promise<number[]> {
  const fields = faceCounts.map((max) =>
    createElement(
      "label",
      {},
      `d${max}`,
      createElement("input", { type: "number", name: "face", min: "1", max: String(max) }),
    ),
  );
  const formData = await openDialog("roll-resolver", `Roll ${formula}`, "Submit rolls", fields);
  return formData?.getAll("face").map(Number) ?? [];
}

export async function promptForNameAndType(documentName: string, labels: Record<string, string>) {
  const options = Object.entries(labels).map(([value, label]) => createElement("option", { value }, label));
  const formData = await openDialog("create-document", `Create ${documentName}`, "Create", [
    createElement("label", {}, "Name", createElement("input", { name: "name" })),
    createElement("label", {}, "Type", createElement("select", { name: "type" }, ...options)),
  ]);
  if (!formData) return null;
  const type = formData.get("type") as string;
  return { type, name: (formData.get("name") as string) || `New ${labels[type]}` };
}
