import type { Json } from "../../shared/protocol.ts";
import { createElement } from "../../ui/dom.ts";
import { Roll } from "../dice.ts";
import { type DocumentContext, Document } from "../document.ts";
import { enrichHTML } from "../enrich.ts";
import { session, getWorldCollection } from "../environment.ts";
import { Hooks } from "../hooks.ts";
import {
  createBooleanField,
  createNullableStringField,
  createNumberField,
  createObjectField,
  createStringField,
  createStringArrayField,
} from "./common-fields.ts";
import { controlledTokens, type TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  static override defineSchema = () => ({
    type: createStringField("base"),
    system: createObjectField(),
    author: createNullableStringField(),
    timestamp: createNumberField(),
    content: createStringField(),
    speaker: createObjectField(),
    whisper: createStringArrayField(),
    blind: createBooleanField(),
    rolls: createStringArrayField(),
    sound: createNullableStringField(),
  });

  declare author: User | null;
  declare content: string;
  declare speaker: { alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  constructor(data: Json, context?: DocumentContext) {
    const rolls = ((data.rolls ?? []) as unknown[]).map((roll) =>
      typeof roll === "string" ? roll : JSON.stringify(roll),
    );
    super({ author: session.user.id, timestamp: Date.now(), ...data, rolls }, context);
  }

  /** Foundry drops a roll that it cannot deserialize. The mock throws. */
  override prepareDerivedData(): void {
    this.author = getWorldCollection<User>("User").get(String(this._source.author)) ?? null;
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromData(JSON.parse(json) as Json));
    if (this.rolls.some((roll) => !roll._evaluated))
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }

  /** Without `options`, the speaker is the first controlled token, or else the user's character. */
  static getSpeaker(options?: { actor?: Document | null; token?: Document | null }): Json {
    const token = options ? options.token : [...controlledTokens][0]?.document;
    const actor = options ? options.actor : ((token as TokenDocument | undefined)?.actor ?? session.user.character);
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: token?.name ?? actor?.name ?? session.user.name,
    };
  }

  get isAuthor(): boolean {
    return this.author === session.user;
  }
  override getUserLevel(user: User): number {
    return user === this.author ? 3 : 2;
  }

  /** A whispered roll is visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.rolls.length > 0 || this.isAuthor || this.whisper.includes(session.user._id);
  }

  get isContentVisible(): boolean {
    if (!this.rolls.length || !this.whisper.length) return this.visible;
    return this.whisper.includes(session.user._id) || (this.isAuthor && !this.blind);
  }

  async renderHTML(): Promise<HTMLElement> {
    const isContentVisible = this.isContentVisible;
    const recipientText =
      this.whisper.length && isContentVisible
        ? ` to ${this.whisper.map((id) => getWorldCollection("User").get(id)?.name).join(", ")}`
        : "";
    const element = createElement(
      "li.chat-message",
      { "data-message-id": this._id },
      createElement(
        "div.message-header",
        {},
        createElement("b", {}, (isContentVisible && this.speaker.alias) || (this.author?.name ?? "")),
        recipientText,
      ),
      Object.assign(createElement("div.message-content"), {
        innerHTML: isContentVisible ? await enrichHTML(this.content) : "???",
      }),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}
