import { ActionError } from "../../core/action-error.ts";
import { parseAmount } from "../../core/parsing.ts";
import { UNSIGNED_BOUNDS } from "../../core/schema.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { hasRelativeAmount } from "../shared/amount-input.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { getTemplatePath } from "../../platform/system.ts";
import type { ControlView } from "../shared/form-controls.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { PatchedWindow } from "../shared/patched-window.ts";

export type FormValues = Partial<Record<string, string>>;

/** One checkbox of a checklist. Its form fields are `selected-<index>` and, if the list has `hasExtraInputs`, `extra-<index>`. */
export interface ChecklistOption {
  index: number;
  name: string;
  img: string;
  checked: boolean;
  /** A caption beside the option, which names the group that starts with it. */
  note?: string;
}

export interface PromptConfig {
  title: string;
  text?: string;
  /** The window is the form, so a control must not be named after an element property, such as `id` or `style`. */
  controls?: ControlView[];
  /** A list with `isSingleChoice` has radio buttons, and submits the index of the checked one as `choice`. */
  checklists?: { title: string; hasExtraInputs?: boolean; isSingleChoice?: boolean; options: ChecklistOption[] }[];
  /** Submit buttons. Enter activates the first. */
  buttons: { label: string; value?: string; karma?: boolean }[];
  /**
   * Returns preview HTML, re-rendered on each input. A button in it with the action `fillForm` fills the form with
   * its `data-values` (a JSON object).
   */
  preview?: (values: FormValues) => Promise<string>;
  /** If it throws an `ActionError`, the dialog shows the message and stays open. */
  submit: (values: FormValues, buttonValue: string) => Promise<unknown>;
}

/**
 * A small form dialog. It calls `submit` only when a submit button is activated, so closing it has no effect. Unlike
 * DialogV2, it stays open to show why the input was rejected.
 */
class PromptWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ed-prompt"],
    position: { width: 400 },
    form: {
      handler(this: PromptWindow, { submitter }: SubmitEvent) {
        return runAndNotifyErrors(() => this.#submitForm(submitter?.getAttribute("value") ?? ""));
      },
    },
    actions: {
      fillForm(this: PromptWindow, _event: MouseEvent, target: HTMLElement) {
        this.#fillForm(JSON.parse(getDatasetValue(target, "values")) as Record<string, string>);
      },
    },
  };
  static override PARTS = { form: { template: getTemplatePath("apps/prompt") } };

  readonly #config: PromptConfig;
  #isSubmitting = false;

  constructor(config: PromptConfig) {
    super({});
    this.#config = config;
  }

  override get title(): string {
    return this.#config.title;
  }

  get #form(): HTMLFormElement {
    return this.element as HTMLFormElement;
  }

  protected preparePartView(): object {
    return { ...this.#config, preview: this.#config.preview !== undefined };
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as FormControlElement;
      // An extra implies that its row is selected.
      if (name.startsWith("extra-") && value) this.#getInput(name.replace("extra", "selected")).checked = true;
      void this.#renderPreview();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    void runAndNotifyErrors(() => this.#renderPreview());
    // Foundry positions a window only when it renders, so a growing preview would push the buttons off screen.
    const content = this.element.querySelector(".ed-prompt-body");
    if (content) new ResizeObserver(() => this.rendered && this.setPosition({})).observe(content);
  }

  #getInput(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  /** Returns the form's values. A change such as "+5" is added to its input's initial value or numeric placeholder. */
  #readValues(): FormValues {
    const values = Object.fromEntries(new FormData(this.#form)) as FormValues;
    for (const { name = "", label } of this.#config.controls?.filter(({ numeric }) => numeric) ?? []) {
      const input = this.#getInput(name);
      const baseValue = Number(input.defaultValue || input.placeholder);
      // With a base of 0 a change equals its result, which may be a negative modifier.
      if (!hasRelativeAmount(input) || baseValue === 0) continue;
      const what = createLiteralLabel(label);
      if (Number.isNaN(baseValue)) throw new ActionError("noBaseValue", { what, text: input.value });
      values[name] = String(parseAmount(input.value, baseValue, what, UNSIGNED_BOUNDS));
    }
    return values;
  }

  #fillForm(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values))
      Object.assign(this.#getInput(name), { value, defaultValue: value });
    this.focusFirstControl();
    void this.#renderPreview();
  }

  focusFirstControl(): void {
    const control =
      this.element.querySelector<HTMLInputElement>("[autofocus]") ??
      this.element.querySelector<HTMLElement>("[type=submit]");
    control?.focus();
    if (control && "select" in control) (control as HTMLInputElement).select();
  }

  async #runWithErrorDisplay(action: (values: FormValues) => Promise<unknown>): Promise<void> {
    const errorElement = this.element.querySelector(".ed-error");
    try {
      await action(this.#readValues());
      errorElement?.replaceChildren();
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      errorElement?.replaceChildren(error.message);
    }
  }

  #renderPreview(): Promise<void> {
    const output = this.element.querySelector(".ed-preview");
    output?.classList.add("stale");
    return this.#runWithErrorDisplay(async (values) => {
      if (!output || !this.#config.preview) return;
      output.innerHTML = await this.#config.preview(values);
      output.classList.remove("stale");
    });
  }

  async #submitForm(buttonValue: string): Promise<void> {
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    let succeeded = false;
    try {
      await this.#runWithErrorDisplay(async (values) => {
        await this.#config.submit(values, buttonValue);
        succeeded = true;
      });
    } finally {
      this.#isSubmitting = succeeded;
    }
    if (succeeded) await this.close();
  }
}

/** Opens a form dialog. Resolves once it is rendered, not when it is submitted. */
export async function openPrompt(config: PromptConfig): Promise<void> {
  const promptWindow = new PromptWindow(config);
  await promptWindow.render({ force: true });
  promptWindow.focusFirstControl();
}

export function openConfirmPrompt(
  title: string,
  text: string,
  buttonLabelKey: string,
  submit: () => Promise<unknown>,
): Promise<void> {
  return openPrompt({ title, text, buttons: [{ label: t(buttonLabelKey) }], submit });
}
