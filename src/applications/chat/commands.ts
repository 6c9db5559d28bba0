import { rollStepCommand } from "../../workflows/checks/step-command.ts";
import { extractChatInputText } from "../../platform/compat.ts";
import { normalizeText } from "../../core/parsing.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { parseStepCommand } from "../../rules/dice/command.ts";
import { parseLegendCommand } from "../../rules/advancement/award.ts";

interface ChatCommand {
  /** `text` is what follows the command's name. */
  execute: (text: string) => Promise<unknown>;
  /** If this returns false, the command is left to Foundry and to modules. */
  isEnabled?: () => boolean;
}

const chatCommands = new Map<string, ChatCommand>([
  ["step", { execute: (text) => rollStepCommand(parseStepCommand(text)) }],
  [
    "legend",
    {
      execute: async (text) =>
        (await import("../dialogs/legend-dialogs.ts")).startLegendAward(parseLegendCommand(text)),
    },
  ],
]);

/** Adds the chat command `/name`. `name` must be in lower case. */
export function registerChatCommand(name: string, command: ChatCommand): void {
  chatCommands.set(name, command);
}

/** Handler of the `chatMessage` hook. It must return `false` synchronously to stop Foundry from posting the text. */
export function handleChatCommand(message: string): false | undefined {
  const [, name = "", text = ""] = /^\/([\p{L}-]+) ?(.*)$/u.exec(normalizeText(extractChatInputText(message))) ?? [];
  const command = chatCommands.get(name.toLowerCase());
  if (!command || command.isEnabled?.() === false) return undefined;
  void runAndNotifyErrors(() => command.execute(text));
  return false;
}
