import { withCurrentFormat } from "../../data/format.ts";
import { getWeaveActorSnapshot, getWeaveItemSnapshot } from "../data/snapshots.ts";
import { WEAVE_ITEMS } from "../data/index.ts";
import { parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, type Label, createLiteralLabel } from "../../core/terms.ts";
import type { WeaveItemSnapshot, WeaveSpellSnapshot } from "../rules/snapshot.ts";
import { getPoolSize } from "../rules/pool.ts";
import { type WeaveIntent, requireCaster, requireById, resolveWeaveIntents } from "../rules/intents.ts";
import { isSameName, canLearnFromText, parseSpecialty, requireSchool, requireWithinLimits } from "../rules/spells.ts";
import { WEAVE_BOUNDS } from "../rules/constants.ts";
import { commitIntents } from "../../operations/commit.ts";
import { getAudience, type Message, postChangeCard, getDefaultAudience } from "../../workflows/chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { requireOwner } from "../../operations/permissions.ts";

/** Adds spells and items to a caster, and sets a wizard's specialty. */

export const getCasterSnapshot = (actor: AnyActor) => requireCaster(getWeaveActorSnapshot(actor));

/** Commits `intents` and posts a change card, which is GM-only if `actor` has no player owner. */
async function commitAndPostWeaveChange(actor: AnyActor, title: Label, intents: WeaveIntent[]): Promise<Message> {
  const { entry } = await commitIntents(actor, title, intents);
  return postChangeCard(title, [entry], actor.hasPlayerOwner ? getDefaultAudience(actor) : getAudience("gm"), actor);
}

async function createOwnedItem(actor: AnyActor, data: object): Promise<Item.Implementation> {
  const sort = Math.max(0, ...actor.items.map((ownedItem) => ownedItem.sort)) + CONST.SORT_INTEGER_DENSITY;
  const [createdItem] = await actor.createEmbeddedDocuments("Item", [{ ...(data as Item.CreateData), sort }]);
  if (!createdItem) throw new ActionError("notSaved");
  return createdItem;
}

/** Adds a copy of a dropped `item` to a caster. A spell's `rank` and `premium` are reset to 0. */
export async function addWeaveItem(actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation> {
  const { name, spells } = getCasterSnapshot(actor);
  const errorDetails = { name: createLiteralLabel(name), item: createLiteralLabel(item.name) };
  if (!(item.type in WEAVE_ITEMS)) throw new ActionError("weave.cannotHold", errorDetails);
  const isSpell = item.type === "weaveSpell";
  if (isSpell && spells.some((spell) => isSameName(spell.name, item.name)))
    throw new ActionError("alreadyHas", errorDetails);
  const { _id, system, ...data } = item.toObject();
  return createOwnedItem(actor, {
    ...data,
    system: { ...system, ...(isSpell ? { rank: 0, premium: 0 } : { equipped: false }) },
  });
}

/** Throws if the spell `item` has no dice, or if its owner could not cast it. */
export function requireNameableSpell(item: Item.Implementation): void {
  const { power } = getWeaveItemSnapshot<WeaveSpellSnapshot>(item);
  if (!getPoolSize(power.dice)) throw new ActionError("weave.noDice");
  if (!item.actor) return;
  requireWithinLimits(getCasterSnapshot(item.actor), power, power.dice);
  requireSchool(getCasterSnapshot(item.actor), power.school);
}

/**
 * Returns the spell `itemId`, or the spell in the scroll or book `itemId`. The latter has an empty `id` until it is
 * copied to the actor.
 */
export function getSpellToLearn(actor: AnyActor, itemId: string): WeaveSpellSnapshot {
  const caster = getCasterSnapshot(actor);
  const sourceItem = requireById<WeaveSpellSnapshot | WeaveItemSnapshot>([...caster.spells, ...caster.items], itemId);
  if ("rank" in sourceItem) return sourceItem;
  const existingSpell = caster.spells.find(({ name }) => isSameName(name, sourceItem.name));
  if (existingSpell?.rank)
    throw new ActionError("alreadyHas", {
      name: createLiteralLabel(caster.name),
      item: createLiteralLabel(existingSpell.name),
    });
  if (!canLearnFromText(caster, { rank: 0 })) throw new ActionError("weave.onlyWizards");
  return (
    existingSpell ?? {
      id: "",
      name: sourceItem.name,
      img: sourceItem.img,
      power: sourceItem.power,
      fixed: true,
      rank: 0,
      premium: 0,
    }
  );
}

export async function learnWeaveSpell(actor: AnyActor, itemId: string, rawPrice: unknown): Promise<Message> {
  requireOwner(actor);
  const spell = getSpellToLearn(actor, itemId);
  const price = parseInteger(rawPrice, "Counter.experience", WEAVE_BOUNDS.points);
  const createIntents = (spellId: string): WeaveIntent[] => [{ kind: "learn", spell: spellId, price }];
  // Validate the intents before a scroll's spell is copied.
  resolveWeaveIntents({ ...getCasterSnapshot(actor), spells: [spell] }, createIntents(spell.id));
  const { name, img, power } = spell;
  const spellId =
    spell.id ||
    (await createOwnedItem(actor, { name, img, type: "weaveSpell", system: withCurrentFormat({ power, fixed: true }) }))
      .id;
  return commitAndPostWeaveChange(actor, createLocalizedLabel("Title.weave.learn", name), createIntents(spellId ?? ""));
}

export const chooseSpecialty = (actor: AnyActor, ...schools: [unknown, unknown, unknown]): Promise<Message> =>
  commitAndPostWeaveChange(actor, createLocalizedLabel("Title.weave.specialise"), [
    { kind: "specialise", specialty: parseSpecialty(...schools) },
  ]);
