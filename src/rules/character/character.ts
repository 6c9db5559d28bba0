import { createLocalizedLabel, createLiteralLabel, type Term, createTerm, createSum } from "../../core/terms.ts";
import { toTerms, filterModifiers } from "../automation/modifier.ts";
import type { ActorSnapshot, ActorSourceData } from "../actor-snapshot.ts";
import { ATTRIBUTE_TABLE } from "../tables/attributes.ts";
import { getTableRow } from "../tables/lookup.ts";
import { type Attribute, ATTRIBUTES, mapFromKeys, type Rating, RATINGS } from "../constants.ts";
import { getLegendTotals } from "../advancement/ledger.ts";
import { getAttributeTerms, deriveAbilities } from "./abilities.ts";
import { getCircleModifiers, getDisciplines, getDurabilityModifiers, getKarmaTags } from "./disciplines.ts";
import { getNaturalWeapons, getArmorTotals, getRace, getEquippedWeapons } from "./equipment.ts";
import { collectModifiers } from "./modifiers.ts";

type AttributeColumn = keyof typeof ATTRIBUTE_TABLE;

export const getAttributeStep = (value: number): number => Math.ceil(value / 3) + 1;
const getCharacteristic = (column: AttributeColumn, value: number) => getTableRow(ATTRIBUTE_TABLE[column], value);

/** Derives a character's snapshot from `sourceData` and `baseValues`, the attribute values before racial modifiers. */
export function deriveCharacter(sourceData: ActorSourceData, baseValues: Record<Attribute, number>): ActorSnapshot {
  const { items } = sourceData;
  const race = getRace(items);
  const createRacialTerm = (value = 0) =>
    createTerm(race ? createLiteralLabel(race.name) : createLocalizedLabel("Part.noRace"), value);
  const disciplines = getDisciplines(items);
  const circle = disciplines[0]?.data.circle ?? 0;
  const modifiers = [
    ...getDurabilityModifiers(items, disciplines[0]),
    ...getCircleModifiers(disciplines),
    ...collectModifiers(sourceData, circle),
  ];
  const sumWithModifiers = (stat: Attribute | Rating, base: Term[], minimum: number) =>
    createSum([...base, ...toTerms(filterModifiers(modifiers, stat))], minimum);

  const values = mapFromKeys(ATTRIBUTES, (attributeName) =>
    sumWithModifiers(
      attributeName,
      [
        createTerm("Part.base", baseValues[attributeName]),
        createRacialTerm(race?.data.attributes[attributeName]),
        createTerm(
          "Part.increases",
          sourceData.growth.increases.filter(({ attribute }) => attribute === attributeName).length,
        ),
      ],
      1,
    ),
  );
  const steps = mapFromKeys(ATTRIBUTES, (attributeName) => getAttributeStep(values[attributeName].value));
  const createAttributeTerm = (attributeName: Attribute, column: AttributeColumn) =>
    createTerm(
      createLocalizedLabel(`AttributeValue.${attributeName}`, String(values[attributeName].value)),
      getCharacteristic(column, values[attributeName].value),
    );
  const getMovement = (column: AttributeColumn, dexterityOffset = 0) =>
    getCharacteristic(column, values.dex.value + dexterityOffset);
  const getMovementTerms = (column: AttributeColumn) => [
    createAttributeTerm("dex", column),
    createRacialTerm(getMovement(column, race?.data.movement.ground) - getMovement(column)),
  ];

  const protection = getArmorTotals(items);
  const baseTerms: Record<Rating, Term[]> = {
    physicalDefense: [createAttributeTerm("dex", "defense")],
    spellDefense: [createAttributeTerm("per", "defense")],
    socialDefense: [createAttributeTerm("cha", "defense")],
    physicalArmor: protection.physicalArmor.length ? protection.physicalArmor : [createTerm("Part.noArmor", 0)],
    mysticArmor: [createAttributeTerm("wil", "mysticArmor"), ...protection.mysticArmor],
    deathRating: [createAttributeTerm("tou", "deathRating")],
    unconsciousness: [createAttributeTerm("tou", "unconsciousness")],
    woundThreshold: [createAttributeTerm("tou", "woundThreshold")],
    recoveryTests: [createAttributeTerm("tou", "recoveryTests")],
    combatMove: getMovementTerms("combatMove"),
    fullMove: getMovementTerms("fullMove"),
    carry: [createAttributeTerm("str", "carry")],
    lift: [createAttributeTerm("str", "lift")],
    karmaMax: [createRacialTerm(race?.data.karma.max)],
    karmaStep: [createRacialTerm(race?.data.karma.step)],
  };
  const flying = race?.data.movement.flying ?? null;

  return {
    ...sourceData,
    legend: getLegendTotals(sourceData.ledger),
    spellcasting: null,
    values,
    steps,
    circle,
    modifiers,
    ratings: mapFromKeys(RATINGS, (ratingName) =>
      sumWithModifiers(ratingName, baseTerms[ratingName], getRatingMinimum(ratingName)),
    ),
    flight:
      flying === null ? null : { combat: getMovement("combatMove", flying), full: getMovement("fullMove", flying) },
    initiative: getAttributeTerms(steps, "dex"),
    knockdown: getAttributeTerms(steps, "str"),
    armorPenalty: protection.armorPenalty,
    shieldArmor: protection.shieldArmor,
    karmaTags: getKarmaTags(disciplines),
    abilities: deriveAbilities(sourceData, steps),
    weapons: [...getEquippedWeapons(items), ...getNaturalWeapons(items)],
    powers: [],
  };
}

/** A rating that serves as a difficulty or a threshold has a minimum of 1. */
export function getRatingMinimum(ratingName: Rating): number {
  return /Defense$|^(deathRating|unconsciousness|woundThreshold)$/.test(ratingName) ? 1 : 0;
}
