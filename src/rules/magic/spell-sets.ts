import { slugify } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { MagicState } from "./state.ts";

type SpellSet = MagicState["sets"][number];

export const findSpellSet = ({ magic }: ActorSnapshot, name: string): SpellSet | undefined =>
  magic.sets.find((spellSet) => slugify(spellSet.name) === slugify(name));

export function requireSpellSet(snapshot: ActorSnapshot, name: string): SpellSet {
  const spellSet = findSpellSet(snapshot, name);
  if (!spellSet) throw new ActionError("missing.spellSet", { id: name });
  return spellSet;
}

/**
 * Returns the spell of the set `name` to re-attune on the fly next: the one in progress, or else the first that is not
 * in its matrix. Throws if every spell of the set is attuned.
 */
export function getNextSetAssignment(snapshot: ActorSnapshot, name: string): { spell: string; matrix: string } {
  const { attuned, reattuning } = snapshot.magic;
  const missingAssignments = requireSpellSet(snapshot, name)
    .attuned.flatMap(({ matrix, spells }) => spells.map((spell) => ({ spell, matrix })))
    .filter(
      ({ spell, matrix }) => !attuned.some((current) => current.matrix === matrix && current.spells.includes(spell)),
    );
  const assignment =
    missingAssignments.find(({ spell, matrix }) => spell === reattuning?.spell && matrix === reattuning.matrix) ??
    missingAssignments[0];
  if (!assignment) throw new ActionError("setAlreadyAttuned", { name });
  return assignment;
}
