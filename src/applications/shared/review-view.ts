import { getContentName } from "../../workflows/compendium/content.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { ITEM_MODELS } from "../../data/item/models.ts";
import { t } from "../../core/i18n.ts";
import type { FieldDifference } from "../../rules/compendium/differences.ts";
import { getFieldLabelKey } from "./document-fields.ts";
import { formatNumber } from "./format.ts";

/** View model of one document that an import or a refresh would write, rendered by `apps/review.hbs`. */
export interface ReviewRow {
  id: string | number;
  name: string;
  details: string;
  checked: boolean;
  /** Line number in the pasted text. */
  line?: number;
  blocked?: boolean;
  changes: object[];
  problems?: string[];
  warnings?: string[];
  text?: string[];
}

interface SchemaNode {
  fields?: Record<string, SchemaNode | undefined>;
  choices?: Record<string, string | undefined>;
}
type NamedElement = { name?: string; step?: number | null; damage?: number | null };

function formatFieldValue(value: unknown, path: string, field: SchemaNode | undefined): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return t(value ? "Known.yes" : "Known.no");
  if (Array.isArray(value) && value.length) {
    const formatElement = (element: string | NamedElement) =>
      typeof element === "string"
        ? formatFieldValue(element, path, field)
        : [element.name, element.step, element.damage && t("Library.damage", { step: element.damage })]
            .join(" ")
            .trim();
    return value.map(formatElement).join(", ");
  }
  if (typeof value !== "string" || !value) return value === null ? t("Reading.none") : "–";
  const choiceKey = field?.choices?.[value];
  return choiceKey
    ? game.i18n.localize(choiceKey)
    : path.startsWith("discipline")
      ? getContentName("discipline", value)
      : value;
}

/** Whether the difference is shown only as "updated", without its values. */
const isTooLongToDisplay = ({ path, to, from }: FieldDifference) =>
  /^(?:description|marks)$/.test(path) ||
  (!/^(?:attacks|powers)$/.test(path) &&
    [from, to].some((value) => Array.isArray(value) && typeof value[0] === "object"));

/** Returns each difference's field label with its formatted old and new values. */
export function prepareDifferenceViews(type: string, changes: readonly FieldDifference[]): object[] {
  const { schema } = (ITEM_MODELS as Record<string, { schema: unknown } | undefined>)[type] ?? CreatureModel;
  return changes.map((change) => {
    const { path, from, to } = change;
    const field = path.split(".").reduce((node, key) => node?.fields?.[key], schema as SchemaNode | undefined);
    const label = t(getFieldLabelKey(path));
    if (isTooLongToDisplay(change)) return { label, to: t("Library.updated") };
    return {
      label,
      from: from !== undefined && formatFieldValue(from, path, field),
      to: formatFieldValue(to, path, field),
    };
  });
}
