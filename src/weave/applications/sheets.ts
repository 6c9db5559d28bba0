import { WEAVE_PACK_NAME } from "../data/pack.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { SYSTEM_ID, getTemplatePath } from "../../platform/system.ts";
import { getDatasetValue } from "../../applications/shared/dom.ts";
import { loadPartials } from "../../applications/shared/templates.ts";
import { EarthdawnActorSheet, loadSheetBehaviour } from "../../applications/actor/actor-sheet.ts";
import { createActions, type ActionHandler } from "../../applications/shared/actions.ts";
import { EarthdawnItemSheet } from "../../applications/item/item-sheet.ts";
import type { PartViews } from "../../applications/shared/incremental-sheet-mixin.ts";
import type * as WeaveModule from "./index.ts";

/**
 * Sheet classes of weave magic. Their view models and action handlers are imported when the first sheet is rendered.
 */

const WEAVE_PARTIALS = ["partials/chips", "partials/stat", "weave/lists", "weave/round-order"];

let weaveModule: typeof WeaveModule;

export async function loadWeaveApplications(): Promise<typeof weaveModule> {
  [weaveModule] = await Promise.all([import("./index.ts"), loadPartials(WEAVE_PARTIALS)]);
  return weaveModule;
}

const createPartConfig = (name: string) => ({ template: getTemplatePath(name) });

const createActionHandler =
  (datasetKey: string): ActionHandler<WeaveActorSheet> =>
  ({ actor }, target, event) =>
    weaveModule.WEAVE_SHEET_ACTIONS[getDatasetValue(target, datasetKey)]?.(
      actor,
      getDatasetValue(target, "id"),
      event,
      target,
    );

abstract class WeaveActorSheet extends EarthdawnActorSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: createActions<WeaveActorSheet>({
      roll: createActionHandler("kind"),
      runMagicCommand: createActionHandler("command"),
      browseCompendium: () => game.packs.get(`${SYSTEM_ID}.${WEAVE_PACK_NAME}`)?.render(true),
      toggleEquipped: ({ actor }, target) =>
        actor.items
          .get(getDatasetValue(target, "item-id"))
          ?.update({ system: { equipped: target.ariaPressed !== "true" } }),
    }),
  };

  override async render(...args: unknown[]): Promise<this> {
    await Promise.all([loadWeaveApplications(), loadSheetBehaviour()]);
    return super.render(...args);
  }

  protected prepareViews(editable: boolean): PartViews {
    return weaveModule.prepareWeaveActorViews(this.actor, this.viewState, editable);
  }

  protected override addDroppedItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    return runAndNotifyErrors(() => weaveModule.addWeaveItem(this.actor, item));
  }
}

const SHARED_PARTS = {
  header: createPartConfig("actor/header"),
  vitals: createPartConfig("weave/vitals"),
  body: createPartConfig("actor/body"),
};

export class CasterSheet extends WeaveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["ed-character", "ed-weave-sheet"],
    position: { width: 800, height: 820 },
  };
  static override PARTS = {
    header: SHARED_PARTS.header,
    vitals: SHARED_PARTS.vitals,
    sidebar: createPartConfig("weave/sidebar"),
    body: SHARED_PARTS.body,
  };
}

export class MobSheet extends WeaveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["ed-creature", "ed-weave-sheet"],
    position: { width: 520, height: 500 },
  };
  static override PARTS = SHARED_PARTS;
}

export class BuilderSheet extends EarthdawnItemSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 580, height: 720 },
    actions: createActions<BuilderSheet>({
      finalizeSpell: ({ document }) => weaveModule.openFinalizeSpellDialog(document),
      reopenSpell: ({ document }) => document.update({ system: { fixed: false } }),
    }),
  };
  static override PARTS = { header: SHARED_PARTS.header, body: createPartConfig("weave/builder") };

  override async render(...args: unknown[]): Promise<this> {
    await loadWeaveApplications();
    return super.render(...args);
  }

  /** The most recently edited input. The cost tiles reflect its value before it is saved. */
  #activeInput?: HTMLInputElement;

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("input", ({ target }) => {
      this.#activeInput = target as HTMLInputElement;
      if (this.#activeInput.inputMode === "numeric") void this.render();
    });
  }

  protected override preparePartViews(): PartViews {
    return weaveModule.prepareBuilderViews(this.document, this.isEditable, this.#activeInput);
  }
}
