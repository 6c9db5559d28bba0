import { getContentName, getContentImage } from "../../../workflows/compendium/content.ts";
import { ICONS } from "../../../platform/icons.ts";
import { isAllowed } from "../../../core/action-error.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { getRace } from "../../../rules/character/equipment.ts";
import { type ItemSnapshot, filterByType } from "../../../rules/item-snapshot.ts";
import { quoteAdvancement } from "../../../rules/advancement/apply.ts";
import type { PurchaseRequest } from "../../../rules/advancement/requests.ts";
import { getPurchasableKarma, getPurchasableTalents } from "../../../rules/advancement/purchases.ts";
import { ATTRIBUTES } from "../../../rules/constants.ts";
import { formatNumber } from "../../shared/format.ts";
import { prepareNextCircleViews } from "./circles.ts";
import { type SheetRow, createRowList } from "./rows.ts";

/** View model of the Advance tab: every purchase available for Legend Points, with its price. */
export function prepareAdvancementTab(snapshot: ActorSnapshot) {
  const { current } = snapshot.legend;
  const now = game.time.worldTime;
  /** Returns null if `purchase` is not allowed even with its costs waived. */
  const createPurchaseButton = (purchase: PurchaseRequest, id: string) => {
    if (!isAllowed(() => quoteAdvancement({ snapshot, now, free: true }, purchase))) return null;
    const { title, legend = 0 } = quoteAdvancement({ snapshot, now, free: true }, purchase);
    const affordable = legend <= current && isAllowed(() => quoteAdvancement({ snapshot, now, free: false }, purchase));
    return { purchaseType: purchase.what, id, title, affordable, price: formatNumber(legend) };
  };
  const createRankRow = ({ id, name, img, data: { rank } }: ItemSnapshot<"talent" | "skill">): SheetRow => {
    const button = createPurchaseButton({ what: "rank", item: id, rank: rank + 1 }, id);
    return {
      name,
      img,
      details: [button ? t("Advance.rankTo", { from: rank, to: rank + 1 }) : t("Fact.rank", { rank })],
      purchase: button,
    };
  };

  const availableTalentRows = getPurchasableTalents(snapshot).map(({ contentId, circle }): SheetRow => {
    const name = getContentName("talent", contentId);
    return {
      name,
      img: getContentImage("talent", contentId),
      details: [t("Fact.circle", { circle })],
      purchase: createPurchaseButton({ what: "talent", talent: { id: "", contentId, name } }, contentId),
    };
  });
  const attributeRows = ATTRIBUTES.map((attribute): SheetRow => {
    const currentValue = snapshot.values?.[attribute].value ?? 0;
    return {
      name: t(`Attribute.${attribute}`),
      img: ICONS.step,
      details: [t("Advance.valueTo", { from: currentValue, to: currentValue + 1 })],
      purchase: createPurchaseButton({ what: "attribute", attribute }, attribute),
    };
  });
  const points = Math.max(1, getPurchasableKarma(snapshot));
  const price = getRace(snapshot.items)?.data.karma.price ?? 0;
  const karmaRow: SheetRow = {
    name: t("Role.karmaRitual"),
    img: ICONS.legend,
    details: [price > 0 && t("Advance.karmaRow", { points: Math.max(0, getPurchasableKarma(snapshot)), price })],
    purchase: createPurchaseButton({ what: "karma", points }, ""),
  };

  const createHeadingButton = (name: string, labelKey: string) => ({ purchaseType: name, label: t(labelKey) });
  const hasVersatility = filterByType(snapshot.items, "talent").some(({ data }) => data.role === "versatility");
  return {
    circles: prepareNextCircleViews(snapshot),
    lists: [
      createRowList("Advance.raise", filterByType(snapshot.items, "talent").map(createRankRow)),
      createRowList("Advance.open", availableTalentRows, {
        emptyText: t("Advance.noneOpen"),
        purchaseButtons: [
          ...(hasVersatility ? [createHeadingButton("borrow", "Advance.borrow")] : []),
          createHeadingButton("discipline", "Advance.newDiscipline"),
        ],
      }),
      createRowList("Sheet.skills", filterByType(snapshot.items, "skill").map(createRankRow), {
        emptyText: t("Advance.noSkills"),
        purchaseButtons: [createHeadingButton("skill", "Advance.newSkill")],
      }),
      createRowList("Advance.other", [karmaRow, ...attributeRows]),
    ],
  };
}
