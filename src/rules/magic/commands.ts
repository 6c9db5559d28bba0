import { parseText } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { type ActorSnapshot, requireCanAct } from "../actor-snapshot.ts";
import { getEffectOrigin } from "../effect-snapshot.ts";
import type { GameTime } from "../../core/game-time.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "../changes/draft.ts";
import { getMatrixContentsWith, getMatrices, requireMatrix, replaceMatrixContents } from "./matrices.ts";
import { getOrCreateCasting, getCastingStage } from "./casting-progress.ts";
import { requireCasterCircle, findKnownSpell, requireSpell } from "./spells.ts";
import type { Attunement, CastingState, MagicCommand } from "./state.ts";
import { findSpellSet, requireSpellSet } from "./spell-sets.ts";
import { ROUND_SECONDS } from "../tables/combat.ts";

/** Replaces the contents of all matrices. A matrix casting loses its threads if its spell is no longer in `attuned`. */
function setAttunements(draft: Draft, attuned: Attunement[]): void {
  const { casting } = draft.current.magic;
  const isCastingLost = casting?.method === "matrix" && !attuned.some(({ spells }) => spells.includes(casting.spell));
  draft.updateMagic({ attuned, ...(isCastingLost && { casting: null }) });
}

/** Calls `setAttunements`, and adds a summary line for each spell that this removes from a matrix. */
function setAttunementsAndReportEvictions(draft: Draft, attuned: Attunement[]): void {
  for (const { id, name, spells } of getMatrices(draft.current)) {
    const retainedIds = attuned.find(({ matrix }) => matrix === id)?.spells ?? [];
    for (const spell of spells.filter(({ contentId }) => !retainedIds.includes(contentId)))
      draft.addSummary("told", 0, t("Magic.evicted", { spell: spell.name, matrix: name }));
  }
  setAttunements(draft, attuned);
}

function planAttunement(snapshot: ActorSnapshot, contentId: string, matrixId: string) {
  const spell = requireSpell(snapshot, contentId);
  const matrix = requireMatrix(snapshot, matrixId);
  requireCasterCircle(snapshot, spell);
  const attuned = replaceMatrixContents(snapshot.magic.attuned, matrixId, getMatrixContentsWith(matrix, spell));
  return { attuned, text: t("Magic.attuned", { spell: spell.name, matrix: matrix.name }) };
}

function requireNotReattuning({ magic, name }: ActorSnapshot): void {
  if (magic.reattuning) throw new ActionError("stillReattuning", { name });
}

/** Attuning without a test takes ten minutes of meditation, which combat does not allow unless it is `waived`. */
function requireCanMeditate(snapshot: ActorSnapshot, { fight }: GameTime, waived = false): void {
  requireCanAct(snapshot);
  requireNotReattuning(snapshot);
  if (fight && !waived) throw new ActionError("attuneInCombat", { name: snapshot.name });
}

function applySpellSetCommand(draft: Draft, command: MagicCommand & { name: string }, now: GameTime): void {
  const snapshot = draft.current;
  const name = parseText(command.name, "Word.name", LIMITS.text);
  if (!name) throw new ActionError("empty", { what: createLocalizedLabel("Word.name") });
  const { sets, attuned } = snapshot.magic;
  if (command.what !== "attuneSet") {
    const otherSets = sets.filter((spellSet) => spellSet !== findSpellSet(snapshot, name));
    return draft.updateMagic({ sets: command.what === "saveSet" ? [...otherSets, { name, attuned }] : otherSets });
  }
  const spellSet = requireSpellSet(snapshot, name);
  requireCanMeditate(snapshot, now, command.waived);
  // A set is attuned atomically: if one of its spells or matrices no longer exists, the error names it.
  let updatedSnapshot = { ...snapshot, magic: { ...snapshot.magic, attuned: [] as Attunement[] } };
  for (const { matrix, spells } of spellSet.attuned) {
    for (const spell of spells) {
      const attunement = planAttunement(updatedSnapshot, spell, matrix);
      updatedSnapshot = { ...snapshot, magic: { ...snapshot.magic, attuned: attunement.attuned } };
      draft.addSummary("told", 0, attunement.text);
    }
  }
  setAttunementsAndReportEvictions(draft, updatedSnapshot.magic.attuned);
}

/** In combat, a spell must be cast by the round after its last thread was woven, unless Hold Thread is in effect. */
export function hasCastingLapsed({ abilities, effects }: ActorSnapshot, casting: CastingState, now: GameTime): boolean {
  const { wovenIn, wovenAt = now.now } = casting;
  const [combatId, round] = wovenIn.split(".");
  // Once the caster has left that combat, the world time counts its rounds.
  const isInTime =
    combatId === now.fight
      ? [wovenIn, `${combatId}.${Number(round) + 1}`].includes(now.round)
      : now.now - wovenAt <= ROUND_SECONDS;
  if (!combatId || isInTime || getCastingStage(casting) !== "cast") return false;
  const effectOrigins = effects.map(getEffectOrigin);
  return !abilities.some(({ data, contentId }) => data.role === "holdThread" && effectOrigins.includes(contentId));
}

function applyCastingCommand(draft: Draft, command: MagicCommand & { what: "begin" | "release" }, now: GameTime): void {
  const { casting } = getOrCreateCasting(draft.current, command.spell, command.method);
  const startedCasting = { ...casting, needed: casting.needed ?? command.needed };
  if (command.what === "begin") return draft.updateMagic({ casting: startedCasting });
  if (getCastingStage(startedCasting) !== "cast") throw new ActionError("threadsSpent");
  if (hasCastingLapsed(draft.current, startedCasting, now)) throw new ActionError("threadsLapsed");
  draft.updateMagic({ casting: null });
}

/** Applies one `command` to the magic state in `draft`. */
export function applyMagicCommand(draft: Draft, command: MagicCommand, now: GameTime): void {
  const snapshot = draft.current;
  const { casting, reattuning, attuned } = snapshot.magic;
  switch (command.what) {
    case "reattune":
      planAttunement(snapshot, command.spell, command.matrix);
      if (reattuning && (reattuning.spell !== command.spell || reattuning.matrix !== command.matrix))
        requireNotReattuning(snapshot);
      return draft.updateMagic({ reattuning: { spell: command.spell, matrix: command.matrix }, casting: null });
    case "attune":
    case "reattuned": {
      if (command.what === "attune") requireCanMeditate(snapshot, now, command.waived);
      else draft.updateMagic({ reattuning: null });
      const attunement = planAttunement(snapshot, command.spell, command.matrix);
      draft.addSummary("told", 0, attunement.text);
      return setAttunementsAndReportEvictions(draft, attunement.attuned);
    }
    case "giveUp":
      if (!reattuning) throw new ActionError("notReattuning");
      for (const { name, spells } of getMatrices(snapshot))
        if (spells.length) draft.addSummary("told", 0, t("Magic.wiped", { name }));
      return draft.updateMagic({ reattuning: null, attuned: [] });
    case "destroy":
    case "empty": {
      if (command.what === "empty") requireCanAct(snapshot);
      const matrix = requireMatrix(snapshot, command.matrix);
      if (command.what === "destroy" && matrix.isObject) draft.removeItems([matrix]);
      else draft.addSummary("told", 0, t("Magic.wiped", { name: matrix.name }));
      return setAttunements(draft, replaceMatrixContents(attuned, matrix.id, []));
    }
    case "abandon":
      draft.addSummary("told", 0, t("Magic.abandoned"));
      return draft.updateMagic({ casting: null });
    case "begin":
    case "release":
      return applyCastingCommand(draft, command, now);
    case "openGrimoire":
      if (casting?.spell !== command.spell) throw new ActionError("threadsSpent");
      draft.addSummary("told", 0, t("Magic.opened"));
      return draft.updateMagic({ casting: { ...casting, attuned: true } });
    case "weave": {
      const needed = casting?.needed ?? 0;
      const woven = (casting?.woven ?? 0) + command.threads;
      if (casting?.spell !== command.spell || woven > needed) throw new ActionError("threadsSpent");
      draft.addSummary("told", 0, t("Magic.threads", { woven, needed }));
      return draft.updateMagic({ casting: { ...casting, woven, wovenIn: now.round, wovenAt: now.now } });
    }
    case "learn":
      if (findKnownSpell(snapshot, command.spell.contentId))
        throw new ActionError("alreadyHas", { name: snapshot.name, item: command.spell.name });
      draft.addSummary("told", 0, t("Magic.learned", { name: command.spell.name }));
      return draft.addItems([command.spell]);
    default:
      return applySpellSetCommand(draft, command, now);
  }
}
