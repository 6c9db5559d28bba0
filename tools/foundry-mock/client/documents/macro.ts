import type { Json } from "../../shared/protocol.ts";
import { notifications } from "../../ui/overlays.ts";
import { type DocumentContext, Document } from "../document.ts";
import { session, getWorldCollection } from "../environment.ts";
import { defineDirectoryFields, createNameField, createImageField, createStringField } from "./common-fields.ts";
import { ChatMessage } from "./message.ts";
import { controlledTokens } from "./scene.ts";

const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => (...args: unknown[]) => unknown;

/** Script macros only. */
export class Macro extends Document {
  static override documentName = "Macro";
  static override defineSchema = () => ({
    ...defineDirectoryFields(),
    type: createStringField("chat"),
    author: createNameField(),
    img: createImageField(),
    scope: createStringField("global"),
    command: createStringField(),
  });

  declare author: Document | null;
  declare img: string | null;
  declare command: string;

  constructor(data: Json, context?: DocumentContext) {
    super({ author: session.user.id, ...data }, context);
  }

  override prepareDerivedData(): void {
    this.author = getWorldCollection("User").get(String(this._source.author)) ?? null;
  }

  override async _preCreate(): Promise<void> {
    this.updateSource({ author: session.user.id });
  }

  get isAuthor(): boolean {
    return this.author === session.user;
  }
  get canExecute(): boolean {
    return this.visible && session.user.can("MACRO_SCRIPT");
  }

  /** Each key of `scope` becomes a variable, in addition to `speaker`, `actor`, `token`, `character` and `scope`. */
  async execute({ speaker, actor, token, ...scope }: Json = {}): Promise<unknown> {
    if (this.type !== "script") throw new Error("The mock runs only script macros.");
    if (!this.canExecute) return void notifications.warn("You may not run this macro.");
    const [controlledToken] = controlledTokens;
    const { character } = session.user;
    const variables = {
      speaker: speaker ?? ChatMessage.getSpeaker(),
      actor: actor ?? controlledToken?.actor ?? character,
      token: token ?? controlledToken ?? null,
      character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}
