import { getItemSnapshot } from "../../../data/item/snapshot.ts";
import { t } from "../../../core/i18n.ts";
import type { ItemSnapshot } from "../../../rules/item-snapshot.ts";
import { ITEM_DEFINITIONS } from "../../../rules/items/item-types.ts";
import { formatNumber } from "../../shared/format.ts";
import { createArraySection } from "../../shared/document-fields.ts";
import { prepareDisciplineCirclesView, createItemControl, createRulesSection } from "./editors.ts";
import { formatProvenance } from "../../shared/provenance.ts";
import { getSpellDetails } from "../../actor/views/item-rows.ts";

export { loadReferenceIndexes } from "./editors.ts";

const createItemSection = (item: Item.Implementation, titleKey: string, paths: readonly string[]) => ({
  title: t(titleKey),
  controls: paths.map((path) => createItemControl(item, path)),
});

/** Fields that are shown only for a talent with the given role. */
const REQUIRED_ROLE_BY_FIELD: Record<string, string> = { matrixKind: "matrix", weaves: "threadWeaving" };
const THREAD_RANK_FIELDS = ["legend", "revealed", "met", "knowledge", "deed", "text", "stat", "bonus", "tags"];

const createThreadSections = (item: Item.Implementation) => [
  createItemSection(item, "Section.thread", ["rank", "matrix", "capacityShift"]),
  createArraySection(item, "Section.ranks", "ranks", () => THREAD_RANK_FIELDS),
];

/** View model of a grimoire's spells or, for a player, of the thread item ranks that the GM has revealed. */
function prepareContentsView({ type, data }: ItemSnapshot, editable: boolean) {
  if (type === "grimoire") {
    const rows = data.spells.map((spell) => ({
      name: spell.name,
      details: getSpellDetails(spell)?.filter(Boolean).join(" · "),
      spellId: spell.contentId,
    }));
    return { title: t("Sheet.spells"), rows, emptyText: editable ? t("Magic.dropHere") : "–" };
  }
  if (type !== "threadItem" || game.user.isGM) return null;
  const rows = data.ranks.flatMap(({ revealed, legend, knowledge, deed, text }, index) => {
    const details = [
      text,
      knowledge && t("Magic.knowledge", { text: knowledge }),
      deed && t("Magic.deed", { text: deed }),
    ];
    return revealed
      ? {
          name: t("Magic.rankCost", { rank: index + 1, price: formatNumber(legend) }),
          details: details.filter(Boolean).join(" · "),
        }
      : [];
  });
  return { title: t("Section.ranks"), rows, emptyText: t("Magic.nothingKnown") };
}

export function prepareItemView(item: Item.Implementation, editable: boolean, editedCircleIndex = -1): object {
  const itemSnapshot = getItemSnapshot(item);
  const header = { name: item.name, img: item.img, editable, limited: item.limited };
  if (!itemSnapshot || item.limited) return header;
  const { type, data } = itemSnapshot;
  const isFieldApplicable = (path: string) =>
    !(path in REQUIRED_ROLE_BY_FIELD) || ("role" in data && data.role === REQUIRED_ROLE_BY_FIELD[path]);
  return {
    ...header,
    type: t(`Type.${type}`),
    automation: "automation" in data && t(`Automation.${data.automation}`),
    summary: data.summary,
    richText: data.description,
    sections: [
      ...Object.entries(ITEM_DEFINITIONS[type].sheetSections).map(([sectionId, paths]) =>
        createItemSection(item, `Section.${sectionId}`, paths.filter(isFieldApplicable)),
      ),
      ...(type === "spell"
        ? [createArraySection(item, "Section.otherFigures", "figures", () => ["name", "value"])]
        : []),
      ...(type === "threadItem" && game.user.isGM ? createThreadSections(item) : []),
    ],
    contents: prepareContentsView(itemSnapshot, editable),
    circles: type === "discipline" && prepareDisciplineCirclesView(item, data, editable, editedCircleIndex),
    advanced: [
      createItemSection(item, "Section.automation", ["summary", ...("automation" in data ? ["automation"] : [])]),
      ...("rules" in data ? [createRulesSection(item, data.rules)] : []),
      createItemSection(item, "Section.source", ["contentId", "confidence", "note"]),
    ],
    provenance: formatProvenance(data),
  };
}
