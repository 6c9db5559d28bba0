import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { canCreateCharacter, getRacialItemIds } from "../../rules/character/inventory.ts";
import { filterByType } from "../../rules/item-snapshot.ts";
import type { SheetChoices } from "../../rules/creation/draft.ts";
import { applyPurseDelta, toCoins } from "../../rules/character/currency.ts";
import { ATTRIBUTE_DICE_COUNT, type ContentCatalog, toAttributeValues } from "../../rules/creation/choices.ts";
import type { BuildItem, CharacterBuild } from "../../rules/creation/character-build.ts";
import { commitIntents } from "../../operations/commit.ts";
import { copyItemData, findContent } from "../compendium/content.ts";
import { postCard, getDefaultAudience } from "../chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../actors.ts";
import { requireGM, requireOwner } from "../../operations/permissions.ts";
import { getActorSight } from "../inventory/token-sight.ts";
import type { Intent } from "../../rules/changes/intents.ts";

/** Rolls six attribute values and posts them to chat. */
export async function rollAttributes(actor: AnyActor): Promise<number[]> {
  const roll = await new Roll(`${ATTRIBUTE_DICE_COUNT}d6`).evaluate();
  const values = toAttributeValues(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)));
  const system = { title: createLocalizedLabel("Creation.rolled"), note: values.join(" · "), entries: [] };
  await postCard({ type: "change", system, audience: getDefaultAudience(actor), actor, rolls: [roll] });
  return values;
}

const getOriginItems = (actor: AnyActor) => filterByType(getActorSnapshot(actor).items, "race", "discipline");

export function getSheetChoices(actor: AnyActor): SheetChoices {
  const getContentId = (type: string) => getOriginItems(actor).find((item) => item.type === type)?.contentId ?? "";
  const { attributes } = actor.toObject().system as Pick<SheetChoices, "attributes">;
  return { name: actor.name, race: getContentId("race"), discipline: getContentId("discipline"), attributes };
}

/** Returns `catalog` with the race and Discipline of `actor`, which may be edited or home-made, in place of its own. */
export function includeOriginItems(catalog: ContentCatalog, actor: AnyActor): ContentCatalog {
  return getOriginItems(actor).reduce((items, owned) => {
    const index = items.findIndex(({ type, contentId }) => type === owned.type && contentId === owned.contentId);
    return index < 0 ? [...items, owned] : items.with(index, owned);
  }, catalog);
}

async function buildItemData(
  actor: AnyActor,
  { sourceItem: itemSnapshot, changes, name }: BuildItem,
  index: number,
): Promise<Item.CreateData> {
  const customFields = name && { confidence: "own", marks: [], note: "", summary: "", description: "" };
  const ownedItem = getOriginItems(actor).some(({ id }) => id === itemSnapshot.id) && actor.items.get(itemSnapshot.id);
  const sourceDocument = ownedItem || (await findContent(itemSnapshot.type, itemSnapshot.contentId));
  const itemData = copyItemData(sourceDocument, {
    ...changes,
    ...customFields,
  });
  return { ...itemData, name: name ?? itemData.name, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY };
}

export function requireBlankCharacter(actor: AnyActor): void {
  requireOwner(actor);
  if (!canCreateCharacter(getActorSnapshot(actor).items)) throw new ActionError("notBlank", { name: actor.name });
}

/**
 * Populates a character from a build, which replaces its race and Discipline and adds to its equipment, coins and
 * languages. A build with `legend` above 0 is an award, and so requires a GM.
 */
export async function applyCharacterBuild(
  actor: AnyActor,
  { name, attributes, karma, silver, languages, legend, items }: CharacterBuild,
): Promise<void> {
  if (legend) requireGM();
  const itemSources = await Promise.all(items.map((item, index) => buildItemData(actor, item, index)));
  requireBlankCharacter(actor);
  const { items: previousItems, purse } = getActorSnapshot(actor);
  const replacedIds = [
    ...getRacialItemIds(previousItems),
    ...filterByType(previousItems, "discipline").map(({ id }) => id),
  ];
  await actor.createEmbeddedDocuments("Item", itemSources);
  if (replacedIds.length) await actor.deleteEmbeddedDocuments("Item", replacedIds);
  const previousLanguages = (actor.system as { languages: string }).languages.split(/ *, */).filter(Boolean);
  const system = {
    attributes,
    purse: applyPurseDelta(purse, toCoins(silver)),
    languages: [...new Set([...languages, ...previousLanguages])].join(", "),
  };
  await actor.update({ name, system, prototypeToken: { name, sight: getActorSight(actor) } });

  const title = createLocalizedLabel("Creation.title");
  // Undoing one of these operations would leave the rest of the character in place.
  const commitFinalIntent = (intent: Intent) =>
    commitIntents(actor, title, [intent, { kind: "restrictUndo", to: "nobody" }]);
  await commitFinalIntent({ kind: "set", counter: "karma", value: karma });
  for (const amount of legend ? [legend, -legend] : []) {
    await commitFinalIntent({ kind: "legend", amount, reason: t("Creation.ledger"), at: Date.now() });
  }
}
