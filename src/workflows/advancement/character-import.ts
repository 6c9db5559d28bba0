import { withCurrentFormat } from "../../data/format.ts";
import { getItemSnapshot } from "../../data/item/snapshot.ts";
import { parseChoice, parseText, slugify, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ATTRIBUTES } from "../../rules/constants.ts";
import { createRacialTalents } from "../inventory/items.ts";
import { copyItemData, findContent } from "../compendium/content.ts";
import type { AnyActor } from "../../operations/actors.ts";

/** The argument of `api.createCharacter`. Attribute values exclude racial modifiers. */
export interface CharacterInput {
  name: string;
  race?: string;
  discipline?: string;
  circle?: number;
  attributes?: Record<string, number>;
  talents?: Record<string, number | number[]>;
  skills?: Record<string, number>;
  spells?: string[];
}

async function createRankedItems(
  type: "talent" | "skill",
  ranks: Record<string, number | number[]>,
): Promise<Item.CreateData[]> {
  const itemLists = await Promise.all(
    Object.entries(ranks).map(async ([id, rankInput]) => {
      const item = await findContent(type, id);
      const itemSnapshot = getItemSnapshot(item);
      const role = itemSnapshot && "role" in itemSnapshot.data ? itemSnapshot.data.role : "none";
      const parsedRanks = [rankInput]
        .flat()
        .map((rank) => parseInteger(rank, createLocalizedLabel("Word.rankOf", item.name), LIMITS.rank));
      if (parsedRanks.length > 1 && role !== "matrix")
        throw new ActionError("onlyOnce", { item: createLiteralLabel(item.name) });
      // Rank 0 means that the character lacks the talent. The race adds Versatility separately.
      return parsedRanks.filter((rank) => rank > 0).map((rank) => copyItemData(item, { rank }));
    }),
  );
  return itemLists.flat();
}

/** Creates a character exactly as `input` describes it, with no budgets or costs. */
export async function createCharacter(input: CharacterInput): Promise<AnyActor> {
  const name = parseText(input.name, "Word.name", LIMITS.text);
  if (!name) throw new ActionError("empty", { what: createLocalizedLabel("Word.name") });
  if (!game.user.can("ACTOR_CREATE")) throw new ActionError("cannotCreate");
  const attributes = Object.fromEntries(
    Object.entries(input.attributes ?? {}).map(([key, value]) => {
      const attribute = parseChoice(key, "Word.attribute", ATTRIBUTES);
      return [attribute, parseInteger(value, `Attribute.${attribute}`, LIMITS.attribute)];
    }),
  );
  const circle = parseInteger(input.circle ?? 1, "Word.circle", LIMITS.circle);
  const talents = input.talents ?? {};

  const raceItem = input.race ? await findContent("race", input.race) : null;
  const itemSnapshot = raceItem && getItemSnapshot(raceItem);
  const race = itemSnapshot?.type === "race" ? itemSnapshot.data : null;
  const talentIds = Object.keys(talents)
    .filter((id) => Number(talents[id]) !== 0)
    .map(slugify);
  const items = [
    ...(raceItem ? [copyItemData(raceItem)] : []),
    ...(input.discipline ? [copyItemData(await findContent("discipline", input.discipline), { circle })] : []),
    ...(await createRankedItems("talent", talents)),
    ...(await createRacialTalents(race?.talents ?? [], talentIds)),
    ...(await createRankedItems("skill", input.skills ?? {})),
    ...(await Promise.all(
      [...new Set(input.spells?.map(slugify))].map(async (id) => copyItemData(await findContent("spell", id))),
    )),
  ];

  const system = withCurrentFormat({ attributes, play: { karma: race?.karma.starting ?? 0 } });
  const actor = await Actor.create({ name, type: "character", system, items });
  if (!actor) throw new ActionError("notSaved");
  return actor;
}
