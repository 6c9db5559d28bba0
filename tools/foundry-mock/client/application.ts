import { mergeDeep } from "../shared/json.ts";
import type { Json } from "../shared/protocol.ts";
import { type Frame, createFrame, showFrame, setPosition } from "../ui/frame.ts";
import { notifications } from "../ui/overlays.ts";
import { EventEmitter } from "./event-emitter.ts";
import { bindFormSubmission, type FormConfiguration } from "./form-submission.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { assertSupportedOptions } from "./strict.ts";
import { randomID } from "./utils.ts";

type ActionHandler = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions extends Json {
  tag: string;
  classes: string[];
  window: { resizable?: boolean; title?: string };
  position: { width?: number; height?: number };
  actions: Partial<Record<string, ActionHandler>>;
  form?: FormConfiguration;
}

export interface RenderOptions extends Json {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

export const instances = new Map<string, ApplicationV2>();

/** Members of ApplicationV2 in v13 or v14 that the mock would not read or call. */
const RESERVED_MEMBERS =
  `parent children state form window position minimized classList hasFrame tabGroups submit minimize maximize
  changeTab _preFirstRender _postRender _attachPartListeners _configureRenderParts _getHeaderControls`.split(/\s+/);

const getInheritanceChain = (Class: object): { name: string; DEFAULT_OPTIONS?: Json }[] =>
  Class === EventEmitter
    ? []
    : [Class as { name: string }, ...getInheritanceChain(Object.getPrototypeOf(Class) as object)];

/** Merges `DEFAULT_OPTIONS` along the inheritance chain, then `instanceOptions`. `classes` are concatenated. */
function mergeApplicationOptions(Class: object, instanceOptions: Json): ApplicationOptions {
  const declaringClasses = getInheritanceChain(Class).filter((Ancestor) => Object.hasOwn(Ancestor, "DEFAULT_OPTIONS"));
  const optionsChain = [
    ...declaringClasses.toReversed().map(({ DEFAULT_OPTIONS = {} }) => DEFAULT_OPTIONS),
    instanceOptions,
  ];
  const merged = optionsChain.reduce((result, options) => mergeDeep(result, options), {});
  assertSupportedOptions("an application", merged, [
    "id",
    "tag",
    "classes",
    "window",
    "position",
    "actions",
    "form",
    "document",
  ]);
  return { ...merged, classes: optionsChain.flatMap(({ classes = [] }) => classes as string[]) } as ApplicationOptions;
}

export class ApplicationV2 extends EventEmitter {
  static DEFAULT_OPTIONS: Json = { tag: "div", window: {}, position: {}, actions: {} };

  readonly options: ApplicationOptions;
  readonly #id = randomID();
  #frame: Frame | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Json = {}) {
    super();
    this.options = mergeApplicationOptions(this.constructor, options);
  }

  get id(): string {
    return (this.options.id as string | undefined)?.replace("{id}", this.#id) ?? `app-${this.#id}`;
  }
  get title(): string {
    const { title } = this.options.window;
    return title && i18n.has(title) ? i18n.localize(title) : (title ?? "");
  }
  get element(): HTMLElement {
    return this.#frame?.element as HTMLElement;
  }
  get rendered(): boolean {
    return this.#frame !== null;
  }

  /** Serializes renders and closes: `task` starts after the previous one has settled. */
  #enqueue(task: () => Promise<void>): Promise<this> {
    const completion = this.#queue.then(task);
    this.#queue = completion.catch(() => null);
    return completion.then(() => this);
  }

  render(optionsOrForce: RenderOptions | boolean = {}, extraOptions: RenderOptions = {}): Promise<this> {
    const options: RenderOptions =
      typeof optionsOrForce === "boolean" ? { ...extraOptions, force: optionsOrForce } : { ...optionsOrForce };
    assertSupportedOptions("render", options, ["force", "parts", "pageId", "window"]);
    return this.#enqueue(async () => {
      this.#assertNoReservedMembers();
      try {
        this._canRender();
      } catch (error) {
        return void notifications.warn((error as Error).message);
      }
      options.isFirstRender = !this.#frame;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (options.isFirstRender && !options.force) return;
      await this._preRender(context, options);
      const result = await this._renderHTML(context, options);

      const frame = (this.#frame ??= this.#createFrame());
      frame.title.textContent = this.title;
      this._replaceHTML(result, frame.content, options);
      if (options.force) showFrame(frame, this.options.position);
      instances.set(this.id, this);
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#emitEvent("render", frame.element, context, options);
    });
  }

  /** Dispatches `event`, and calls the hook `<event><class name>` for each class in the inheritance chain. */
  #emitEvent(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of getInheritanceChain(this.constructor)) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  /** Merges `position` with the prior one. Evidence: the typings, client/applications/api/application. */
  setPosition(position: { left?: number; top?: number } = {}): void {
    assertSupportedOptions("setPosition", position, ["left", "top"]);
    if (!this.#frame) throw new Error(`${this.constructor.name}.setPosition needs a rendered window.`);
    const { element } = this.#frame;
    setPosition(element, position.left ?? element.offsetLeft, position.top ?? element.offsetTop);
  }

  #assertNoReservedMembers(): void {
    const reservedName = RESERVED_MEMBERS.find((name) => name in this);
    if (reservedName)
      throw new Error(`${this.constructor.name}.${reservedName} hides a member of Foundry's, which the mock lacks.`);
  }

  #createFrame(): Frame {
    const frame = createFrame(this.id, this.options, () => void this.close());
    frame.element.addEventListener("click", (event) => {
      const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
      if (!target) return;
      // Foundry's own close button is this action (dnd5e module/applications/compendium-browser.mjs).
      if (target.dataset.action === "close") return void this.close();
      const action = this.options.actions[target.dataset.action ?? ""];
      if (action) action.call(this, event, target);
      else this._onClickAction(event, target);
    });
    if (this.options.form) bindFormSubmission(this, frame.element, this.options.form);
    return frame;
  }

  /**
   * Receives each action that `options.actions` lacks (typings, client/applications/api/application). Foundry's own does
   * nothing.
   */
  protected _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    throw new Error(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  close(): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#frame) return;
      await this._preClose();
      this.#frame.element.remove();
      this.#frame = null;
      instances.delete(this.id);
      this._onClose();
      this.#emitEvent("close");
    });
  }

  protected _canRender(): void {}
  protected _configureRenderOptions(_options: RenderOptions): void {}
  protected async _prepareContext(_options: RenderOptions): Promise<Json> {
    return {};
  }
  protected async _preRender(_context: Json, _options: RenderOptions): Promise<void> {}
  protected async _renderHTML(_context: Json, _options: RenderOptions): Promise<Record<string, HTMLElement>> {
    return {};
  }
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...Object.values(result));
  }
  protected async _onFirstRender(_context: Json, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Json, _options: RenderOptions): Promise<void> {}
  protected async _preClose(): Promise<void> {}
  protected _onClose(): void {}
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, { template: string }> = {};

    get #parts(): Record<string, { template: string }> {
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#parts);
    }

    protected override async _preRender(context: Json, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      for (const part of Object.values(this.#parts)) assertSupportedOptions("a part", part, ["template"]);
      await loadTemplates(Object.values(this.#parts).map(({ template }) => template));
    }

    protected async _preparePartContext(_part: string, context: Json): Promise<Json> {
      return context;
    }

    protected override async _renderHTML(
      context: Json,
      { parts = [] }: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of parts) {
        const container = document.createElement("div");
        container.innerHTML = await renderTemplate(
          this.#parts[id]?.template ?? id,
          await this._preparePartContext(id, context),
        );
        if (container.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = container.firstElementChild as HTMLElement;
        element.dataset.applicationPart = id;
        rendered[id] = element;
      }
      return rendered;
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, element] of Object.entries(result)) {
        const previousElement = content.querySelector(`[data-application-part="${id}"]`);
        if (previousElement) previousElement.replaceWith(element);
        else content.append(element);
      }
    }
  };
}
