import type { Json } from "../../shared/protocol.ts";
import { applyDelta } from "../../shared/store.ts";
import type { Collection } from "../collection.ts";
import { Document } from "../document.ts";
import { generation, getDocumentClass, session, getViewedSceneId, getWorldCollection } from "../environment.ts";
import { ArrayField, NumberField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import type { TypeDataModel } from "../data-model.ts";
import { StrictObject, createStrictProxy } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { deepClone, getProperty } from "../utils.ts";
import {
  defineDirectoryFields,
  createBooleanField,
  createNullableStringField,
  createNumberField,
  createObjectField,
  createImageField,
  createStringField,
  defineTokenFields,
} from "./common-fields.ts";

export const GRID_SIZE = 100;
/** Scene collections that the mock stores but never renders. */
const UNRENDERED_COLLECTIONS = ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "walls"];
const createObjectArrayField = () => new ArrayField(createObjectField());
export const controlledTokens = new Set<Token>();

/** The placeable object of a TokenDocument, which users control and target. */
export class Token extends StrictObject {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    super();
    this.document = document;
  }

  get id(): string {
    return this.document._id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get controlled(): boolean {
    return controlledTokens.has(this);
  }
  get center(): { x: number; y: number } {
    return { x: this.document.x + GRID_SIZE / 2, y: this.document.y + GRID_SIZE / 2 };
  }

  #setMembership(tokens: Set<unknown>, isMember: boolean, releaseOthers: boolean): void {
    if (releaseOthers) tokens.clear();
    if (isMember) tokens.add(this);
    else tokens.delete(this);
    Hooks.callAll("preview.tokenStateChanged");
  }

  control({ releaseOthers = true } = {}): void {
    this.#setMembership(controlledTokens, this.document.isOwner, releaseOthers);
  }
  release(): void {
    this.#setMembership(controlledTokens, false, false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    this.#setMembership(session.user.targets, targeted, releaseOthers);
  }
}

const tokenObjects = new WeakMap<TokenDocument, Token>();
const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  static override defineSchema = () => ({
    ...defineTokenFields(),
    actorId: createNullableStringField(),
    delta: createObjectField(),
    detectionModes: createObjectArrayField(),
    elevation: createNumberField(),
    hidden: createBooleanField(),
    x: createNumberField(),
    y: createNumberField(),
  });

  declare actorId: string;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare texture: { src?: string };

  get object(): Token {
    const token = tokenObjects.get(this) ?? new Token(this);
    tokenObjects.set(this, token);
    return token;
  }

  /** An unlinked token's actor shares the base actor's id, but has a uuid of its own. */
  get actor(): Actor | null {
    const base = getWorldCollection<Actor>("Actor").get(this.actorId) ?? null;
    if (!base || this.actorLink) return base;
    if (!syntheticActors.has(this))
      syntheticActors.set(this, new (getDocumentClass("Actor"))(this.buildActorSource(), { parent: this }) as Actor);
    return syntheticActors.get(this) ?? null;
  }

  /** A bar can be edited only when its value is a field of the schema. */
  getBarAttribute(name: string): { attribute: string; value: number; max: number; editable: boolean } | null {
    const { attribute } = this._source[name] as { attribute?: string | null };
    const system = this.actor?.system as TypeDataModel | undefined;
    const bar = attribute && (getProperty(system, attribute) as { value: number; max: number } | undefined);
    if (!attribute || !bar) return null;
    const field = getProperty(system?.schema, `fields.${attribute.replaceAll(".", ".fields.")}.fields.value`);
    return { attribute, value: bar.value, max: bar.max, editable: field instanceof NumberField };
  }

  /**
   * Merges the delta and the base actor as they are in memory, so the result reflects their `_initializeSource`.
   * Evidence: `applyDelta(delta, baseActor)` in the typings, common/documents/actor-delta.
   */
  buildActorSource(): Json {
    const baseActor = getWorldCollection("Actor").get(String(this._source.actorId));
    return baseActor ? applyDelta(baseActor.toObject(), this._source) : {};
  }

  /** Foundry's `delta` is an ActorDelta document. The mock exposes only its source data, and throws on the rest. */
  protected override initialize(): void {
    super.initialize();
    const getSource = () => this._source.delta;
    const delta = {
      get _source() {
        return getSource();
      },
      get name() {
        return (getSource() as Json).name ?? null;
      },
      toObject: () => deepClone(getSource()),
    };
    Object.defineProperty(this, "delta", { value: createStrictProxy("ActorDelta", delta) });
  }

  /** Reloads the synthetic actor after a change to the base actor or to the delta. */
  refreshActor(render: boolean): void {
    const actor = syntheticActors.get(this);
    actor?.load(this.buildActorSource());
    actor?.reset();
    if (render) for (const app of Object.values(actor?.apps ?? {})) void app.render();
  }

  override getUserLevel(user: typeof session.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  static override embedded = ["Token"];
  static override defineSchema = () => ({
    ...defineDirectoryFields(),
    active: createBooleanField(),
    navigation: createBooleanField(true),
    navOrder: createNumberField(),
    initial: createObjectField(),
    environment: createObjectField(),
    ...(generation === 14 && { levels: createObjectArrayField() }),
    background: createObjectField(),
    backgroundColor: createStringField("#999999"),
    foreground: createImageField(),
    foregroundElevation: createNumberField(null),
    fog: createObjectField(),
    ...Object.fromEntries(UNRENDERED_COLLECTIONS.map((name) => [name, createObjectArrayField()])),
    width: createNumberField(4000),
    height: createNumberField(3000),
    padding: createNumberField(0.25),
    grid: createObjectField(session.manifest.grid),
    tokenVision: createBooleanField(true),
  });

  declare tokens: Collection<TokenDocument>;
  declare background: { src?: string };
  declare width: number;
  declare height: number;

  /** Makes this the only active scene, which every client then views. */
  async activate(): Promise<void> {
    const otherActiveScenes = getWorldCollection("Scene").filter((scene) => scene !== this && scene._source.active);
    await Scene.updateDocuments([this, ...otherActiveScenes].map(({ _id }) => ({ _id, active: _id === this._id })));
  }

  async view(): Promise<void> {
    session.sceneId = this._id;
    controlledTokens.clear();
    Hooks.callAll("preview.tokenStateChanged");
    Hooks.callAll("canvasReady");
  }
}

type Point = { x: number; y: number };
export const getViewedScene = (): Scene | null =>
  getWorldCollection<Scene>("Scene").get(getViewedSceneId() ?? "") ?? null;
const listPlaceables = () => getViewedScene()?.tokens.map((token) => token.object) ?? [];

/** The cost of a diagonal move in squares, indexed by `CONST.GRID_DIAGONALS`. Index 0 is the default. */
const DIAGONAL_COSTS = [1, Math.SQRT2, 1.5, 2];

/** Measures in whole grid squares, not by Euclidean distance. */
function measurePath([from, to]: [Point, Point]): { distance: number } {
  const { distance, diagonals = 0 } = session.manifest.grid;
  const getGridIndex = (coordinate: number) => Math.floor(coordinate / GRID_SIZE);
  const [dx, dy] = [
    Math.abs(getGridIndex(to.x) - getGridIndex(from.x)),
    Math.abs(getGridIndex(to.y) - getGridIndex(from.y)),
  ];
  return { distance: (Math.abs(dx - dy) + Math.min(dx, dy) * (DIAGONAL_COSTS[diagonals] ?? NaN)) * distance };
}

/** `isEnabled` is false with `&canvas=off`. The canvas then has no scene, tokens or grid. */
export const createCanvas = (isEnabled: boolean) =>
  createStrictProxy("canvas", {
    get scene() {
      return isEnabled ? getViewedScene() : null;
    },
    tokens: isEnabled
      ? createStrictProxy("canvas.tokens", {
          get placeables() {
            return listPlaceables();
          },
          get controlled() {
            return listPlaceables().filter((token) => token.controlled);
          },
        })
      : undefined,
    get grid() {
      return isEnabled && getViewedScene() ? createStrictProxy("canvas.grid", { measurePath }) : null;
    },
  });
