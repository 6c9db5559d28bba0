import { deepClone, mergeDeep } from "../../shared/json.ts";
import type { Json } from "../../shared/protocol.ts";
import { promptForNameAndType } from "../../ui/dialogs.ts";
import type { Collection } from "../collection.ts";
import { type DocumentContext, Document } from "../document.ts";
import {
  CONFIG,
  getDocumentClass,
  generation,
  hasCanvas,
  session,
  getViewedSceneId,
  getWorldCollection,
} from "../environment.ts";
import { SchemaField } from "../fields.ts";
import { i18n } from "../i18n.ts";
import { assertSupportedOptions } from "../strict.ts";
import { getProperty } from "../utils.ts";
import { defineTokenFields, defineTypedFields } from "./common-fields.ts";
import type { ActiveEffect } from "./effect.ts";
import type { Scene, TokenDocument } from "./scene.ts";

/** The base class of Actor and Item, whose `img` defaults to the result of `getDefaultArtwork`. */
class DocumentWithArtwork extends Document {
  declare img: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static getDefaultArtwork(_data: Json): { img: string | null } {
    return { img: null };
  }

  constructor(data: Json, context?: DocumentContext) {
    super({ ...data, img: data.img ?? new.target.getDefaultArtwork(data).img }, context);
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(session.manifest.documentTypes[this.documentName] ?? {})];
  }

  /** Called by a directory's create button. */
  static async createDialog(data: Json = {}, createOptions: Json = {}, options: { types?: string[] } = {}) {
    assertSupportedOptions("createDialog", options, ["types"]);
    if (options.types?.length === 0) throw new Error("The array of sub-types to restrict to must not be empty");
    const types = this.TYPES.filter((type) => type !== "base" && (options.types?.includes(type) ?? true));
    const labels = types.map((type) => [type, i18n.localize(`TYPES.${this.documentName}.${type}`)] as const);
    const nameAndType = await promptForNameAndType(this.documentName, Object.fromEntries(labels));
    return nameAndType && this.create({ ...data, ...nameAndType }, { renderSheet: true, ...createOptions });
  }

  getRollData(): unknown {
    return this.system;
  }
}

export class Item extends DocumentWithArtwork {
  static override documentName = "Item";
  static override embedded = ["ActiveEffect"];
  static override defineSchema = defineTypedFields;

  get actor(): Document | null {
    return this.parent;
  }
}

export class Actor extends DocumentWithArtwork {
  static override documentName = "Actor";
  static override embedded = ["Item", "ActiveEffect"];
  static override defineSchema = () => ({
    ...defineTypedFields(),
    prototypeToken: new SchemaField(defineTokenFields()),
  });

  declare items: Collection<Item>;
  declare statuses: Set<string>;
  declare prototypeToken: Json;

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }

  allApplicableEffects(): ActiveEffect[] {
    const usesLegacyTransferral = "legacyTransferral" in CONFIG.ActiveEffect && CONFIG.ActiveEffect.legacyTransferral;
    return [
      ...this.effects,
      ...(usesLegacyTransferral
        ? []
        : this.items.contents.flatMap((item) => item.effects.filter(({ transfer }) => transfer))),
    ];
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    // v14 calls it to resolve `@` references in effects, even if there are none.
    if (generation === 14) this.getRollData();
    const effects = this.allApplicableEffects().filter(({ active }) => active);
    this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    for (const effect of effects) effect.applyTo(this);
  }

  /**
   * Toggles the status `id` if `active` is omitted. A new effect gets all of the status's effect data.
   * Evidence: `CONFIG.StatusEffect` in the typings, client/config; `fromStatusEffect` in client/documents/active-effect.
   */
  async toggleStatusEffect(id: string, { active = !this.statuses.has(id), overlay = false } = {}): Promise<void> {
    const status = CONFIG.statusEffects.find((status) => status.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    const existingIds = this.effects.filter(({ statuses }) => statuses.has(id)).map(({ _id }) => _id);
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existingIds);
    else if (!existingIds.length) {
      const { id: _statusId, hud: _hud, statuses = [], ...effectData } = status;
      const data = mergeDeep<Json>(
        {
          ...(generation === 14 && { showIcon: 2 }),
          ...deepClone(effectData),
          name: i18n.localize(status.name),
          statuses: [...new Set([id, ...statuses])],
        },
        overlay ? { flags: { core: { overlay } } } : {},
      );
      await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
    }
  }

  /** Returns this actor's tokens in all scenes. With `linked`, it excludes a base actor's unlinked tokens. */
  private listPlacedTokens(linked: boolean): TokenDocument[] {
    const tokens = getWorldCollection<Scene>("Scene").contents.flatMap((scene) => scene.tokens.contents);
    return this.token
      ? [this.token]
      : tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /**
   * Foundry may also return unsaved copies, such as drag previews. The mock adds one for each token of a world actor.
   */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    const createUnsavedCopy = ({ _source, parent }: TokenDocument) =>
      new (getDocumentClass("Token"))({ ..._source, _id: null }, { parent }) as TokenDocument;
    return this.listPlacedTokens(linked).flatMap((token) => (this.token ? token : [createUnsavedCopy(token), token]));
  }

  /** Returns only the tokens of the viewed scene, and none if the canvas is disabled. */
  getActiveTokens(linked = false, documents = false): unknown[] {
    const tokens = this.listPlacedTokens(linked).filter(({ parent }) => hasCanvas && parent?.id === getViewedSceneId());
    return documents ? tokens : tokens.map((token) => token.object);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    if (!isBar)
      throw new Error(`The mock supports only bars in modifyTokenAttribute, but isBar is false for "${attribute}".`);
    const bar = getProperty(this.system, attribute) as { value: number; max: number };
    const requestedValue = isDelta ? bar.value + value : value;
    return this.update({ [`system.${attribute}.value`]: Math.min(Math.max(requestedValue, 0), bar.max) });
  }
}
