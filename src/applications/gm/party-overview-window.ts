import { startNewDay } from "../../workflows/time/new-day.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getPartyActors, requireActor } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { watchActorChanges } from "../../operations/actor-observer.ts";
import { t } from "../../core/i18n.ts";
import { validateGroupSize } from "../../rules/party/group.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { getDatasetValue } from "../shared/dom.ts";
import { createWindowActions, PatchedWindow } from "../shared/patched-window.ts";
import { preparePartyMemberView } from "./party-overview-view.ts";
import { startLegendAward } from "../dialogs/legend-dialogs.ts";
import { openConfirmPrompt } from "../dialogs/prompt.ts";
import { openRequestDialog } from "./request-dialog.ts";
import { openSilverDialog } from "./silver-dialog.ts";

const getSortedParty = () => getPartyActors().sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

function confirmNewDay(actors: AnyActor[]): Promise<void> {
  validateGroupSize(actors);
  const text = `${actors.map(({ name }) => name).join(", ")}: ${t("Sheet.newDayHint")}`;
  return openConfirmPrompt(t("Title.newDay"), text, "Title.newDay", () => startNewDay(actors));
}

/** The party overview ("Party desk" in the UI). When an actor changes, only that actor's row is re-rendered. */
class PartyOverviewWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["ed-party-overview"],
    window: { title: "ED.Title.desk", resizable: true },
    position: { width: 1000, height: 640 },
    actions: createWindowActions<PartyOverviewWindow>({
      requestTest: (app) => openRequestDialog({ actors: app.selectedActors }),
      awardLegend: (app) => startLegendAward({ actors: app.selectedActors }),
      splitSilver: (app) => openSilverDialog(app.selectedActors),
      startNewDay: (app) => confirmNewDay(app.selectedActors),
      openSheet: (_app, target) =>
        (requireActor(getDatasetValue(target, "actor-uuid")).sheet as foundry.applications.api.ApplicationV2).render({
          force: true,
        }),
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/party-overview") } };

  protected override readonly partialGroup = "party";
  /** Stores the deselected actors, so that a new party member is selected by default. */
  readonly #deselectedUuids = new Set<string>();
  /** UUIDs of the actors whose rendered rows are current. */
  readonly #upToDateUuids = new Set<string>();
  /** Comma-separated UUIDs of the rendered rows, in order. Null until the window has been rendered. */
  #renderedUuidList: string | null = null;
  /** Whether the current render has every row, and not only the stale ones. */
  #isFullRender = true;
  #isRenderPending = false;

  get selectedActors(): AnyActor[] {
    return getSortedParty().filter(({ uuid }) => !this.#deselectedUuids.has(uuid));
  }

  /**
   * Re-renders the row of `uuid`, or all rows if it is omitted. Consecutive calls share one render, and a closed window
   * is not rendered.
   */
  refreshRows(uuid?: string): void {
    if (uuid) this.#upToDateUuids.delete(uuid);
    else this.#upToDateUuids.clear();
    if (this.#isRenderPending) return;
    this.#isRenderPending = true;
    void this.render();
  }

  protected preparePartView(): object {
    this.#isRenderPending = false;
    const members = getSortedParty();
    const uuidList = members.map(({ uuid }) => uuid).join();
    this.#isFullRender = uuidList !== this.#renderedUuidList;
    const staleMembers = members.filter(({ uuid }) => this.#isFullRender || !this.#upToDateUuids.has(uuid));
    for (const { uuid } of staleMembers) this.#upToDateUuids.add(uuid);
    this.#renderedUuidList = uuidList;

    const selectedCount = members.filter(({ uuid }) => !this.#deselectedUuids.has(uuid)).length;
    return {
      count: members.length,
      allSelected: selectedCount === members.length,
      selectionText: t("Desk.ticked", { count: selectedCount, of: members.length }),
      members: staleMembers.map((actor) => preparePartyMemberView(actor, !this.#deselectedUuids.has(actor.uuid))),
    };
  }

  protected override patchPart(element: HTMLElement, updated: HTMLElement): void {
    if (this.#isFullRender) return super.patchPart(element, updated);
    for (const updatedRow of updated.querySelectorAll<HTMLElement>("[data-row-key]")) {
      const row = element.querySelector<HTMLElement>(`[data-row-key="${updatedRow.dataset.rowKey}"]`);
      if (row) super.patchPart(row, updatedRow);
    }
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.addEventListener("close", () => (this.#renderedUuidList = null), { once: true });
    this.element.addEventListener("change", (event) => {
      const checkbox = event.target as HTMLInputElement;
      const actorUuid = getDatasetValue(checkbox, "actor-uuid");
      for (const uuid of actorUuid ? [actorUuid] : getPartyActors().map((actor) => actor.uuid))
        this.#deselectedUuids[checkbox.checked ? "delete" : "add"](uuid);
      this.refreshRows(actorUuid);
    });
  }
}

const partyOverview = new PartyOverviewWindow({});
watchActorChanges((uuid) => partyOverview.refreshRows(uuid));
for (const hook of ["updateWorldTime", "createUser", "updateUser", "deleteUser"] as const)
  Hooks.on(hook, () => partyOverview.refreshRows());

export async function openPartyOverview(): Promise<void> {
  requireGM();
  await partyOverview.render({ force: true });
}
