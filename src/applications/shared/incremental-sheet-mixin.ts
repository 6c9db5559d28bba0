import { createStableId } from "../../core/ids.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { showResolvedAmount } from "./amount-input.ts";
import { type FormControlElement, getDatasetValue, findOpenEditor } from "./dom.ts";
import { PatchedApplicationMixin } from "./patched-application-mixin.ts";
import type { PartialGroup } from "./templates.ts";

/** A sheet's view models, by part id. */
export type PartViews = Record<string, object>;

type SheetClass = typeof foundry.applications.sheets.ActorSheetV2 | typeof foundry.applications.sheets.ItemSheetV2;

/** The members that a sheet implements or extends. The mixin's own type exceeds the type checker's depth limit. */
declare abstract class IncrementalSheetMembers {
  protected abstract readonly partialGroup: PartialGroup;
  /** Returns the current view model of each part. */
  protected abstract preparePartViews(): PartViews;
  protected abstract saveInput(input: FormControlElement): Promise<unknown>;
  protected attachListeners(): void;
  runEdit(control: HTMLElement, edit: () => unknown): Promise<void>;
}

type IncrementalSheetClass<Base extends SheetClass> = Omit<Base, "prototype"> & {
  PARTS: Record<string, { template: string }>;
} & (abstract new (...args: ConstructorParameters<Base>) => InstanceType<Base> & IncrementalSheetMembers);

/** Base of every sheet. It renders only the parts whose view model has changed, and saves each control individually. */
export function IncrementalSheetMixin<Base extends SheetClass>(base: Base) {
  abstract class IncrementalSheet extends PatchedApplicationMixin(
    base as unknown as typeof foundry.applications.api.ApplicationV2,
  ) {
    declare readonly document: Item.Implementation;
    declare readonly isEditable: boolean;
    readonly #renderedSignatures = new Map<string, string>();
    #views: PartViews = {};
    /** The part id of each edit that is being saved. */
    readonly #savingPartIds: string[] = [];

    protected abstract preparePartViews(): PartViews;
    protected abstract saveInput(input: FormControlElement): Promise<unknown>;

    /**
     * Renders only the parts whose view model has changed, which keeps open sheets fast in combat. Evidence: typings
     * api/handlebars-application; dnd5e calendar/calendar-hud.mjs.
     */
    protected override _configureRenderOptions(options: {
      parts?: string[];
      isFirstRender?: boolean;
      force?: boolean;
    }): void {
      super._configureRenderOptions(options);
      if (options.isFirstRender) this.#renderedSignatures.clear();
      this.#views = this.preparePartViews();
      options.parts = Object.keys(this.#views).filter((partId) => {
        // The document does not have this part's edits yet, so rendering it would revert them on screen.
        if (!options.force && this.#savingPartIds.includes(partId)) return false;
        const signature = JSON.stringify(this.#views[partId]);
        return this.#renderedSignatures.get(partId) !== signature && this.#renderedSignatures.set(partId, signature);
      });
    }

    /** Enriches rich text here, so that it is enriched only when its part is rendered. */
    protected async preparePartView(partId: string): Promise<object> {
      const { document } = this;
      const view = this.#views[partId] ?? {};
      if (!("richText" in view) || typeof view.richText !== "string") return view;
      const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(view.richText, options);
      const version = createStableId(html, JSON.stringify("editable" in view && view.editable));
      return {
        ...view,
        richText: {
          source: view.richText,
          html,
          uuid: document.uuid,
          version,
          sourceHash: createStableId(view.richText),
        },
      };
    }

    protected override patchPart(element: HTMLElement, updated: HTMLElement): void {
      const unsavedText = this.#getUnsavedDescription();
      super.patchPart(element, updated);
      if (!this.element.querySelector("prose-mirror")) this.#saveDescription(unsavedText);
    }

    /**
     * Saves the text in an open editor, which closing would discard. The "close" event comes too late to read it.
     * Evidence: typings api/application; dnd5e welcome-screen.mjs.
     */
    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      this.#saveDescription(this.#getUnsavedDescription());
    }

    /** Returns the content of the rich-text editor, if it is open and has been modified. */
    #getUnsavedDescription(): string | undefined {
      const editor = findOpenEditor(this.element);
      return editor && createStableId(editor.value) !== getDatasetValue(editor, "source-hash")
        ? editor.value
        : undefined;
    }

    /** Saves the editor's content when a tab change or closing the sheet removes the editor. */
    #saveDescription(description?: string): void {
      if (description !== undefined && this.isEditable)
        void runAndNotifyErrors(() => this.document.update({ system: { description } }));
    }

    protected override attachListeners(): void {
      super.attachListeners();
      this.element.addEventListener("change", (event) => {
        const input = event.target as FormControlElement;
        if (input.matches("[data-field], [data-counter], [data-option]")) this.#handleInputChange(input);
      });
    }

    #handleInputChange(input: FormControlElement): void {
      void this.runEdit(input, () => this.saveInput(input));
      if (input.type !== "text") return;
      const textInput = input as HTMLInputElement;
      showResolvedAmount(textInput, textInput.defaultValue);
      textInput.defaultValue = textInput.value;
    }

    /** Runs `edit`, then re-renders the part of `control`, which restores the stored values if it was rejected. */
    async runEdit(control: HTMLElement, edit: () => unknown): Promise<void> {
      const partId = getDatasetValue(control, "part");
      this.#savingPartIds.push(partId);
      if (this.isEditable) await runAndNotifyErrors(edit);
      this.#savingPartIds.splice(this.#savingPartIds.indexOf(partId), 1);
      this.#renderedSignatures.delete(partId);
      await this.render();
    }
  }
  return IncrementalSheet as unknown as IncrementalSheetClass<Base>;
}
