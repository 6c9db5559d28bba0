import { parseInteger } from "../../core/parsing.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { type ActorSnapshot, getRating } from "../actor-snapshot.ts";
import { getRace } from "../character/equipment.ts";
import { type ItemSnapshot, filterByType, type ItemGrant } from "../item-snapshot.ts";
import { LIMITS } from "../limits.ts";
import { recordUsage } from "../changes/intents/mark.ts";
import {
  ATTRIBUTE_PRICES,
  NEW_DISCIPLINE_PRICES,
  SILVER_PER_WEEK_AND_TRAINER_RANK,
  SKILL_PRICES,
  STUDY_HOURS_PER_TALENT,
} from "../tables/advancement.ts";
import { getTableRow } from "../tables/lookup.ts";
import type { TalentRole } from "../constants.ts";
import {
  type AdvancementContext,
  requireUnlessFree,
  type PurchaseRequest,
  requireItem,
  type AdvancementQuote,
} from "./requests.ts";
import {
  getVersatilityTalents,
  createOriginLookup,
  getRankPrices,
  getReachedSlots,
  getTalentSlots,
  getTalentPrices,
} from "./talent-slots.ts";
import { findAttributeViolation, findVersatilityViolation } from "../character/racial-limits.ts";

type RequestOfType<Type extends PurchaseRequest["what"]> = PurchaseRequest & { what: Type };

export const getRankByRole = ({ items }: ActorSnapshot, role: TalentRole): number =>
  filterByType(items, "talent").find(({ data }) => data.role === role)?.data.rank ?? 0;

/**
 * Returns the unpurchased talents of reached Circles. Of several slots with the same content id, only the first is
 * included.
 */
export function getPurchasableTalents({
  items,
}: ActorSnapshot): { contentId: string; circle: number; price: number }[] {
  const emptySlots = filterByType(items, "discipline").flatMap((discipline, disciplineIndex) =>
    getReachedSlots(items, discipline)
      .filter(({ talent }) => !talent)
      .map(({ contentId, circle }) => ({
        contentId,
        circle,
        price: getTableRow(getTalentPrices({ circle, disciplineIndex }), 1),
      })),
  );
  return emptySlots.filter(
    ({ contentId }, index) => emptySlots.findIndex((slot) => slot.contentId === contentId) === index,
  );
}

/**
 * Returns whether one of the character's Disciplines has the talent at any Circle, which excludes it from Versatility.
 */
export function isTalentInDisciplines(items: readonly ItemSnapshot[], contentId: string): boolean {
  const includesTalent = (discipline: ItemSnapshot<"discipline">) =>
    discipline.data.unplacedTalents.includes(contentId) ||
    getTalentSlots([], discipline).some((slot) => slot.contentId === contentId);
  return filterByType(items, "discipline").some(includesTalent);
}

export const getRemainingVersatilitySlots = (snapshot: ActorSnapshot): number =>
  getRankByRole(snapshot, "versatility") - getVersatilityTalents(snapshot.items).length;

/** Returns the talents that Versatility can teach now: those of other Disciplines, up to the character's Circle. */
export function getVersatilityOptions(
  snapshot: ActorSnapshot,
  catalog: readonly ItemSnapshot[],
): ItemSnapshot<"talent">[] {
  const disciplineTalentIds = new Set(
    filterByType(catalog, "discipline")
      .flatMap((discipline) => getTalentSlots([], discipline))
      .map(({ contentId }) => contentId),
  );
  return filterByType(catalog, "talent").filter(
    ({ contentId, data }) =>
      disciplineTalentIds.has(contentId) &&
      data.circle <= snapshot.circle &&
      !isTalentInDisciplines(snapshot.items, contentId) &&
      !hasItem(snapshot, "talent", contentId),
  );
}

const hasItem = ({ items }: ActorSnapshot, type: ItemSnapshot["type"], contentId: string) =>
  items.some((item) => item.type === type && item.contentId === contentId);

function requireNotOwned(snapshot: ActorSnapshot, type: ItemSnapshot["type"], { contentId, name }: ItemGrant): void {
  if (hasItem(snapshot, type, contentId)) throw new ActionError("alreadyHas", { name: snapshot.name, item: name });
}

/** Training a skill to `rank` takes that many weeks, with a trainer who has at least that rank. */
function getSkillTrainingCost(rank: number, trainerRank = rank): Pick<AdvancementQuote, "silver" | "time"> {
  const wage =
    parseInteger(trainerRank, "Advance.trainer", { min: rank, max: LIMITS.rank.max }) *
    SILVER_PER_WEEK_AND_TRAINER_RANK;
  return { silver: rank * wage, time: t("Advance.weeks", { count: rank }) };
}

const formatRankTitle = (name: string, rank: number) => t("Advance.rankOf", { name, rank });
const quoteNewAbility = (grant: ItemGrant, legend: number): AdvancementQuote => ({
  title: formatRankTitle(grant.name, 1),
  legend,
  apply: (draft) => draft.addItems([grant]),
});

function throwUnlessFree({ free }: AdvancementContext, violation: ActionError | null): void {
  if (violation && !free) throw violation;
}

function quoteRank(context: AdvancementContext, request: RequestOfType<"rank">): AdvancementQuote {
  const { snapshot } = context;
  const item = requireItem(snapshot, request.item, "talent", "skill");
  if (item.data.role === "versatility") throwUnlessFree(context, findVersatilityViolation(snapshot));
  const legend = getRankPrices(item, createOriginLookup(snapshot.items))[item.data.rank];
  if (item.data.rank !== request.rank - 1)
    throw new ActionError("rankMoved", { item: item.name, rank: item.data.rank });
  if (legend === undefined) throw new ActionError("topRank", { item: item.name });
  const trainingCost =
    item.type === "skill" ? getSkillTrainingCost(request.rank, request.trainer) : { time: t("Advance.meditation") };
  return {
    title: formatRankTitle(item.name, request.rank),
    legend,
    ...trainingCost,
    apply: (draft) => draft.setRankOrCircle(item, request.rank),
  };
}

function quoteTalent({ snapshot }: AdvancementContext, { talent: grant }: RequestOfType<"talent">): AdvancementQuote {
  const slot = getPurchasableTalents(snapshot).find(({ contentId }) => contentId === grant.contentId);
  if (!slot) throw new ActionError("notOpen", { name: snapshot.name, item: grant.name });
  return { ...quoteNewAbility(grant, slot.price), time: t("Advance.meditation") };
}

function quoteVersatilityTalent(
  context: AdvancementContext,
  { talent: grant, circle }: RequestOfType<"borrow">,
): AdvancementQuote {
  const { snapshot } = context;
  requireNotOwned(snapshot, "talent", grant);
  if (isTalentInDisciplines(snapshot.items, grant.contentId)) throw new ActionError("ownTalent", { item: grant.name });
  throwUnlessFree(context, findVersatilityViolation(snapshot));
  requireUnlessFree(context, getRemainingVersatilitySlots(snapshot) > 0, "noVersatility");
  requireUnlessFree(context, circle <= snapshot.circle, "circleTooHigh", { item: grant.name, circle });
  return quoteNewAbility(grant, getTableRow(getTalentPrices({ circle, disciplineIndex: 0 }), 1));
}

function quoteSkill(
  { snapshot }: AdvancementContext,
  { skill: grant, trainer }: RequestOfType<"skill">,
): AdvancementQuote {
  requireNotOwned(snapshot, "skill", grant);
  return { ...quoteNewAbility(grant, getTableRow(SKILL_PRICES, 1)), ...getSkillTrainingCost(1, trainer) };
}

function quoteAttribute(context: AdvancementContext, request: RequestOfType<"attribute">): AdvancementQuote {
  const { growth, circle } = context.snapshot;
  const attributeLabel = createLocalizedLabel(`Attribute.${request.attribute}`);
  const legend =
    ATTRIBUTE_PRICES[growth.increases.filter((increase) => increase.attribute === request.attribute).length];
  if (legend === undefined)
    throw new ActionError("topAttribute", { what: attributeLabel, max: ATTRIBUTE_PRICES.length });
  throwUnlessFree(context, findAttributeViolation(context.snapshot, request.attribute, 1));
  requireUnlessFree(
    context,
    circle > 0 && !growth.increases.some((increase) => increase.circle === circle),
    "increaseUsed",
  );
  // An increase that the GM grants does not consume the Circle's one increase.
  const increases = [...growth.increases, { attribute: request.attribute, circle: context.free ? 0 : circle }];
  return {
    title: t("Advance.increase", { what: attributeLabel }),
    legend,
    apply: (draft) => draft.updateGrowth({ increases }),
  };
}

/** Returns the maximum Karma that a Karma Ritual can buy now. */
export const getPurchasableKarma = (snapshot: ActorSnapshot): number =>
  Math.min(getRankByRole(snapshot, "karmaRitual"), getRating(snapshot, "karmaMax") - snapshot.play.karma);

function quoteKarma({ snapshot, now, free }: AdvancementContext, request: RequestOfType<"karma">): AdvancementQuote {
  const missingKarma = getRating(snapshot, "karmaMax") - snapshot.play.karma;
  if (missingKarma < 1) throw new ActionError("karmaFull", { name: snapshot.name });
  const max = free ? missingKarma : getPurchasableKarma(snapshot);
  if (max < 1) throw new ActionError("noRitual", { name: snapshot.name });
  const points = parseInteger(request.points, "Counter.karma", { min: 1, max });
  return {
    title: t("Advance.karmaTitle", { points }),
    legend: points * (getRace(snapshot.items)?.data.karma.price ?? 0),
    time: t("Advance.halfHour"),
    apply(draft) {
      if (!free)
        recordUsage(
          draft,
          {
            kind: "mark",
            what: "karmaRitual",
            period: "day",
            limit: 1,
            label: createLocalizedLabel("Role.karmaRitual"),
          },
          { now, fight: "", round: "" },
        );
      draft.counters.karma += points;
    },
  };
}

/** Returns the price of each talent of a new Discipline, for a character who has `disciplines`. */
export const getNewDisciplinePrice = (disciplines: readonly ItemSnapshot<"discipline">[]): number =>
  getTableRow(
    getTableRow(NEW_DISCIPLINE_PRICES, disciplines.length),
    Math.min(...disciplines.map(({ data }) => data.circle)),
  );

function quoteDiscipline(context: AdvancementContext, request: RequestOfType<"discipline">): AdvancementQuote {
  const { snapshot } = context;
  const disciplines = filterByType(snapshot.items, "discipline");
  const race = getRace(snapshot.items);
  requireNotOwned(snapshot, "discipline", request.discipline);
  requireUnlessFree(context, disciplines.length, "noDiscipline");
  requireUnlessFree(context, !request.discipline.forbiddenRaces.includes(race?.contentId ?? ""), "closedDiscipline", {
    item: request.discipline.name,
    race: createLiteralLabel(race?.name ?? ""),
  });

  // Each known talent, except Thread Weaving, fills one of the new Discipline's slots.
  const sharedTalents = filterByType(snapshot.items, "talent").filter(({ data }) => data.role !== "threadWeaving");
  const countByContentId = (list: readonly { contentId: string }[], id: string) =>
    list.filter(({ contentId }) => contentId === id).length;
  const talents = request.talents.filter(
    ({ contentId }, index) =>
      countByContentId(request.talents.slice(0, index), contentId) >= countByContentId(sharedTalents, contentId),
  );
  return {
    title: t("Advance.disciplineTitle", { name: request.discipline.name }),
    legend: getNewDisciplinePrice(disciplines) * talents.length,
    time: t("Advance.study", { hours: STUDY_HOURS_PER_TALENT * talents.length }),
    forceLedgerLine: true,
    apply: (draft) => draft.addItems([request.discipline, ...talents]),
  };
}

export const PURCHASE_QUOTERS = {
  rank: quoteRank,
  talent: quoteTalent,
  borrow: quoteVersatilityTalent,
  skill: quoteSkill,
  attribute: quoteAttribute,
  karma: quoteKarma,
  discipline: quoteDiscipline,
};
