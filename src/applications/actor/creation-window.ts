import {
  applyCharacterBuild,
  getSheetChoices,
  includeOriginItems,
  requireBlankCharacter,
  rollAttributes,
} from "../../workflows/advancement/character-creation.ts";
import {
  deleteCreationDraft,
  loadCreationDraft,
  saveCreationDraft,
} from "../../workflows/advancement/creation-drafts.ts";
import { loadCatalog } from "../../workflows/compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { parseAmount, parseChoice } from "../../core/parsing.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import type { ContentCatalog } from "../../rules/creation/choices.ts";
import {
  completeDraft,
  type CreationDraft,
  refreshDraft,
  setPageEdited,
  switchAttributeMethod,
} from "../../rules/creation/draft.ts";
import { raiseBuild } from "../../rules/creation/quick-build.ts";
import { CREATION_PAGES, validateChoices } from "../../rules/creation/validation.ts";
import { suggestChoices } from "../../rules/creation/suggestions.ts";
import { ATTRIBUTES } from "../../rules/constants.ts";
import { LIMITS } from "../../rules/limits.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { getDatasetValue } from "../shared/dom.ts";
import { prepareCreationView } from "./creation-view.ts";
import { createWindowActions, PatchedWindow } from "../shared/patched-window.ts";

const getStepperBounds = (control: HTMLElement) => ({
  min: Number(getDatasetValue(control, "min")),
  max: Number(getDatasetValue(control, "max")),
});

/** The guided character creation window. It updates the actor only on finishing, and saves its draft on each render. */
class CreationWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ed-creation"],
    position: { width: 860, height: 740 },
    window: { title: "ED.Creation.title", resizable: true },
    actions: createWindowActions<CreationWindow>({
      setChoice: (app, target) =>
        app.#setChoice(getDatasetValue(target, "path"), JSON.parse(getDatasetValue(target, "value"))),
      adjustValue: (app, target) => app.#adjustStepperValue(target),
      swapAttribute: (app, target) =>
        app.#swapAttribute(getDatasetValue(target, "path"), Number(getDatasetValue(target, "value"))),
      setMethod: (app, target) => app.#setAttributeMethod(getDatasetValue(target, "value") === "dice"),
      suggest(app) {
        const draft = app.#draft;
        if (draft.page === "review") return;
        draft.choices = suggestChoices(draft.choices, app.#catalog, [draft.page]);
        setPageEdited(draft, draft.page, false);
      },
      showPage: (app, target) =>
        app.#showPage(parseChoice(getDatasetValue(target, "value"), "Creation.title", [...CREATION_PAGES, "review"])),
      quickBuild(app) {
        completeDraft(app.#draft, app.#catalog, Math.random());
        app.#showPage(app.#findProblemPage() ?? "review");
      },
      finish(app) {
        const problemPage = app.#findProblemPage();
        return problemPage ? app.#showPage(problemPage) : app.#finishCharacter();
      },
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/creation") } };

  protected override readonly partialGroup = "creation";
  readonly #actor: AnyActor;
  readonly #draft: CreationDraft;
  baseCatalog: ContentCatalog = [];
  /** Set once the user has tried to finish. Missing choices are then shown as errors. */
  #hasAttemptedFinish = false;
  /** Set while the character is being created, and after it has been. */
  #isFinishing = false;

  constructor(actor: AnyActor) {
    super({});
    this.#actor = actor;
    this.#draft = loadCreationDraft(actor);
  }

  get #catalog(): ContentCatalog {
    return includeOriginItems(this.baseCatalog, this.#actor);
  }

  protected preparePartView(): object {
    if (!this.#isFinishing) {
      refreshDraft(this.#draft, getSheetChoices(this.#actor), this.#catalog);
      saveCreationDraft(this.#actor, this.#draft);
    }
    return prepareCreationView(this.#draft, this.#catalog, this.#hasAttemptedFinish);
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("change", (event) => {
      const input = event.target as HTMLInputElement;
      input.defaultValue = input.value;
      this.runAndRender(() => this.#saveInput(input));
    });
  }

  #saveInput(input: HTMLInputElement): void {
    const { name, value } = input;
    if (name === "circle") this.#draft.circle = parseAmount(value, this.#draft.circle, "Word.circle", LIMITS.circle);
    else if (name) this.#setChoice(name, value);
    else this.#setStepperValue(input, value);
  }

  #setChoice(path: string, value: unknown): void {
    const draft = this.#draft;
    foundry.utils.setProperty(draft.choices, path, value);
    if (draft.page !== "review") setPageEdited(draft, draft.page, true);
  }

  #getStepperValue(control: HTMLElement): number {
    return Number(foundry.utils.getProperty(this.#draft.choices, getDatasetValue(control, "path")) ?? 0);
  }

  /** Validates `rawInput` against the stepper's `data-min` and `data-max`, and stores it at its `data-path`. */
  #setStepperValue(control: HTMLElement, rawInput: unknown): void {
    const label = createLiteralLabel(getDatasetValue(control, "label"));
    const value = parseAmount(rawInput, this.#getStepperValue(control), label, getStepperBounds(control));
    this.#setChoice(getDatasetValue(control, "path"), value);
  }

  /** Adds the `data-value` of `button` to its stepper's value, within the stepper's bounds. */
  #adjustStepperValue(button: HTMLElement): void {
    const { min, max } = getStepperBounds(button);
    const value = this.#getStepperValue(button) + Number(getDatasetValue(button, "value"));
    this.#setStepperValue(button, Math.min(Math.max(value, min), max));
  }

  /** Selects points or dice. Selecting dice rolls them the first time, and again if they are already selected. */
  async #setAttributeMethod(usesDice: boolean): Promise<void> {
    const draft = this.#draft;
    const needsRoll = usesDice && !draft.inactiveMethod?.rolled;
    const rolled = needsRoll ? await rollAttributes(this.#actor) : null;
    if (usesDice !== Boolean(draft.choices.rolled)) switchAttributeMethod(draft, rolled);
    else if (rolled) {
      draft.choices.rolled = rolled;
      setPageEdited(draft, "attributes", false);
    }
  }

  /** Assigns the rolled `value` to `attributeName`. The attribute that had `value` receives the replaced value. */
  #swapAttribute(attributeName: string, value: number): void {
    const { attributes } = this.#draft.choices;
    const name = parseChoice(attributeName, "Word.attribute", ATTRIBUTES);
    const swappedAttribute = ATTRIBUTES.find((attribute) => attributes[attribute] === value) ?? name;
    this.#setChoice("attributes", { ...attributes, [swappedAttribute]: attributes[name], [name]: value });
  }

  #showPage(page: CreationDraft["page"]): void {
    this.#draft.page = page;
    this.element.querySelector(".ed-page")?.scrollTo(0, 0);
  }

  /** Returns the first page with a missing or invalid choice. From now on, missing choices are shown as errors. */
  #findProblemPage(): CreationDraft["page"] | undefined {
    this.#hasAttemptedFinish = true;
    refreshDraft(this.#draft, getSheetChoices(this.#actor), this.#catalog);
    return validateChoices(this.#draft.choices, this.#catalog).problems[0]?.page;
  }

  async #finishCharacter(): Promise<void> {
    if (this.#isFinishing) return;
    const catalog = this.#catalog;
    const build = raiseBuild(validateChoices(this.#draft.choices, catalog).build, this.#draft.circle, catalog);
    this.#isFinishing = true;
    try {
      await applyCharacterBuild(this.#actor, build);
    } catch (error) {
      this.#isFinishing = false;
      throw error;
    }
    deleteCreationDraft(this.#actor);
    windowsByActor.delete(this.#actor);
    await this.close();
  }
}

const windowsByActor = new WeakMap<AnyActor, CreationWindow>();

export async function openCreationWindow(actor: AnyActor): Promise<void> {
  requireBlankCharacter(actor);
  const creationWindow = windowsByActor.get(actor) ?? new CreationWindow(actor);
  windowsByActor.set(actor, creationWindow);
  creationWindow.baseCatalog = await loadCatalog();
  await creationWindow.render({ force: true });
}
