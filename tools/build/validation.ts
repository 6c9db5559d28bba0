import { pathToFileURL } from "node:url";
import { PACK_NAME_BY_ITEM_TYPE } from "../../src/data/packs.ts";
import { WEAVE_PACK_NAME } from "../../src/weave/data/pack.ts";
import { slugify } from "../../src/core/parsing.ts";
import { ALL_DISCIPLINES } from "../../src/rules/items/talent.ts";
import { readEnglishTranslations } from "../language.ts";
import { getProjectPath } from "../paths.ts";
import * as fields from "../foundry-mock/client/fields.ts";
import { TypeDataModel } from "../foundry-mock/client/data-model.ts";
import { isObject } from "../foundry-mock/shared/json.ts";
import type { Json } from "../foundry-mock/shared/protocol.ts";
import { withErrorContext } from "./records.ts";
import type { PackSource } from "./sources.ts";

type ModelsByType = Partial<Record<string, typeof TypeDataModel & { metadata?: { icon: string } }>>;

/** Loads the system's data models on the Foundry mock's fields, so that each schema is defined only once. */
async function loadDataModels(): Promise<ModelsByType> {
  Object.assign(globalThis, { foundry: { data: { fields }, abstract: { TypeDataModel } } });
  const importDataModule = (file: string) =>
    import(pathToFileURL(getProjectPath(file)).href) as Promise<Record<string, ModelsByType>>;
  const { WEAVE_ACTORS, WEAVE_ITEMS } = await importDataModule("src/weave/data/index.ts");
  return {
    ...(await importDataModule("src/data/item/models.ts")).ITEM_MODELS,
    ...(await importDataModule("src/data/actor/index.ts")).ACTOR_MODELS,
    ...WEAVE_ACTORS,
    ...WEAVE_ITEMS,
  };
}

const models = await loadDataModels();

/** The default artwork of each actor and item type. */
export const MODEL_ICON_PATHS = Object.values(models).flatMap((model) => model?.metadata?.icon ?? []);

/**
 * Throws if `cleaned` differs from `authored`. Cleaning silently corrects invalid values, so any difference is an
 * authoring error.
 */
function assertUnchanged(authored: unknown, cleaned: unknown, path: string): void {
  if (isObject(authored) || Array.isArray(authored)) {
    for (const [key, value] of Object.entries(authored))
      assertUnchanged(value, (cleaned as Json)[key], `${path}.${key}`);
  } else if (authored !== cleaned) throw new Error(`${path} cannot be ${JSON.stringify(authored)}`);
}

/** Validates `system` against the data model for `type`, and returns it with defaults filled in. */
export function validateSystemData(type: string, system: Json): Json {
  const schema = models[type]?.schema;
  if (!schema) throw new Error(`unknown type "${type}"`);
  const cleaned = schema.cleanAndValidate(system) as Json;
  assertUnchanged(system, cleaned, "system");
  return cleaned;
}

/** Returns the content that a source references, as [type, id] pairs. */
function getReferences({ type, system }: PackSource): [string, string][] {
  const toReferences = (targetType: string, ids: unknown) =>
    [ids]
      .flat()
      .filter(Boolean)
      .map((id): [string, string] => [targetType, String(id)]);
  const circleTalentIds = ((system.circles ?? []) as { talents: { id: string }[] }[]).flatMap(({ talents }) =>
    talents.map(({ id }) => id),
  );
  return [
    ...toReferences("talent", [
      ...circleTalentIds,
      ...[system.unplacedTalents, type === "race" ? system.talents : []].flat(),
    ]),
    ...toReferences(
      "discipline",
      [system.disciplines, system.discipline].flat().filter((id) => id !== ALL_DISCIPLINES),
    ),
    ...toReferences("race", system.forbiddenRaces),
    ...toReferences("skill", system.artisanSkills),
    ...toReferences("gear", system.ammunition),
  ];
}

const english = readEnglishTranslations();
const FIELD_LABELS = { ...english.ED.Field, ...english.ED.Stat };

/** The pack for each type. An adventure may contain any type. */
const PACK_NAME_BY_TYPE: Partial<Record<string, string>> = {
  ...PACK_NAME_BY_ITEM_TYPE,
  creature: "creatures",
  weaveSpell: WEAVE_PACK_NAME,
  weaveItem: WEAVE_PACK_NAME,
};

function validateSource(source: PackSource, existingKeys: Set<string>): PackSource {
  const { id, name, type, pack, system } = source;
  if (!name || !id || id !== slugify(id))
    throw new Error(`a name and a lowercase slug id are required (name "${name}", id "${id}")`);
  if (![PACK_NAME_BY_TYPE[type], "adventures"].includes(pack))
    throw new Error(`type "${type}" does not belong in ${pack}`);
  if (!system.confidence) throw new Error("the entry has no confidence mark");

  const cleaned = validateSystemData(type, system);
  const brokenReference = getReferences(source).find((reference) => !existingKeys.has(reference.join(" ")));
  if (brokenReference) throw new Error(`broken reference: no ${brokenReference[0]} "${brokenReference[1]}" exists`);
  const invalidMark = (system.marks as { field: string }[]).find(({ field }) => !(field in FIELD_LABELS));
  if (invalidMark) throw new Error(`unknown field "${invalidMark.field}" in marks`);
  return { ...source, system: cleaned };
}

/** Validates each source and its references, and fills in defaults. References may also point to `externalSources`. */
export function validateSources(sources: PackSource[], externalSources: PackSource[] = []): PackSource[] {
  const existingKeys = new Set<string>();
  for (const { type, id } of [...externalSources, ...sources]) {
    if (existingKeys.has(`${type} ${id}`)) throw new Error(`${type} ${id}: the id is used twice`);
    existingKeys.add(`${type} ${id}`);
  }
  return sources.map((source) =>
    withErrorContext(`${source.type} ${source.id}`, () => validateSource(source, existingKeys)),
  );
}
