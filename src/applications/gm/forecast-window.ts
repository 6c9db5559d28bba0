import { isOutOfAction } from "../../workflows/combat/combatants.ts";
import { ForecastRoster, type RosterEntry } from "../../workflows/combat/forecast-roster.ts";
import { SEARCHABLE_ACTOR_TYPES, loadSearchIndex } from "../../workflows/compendium/search-index.ts";
import { resolveEarthdawnActor, getPartyActors } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { hasRelativeAmount, showResolvedAmount } from "../shared/amount-input.ts";
import { isBlank } from "../../core/parsing.ts";
import { ActionError, type ActionErrorCode } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { Forecast, FORECAST_LIMITS, type ForecastSide, FORECAST_SIDES } from "../../forecast/forecast.ts";
import { searchContent, type SearchIndexEntry } from "../../rules/compendium/search.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { createCheckbox, createNumberInput, createTextInput } from "../shared/form-controls.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { formatNumber } from "../shared/format.ts";
import { prepareRosterRowView, prepareForecastReportView } from "./forecast-view.ts";
import { createWindowActions } from "../shared/patched-window.ts";
import { PagedListWindow } from "../shared/paged-list-window.ts";

/** Maximum time that the simulation blocks the main thread before it yields. */
const TIME_SLICE_MS = 12;
/** Minimum time between renders of intermediate results. */
const RENDER_INTERVAL_MS = 300;
const MAX_SEARCH_RESULTS = 6;

const getSelectedTokens = () =>
  (canvas.tokens?.controlled ?? []).map(({ document }) => document).filter((token) => resolveEarthdawnActor(token));
const getUndefeatedCombatants = (combat?: Combat.Implementation | null) =>
  combat?.combatants
    .filter((combatant) => !isOutOfAction(combatant) && !!resolveEarthdawnActor(combatant))
    .map((combatant) => combatant.token ?? combatant.actor) ?? [];

/** Creates an action that edits the roster and discards the forecast. `entry` is that of the clicked row, if any. */
const createRosterAction =
  (editRoster: (roster: ForecastRoster, entry: RosterEntry | undefined, target: HTMLElement) => void) =>
  (app: ForecastWindow, target: HTMLElement): void => {
    editRoster(app.roster, app.roster.findEntry(getDatasetValue(target, "id")), target);
    app.discardForecast();
  };

class ForecastWindow extends PagedListWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ed-forecast"],
    position: { width: 780, height: 780 },
    window: { title: "ED.Title.forecast" },
    actions: createWindowActions<ForecastWindow>({
      toggleRun: (app) => (app.#runningForecast ? (app.#runningForecast = null) : app.#runForecast()),
      addActor: (app, target) => app.#addActor(getDatasetValue(target, "id"), getDatasetValue(target, "target-side")),
      addCombatants: createRosterAction((roster) =>
        roster.addMissingActors(requireNonEmpty(getUndefeatedCombatants(ui.combat?.viewed), "noTracker"), true),
      ),
      addSelectedTokens: createRosterAction((roster) =>
        roster.addMissingActors(requireNonEmpty(getSelectedTokens(), "noFighters")),
      ),
      clearRoster: createRosterAction((roster) => roster.removeEntry()),
      removeEntry: createRosterAction((roster, entry) => entry && roster.removeEntry(entry)),
      switchSide: createRosterAction((_roster, entry) => {
        if (entry) entry.side = entry.side === "party" ? "opponents" : "party";
      }),
      toggleAbility: createRosterAction((_roster, entry, target) => {
        const contentId = getDatasetValue(target, "content-id");
        if (entry && !entry.excludedIds.delete(contentId)) entry.excludedIds.add(contentId);
      }),
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/forecast") } };

  readonly roster = new ForecastRoster();
  searchIndex: SearchIndexEntry[] = [];
  readonly #form = { text: "", fights: "10000", seed: "1", karma: true, focus: false };
  #forecast: Forecast | null = null;
  /** The forecast being simulated. Setting it to null stops the simulation. */
  #runningForecast: Forecast | null = null;

  /** Stops the simulation and clears its results. Called whenever an input changes, so that results are never stale. */
  discardForecast(): void {
    this.#forecast = this.#runningForecast = null;
  }

  protected preparePartView(): object {
    const { text, fights, seed, karma, focus } = this.#form;
    const forecast = this.#forecast;
    const { entries } = this.roster;
    const runState = this.#runningForecast
      ? "running"
      : forecast?.played === forecast?.requestedFightCount
        ? "finished"
        : "stopped";
    return {
      search: createTextInput("text", "Forecast.search", { value: text, placeholder: t("Forecast.searchHint") }),
      matches: !isBlank(text) && { results: searchContent(this.searchIndex, { text }).slice(0, MAX_SEARCH_RESULTS) },
      sides: FORECAST_SIDES.map((side) => ({
        side,
        title: t(`Forecast.${side}`),
        entries: entries.filter((rosterEntry) => rosterEntry.side === side).map(prepareRosterRowView),
      })),
      checkboxes: [createCheckbox("karma", "Forecast.karma", karma), createCheckbox("focus", "Forecast.focus", focus)],
      tactics: ["start", "attack", "talents", "end"].map((key) =>
        t(`Forecast.Tactic.${key}`, { rounds: FORECAST_LIMITS.rounds }),
      ),
      numberInputs: [
        createNumberInput("fights", "Forecast.fights", { value: fights }),
        createNumberInput("seed", "Forecast.seed", { value: seed }),
      ],
      running: this.#runningForecast && {
        completedCount: this.#runningForecast.played,
        requestedCount: this.#runningForecast.requestedFightCount,
      },
      status:
        forecast &&
        t(`Forecast.${runState}`, {
          played: formatNumber(forecast.played),
          requested: formatNumber(forecast.requestedFightCount),
        }),
      report: forecast?.played && prepareForecastReportView(forecast),
    };
  }

  protected handleInput(control: FormControlElement): void {
    const { name, value, type } = control;
    const rosterEntry = this.roster.findEntry(getDatasetValue(control, "id"));
    if (rosterEntry) rosterEntry.count = value;
    else Object.assign(this.#form, { [name]: type === "checkbox" ? (control as HTMLInputElement).checked : value });
    if (name !== "text") this.discardForecast();
  }

  /** Applies a change such as "+2" to the number that its input held when it received focus. */
  #bindRelativeAmounts(): void {
    let previousText = "";
    this.element.addEventListener("focusin", ({ target }) => (previousText = (target as HTMLInputElement).value));
    this.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      if (hasRelativeAmount(input)) {
        showResolvedAmount(input, previousText);
        this.runAndRender(() => this.handleInput(input));
      }
      previousText = input.value;
    });
  }

  async #addActor(uuid: string, side: string): Promise<void> {
    this.roster.addActor(await fromUuid(uuid), side as ForecastSide);
    this.discardForecast();
  }

  /** Runs the simulation in slices of `TIME_SLICE_MS`, yielding to the event loop between them. */
  async #runForecast(): Promise<void> {
    const forecast = new Forecast({ ...this.#form, sides: this.roster.buildSides(), now: game.time.worldTime });
    this.#forecast = this.#runningForecast = forecast;
    try {
      await this.render();
      for (
        let lastRenderTime = 0;
        this.#runningForecast === forecast && forecast.played < forecast.requestedFightCount;
      ) {
        const sliceStart = performance.now();
        do forecast.simulateRound();
        while (forecast.played < forecast.requestedFightCount && performance.now() < sliceStart + TIME_SLICE_MS);
        if (forecast.played && (!lastRenderTime || sliceStart > lastRenderTime + RENDER_INTERVAL_MS)) {
          await this.render();
          if (!lastRenderTime) this.element.querySelector(".ed-forecast-report")?.scrollIntoView();
          lastRenderTime = performance.now();
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
    } finally {
      if (this.#runningForecast === forecast) this.#runningForecast = null;
    }
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.#bindRelativeAmounts();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const side = getDatasetValue(event.target as HTMLElement, "side");
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
      if (side && uuid) this.runAndRender(() => this.#addActor(uuid, side));
    });
  }
}

function requireNonEmpty<Element>(list: Element[], errorKey: ActionErrorCode): Element[] {
  if (!list.length) throw new ActionError(errorKey);
  return list;
}

const forecastWindow = new ForecastWindow({});
forecastWindow.addEventListener("close", () => forecastWindow.discardForecast());

/**
 * Opens the forecast window. The roster comes from `combat` if given. Otherwise the previous roster is kept, and an
 * empty one is filled from the selected tokens, the viewed combat or the party.
 */
export async function openForecastWindow(combat?: Combat.Implementation): Promise<void> {
  requireGM();
  const { roster } = forecastWindow;
  forecastWindow.searchIndex = (await loadSearchIndex()).filter(({ type }) => SEARCHABLE_ACTOR_TYPES.includes(type));
  if (combat || !roster.entries.length) {
    const tokens = combat ? [] : getSelectedTokens();
    forecastWindow.discardForecast();
    await runAndNotifyErrors(() => {
      roster.addMissingActors(tokens.length ? tokens : getUndefeatedCombatants(combat ?? ui.combat?.viewed), true);
      if (roster.entries[0]?.side !== "party") roster.addMissingActors(getPartyActors());
    });
  }
  await forecastWindow.render({ force: true });
}
