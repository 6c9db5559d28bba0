import { isBlank, parseAmount, parseText, slugify, normalizeText, parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../item-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { COIN_GRACE_DAYS, INSTRUCTOR_FEES, TRAINING_RULES } from "../tables/advancement.ts";
import { getTableRow } from "../tables/lookup.ts";
import { getNextCircleProgress } from "./circles.ts";
import {
  type AdvancementData,
  getDaysSince,
  type Instructor,
  type Pledge,
  createGameTimestamp,
  type Training,
} from "./advancement-data.ts";
import {
  type AdvancementContext,
  requireUnlessFree,
  requireItem,
  type TrainingRequest,
  type AdvancementQuote,
} from "./requests.ts";
import { createOriginLookup, getReachedSlots } from "./talent-slots.ts";

type RequestOfType<Type extends TrainingRequest["what"]> = TrainingRequest & { what: Type };

/** The usage record that a Ghost Master's appearance adds. A new day clears it. */
export const MASTER_PRESENT_RECORD = "ghostMaster@day";

/**
 * Parses a fee given as silver, or as a change such as "+200" or "-25%" to the standard fee for `instructorCircle`.
 * Blank input gives the standard fee.
 */
export function parseInstructorFee(instructorCircle: number, rawInput: string): number {
  const standardFee = getTableRow(INSTRUCTOR_FEES, instructorCircle - 1);
  const [, percent] = /^(.*?) ?%$/.exec(normalizeText(rawInput)) ?? [];
  if (percent === undefined)
    return isBlank(rawInput)
      ? standardFee
      : parseAmount(rawInput, standardFee, "Training.fee", { ...LIMITS.legend, min: 0 });
  return Math.round(standardFee * (1 + parseInteger(percent, "Training.fee", { min: -100, max: 1000 }) / 100));
}

export const hasCompletedTraining = ({ hours }: Training): boolean => hours >= TRAINING_RULES.hours;

/** Returns the days left to finish training. A negative value means that it has expired. */
export const getRemainingTrainingDays = (snapshot: ActorSnapshot, { started }: Training, now: number): number =>
  TRAINING_RULES.days - getDaysSince(snapshot, started, now);
export const isTrainingExpired = (snapshot: ActorSnapshot, training: Training, now: number): boolean =>
  !hasCompletedTraining(training) && getRemainingTrainingDays(snapshot, training, now) < 0;

/** Returns the days left to recover a lost Pledge Coin, or null if it is not lost. */
export const getRemainingCoinDays = (snapshot: ActorSnapshot, { coin }: Pledge, now: number): number | null =>
  typeof coin === "string" ? null : COIN_GRACE_DAYS - getDaysSince(snapshot, coin, now);

export const findPledge = (
  { growth }: ActorSnapshot,
  disciplineId: string,
  instructorName: string,
): Pledge | undefined =>
  growth.pledges.find(
    (pledge) => pledge.discipline === disciplineId && slugify(pledge.instructor.name) === slugify(instructorName),
  );

export const isTraining = (snapshot: ActorSnapshot, now: number): boolean => {
  const { training } = snapshot.growth;
  return (
    training !== null &&
    !isTrainingExpired(snapshot, training, now) &&
    snapshot.items.some(({ id }) => id === training.discipline)
  );
};

function requireBelowMaxCircle({ name, data }: ItemSnapshot<"discipline">): void {
  if (data.circle >= LIMITS.circle.max) throw new ActionError("topCircle", { item: name });
}

/** Validates an instructor, whose Circle must be at least the Circle sought. */
export function validateInstructor(discipline: ItemSnapshot<"discipline">, { name, circle }: Instructor): Instructor {
  requireBelowMaxCircle(discipline);
  const bounds = { ...LIMITS.circle, min: discipline.data.circle + 1 };
  return {
    name: parseText(name, "Training.instructor", LIMITS.text),
    circle: parseInteger(circle, "Training.instructorCircle", bounds),
  };
}

/**
 * Validates the instructor of a pledge. One who already holds a pledge has the Circle recorded in it, which only the GM
 * can change, with a `free` request.
 */
export function validatePledgeInstructor(
  { snapshot, free }: AdvancementContext,
  discipline: ItemSnapshot<"discipline">,
  requested: Instructor,
): Instructor {
  const recorded = !free && findPledge(snapshot, discipline.id, requested.name)?.instructor;
  if (!recorded) return validateInstructor(discipline, requested);
  requireBelowMaxCircle(discipline);
  const sought = discipline.data.circle + 1;
  if (recorded.circle < sought)
    throw new ActionError("instructorTooLow", { instructor: recorded.name, circle: recorded.circle, sought });
  return recorded;
}

export function createTraining(
  { snapshot, now }: AdvancementContext,
  discipline: ItemSnapshot<"discipline">,
  instructor: Instructor,
  ghost = false,
): Training {
  return { discipline: discipline.id, instructor, ghost, started: createGameTimestamp(snapshot, now), hours: 0 };
}

function validateTrainingStart(context: AdvancementContext, request: RequestOfType<"hire" | "pledge">) {
  const { snapshot, now } = context;
  const discipline = requireItem(snapshot, request.discipline, "discipline");
  const instructor =
    request.what === "pledge"
      ? validatePledgeInstructor(context, discipline, request.instructor)
      : validateInstructor(discipline, request.instructor);
  if (isTraining(snapshot, now)) throw new ActionError("alreadyTraining", { name: snapshot.name });
  requireUnlessFree(context, getNextCircleProgress(snapshot.items, discipline).met, "conditionsUnmet");
  return { discipline, instructor, title: t("Training.begins", { circle: discipline.data.circle + 1 }) };
}

function quoteHire(context: AdvancementContext, request: RequestOfType<"hire">): AdvancementQuote {
  const { discipline, instructor, title } = validateTrainingStart(context, request);
  const silver = parseInteger(request.fee, "Training.fee", { ...LIMITS.legend, min: 0 });
  return {
    title,
    silver,
    apply: (draft) => draft.updateGrowth({ training: createTraining(context, discipline, instructor) }),
  };
}

/** The first pledge sets the Pledge Circle. Later training with the same instructor reuses that pledge. */
function quotePledge(context: AdvancementContext, request: RequestOfType<"pledge">): AdvancementQuote {
  const { discipline, instructor, title } = validateTrainingStart(context, request);
  if (!instructor.name) throw new ActionError("empty", { what: createLocalizedLabel("Training.instructor") });
  const { pledges } = context.snapshot.growth;
  const existingPledge = findPledge(context.snapshot, discipline.id, instructor.name);
  const pledge: Pledge = {
    discipline: discipline.id,
    circle: discipline.data.circle,
    instructor,
    ghost: false,
    coin: "held",
  };
  const training = createTraining(context, discipline, instructor, existingPledge?.ghost);
  const updatedPledges = existingPledge
    ? pledges.with(pledges.indexOf(existingPledge), { ...existingPledge, instructor })
    : [...pledges, pledge];
  const changesPledges = existingPledge?.instructor.circle !== instructor.circle;
  return {
    title,
    apply: (draft) => draft.updateGrowth({ training, ...(changesPledges && { pledges: updatedPledges }) }),
  };
}

function quoteTrainingHours(context: AdvancementContext, request: RequestOfType<"train">): AdvancementQuote {
  const { snapshot, now } = context;
  const { training } = snapshot.growth;
  if (!training || hasCompletedTraining(training)) throw new ActionError("notTraining", { name: snapshot.name });
  requireUnlessFree(context, !isTrainingExpired(snapshot, training, now), "trainingLapsed");
  requireUnlessFree(context, !training.ghost || snapshot.play.marks.includes(MASTER_PRESENT_RECORD), "masterAbsent");
  const hours = Math.min(
    TRAINING_RULES.hours,
    training.hours + parseInteger(request.hours, "Training.hours", { min: 1, max: TRAINING_RULES.hours }),
  );
  return {
    title: t("Training.progress", { hours, of: TRAINING_RULES.hours }),
    apply: (draft) => draft.updateGrowth({ training: { ...training, hours } }),
  };
}

function quoteCircleAdvance(context: AdvancementContext, request: RequestOfType<"advance">): AdvancementQuote {
  const { snapshot } = context;
  const discipline = requireItem(snapshot, request.discipline, "discipline");
  requireBelowMaxCircle(discipline);
  if (discipline.data.circle !== request.circle - 1)
    throw new ActionError("rankMoved", { item: discipline.name, rank: discipline.data.circle });
  const training = snapshot.growth.training?.discipline === discipline.id ? snapshot.growth.training : null;
  requireUnlessFree(context, getNextCircleProgress(snapshot.items, discipline).met, "conditionsUnmet");
  requireUnlessFree(context, training && hasCompletedTraining(training), "untrained");
  return {
    title: t("Advance.circleOf", { name: discipline.name, circle: request.circle }),
    forceLedgerLine: true,
    apply(draft) {
      draft.setRankOrCircle(discipline, request.circle);
      if (training) draft.updateGrowth({ training: null });
    },
  };
}

function requirePledge({ growth }: ActorSnapshot, index: number): Pledge {
  const pledge = growth.pledges[index];
  if (!pledge) throw new ActionError("missing.pledge", { id: index + 1 });
  return pledge;
}

function quoteCoinChange(
  context: AdvancementContext,
  { pledge: index, state }: RequestOfType<"coin">,
): AdvancementQuote {
  const { snapshot, now } = context;
  const pledge = requirePledge(snapshot, index);
  const remainingDays = getRemainingCoinDays(snapshot, pledge, now);
  if (state === "held" ? remainingDays === null : pledge.coin !== "held") throw new ActionError("coinMoved");
  requireUnlessFree(context, (remainingDays ?? 0) >= 0, "coinTooLate");
  const pledges = snapshot.growth.pledges.with(index, {
    ...pledge,
    coin: state === "lost" ? createGameTimestamp(snapshot, now) : state,
  });
  return { title: t(`Pledge.coin.${state}`), apply: (draft) => draft.updateGrowth({ pledges }) };
}

/** Returns the talents lost on a return to the Pledge Circle, except those that another Discipline has reached. */
export function getForfeitedTalents({ items }: ActorSnapshot, pledge: Pledge): ItemSnapshot<"talent">[] {
  const getOrigin = createOriginLookup(items);
  const otherDisciplines = filterByType(items, "discipline").filter(({ id }) => id !== pledge.discipline);
  const retainedTalents = otherDisciplines
    .flatMap((other) => getReachedSlots(items, other))
    .map(({ talent }) => talent);
  const highestCircle = Math.max(pledge.circle, ...otherDisciplines.map(({ data }) => data.circle));
  return filterByType(items, "talent").filter((talent) => {
    const { discipline, circle } = getOrigin(talent);
    return (
      !retainedTalents.includes(talent) &&
      (discipline ? discipline.id === pledge.discipline && circle > pledge.circle : circle > highestCircle)
    );
  });
}

/** Returns the attribute increases lost on a return to the Pledge Circle: those bought at a Circle no longer held. */
export function getForfeitedIncreases({ items, growth }: ActorSnapshot, pledge: Pledge): AdvancementData["increases"] {
  const otherDisciplines = filterByType(items, "discipline").filter(({ id }) => id !== pledge.discipline);
  const highestCircle = Math.max(pledge.circle, ...otherDisciplines.map(({ data }) => data.circle));
  return growth.increases.filter(({ circle }) => circle > highestCircle);
}

export const formatAttributeIncrease = ({ attribute }: AdvancementData["increases"][number]): string =>
  t("Advance.increase", { what: createLocalizedLabel(`Attribute.${attribute}`) });

function quotePledgeBreach({ snapshot, free }: AdvancementContext, request: RequestOfType<"breach">): AdvancementQuote {
  if (!free) throw new ActionError("onlyGM");
  const pledge = requirePledge(snapshot, request.pledge);
  const discipline = requireItem(snapshot, pledge.discipline, "discipline");
  const { pledges, training, increases } = snapshot.growth;
  const forfeitedIncreases = getForfeitedIncreases(snapshot, pledge);
  return {
    title: t("Pledge.broken", { circle: pledge.circle }),
    apply(draft) {
      draft.setRankOrCircle(discipline, Math.min(pledge.circle, discipline.data.circle));
      draft.removeItems(getForfeitedTalents(snapshot, pledge));
      for (const increase of forfeitedIncreases) draft.addSummary("lost", 0, formatAttributeIncrease(increase));
      draft.updateGrowth({
        increases: increases.filter((increase) => !forfeitedIncreases.includes(increase)),
        pledges: pledges.filter(
          (other) => other !== pledge && (other.discipline !== discipline.id || other.circle <= pledge.circle),
        ),
        training: training?.discipline === discipline.id ? null : training,
      });
    },
    forceLedgerLine: true,
  };
}

export const TRAINING_QUOTERS = {
  hire: quoteHire,
  pledge: quotePledge,
  train: quoteTrainingHours,
  advance: quoteCircleAdvance,
  coin: quoteCoinChange,
  breach: quotePledgeBreach,
};
