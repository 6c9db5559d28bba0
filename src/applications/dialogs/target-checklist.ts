import { t } from "../../core/i18n.ts";
import { type AnyActor, getActorName } from "../../operations/actors.ts";
import { resolveEarthdawnActor } from "../../workflows/actors.ts";
import type { ChecklistOption, FormValues } from "./prompt.ts";

type TokenDoc = TokenDocument.Implementation;

/** The groups of a target list, in order. Each is also the key of its label, under `Card`. */
const GROUPS = ["inCombat", "onScene", "offScene"] as const;

interface Candidate {
  actor: AnyActor;
  token: TokenDoc | null;
  group: (typeof GROUPS)[number];
}

const getCandidateName = ({ actor, token }: Candidate) => token?.name ?? getActorName(actor);

/** Lists each actor once, and no world actor that shares a name with a listed token or is the base actor of one. */
function listCandidates(scene: Scene.Implementation | null, selectedActors: readonly AnyActor[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const addCandidate = (source: unknown, token: TokenDoc | null, group: Candidate["group"]) => {
    const actor = resolveEarthdawnActor(source);
    if (actor && !candidates.has(actor.uuid)) candidates.set(actor.uuid, { actor, token, group });
  };
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents))
    if (!scene || !combatant.token || combatant.token.parent === scene)
      addCandidate(combatant, combatant.token, "inCombat");
  for (const token of scene?.tokens ?? []) addCandidate(token, token, "onScene");
  for (const actor of selectedActors) addCandidate(actor, actor.token, "offScene");
  const listedCandidates = [...candidates.values()];
  for (const actor of game.actors)
    if (!listedCandidates.some((listed) => listed.actor.id === actor.id || getCandidateName(listed) === actor.name))
      addCandidate(actor, null, "offScene");
  return [...candidates.values()];
}

/**
 * Creates the GM's list of possible targets: the combatants, the other tokens of `scene`, and then the actors that have
 * no token there. `selectedActors` are checked, and come first in their group.
 */
export function createTargetChecklist(
  scene: Scene.Implementation | null,
  selectedActors: readonly AnyActor[],
  isEligible: (actor: AnyActor) => boolean = () => true,
) {
  const isSelected = ({ actor }: Candidate) => selectedActors.some(({ uuid }) => uuid === actor.uuid);
  const candidates = listCandidates(scene, selectedActors)
    .filter(({ actor }) => isEligible(actor))
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || Number(isSelected(b)) - Number(isSelected(a)));
  const options = candidates.map((candidate, index): ChecklistOption => ({
    index,
    name: getCandidateName(candidate),
    img: candidate.token?.texture.src ?? candidate.actor.img ?? "",
    checked: isSelected(candidate),
    note: candidate.group === candidates[index - 1]?.group ? "" : t(`Card.${candidate.group}`),
  }));
  return {
    options,
    readSelection: (values: FormValues): Candidate[] =>
      candidates.filter((_candidate, index) => values[`selected-${index}`] ?? values.choice === String(index)),
  };
}
