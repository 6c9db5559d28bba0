import { createDisciplinePurchase, createItemGrant } from "../../workflows/advancement/purchases.ts";
import { loadCatalog } from "../../workflows/compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import { parseChoice, parseOptionalInteger, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../../rules/actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../../rules/item-snapshot.ts";
import { requireItem } from "../../rules/advancement/requests.ts";
import {
  getVersatilityOptions,
  getRemainingVersatilitySlots,
  getPurchasableKarma,
} from "../../rules/advancement/purchases.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ATTRIBUTES } from "../../rules/constants.ts";
import { createNumberInput, createSelect } from "../shared/form-controls.ts";
import { openAdvancementDialog, type AdvancementDialogConfig } from "./advancement-dialog.ts";
import type { FormValues } from "./prompt.ts";
import { getDisciplineViolations } from "../../rules/character/inventory.ts";
import { formatViolation } from "../../rules/restrictions.ts";

type PurchaseConfigFactory = (
  actor: AnyActor,
  snapshot: ActorSnapshot,
  id: string,
) =>
  | (Partial<AdvancementDialogConfig> & Pick<AdvancementDialogConfig, "buildRequest">)
  | Promise<Partial<AdvancementDialogConfig> & Pick<AdvancementDialogConfig, "buildRequest">>;

const createTrainerInput = (rank: number) =>
  createNumberInput("trainer", "Advance.trainer", { placeholder: String(rank) });
const parseTrainerRank = ({ trainer }: FormValues) =>
  parseOptionalInteger(trainer, "Advance.trainer", LIMITS.rank) ?? undefined;

function createItemSelect(items: readonly ItemSnapshot[], labelKey: string) {
  if (!items.length) throw new ActionError("nothingOnOffer");
  return {
    ...createSelect(
      "contentId",
      labelKey,
      items.map(({ contentId, name }) => ({ value: contentId, label: name })),
    ),
    wide: true,
  };
}

async function loadUnlearnedItems<Type extends "skill" | "discipline">(
  { items }: ActorSnapshot,
  type: Type,
): Promise<ItemSnapshot[]> {
  const knownIds = filterByType(items, type).map(({ contentId }) => contentId);
  return (await loadCatalog()).filter((item) => item.type === type && !knownIds.includes(item.contentId));
}

const PURCHASE_CONFIGS: Record<string, PurchaseConfigFactory> = {
  rank(_actor, snapshot, id) {
    const { type, data } = requireItem(snapshot, id, "talent", "skill");
    const rank = data.rank + 1;
    return {
      controls: type === "skill" ? [createTrainerInput(rank)] : [],
      buildRequest: (values) => ({ what: "rank", item: id, rank, trainer: parseTrainerRank(values) }),
    };
  },
  talent: (actor, _snapshot, id) => ({
    buildRequest: async () => ({ what: "talent", talent: await createItemGrant(actor, "talent", id) }),
  }),
  attribute: (_actor, _snapshot, id) => ({
    buildRequest: () => ({ what: "attribute", attribute: parseChoice(id, "Word.attribute", ATTRIBUTES) }),
  }),
  karma: (_actor, snapshot) => ({
    controls: [
      createNumberInput("points", "Advance.points", {
        value: Math.max(1, getPurchasableKarma(snapshot)),
        autofocus: true,
      }),
    ],
    buildRequest: ({ points }) => ({ what: "karma", points: parseInteger(points, "Advance.points", LIMITS.points) }),
  }),
  skill: async (actor, snapshot) => ({
    controls: [createItemSelect(await loadUnlearnedItems(snapshot, "skill"), "Type.skill"), createTrainerInput(1)],
    buildRequest: async (values) => ({
      what: "skill",
      skill: await createItemGrant(actor, "skill", values.contentId ?? ""),
      trainer: parseTrainerRank(values),
    }),
  }),
  async discipline(actor, snapshot) {
    const disciplines = filterByType(await loadUnlearnedItems(snapshot, "discipline"), "discipline");
    return {
      controls: [createItemSelect(disciplines, "Type.discipline")],
      buildRequest: ({ contentId = "" }) => createDisciplinePurchase(actor, contentId),
      getWarnings: ({ contentId }) => [
        ...disciplines
          .filter((discipline) => discipline.contentId === contentId)
          .flatMap((discipline) => getDisciplineViolations(snapshot.items, discipline))
          .map(formatViolation),
        t("Advance.priceNote"),
      ],
    };
  },
  async borrow(actor, snapshot) {
    const talents = getVersatilityOptions(snapshot, await loadCatalog());
    return {
      text: t("Advance.borrowHint", { count: Math.max(0, getRemainingVersatilitySlots(snapshot)) }),
      controls: [createItemSelect(talents, "Type.talent")],
      async buildRequest({ contentId: id = "" }) {
        const circle = talents.find(({ contentId }) => contentId === id)?.data.circle ?? 1;
        return { what: "borrow", talent: await createItemGrant(actor, "talent", id), circle };
      },
    };
  },
};

export async function openPurchaseDialog(actor: AnyActor, purchaseType: string, id = ""): Promise<void> {
  const config = await PURCHASE_CONFIGS[purchaseType]?.(actor, getActorSnapshot(actor), id);
  if (config)
    await openAdvancementDialog(actor, { title: t("Title.advance"), buttonLabelKey: "Advance.buy", ...config });
}
