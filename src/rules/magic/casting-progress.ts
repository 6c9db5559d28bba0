import { ActionError } from "../../core/action-error.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Spell } from "../items/spell.ts";
import { getHeldThreadCount, requireMatrixWithSpell } from "./matrices.ts";
import { requireCasterCircle, requireSpell } from "./spells.ts";
import type { CastingState, CastingMethod } from "./state.ts";

export type CastingStage = "attune" | "weave" | "cast";

/** `heldThreadCount` is the number of threads that the spell's matrix keeps woven. */
export function createCastingState(
  { contentId, data }: Spell,
  method: CastingMethod,
  heldThreadCount: number,
): CastingState {
  return {
    spell: contentId,
    method,
    attuned: method !== "grimoire",
    needed: data.threads,
    woven: heldThreadCount,
    wovenIn: "",
    wovenAt: 0,
  };
}

/** Returns the spell's casting in progress, or else a new one. Throws if the spell cannot be cast by `method`. */
export function getOrCreateCasting(
  snapshot: ActorSnapshot,
  contentId: string,
  method: CastingMethod,
): { spell: Spell; casting: CastingState } {
  const { casting, reattuning } = snapshot.magic;
  if (reattuning) throw new ActionError("stillReattuning", { name: snapshot.name });
  const spell = requireSpell(snapshot, contentId, method === "grimoire");
  const circle = requireCasterCircle(snapshot, spell);
  if (method !== "grimoire" && spell.data.circle > circle)
    throw new ActionError("aboveCircle", { name: snapshot.name, item: spell.name, circle });
  const heldThreadCount = method === "matrix" ? getHeldThreadCount(requireMatrixWithSpell(snapshot, spell)) : 0;
  if (casting?.spell === contentId && casting.method === method) return { spell, casting };
  return { spell, casting: createCastingState(spell, method, heldThreadCount) };
}

/** Returns the stage of a casting's next test. While `needed` is unknown, an attuned casting is at "weave". */
export function getCastingStage({ attuned, woven, needed }: CastingState): CastingStage {
  if (!attuned) return "attune";
  return needed === null || woven < needed ? "weave" : "cast";
}
