import { t } from "../../core/i18n.ts";
import type { BuildItem, CharacterBuild } from "../../rules/creation/character-build.ts";
import { formatNumber } from "../shared/format.ts";

const ITEM_TYPES_BY_TITLE_KEY = {
  "Creation.page.talents": ["talent"],
  "Creation.page.spells": ["spell"],
  "Creation.page.skills": ["skill"],
  "Creation.page.gear": ["weapon", "armor", "shield", "gear"],
};

function describeBuildItem({ sourceItem, changes: { rank, quantity = 1 } }: BuildItem): string {
  if (sourceItem.type === "spell") return t("Fact.circle", { circle: sourceItem.data.circle });
  if (rank !== undefined) return t("Creation.rank", { rank });
  return quantity > 1 ? `× ${quantity}` : "";
}

/** Returns the sections of the last page, which lists everything that Finish would create. */
export function prepareReviewPage({ name, items, languages, silver }: CharacterBuild): object[] {
  const itemSections = Object.entries(ITEM_TYPES_BY_TITLE_KEY).map(([titleKey, types]) => ({
    title: t(titleKey),
    columns: true,
    rows: items
      .filter(({ sourceItem }) => types.includes(sourceItem.type))
      .map((item) => ({
        name: item.name ?? item.sourceItem.name,
        img: item.sourceItem.img,
        details: describeBuildItem(item),
      })),
  }));
  const text = t("Creation.reviewHint", {
    name,
    languages: new Intl.ListFormat(game.i18n.lang).format(languages),
    silver: formatNumber(silver),
  });
  return [{ text }, ...itemSections.filter(({ rows }) => rows.length)];
}
