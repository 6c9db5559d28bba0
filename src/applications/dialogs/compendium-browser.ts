import { addItem } from "../../workflows/inventory/items.ts";
import { SEARCHABLE_ACTOR_TYPES, SEARCHABLE_TYPES, loadSearchIndex } from "../../workflows/compendium/search-index.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import {
  getActorSnapshot,
  getDistinctActors,
  findActor,
  isCharacter,
  getControlledActors,
} from "../../workflows/actors.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors, notifyInfo } from "../../platform/notifications.ts";
import {
  createLearnableFilter,
  matchesPlacement,
  type SearchQuery,
  searchContent,
  type SearchIndexEntry,
} from "../../rules/compendium/search.ts";
import { LIMITS } from "../../rules/limits.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { createCheckbox, createSelect, createTextInput } from "../shared/form-controls.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { formatNumber } from "../shared/format.ts";
import { createWindowActions } from "../shared/patched-window.ts";
import { PagedListWindow } from "../shared/paged-list-window.ts";

const CIRCLES = Array.from({ length: LIMITS.circle.max }, (_, index) => String(index + 1));
const getTypeLabel = (kind: string) =>
  SEARCHABLE_ACTOR_TYPES.includes(kind) ? game.i18n.localize(`TYPES.Actor.${kind}`) : t(`Type.${kind}`);

/** Resolves the document of the row that contains `element`. */
async function requireRowDocument(element: HTMLElement): Promise<Item.Implementation> {
  const uuid = getDatasetValue(element, "id");
  const item = (await fromUuid(uuid)) as Item.Implementation | null;
  if (!item) throw new ActionError("missing.item", { id: uuid });
  return item;
}

/** Searches and filters all compendiums and the world. Each keystroke renders at most one page of rows. */
class BrowserWindow extends PagedListWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "ED.Library.browser" },
    actions: createWindowActions<BrowserWindow>({
      async openDocument(_app, target) {
        const { sheet } = await requireRowDocument(target);
        await (sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
      },
      async addItem(app, target) {
        const item = await requireRowDocument(target);
        const actor = app.#actor;
        if (actor && (await addItem(actor, item))) notifyInfo(t("Sheet.added", { item: item.name, name: actor.name }));
      },
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/compendium-browser") } };

  filters: Partial<Record<string, string>> = {};
  #searchIndex: SearchIndexEntry[] = [];
  #typeOptions: [string, string][] = [];
  #disciplineNames = new Map<string, string>();
  #actors: AnyActor[] = [];
  #learnableCache: SearchQuery["allowed"];

  get #actor(): AnyActor | undefined {
    return this.#actors.find(({ uuid }) => uuid === this.filters.actor);
  }

  async loadIndex(...extraActors: AnyActor[]): Promise<void> {
    const searchIndex = (this.#searchIndex = await loadSearchIndex());
    const indexedTypes = new Set(searchIndex.map(({ type }) => type));
    this.#typeOptions = SEARCHABLE_TYPES.filter((kind) => indexedTypes.has(kind)).map((kind) => [
      kind,
      getTypeLabel(kind),
    ]);
    this.#disciplineNames = new Map(
      searchIndex
        .filter(({ type }) => type === "discipline")
        .map((discipline) => [discipline.contentId, discipline.name]),
    );
    const actors = [...extraActors, findActor(this.filters.actor ?? ""), ...game.actors.filter(isCharacter)];
    this.#actors = getDistinctActors(actors).filter(({ isOwner, pack }) => isOwner && !pack);
    this.#learnableCache = undefined;
  }

  #prepareRow(
    { uuid, type, name, img, source, corrected, data, placements }: SearchIndexEntry,
    query: SearchQuery,
  ): object {
    const matchingCircles =
      type === "discipline" ? [] : placements.filter((disciplineCircle) => matchesPlacement(disciplineCircle, query));
    const circleLabels = new Set(
      matchingCircles.map(({ discipline, circle }) =>
        `${this.#disciplineNames.get(discipline) ?? ""} ${circle || ""}`.trim(),
      ),
    );
    const availability = circleLabels.size > 4 ? t("Library.many") : [...circleLabels].join(", ");
    const documentName = SEARCHABLE_ACTOR_TYPES.includes(type) ? "Actor" : "Item";
    return {
      uuid,
      name,
      img,
      documentName,
      corrected,
      summary: data.summary,
      details: [getTypeLabel(type), availability].filter(Boolean).join(" · "),
      source: source || t("Library.world"),
    };
  }

  protected preparePartView(): object {
    const filters = this.filters;
    const actor = this.#actor;
    const character = actor && isCharacter(actor) ? actor : undefined;
    const allowed =
      filters.learn && character
        ? (this.#learnableCache ??= createLearnableFilter(getActorSnapshot(character), this.#searchIndex))
        : undefined;
    const query = { ...filters, circle: Number(filters.circle), allowed };
    const results = searchContent(this.#searchIndex, query);
    const createFilterSelect = (
      name: string,
      labelKey: string,
      options: Iterable<string[]>,
      blankLabelKey = "Library.any",
    ) =>
      createSelect(
        name,
        labelKey,
        [["", t(blankLabelKey)], ...options].map(([value = "", text = ""]) => ({
          value,
          label: text,
          selected: value === (filters[name] ?? ""),
        })),
      );
    return {
      controls: [
        createTextInput("text", "Library.search", { value: filters.text ?? "", autofocus: true }),
        createFilterSelect("kind", "Field.kind", this.#typeOptions),
        createFilterSelect("discipline", "Field.discipline", this.#disciplineNames),
        createFilterSelect(
          "circle",
          "Field.circle",
          CIRCLES.map((circle) => [circle, circle]),
        ),
        createFilterSelect(
          "actor",
          "Library.for",
          this.#actors.map((candidate) => [candidate.uuid, getActorName(candidate)]),
          "Library.nobody",
        ),
      ],
      learnableFilter: character && createCheckbox("learn", "Library.canLearn", !!filters.learn),
      actorName: actor && getActorName(actor),
      count: t("Library.found", { count: formatNumber(results.length) }),
      rows: results.slice(0, this.visibleRowCount).map((entry) => this.#prepareRow(entry, query)),
      hasMore: results.length > this.visibleRowCount,
    };
  }

  protected handleInput(control: FormControlElement): void {
    this.filters[control.name] =
      control.type !== "checkbox" || (control as HTMLInputElement).checked ? control.value : "";
    if (control.name === "actor") this.#learnableCache = undefined;
    this.resetPagination();
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = target as HTMLElement;
      if (row.draggable)
        dataTransfer?.setData(
          "text/plain",
          JSON.stringify({ type: getDatasetValue(row, "document-name"), uuid: getDatasetValue(row, "id") }),
        );
    });
  }
}

const browser = new BrowserWindow({});

// Reload the index, debounced, when world documents change. The compendium sidebar re-renders when a pack's permissions
// change.
let reloadTimer = 0;
function scheduleReload(): void {
  clearTimeout(reloadTimer);
  if (browser.rendered)
    reloadTimer = window.setTimeout(
      () => void runAndNotifyErrors(() => browser.loadIndex().then(() => browser.render())),
      100,
    );
}
for (const operation of ["create", "update", "delete"]) {
  for (const documentName of ["Item", "Actor"]) Hooks.on(`${operation}${documentName}` as "createItem", scheduleReload);
}
Hooks.on("renderCompendiumDirectory", scheduleReload);
Hooks.on("earthdawn1e.corrected", scheduleReload);

/**
 * Opens the browser for `actor`, by default the first actor that the user plays. `kind` filters by item or actor type.
 */
export async function openCompendiumBrowser({
  actor = getControlledActors()[0],
  kind,
}: { actor?: AnyActor; kind?: string } = {}): Promise<void> {
  await browser.loadIndex(...(actor ? [actor] : []));
  browser.filters = { ...(kind ? { kind } : browser.filters), ...(actor && { actor: actor.uuid }) };
  await browser.render({ force: true });
}
