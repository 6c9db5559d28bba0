import { findStaleItems, refreshItems, type StaleItem } from "../../workflows/compendium/item-refresh.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { t } from "../../core/i18n.ts";
import { notifyInfo } from "../../platform/notifications.ts";
import { getTemplatePath } from "../../platform/system.ts";
import type { FormControlElement } from "../shared/dom.ts";
import { createWindowActions } from "../shared/patched-window.ts";
import { PagedListWindow } from "../shared/paged-list-window.ts";
import { prepareDifferenceViews, type ReviewRow } from "../shared/review-view.ts";

/** Previews the changes that refreshing items from the compendium would make, and applies the selected ones. */
class RefreshWindow extends PagedListWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 560 },
    window: { title: "ED.Library.refresh" },
    actions: createWindowActions<RefreshWindow>({
      async apply(app) {
        notifyInfo(t("Library.refreshed", { count: await refreshItems(app.#actors, [...app.#selectedUuids]) }));
        await app.close();
      },
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/review") } };

  readonly #actors: readonly AnyActor[];
  readonly #staleItems: StaleItem[];
  readonly #selectedUuids: Set<string>;

  constructor(actors: readonly AnyActor[], staleItems: StaleItem[]) {
    super({});
    this.#actors = actors;
    this.#staleItems = staleItems;
    this.#selectedUuids = new Set(staleItems.flatMap(({ item, customised }) => (customised ? [] : item.uuid)));
  }

  protected preparePartView(): object {
    const rows = this.#staleItems.slice(0, this.visibleRowCount).map(({ item, changes, customised }): ReviewRow => ({
      id: item.uuid,
      name: item.name,
      details: `${t(`Type.${item.type}`)} · ${getActorName(item.parent as AnyActor)}`,
      checked: this.#selectedUuids.has(item.uuid),
      changes: prepareDifferenceViews(item.type, changes),
      warnings: customised ? [t("Library.customised")] : [],
    }));
    const count = this.#selectedUuids.size;
    const hasMore = this.#staleItems.length > rows.length;
    return { rows, hasMore, count, hint: t("Library.refreshHint"), submitLabel: t("Library.refreshCount", { count }) };
  }

  protected handleInput({ value }: FormControlElement): void {
    if (!this.#selectedUuids.delete(value)) this.#selectedUuids.add(value);
  }
}

export async function openRefreshWindow(actors: readonly AnyActor[]): Promise<void> {
  const staleItems = await findStaleItems(actors);
  if (staleItems.length) await new RefreshWindow(actors, staleItems).render({ force: true });
  else notifyInfo(t("Library.upToDate"));
}
