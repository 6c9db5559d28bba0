import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type ActionHandler, isIgnoredClick } from "./actions.ts";
import { PatchedApplicationMixin } from "./patched-application-mixin.ts";
import type { PartialGroup } from "./templates.ts";

/** Base class of the windows that are not document sheets. Each has a single part. */
export abstract class PatchedWindow extends PatchedApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { classes: [SYSTEM_ID] };

  protected readonly partialGroup: PartialGroup = "form";

  /** Runs `action`, shows any error as a notification, and re-renders. */
  runAndRender(action: () => unknown): void {
    void runAndNotifyErrors(action).then(() => this.render());
  }
}

/** Converts `handlers` to ApplicationV2 actions that re-render the window afterwards. */
export function createWindowActions<Application extends PatchedWindow>(
  handlers: Record<string, ActionHandler<Application>>,
) {
  const wrapHandler = (handler: ActionHandler<Application>) =>
    function (this: Application, event: MouseEvent, target: HTMLElement): void {
      if (!isIgnoredClick(event, target)) this.runAndRender(() => handler(this, target, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrapHandler(handler)]));
}
