import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors, notifyInfo } from "../../platform/notifications.ts";
import { mapFromKeys } from "../../rules/constants.ts";
import { SYSTEM_ID, getTemplatePath } from "../../platform/system.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import type * as BehaviourModule from "./sheet-behaviour.ts";
import { IncrementalSheetMixin, type PartViews } from "../shared/incremental-sheet-mixin.ts";
import type * as ViewModule from "./views/index.ts";
import type { SheetViewState } from "./views/common.ts";
import { prepareLimitedView } from "./views/limited.ts";
import { loadPartials } from "../shared/templates.ts";

const RENDER_DELAY_MS = 40;
const createPartConfig = (name: string) => ({ template: getTemplatePath(`actor/${name}`) });

interface RenderOptions {
  force?: boolean;
  window?: object;
}

let behaviour: typeof BehaviourModule;

/** Imports what an open actor sheet does. Each sheet class awaits this before it renders. */
export const loadSheetBehaviour = async (): Promise<unknown> => (behaviour ??= await import("./sheet-behaviour.ts"));

export abstract class EarthdawnActorSheet extends IncrementalSheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "ed-sheet"],
    window: { resizable: true },
  };

  protected readonly partialGroup = "actor";
  /** The scheduled render, with the merged options of the calls that it batches. */
  #pendingRender: { options: RenderOptions; promise: Promise<unknown> } | undefined;
  /** This user's UI state, such as the active tab. Not persisted. */
  readonly viewState: SheetViewState = { tab: "", editing: null, ledgerPages: 1, filter: "" };

  protected abstract prepareViews(editable: boolean): PartViews;

  /** Batches unforced renders for `RENDER_DELAY_MS`, so that the chat card that reports a change renders first. */
  override render(...[optionsOrForce, legacyOptions]: unknown[]): Promise<this> {
    const options = (
      typeof optionsOrForce === "boolean"
        ? { ...(legacyOptions as object), force: optionsOrForce }
        : { ...(optionsOrForce as object) }
    ) as RenderOptions;
    if (options.force) return super.render(options);
    this.#pendingRender ??= {
      options,
      promise: new Promise((resolve) => setTimeout(resolve, RENDER_DELAY_MS)).then(() => {
        this.#pendingRender = undefined;
        // Only the last update's render context remains, and an earlier update may have renamed the actor, so always
        // set the title.
        return super.render({ ...options, window: { title: this.title, ...options.window } });
      }),
    };
    Object.assign(this.#pendingRender.options, options);
    return this.#pendingRender.promise.then(() => this);
  }

  protected preparePartViews(): PartViews {
    const { actor, isEditable } = this;
    const blankViews = mapFromKeys(Object.keys((this.constructor as typeof CharacterSheet).PARTS), () => ({
      blank: true,
    }));
    // Foundry shows all rendered content to a user with Limited permission.
    return {
      ...blankViews,
      ...(actor.limited ? { header: prepareLimitedView(actor) } : this.prepareViews(isEditable)),
    };
  }

  /**
   * Handles each action that `DEFAULT_OPTIONS` does not list, so that its code is not fetched at start. Evidence: typings
   * api/application.
   */
  protected override _onClickAction(
    event: PointerEvent,
    target: foundry.applications.api.ApplicationV2.ActionTarget,
  ): void {
    const handler = behaviour.SHEET_ACTIONS[target.dataset.action];
    if (!handler) super._onClickAction(event, target);
    else if (event.button === 0) handler.call(this, event, target);
  }

  protected saveInput(input: FormControlElement): Promise<unknown> {
    return behaviour.saveActorInput(this.actor, input);
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.matches(".ed-filter input")) behaviour.updateViewState(this, { filter: input.value });
    });
    for (const eventType of ["pointerover", "focus"])
      this.element.addEventListener(eventType, ({ target }) => this.#setSummaryTooltip(target as HTMLElement), {
        capture: true,
      });
  }

  /** Sets the item's summary as the tooltip of `link`, lazily on hover or focus. */
  #setSummaryTooltip(link: HTMLElement): void {
    const item = link.matches("[data-action=openItem]") && this.actor.items.get(getDatasetValue(link, "item-id"));
    const summary: unknown = item && foundry.utils.getProperty(item._source.system, "summary");
    if (summary && typeof summary === "string") link.dataset.tooltipText = summary;
  }

  /**
   * Attunes or inscribes a dropped spell, and applies the rules for adding an item, where Foundry would only copy it.
   * Evidence for the three drop handlers: typings sheets/actor-sheet; dnd5e actor/api/base-actor-sheet.mjs.
   */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const spellDrop = behaviour.handleSpellDrop(this.actor, item, event);
    if (spellDrop) return runAndNotifyErrors(() => spellDrop.then(() => null));
    return item.parent?.uuid === this.actor.uuid ? super._onDropItem(event, item) : this.addDroppedItem(item);
  }

  /** Adds an item that was dropped from outside this actor. */
  protected async addDroppedItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    const addedItem = await runAndNotifyErrors(() => behaviour.addItem(this.actor, item));
    if (addedItem && !/race|discipline/.test(item.type))
      notifyInfo(t("Sheet.added", { item: item.name, name: this.actor.name }));
    return addedItem;
  }

  #rejectDrop(droppedDocument: { name: string }): Promise<null> {
    return runAndNotifyErrors(() =>
      Promise.reject<null>(
        new ActionError("cannotHold", {
          name: createLiteralLabel(this.actor.name),
          item: createLiteralLabel(droppedDocument.name),
        }),
      ),
    );
  }

  /** Tells the user that an Actor cannot be added, where Foundry would do nothing. Evidence: see `_onDropItem`. */
  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    return this.#rejectDrop(actor);
  }

  /** Tells the user that a Folder cannot be added, where Foundry would do nothing. Evidence: see `_onDropItem`. */
  protected override _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    return this.#rejectDrop(folder);
  }
}

let viewModule: typeof ViewModule;

/** A sheet whose view models are imported when it is first rendered, concurrently with its partials. */
abstract class LazyActorSheet extends EarthdawnActorSheet {
  override async render(...args: unknown[]): Promise<this> {
    const wasRendered = this.rendered;
    viewModule ??= (
      await Promise.all([import("./views/index.ts"), loadSheetBehaviour(), loadPartials(this.partialGroup)])
    )[0];
    const tabImport = viewModule.loadTabModule(this.viewState.tab);
    if (tabImport) await tabImport;
    // Do not reopen a sheet that was closed during an import.
    return wasRendered && !this.rendered ? this : super.render(...args);
  }
}

export class CharacterSheet extends LazyActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ed-character"], position: { width: 840, height: 780 } };
  static override PARTS = {
    header: createPartConfig("header"),
    vitals: createPartConfig("vitals"),
    sidebar: createPartConfig("sidebar"),
    body: createPartConfig("body"),
  };

  protected prepareViews(editable: boolean): PartViews {
    return viewModule.prepareViewsWithFallback(this.actor, editable, (snapshot) =>
      viewModule.prepareCharacterViews(this.actor, snapshot, this.viewState, editable),
    );
  }
}

export class CreatureSheet extends LazyActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ed-creature"], position: { width: 580, height: 700 } };
  static override PARTS = {
    header: createPartConfig("header"),
    vitals: createPartConfig("vitals"),
    body: createPartConfig("body"),
  };

  protected prepareViews(editable: boolean): PartViews {
    return viewModule.prepareViewsWithFallback(this.actor, editable, (snapshot) =>
      viewModule.prepareCreatureViews(this.actor, snapshot, this.viewState, editable),
    );
  }
}

/**
 * Re-renders all open actor sheets. Effect durations and the round's action depend on world time and combat, which
 * change without an actor update.
 */
export function refreshActorSheets(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof EarthdawnActorSheet) void app.render();
}
