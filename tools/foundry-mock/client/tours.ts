import DOMPurify from "dompurify";
import { createElement, createIconButton } from "../ui/dom.ts";
import { tooltip } from "../ui/overlays.ts";
import { Collection } from "./collection.ts";
import { session } from "./environment.ts";
import { i18n } from "./i18n.ts";
import { settings } from "./settings.ts";
import { assertSupportedOptions, StrictObject } from "./strict.ts";

interface TourStep {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  namespace: string;
  id: string;
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  canBeResumed?: boolean;
  steps: TourStep[];
}

const getTourProgress = () => settings.get("core", "tourProgress") as Partial<Record<string, number>>;
let activeTour: Tour | null = null;

export class Tour extends StrictObject {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static get tourInProgress(): boolean {
    return activeTour !== null;
  }
  static get activeTour(): Tour | null {
    return activeTour;
  }

  readonly config: TourConfig;
  targetElement: Element | null = null;
  #stepElements: HTMLElement[] = [];

  constructor(config: TourConfig) {
    super();
    const supportedKeys = ["namespace", "id", "title", "description", "display", "restricted", "canBeResumed", "steps"];
    assertSupportedOptions("a tour", config, supportedKeys);
    for (const step of config.steps)
      assertSupportedOptions("a tour's step", step, [
        "id",
        "title",
        "content",
        "selector",
        "tooltipDirection",
        "restricted",
      ]);
    this.config = structuredClone(config);
  }

  get key(): string {
    return `${this.config.namespace}.${this.config.id}`;
  }
  get title(): string {
    return i18n.localize(this.config.title);
  }
  get steps(): TourStep[] {
    return this.config.steps.filter(({ restricted }) => !restricted || session.user.isGM);
  }
  get stepIndex(): number {
    return getTourProgress()[this.key] ?? -1;
  }
  get currentStep(): TourStep | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    const { UNSTARTED, IN_PROGRESS, COMPLETED } = Tour.STATUS;
    return this.stepIndex < 0 ? UNSTARTED : this.currentStep ? IN_PROGRESS : COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.currentStep && this.config.canBeResumed ? this.stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  exit(): void {
    void this._postStep();
    activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (activeTour && activeTour !== this) throw new Error("Another tour is in progress.");
    if (this.currentStep) await this._postStep();
    await settings.set("core", "tourProgress", { ...getTourProgress(), [this.key]: index });
    const step = this.currentStep;
    if (!step) return this.exit();
    // oxlint-disable-next-line typescript/no-this-alias
    activeTour = this;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (!step.selector || this.targetElement) return this._renderStep();
    this.exit();
    throw new Error(`The tour's target ${step.selector} is not on screen.`);
  }

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  protected async _preStep(): Promise<void> {}
  protected async _postStep(): Promise<void> {
    for (const element of this.#stepElements) element.remove();
  }

  /** An overlay blocks the page, as in Foundry. */
  protected async _renderStep(): Promise<void> {
    const { title, content } = this.currentStep as TourStep;
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const targetBounds = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 3);
    const { left, top, width, height, bottom } = targetBounds;
    const positionStyle = `left: ${Math.min(left, innerWidth - 340)}px; top: ${Math.min(bottom + 12, innerHeight - 220)}px`;
    this.#stepElements = [
      createElement("div.tour-overlay"),
      createElement("div.tour-fadeout", {
        style: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`,
      }),
      createElement(
        "aside.tour",
        { style: positionStyle, "aria-label": this.title },
        createElement("b.step-title", {}, i18n.localize(title)),
        Object.assign(createElement("p.content"), { innerHTML: DOMPurify.sanitize(i18n.localize(content)) }),
        createIconButton("fa-xmark", "Exit tour", () => this.exit()),
        this.stepIndex > 0 && createIconButton("fa-chevron-left", "Previous step", () => this.previous()),
        createIconButton("fa-chevron-right", this.hasNext ? "Next step" : "Finish tour", () => this.next()),
      ),
    ];
    tooltip.deactivate();
    tooltip.element = this.targetElement;
    document.body.append(...this.#stepElements);
  }
}

export const tours = Object.assign(new Collection<Tour>(), {
  register(namespace: string, id: string, tour: Tour): void {
    Object.assign(tour.config, { namespace, id });
    if (tours.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered.`);
    tours.set(tour.key, tour);
  },
});
