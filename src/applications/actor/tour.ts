import type { AnyActor } from "../../operations/actors.ts";
import { isCharacter, getControlledActors } from "../../workflows/actors.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { SheetViewState } from "./views/common.ts";

/** An introductory tour of the character sheet, built on Foundry's Tour API. */

const STEP_SELECTORS = {
  roll: ".ed-attribute .ed-roll",
  attack: ".ed-page .ed-row",
  karma: ".ed-vital.karma",
  damage: ".ed-vital.damage",
  sums: ".ed-defenses",
  tabs: ".ed-tabs",
};

interface TourSheet {
  element: HTMLElement;
  viewState: SheetViewState;
  render(options: object): Promise<unknown>;
}

class SheetTour extends foundry.nue.Tour {
  /** The actor from whose sheet the tour was started. */
  startingActor: AnyActor | undefined;

  /** The sheet of an adept that this user owns. A blank character's sheet lacks the elements that the tour targets. */
  get #sheet(): TourSheet | undefined {
    const actors = [this.startingActor ?? [], getControlledActors(), game.actors.contents].flat();
    return actors.find(canShowTour)?.sheet as TourSheet | undefined;
  }

  override get canStart(): boolean {
    return this.#sheet !== undefined;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const sheet = this.#sheet;
    if (sheet) Object.assign(sheet.viewState, { tab: "play", editing: false, filter: "" });
    await sheet?.render({ force: true });
  }

  protected override _getTargetElement(selector: string): Element | null {
    return this.#sheet?.element.querySelector(selector) ?? null;
  }
}

const canShowTour = (actor: AnyActor) =>
  isCharacter(actor) && actor.isOwner && Number(foundry.utils.getProperty(actor.system, "karma.max")) > 0;

let tour: SheetTour | undefined;

export function registerTour(): void {
  tour = new SheetTour({
    namespace: SYSTEM_ID,
    id: "sheet",
    title: "ED.Tour.title",
    description: "ED.Tour.description",
    display: true,
    steps: Object.entries(STEP_SELECTORS).map(([id, selector]) => ({
      id,
      selector,
      title: `ED.Tour.${id}.title`,
      content: `ED.Tour.${id}.text`,
    })),
  });
  game.tours.register(SYSTEM_ID, "sheet", tour);
}

/** View model of the tour button, which is highlighted until a player has started the tour once. */
export const prepareTourButtonView = (actor: AnyActor) =>
  canShowTour(actor) && { highlighted: !game.user.isGM && tour?.status === foundry.nue.Tour.STATUS.UNSTARTED };

export async function startTour(actor: AnyActor): Promise<void> {
  if (!tour || foundry.nue.Tour.tourInProgress) return;
  tour.startingActor = actor;
  await tour.start();
}
