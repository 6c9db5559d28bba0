/** Fictional entries in the rulebook's layouts, as input for the importer. */

export const CREATURE_PAGE = `SILT CREEPER

Attributes
DEX: 6   STR: 9   TOU: 8
PER: 4   WIL: 5   CHA: 2

Initiative: 7               Physical Defense: 8
Number of Attacks: 2        Spell Defense: 6
Attack: 10                  Social Defense: NA
     Damage: 13             Armor: 5
Number of Spells: 1         Mystic Armor: 0
Spellcasting: 7             Knockdown: Immune
     Effect: Quicksand (see below)   Recovery Tests: 3

Death Rating: 44            Combat Movement: 20
Wound Threshold: 12         Full Movement: 40
Unconsciousness Rating: Immune

Legend Points: 3,400
Equipment: None
Loot: A shell worth 2D6 x 5 silver pieces

Commentary
Creepers wait in river deltas for the tide to bring them something.
`;

export const createTalentPage = (
  name,
  { strain = 3, disciplines = "Archer, Sky Raider", text = "The adept hums a low note." } = {},
) => `${name}
Step Number: Rank + Willpower Step + 1
Action: No Skill Use: Yes
Requires Karma: No Strain: ${strain}
Discipline Talent Use: ${disciplines}
${text}
`;

export const createSpellPage = (name, text = "Frost creeps over one foe.") => `${name}
Threads: 3 Weaving Difficulty: 9/17
Range: 35 yards Duration: Rank + 2 rounds
Effect: Willforce + 7
Casting Difficulty: Target's Spell Defense
${text}
`;
