import { ActionError } from "../../core/action-error.ts";
import type { Ability, ActorSnapshot } from "../actor-snapshot.ts";
import { compareAbilities, isAbilityKnown } from "../character/abilities.ts";
import { findThreadWeaving } from "../character/disciplines.ts";
import { filterByType } from "../item-snapshot.ts";
import type { Spell } from "../items/spell.ts";
import type { TalentRole } from "../constants.ts";
import { createLocalizedLabel } from "../../core/terms.ts";

export const findKnownSpell = ({ items: entries }: ActorSnapshot, contentId: string): Spell | undefined =>
  filterByType(entries, "spell").find((spell) => spell.contentId === contentId);

export const findGrimoireSpell = ({ items: entries }: ActorSnapshot, contentId: string): Spell | undefined =>
  filterByType(entries, "grimoire")
    .flatMap(({ data }) => data.spells)
    .find((spell) => spell.contentId === contentId);

/** Returns a spell that the actor knows or, with `fromGrimoire`, has in a grimoire. */
export function requireSpell(snapshot: ActorSnapshot, contentId: string, fromGrimoire = false): Spell {
  const spell = fromGrimoire ? findGrimoireSpell(snapshot, contentId) : findKnownSpell(snapshot, contentId);
  if (!spell)
    throw new ActionError(fromGrimoire ? "notWritten" : "unknownSpell", { name: snapshot.name, id: contentId });
  return spell;
}

/** Returns the caster's Circle in the Discipline of `spell`. Throws if the caster does not follow that Discipline. */
export function requireCasterCircle({ items: entries, name }: ActorSnapshot, spell: Spell): number {
  const disciplines = filterByType(entries, "discipline").filter(
    ({ contentId }) => !spell.data.discipline || contentId === spell.data.discipline,
  );
  if (!disciplines.length) throw new ActionError("foreignSpell", { name, item: spell.name });
  return Math.max(...disciplines.map(({ data }) => data.circle));
}

/** Returns the actor's best talent or skill with `role`. */
export function requireAbilityWithRole(snapshot: ActorSnapshot, role: TalentRole): Ability {
  const [best] = snapshot.abilities
    .filter((candidate) => candidate.data.role === role && candidate.base && isAbilityKnown(candidate))
    .sort(compareAbilities);
  if (!best) throw new ActionError("lacksTalent", { name: snapshot.name, what: createLocalizedLabel(`Role.${role}`) });
  return best;
}

/** Returns the Thread Weaving talent for the Discipline of `spell`. */
export function requireWeavingAbility(snapshot: ActorSnapshot, spell: Spell): Ability {
  if (!spell.data.discipline) return requireAbilityWithRole(snapshot, "threadWeaving");
  const talent = findThreadWeaving(snapshot.items, spell.data.discipline);
  const ability = snapshot.abilities.find((candidate) => candidate.id === talent?.id && isAbilityKnown(candidate));
  if (!ability) throw new ActionError("lacksWeaving", { name: snapshot.name, item: spell.name });
  return ability;
}
