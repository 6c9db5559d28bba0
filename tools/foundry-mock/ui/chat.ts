import { Roll } from "../client/dice.ts";
import { ChatMessage } from "../client/documents/message.ts";
import { generation, getWorldCollection } from "../client/environment.ts";
import { Hooks } from "../client/hooks.ts";
import { CHAT_MODE, settings } from "../client/settings.ts";
import { escapeHTML } from "../client/utils.ts";
import { createElement } from "./dom.ts";
import { notifications } from "./overlays.ts";

const MODE_NAMES = ["Public", "To the GM", "Blind", "To myself"];
/** Like Foundry, the log starts with only the latest messages. */
const INITIAL_MESSAGE_COUNT = 100;

const chatLog = createElement("ol", { id: "chat-log", tabindex: "0", "aria-label": "Chat log" });
const messageElements = new Map<string, HTMLElement>();
let renderQueue = Promise.resolve();

export async function processMessage(message: string): Promise<void> {
  if (!Hooks.call("chatMessage", chatLog, message, {})) return;
  const text = message.replace(/<\/?p>/g, "");
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (formula) await new Roll(formula).toMessage();
  else if (text.startsWith("/")) throw new Error(`${text.split(" ")[0]} is not a valid chat message command.`);
  else await ChatMessage.create({ content: message });
}

function enqueueMessageRender(message: ChatMessage): Promise<void> {
  const renderMessage = async () => {
    if (!message.visible) return;
    const element = await message.renderHTML();
    const previousElement = messageElements.get(message._id);
    messageElements.set(message._id, element);
    if (previousElement) return previousElement.replaceWith(element);
    chatLog.append(element);
    requestAnimationFrame(() => (chatLog.scrollTop = chatLog.scrollHeight));
  };
  return (renderQueue = renderQueue.then(renderMessage).catch(console.error));
}

/** v14's chat input is a rich-text editor, so its text is submitted as HTML. */
function handleKeyDown(event: KeyboardEvent): void {
  const textarea = event.target as HTMLTextAreaElement;
  if (event.key !== "Enter" || event.shiftKey || !textarea.value.trim()) return;
  event.preventDefault();
  const message =
    generation === 13 ? textarea.value : `<p>${escapeHTML(textarea.value).replaceAll("\u00a0", "&nbsp;")}</p>`;
  textarea.value = "";
  processMessage(message).catch((error: Error) => notifications.error(escapeHTML(error.message)));
}

export async function renderChat(): Promise<HTMLElement> {
  Hooks.on("createChatMessage", enqueueMessageRender);
  Hooks.on("updateChatMessage", enqueueMessageRender);
  Hooks.on("deleteChatMessage", (message: ChatMessage) => messageElements.get(message._id)?.remove());
  await Promise.all(
    getWorldCollection<ChatMessage>("ChatMessage").contents.slice(-INITIAL_MESSAGE_COUNT).map(enqueueMessageRender),
  );
  const saveChatMode = (event: Event) => settings.set("core", CHAT_MODE.key, (event.target as HTMLSelectElement).value);
  return createElement(
    "div.chat",
    {},
    chatLog,
    createElement(
      "select",
      { id: "chat-mode", "aria-label": "Who sees rolls", change: saveChatMode },
      ...CHAT_MODE.values.map((value, index) =>
        createElement("option", { value, selected: value === settings.get("core", CHAT_MODE.key) }, MODE_NAMES[index]),
      ),
    ),
    createElement("textarea", {
      id: "chat-message",
      "aria-label": "Chat",
      placeholder: "/step 12 karma vs 9",
      keydown: handleKeyDown,
    }),
  );
}
