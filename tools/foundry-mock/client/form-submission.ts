import { assertSupportedOptions, createStrictProxy } from "./strict.ts";

export interface FormConfiguration {
  handler: (event: SubmitEvent, form: HTMLFormElement, formData: object) => unknown;
}

/**
 * Passes each submission of an application's top-level form to `form.handler`, with the application as `this`. The
 * window stays open. The mock lacks `submitOnChange`, `closeOnSubmit` and every member of FormDataExtended. Evidence:
 * `FormConfiguration` in typings client/applications/api/application; dnd5e module/applications/currency-manager.mjs.
 */
export function bindFormSubmission(application: object, element: HTMLElement, config: FormConfiguration): void {
  assertSupportedOptions("an application's form", config, ["handler"]);
  if (element.tagName !== "FORM") throw new Error('The application option "form" requires tag: "form".');
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    config.handler.call(application, event, element as HTMLFormElement, createStrictProxy("FormDataExtended", {}));
  });
}
