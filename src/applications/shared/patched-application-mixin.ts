import { bindKeyboardHandlers, patchElement } from "./dom.ts";
import { loadPartials, type PartialGroup } from "./templates.ts";

const { api } = foundry.applications;

/**
 * Base of every sheet and window: a Handlebars application whose parts are patched in place. Subclasses override
 * `preparePartView`, `attachListeners` and `patchPart` in place of Foundry's protected methods.
 *
 * In the evidence for an override, "typings" is client/applications in foundry-vtt-types, and "dnd5e" is
 * module/applications in that system.
 */
export function PatchedApplicationMixin(base: typeof api.ApplicationV2<object>) {
  abstract class PatchedApplication extends api.HandlebarsApplicationMixin(base) {
    /** The partials that this application's templates include. */
    protected abstract readonly partialGroup: PartialGroup;

    /** Returns the template context of the part `partId`. */
    protected abstract preparePartView(partId: string): object | Promise<object>;

    /** Adds listeners to `this.element`. Called each time that the window opens. */
    protected attachListeners(): void {
      bindKeyboardHandlers(this.element);
    }

    /** Updates the displayed part `element` to match `updated`. */
    protected patchPart(element: HTMLElement, updated: HTMLElement): void {
      patchElement(element, updated);
    }

    /**
     * Supplies each template's data. Unlike `_prepareContext`, it runs only for a part that is about to be rendered, so
     * an unchanged part costs no time. Evidence: typings api/handlebars-application; dnd5e activity/activity-sheet.mjs.
     */
    protected override async _preparePartContext(partId: string): Promise<object> {
      await loadPartials(this.partialGroup);
      return this.preparePartView(partId);
    }

    /**
     * Patches the displayed parts, and passes only new parts to Foundry. An update from another client then discards
     * neither half-typed text, an open editor nor a click in progress. Evidence: typings api/handlebars-application;
     * dnd5e api/application-v2-mixin.mjs.
     */
    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const newParts = Object.entries(result).filter(([partId, updated]) => {
        updated.dataset.part = partId;
        const element = content.querySelector<HTMLElement>(`:scope > [data-part="${partId}"]`);
        if (element) this.patchPart(element, updated);
        return !element;
      });
      super._replaceHTML(Object.fromEntries(newParts), content, options);
    }

    /**
     * Provides keyboard use, and the input, drag and paste events that `actions` does not cover. Evidence: typings
     * api/application; dnd5e actor/character-sheet.mjs.
     */
    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.attachListeners();
    }
  }
  return PatchedApplication;
}
