import { ActionError } from "../core/action-error.ts";

/** Notifications are rendered as HTML, and `message` may contain user input, so it is escaped. */
export const notifyWarning = (message: string): void =>
  void ui.notifications.warn(foundry.utils.escapeHTML(message), { console: false });

export const notifyInfo = (message: string): void =>
  void ui.notifications.info(foundry.utils.escapeHTML(message), { console: false });

/**
 * Runs `action`, and returns null if it throws. An `ActionError` is shown as a warning; any other error is logged and
 * shown as an error.
 */
export async function runAndNotifyErrors<Result>(action: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await action();
  } catch (error) {
    // The page that has become the writer repeats an automatic job.
    if (error instanceof ActionError && error.reason === "writerChanged") return null;
    if (error instanceof ActionError) notifyWarning(error.message);
    else {
      console.error(error);
      ui.notifications.error(foundry.utils.escapeHTML(new ActionError("failed", { message: String(error) }).message), {
        console: false,
      });
    }
    return null;
  }
}
