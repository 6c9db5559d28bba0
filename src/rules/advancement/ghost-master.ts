import { parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { GHOST_MASTER_RULES } from "../tables/advancement.ts";
import { getNextCircleProgress } from "./circles.ts";
import { getDaysSince, type GhostMaster, type Pledge, createGameTimestamp } from "./advancement-data.ts";
import { type AdvancementContext, requireItem, type TrainingRequest, type AdvancementQuote } from "./requests.ts";
import {
  isTraining,
  MASTER_PRESENT_RECORD,
  createTraining,
  findPledge,
  validateInstructor,
  validatePledgeInstructor,
} from "./training.ts";

export function requireMaster({ growth, name }: ActorSnapshot): GhostMaster {
  if (!growth.master) throw new ActionError("noMaster", { name });
  return growth.master;
}

function quoteNameMaster(
  { snapshot }: AdvancementContext,
  request: TrainingRequest & { what: "nameMaster" },
): AdvancementQuote {
  const discipline = requireItem(snapshot, request.master.discipline, "discipline");
  const instructor = validateInstructor(discipline, request.master);
  if (!instructor.name) throw new ActionError("empty", { what: createLocalizedLabel("Word.name") });
  const spellDefense = parseInteger(request.master.spellDefense, "Stat.spellDefense", LIMITS.difficulty);
  // Editing a master's stats keeps the coin that the master has taken.
  const coin = snapshot.growth.master?.name === instructor.name ? snapshot.growth.master.coin : null;
  const master = { ...instructor, discipline: discipline.id, spellDefense, coin };
  return { title: t("Ghost.named", { name: master.name }), apply: (draft) => draft.updateGrowth({ master }) };
}

export const getRemainingNights = (snapshot: ActorSnapshot, { coin }: GhostMaster, now: number): number =>
  coin ? Math.max(0, Math.ceil(GHOST_MASTER_RULES.nights - getDaysSince(snapshot, coin, now))) : 0;

/**
 * On the first appearance the master takes an orichalcum coin. Three nights later it is returned as a Pledge Coin. From
 * then on the master teaches.
 */
export function quoteMasterAppearance(context: AdvancementContext): AdvancementQuote {
  const { snapshot, now } = context;
  const master = requireMaster(snapshot);
  const { name } = master;
  const discipline = requireItem(snapshot, master.discipline, "discipline");
  const instructor = validatePledgeInstructor(context, discipline, master);
  const existingPledge = findPledge(snapshot, discipline.id, name);

  if (!existingPledge && !master.coin) {
    if (snapshot.purse.orichalcum < 1) throw new ActionError("noOrichalcum", { name: snapshot.name });
    return {
      title: t("Ghost.takesCoin", { name }),
      apply(draft) {
        draft.otherChanges.coins = { orichalcum: -1 };
        draft.updateGrowth({ master: { ...master, coin: createGameTimestamp(snapshot, now) } });
      },
    };
  }
  const nights = getRemainingNights(snapshot, master, now);
  if (nights > 0) throw new ActionError("masterAway", { name, nights });

  const newPledge: Pledge = {
    discipline: discipline.id,
    circle: discipline.data.circle,
    instructor,
    ghost: true,
    coin: "held",
  };
  const startsTraining = !isTraining(snapshot, now) && getNextCircleProgress(snapshot.items, discipline).met;
  return {
    title: t(existingPledge ? "Ghost.teaches" : "Ghost.pledges", { name }),
    apply(draft) {
      draft.marks.push(MASTER_PRESENT_RECORD);
      if (!existingPledge)
        draft.updateGrowth({ pledges: [...snapshot.growth.pledges, newPledge], master: { ...master, coin: null } });
      if (startsTraining) draft.updateGrowth({ training: createTraining(context, discipline, instructor, true) });
    },
  };
}

export const GHOST_MASTER_QUOTERS = { nameMaster: quoteNameMaster, masterAppears: quoteMasterAppearance };
