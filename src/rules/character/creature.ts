import { createLocalizedLabel, createLiteralLabel, createTerm, createSum, sumValues } from "../../core/terms.ts";
import { toTerms, filterModifiers } from "../automation/modifier.ts";
import type { ActorSnapshot, ActorSourceData, CreaturePower } from "../actor-snapshot.ts";
import {
  type DifficultySource,
  type ArmorType,
  type Attribute,
  ATTRIBUTES,
  mapFromKeys,
  type Rating,
  RATINGS,
  TEST_TAGS,
  type WeaponKind,
} from "../constants.ts";
import { getLegendTotals } from "../advancement/ledger.ts";
import { deriveAbilities } from "./abilities.ts";
import { getRatingMinimum } from "./character.ts";
import { WEAPON_DEFAULTS, getArmorTotals, getEquippedWeapons } from "./equipment.ts";
import { collectModifiers } from "./modifiers.ts";

/** A creature's stats, as entered. Null means that the creature lacks the stat, which differs from 0. */
export interface StatBlock {
  steps: Record<Attribute, number | null>;
  ratings: Record<Rating, number | null>;
  initiative: number | null;
  knockdown: number | null;
  spellcasting: number | null;
  attacks: {
    name: string;
    kind: WeaponKind;
    step: number;
    damage: number | null;
    against: DifficultySource;
    armor: ArmorType;
  }[];
  powers: CreaturePower[];
}

/** For these ratings, 0 also means that the creature lacks them. */
const DAMAGE_THRESHOLDS: Rating[] = ["deathRating", "unconsciousness", "woundThreshold"];

export function deriveCreature(sourceData: ActorSourceData, statBlock: StatBlock): ActorSnapshot {
  const { items } = sourceData;
  const modifiers = collectModifiers(sourceData, 0);
  const protection = getArmorTotals(items);
  const toStatBlockTerms = (value: number | null) => (value === null ? null : [createTerm("Part.statBlock", value)]);
  const steps = mapFromKeys(ATTRIBUTES, (attribute) => {
    const step = statBlock.steps[attribute];
    return step === null ? null : Math.max(1, step + sumValues(filterModifiers(modifiers, attribute)));
  });

  const ratings = mapFromKeys(RATINGS, (ratingName) => {
    const isArmor = ratingName === "physicalArmor" || ratingName === "mysticArmor";
    const addedTerms = [...(isArmor ? protection[ratingName] : []), ...toTerms(filterModifiers(modifiers, ratingName))];
    const value = statBlock.ratings[ratingName];
    if (value === 0 && DAMAGE_THRESHOLDS.includes(ratingName)) return null;
    // Armor items apply even if the stat block has no armor rating; any other null rating stays null.
    const base = toStatBlockTerms(value) ?? (isArmor && addedTerms.length ? [] : null);
    return base && createSum([...base, ...addedTerms], getRatingMinimum(ratingName));
  });
  const attacks = statBlock.attacks.map(({ name, kind, step, damage, against, armor }, index) => ({
    ...WEAPON_DEFAULTS,
    kind,
    step,
    damage,
    against,
    armor,
    id: `attack-${index}`,
    label: name ? createLiteralLabel(name) : createLocalizedLabel("Word.attack"),
  }));

  return {
    ...sourceData,
    legend: getLegendTotals(sourceData.ledger),
    spellcasting: statBlock.spellcasting,
    steps,
    ratings,
    modifiers,
    values: null,
    flight: null,
    initiative: toStatBlockTerms(statBlock.initiative),
    knockdown: toStatBlockTerms(statBlock.knockdown),
    armorPenalty: protection.armorPenalty,
    shieldArmor: protection.shieldArmor,
    circle: 0,
    karmaTags: ratings.karmaStep?.value ? TEST_TAGS : [],
    abilities: deriveAbilities(sourceData, steps),
    weapons: [...attacks, ...getEquippedWeapons(items)],
    powers: statBlock.powers,
  };
}
