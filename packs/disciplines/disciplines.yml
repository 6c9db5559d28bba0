entries:
  - id: archer
    name: Archer
    type: discipline
    icon: gold/archer
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: Called Shot at Circle 8 is an inference.
    threadWeaving: Arrow Weaving
    durability: { death: 6, unconsciousness: 5 }
    importantAttributes: [ dex, per ]
    forbiddenRaces: [ obsidiman ]
    artisanSkills: [ arrow-fletching, rune-carving, sculpting ]
    unplacedTalents: [ quick-shot ]
    circles:
      - talents:
          - { id: karma-ritual, confidence: two-sources }
          - { id: missile-weapons, discipline: true, confidence: rulebook }
          - { id: avoid-blow, confidence: one-source }
          - { id: direction-arrow, discipline: true, confidence: two-sources }
          - { id: mystic-aim, discipline: true, confidence: two-sources }
          - { id: true-shot, confidence: one-source }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: throwing-weapons, confidence: other-edition }
          - { id: sprint, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: flame-arrow, discipline: true, confidence: other-edition }
          - { id: wound-balance, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: melee-weapons, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ dex ]
        confidence: other-edition
      - talents:
          - { id: stopping-aim, discipline: true, confidence: other-edition }
          - { id: first-impression, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        karma: [ per ]
        confidence: other-edition
      - talents:
          - { id: speak-language, confidence: other-edition }
          - { id: bank-shot, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: anticipate-blow, confidence: other-edition }
          - { id: call-arrow, discipline: true, confidence: other-edition }
        karma: [ missileDamage ]
        confidence: other-edition
      - talents:
          - { id: eagle-eye, discipline: true, confidence: other-edition }
          - { id: called-shot, discipline: true, confidence: recalled }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: silent-walk, confidence: other-edition }
          - { id: trace-missile, discipline: true, confidence: other-edition }
          - { id: impressive-shot, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        bonuses: { recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: rushing-attack, discipline: true, confidence: other-edition }
          - { id: warning-shot, discipline: true, confidence: other-edition }
        bonuses: { socialDefense: 1, initiative: 1 }
        confidence: other-edition
      - talents:
          - { id: blind-fire, discipline: true, confidence: other-edition }
          - { id: dominate-arrow, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, initiative: 1 }
        confidence: other-edition
      - talents:
          - { id: create-arrow, discipline: true, confidence: other-edition }
          - { id: spot-armor-flaw, confidence: other-edition }
        bonuses: { spellDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: defense, confidence: other-edition }
          - { id: screaming-arrow, discipline: true, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { physicalDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: second-chance, confidence: other-edition }
          - { id: multi-shot, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: wind-bow, confidence: other-edition }
          - { id: ethereal-weapon, discipline: true, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { physicalDefense: 1, recoveryTests: 1 }
        confidence: other-edition

  - id: beastmaster
    name: Beastmaster
    type: discipline
    icon: gold/wolf-head
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    threadWeaving: Beast Weaving
    durability: { death: 7, unconsciousness: 6 }
    importantAttributes: [ cha, tou ]
    forbiddenRaces: [ obsidiman, tskrang ]
    artisanSkills: [ body-painting, wood-carving, sculpting ]
    circles:
      - talents:
          - { id: karma-ritual, confidence: rulebook }
          - { id: animal-bond, discipline: true, confidence: rulebook }
          - { id: claw-shape, discipline: true, confidence: rulebook }
          - { id: unarmed-combat, confidence: rulebook }
          - { id: dominate-beast, discipline: true, confidence: rulebook }
          - { id: tracking, discipline: true, confidence: rulebook }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: creature-analysis, discipline: true, confidence: other-edition }
          - { id: animal-training, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: lizard-leap, discipline: true, confidence: other-edition }
          - { id: cats-paw, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: frighten-animal-servants, discipline: true, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ cha ]
        confidence: other-edition
      - talents:
          - { id: borrow-sense, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: heal-animal-servant, discipline: true, confidence: other-edition }
        karma: [ wil ]
        confidence: other-edition
      - talents:
          - { id: endure-cold, confidence: other-edition }
          - { id: incite-stampede, discipline: true, confidence: other-edition }
        karma: [ tou ]
        confidence: other-edition
      - talents:
          - { id: claw-frenzy, discipline: true, confidence: other-edition }
          - { id: sense-poison, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: lion-heart, discipline: true, confidence: other-edition }
          - { id: poison-resistance, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: bestial-toughness, confidence: other-edition }
          - { id: howl, discipline: true, confidence: other-edition }
          - { id: animal-possession, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        confidence: other-edition
      - talents:
          - { id: animal-leadership, discipline: true, confidence: other-edition }
          - { id: lion-spirit, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: tame-mount, discipline: true, confidence: other-edition }
          - { id: develop-animal-sense, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: chameleon, confidence: other-edition }
          - { id: bestial-resilience, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: second-chance, confidence: other-edition }
          - { id: trample, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: spirit-strike, confidence: other-edition }
          - { id: echo-location, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 1, initiative: 1 }
        confidence: other-edition
      - talents:
          - { id: astral-web, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
          - { id: venom, discipline: true, confidence: other-edition }
        bonuses: { recoveryTests: 1, physicalDefense: 2 }
        confidence: other-edition

  - id: cavalryman
    name: Cavalryman
    type: discipline
    icon: gold/cavalry
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: Mount Attack's Circle is a placeholder.
    threadWeaving: Rider Weaving
    durability: { death: 7, unconsciousness: 6 }
    importantAttributes: [ cha, str, tou ]
    forbiddenRaces: [ obsidiman ]
    artisanSkills: [ rune-carving, wood-carving ]
    circles:
      - talents:
          - { id: melee-weapons, confidence: one-source }
          - { id: karma-ritual, confidence: one-source }
          - { id: trick-riding, discipline: true, confidence: one-source }
          - { id: animal-bond, confidence: one-source }
          - { id: avoid-blow, confidence: other-edition }
          - { id: charge, discipline: true, confidence: one-source }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: two-sources }
          - { id: empathic-command, discipline: true, confidence: two-sources }
          - { id: blood-share, discipline: true, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: wheeling-attack, confidence: other-edition }
          - { id: spirit-mount, discipline: true, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: resist-taunt, discipline: true, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ str ]
        confidence: other-edition
      - talents:
          - { id: wheeling-defense, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: sure-mount, discipline: true, confidence: other-edition }
        karma: [ tou ]
        confidence: other-edition
      - talents:
          - { id: dominate-beast, confidence: other-edition }
          - { id: durability-mount, confidence: other-edition }
        karma: [ cha ]
        confidence: other-edition
      - talents:
          - { id: missile-weapons, confidence: two-sources }
          - { id: lasting-impression, confidence: other-edition }
        karma: [ mountDamage ]
        confidence: other-edition
      - talents:
          - { id: fearsome-charge, discipline: true, confidence: other-edition }
          - { id: mount-attack, discipline: true, confidence: recalled }
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: call-mount, discipline: true, confidence: other-edition }
          - { id: down-strike, confidence: other-edition }
          - { id: rally, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        confidence: other-edition
      - talents:
          - { id: champion-challenge, confidence: other-edition }
          - { id: armor-mount, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: tame-mount, confidence: other-edition }
          - { id: heal-animal-servant, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: momentum-attack, confidence: other-edition }
          - { id: frighten-animal-servants, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: shield-beater, discipline: true, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
          - { id: life-check, confidence: other-edition }
        bonuses: { karmaMax: 25 }
        confidence: other-edition
      - talents: [ { id: spot-armor-flaw, confidence: other-edition } ]
        bonuses: { physicalDefense: 1, spellDefense: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: ethereal-weapon, confidence: other-edition }
          - { id: multi-charge, discipline: true, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { physicalDefense: 1, initiative: 1, recoveryTests: 1 }
        confidence: other-edition

  - id: elementalist
    name: Elementalist
    type: discipline
    icon: gold/fire-spell-cast
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: The Circles of Safe Path and Reshape Object are placeholders, and no Circle 6 bonus is known.
    magician: true
    threadWeaving: Elementalism
    durability: { death: 4, unconsciousness: 3 }
    importantAttributes: [ per, wil ]
    artisanSkills: [ robe-embroidery ]
    circles:
      - talents:
          - { id: spellcasting, discipline: true, confidence: two-sources }
          - { id: karma-ritual, confidence: one-source }
          - { id: read-and-write-language, confidence: one-source }
          - { id: read-and-write-magic, discipline: true, confidence: one-source }
          - { id: spell-matrix, confidence: two-sources }
          - { id: spell-matrix, confidence: one-source }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: fire-heal, discipline: true, confidence: other-edition }
          - { id: spell-matrix, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: air-speaking, discipline: true, confidence: other-edition }
          - { id: elemental-tongues, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: spell-matrix, confidence: other-edition }
          - { id: elemental-hold, discipline: true, confidence: recalled }
        karma: [ per ]
        confidence: other-edition
      - talents:
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: safe-path, confidence: recalled }
          - { id: reshape-object, discipline: true, confidence: recalled }
        karma: [ wil ]
        confidence: other-edition
      - talents:
          - { id: willforce, confidence: other-edition }
          - { id: cold-purify, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: unshakable-earth, discipline: true, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: temperature, discipline: true, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
        karma: [ spellEffect ]
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: metal-ward, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        confidence: other-edition
      - talents: [ { id: plant-shelter, discipline: true, confidence: other-edition } ]
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: animate-object, confidence: other-edition }
          - { id: summoning-circle, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: bargain-with-summoned-creature, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: water-dancing, discipline: true, confidence: other-edition }
          - { id: moving-earth, discipline: true, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: earth-armor, discipline: true, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 2, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: hold-thread, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition

  - id: illusionist
    name: Illusionist
    type: discipline
    icon: gold/domino-mask
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: The Circles of Memorize Image, Mind Wave and Slough Blame are placeholders.
    magician: true
    threadWeaving: Illusion
    durability: { death: 4, unconsciousness: 3 }
    importantAttributes: [ per, wil ]
    artisanSkills: [ robe-embroidery ]
    circles:
      - talents:
          - { id: karma-ritual, confidence: one-source }
          - { id: spellcasting, discipline: true, confidence: two-sources }
          - { id: read-and-write-language, confidence: one-source }
          - { id: read-and-write-magic, discipline: true, confidence: one-source }
          - { id: spell-matrix, confidence: two-sources }
          - { id: spell-matrix, confidence: one-source }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: disguise-self, discipline: true, confidence: other-edition }
          - { id: spell-matrix, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: speak-language, confidence: other-edition }
          - { id: dead-fall, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: false-sight, discipline: true, confidence: other-edition }
          - { id: spell-matrix, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: willforce, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: memorize-image, confidence: recalled }
        karma: [ per ]
        confidence: other-edition
      - talents:
          - { id: fast-hand, confidence: other-edition }
          - { id: mind-wave, discipline: true, confidence: recalled }
        karma: [ wil ]
        confidence: other-edition
      - talents:
          - { id: engaging-banter, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
        karma: [ spellEffect ]
        confidence: other-edition
      - talents:
          - { id: enhanced-matrix, confidence: other-edition }
          - { id: true-sight, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: detect-falsehood, discipline: true, confidence: other-edition }
          - { id: armored-matrix, confidence: other-edition }
          - { id: resist-taunt, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        confidence: other-edition
      - talents: [ { id: slough-blame, discipline: true, confidence: recalled } ]
        bonuses: { physicalDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: hypnotize, discipline: true, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: safe-thought, discipline: true, confidence: other-edition }
          - { id: thoughtful-expression, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: matrix-strike, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { physicalDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: shared-matrix, confidence: other-edition }
          - { id: multi-weaving, discipline: true, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 2 }
        confidence: other-edition
      - talents:
          - { id: second-chance, discipline: true, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { spellDefense: 1, recoveryTests: 1, initiative: 1 }
        confidence: other-edition

  - id: nethermancer
    name: Nethermancer
    type: discipline
    icon: gold/dread-skull
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: two-sources
      unplacedTalents: one-source
      importantAttributes: two-sources
      artisanSkills: one-source
    note: Which talents it has is confirmed, but not their Circles.
    magician: true
    threadWeaving: Nethermancy
    durability: { death: 4, unconsciousness: 3 }
    importantAttributes: [ per, wil ]
    forbiddenRaces: [ windling ]
    artisanSkills: [ robe-embroidery ]
    circles:
      - talents:
          - { id: karma-ritual, confidence: two-sources }
          - { id: spellcasting, discipline: true, confidence: two-sources }
          - { id: read-and-write-language, confidence: two-sources }
          - { id: read-and-write-magic, discipline: true, confidence: two-sources }
          - { id: spell-matrix, confidence: two-sources }
          - { id: spell-matrix, confidence: two-sources }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: frighten, confidence: other-edition }
          - { id: astral-sight, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: spirit-talk, discipline: true, confidence: other-edition }
          - { id: spell-matrix, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: spell-matrix, confidence: other-edition }
          - { id: animal-possession, confidence: other-edition }
        karma: [ per ]
        confidence: one-source
      - talents:
          - { id: spirit-hold, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: taunt, confidence: recalled }
        bonuses: { spellDefense: 1 }
        confidence: one-source
      - talents:
          - { id: lifesight, discipline: true, confidence: other-edition }
          - { id: willforce, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: one-source
      - talents:
          - { id: enhanced-matrix, confidence: other-edition }
          - { id: spirit-dodge, discipline: true, confidence: other-edition }
        bonuses: { initiative: 1 }
        confidence: one-source
      - talents:
          - { id: orbiting-spy, discipline: true, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: one-source
      - talents:
          - { id: arcane-mutterings, confidence: other-edition }
          - { id: armored-matrix, confidence: other-edition }
          - { id: astral-pocket, discipline: true, confidence: other-edition }
        karma: [ spellEffect, recovery ]
        confidence: other-edition
      - talents:
          - { id: animate-object, confidence: other-edition }
          - { id: summoning-circle, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: bargain-with-summoned-creature, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: matrix-strike, discipline: true, confidence: other-edition }
          - { id: netherwalk, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: shared-matrix, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
          - { id: spell-crystal-lock, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, initiative: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: shared-matrix, confidence: other-edition }
          - { id: multi-weaving, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 2, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: soul-shatter, discipline: true, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition

  - id: sky-raider
    name: Sky Raider
    type: discipline
    icon: gold/zeppelin
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: Spirit Strike's Circle is a placeholder.
    threadWeaving: Sky Weaving
    durability: { death: 8, unconsciousness: 6 }
    importantAttributes: [ dex, str, tou ]
    forbiddenRaces: [ elf, obsidiman, windling ]
    artisanSkills: [ wood-carving, bone-carving, rune-carving ]
    circles:
      - talents:
          - { id: melee-weapons, discipline: true, confidence: one-source }
          - { id: karma-ritual, confidence: two-sources }
          - { id: battle-shout, discipline: true, confidence: two-sources }
          - { id: avoid-blow, confidence: two-sources }
          - { id: air-sailing, discipline: true, confidence: one-source }
          - { id: fireblood, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: durability, confidence: two-sources }
          - { id: shield-charge, discipline: true, confidence: other-edition }
          - { id: great-leap, discipline: true, confidence: other-edition }
        confidence: one-source
      - talents:
          - { id: wind-catcher, confidence: other-edition }
          - { id: unarmed-combat, confidence: other-edition }
        confidence: one-source
      - talents:
          - { id: swift-kick, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ str ]
        confidence: one-source
      - talents:
          - { id: fence, confidence: other-edition }
          - { id: battle-bellow, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        bonuses: { socialDefense: 1 }
        confidence: one-source
      - talents:
          - { id: momentum-attack, discipline: true, confidence: other-edition }
          - { id: spirit-strike, discipline: true, confidence: recalled }
        bonuses: { physicalDefense: 1 }
        confidence: one-source
      - talents:
          - { id: throwing-weapons, confidence: other-edition }
          - { id: speak-language, confidence: other-edition }
        karma: [ meleeDamage ]
        confidence: one-source
      - talents:
          - { id: missile-weapons, confidence: other-edition }
          - { id: crushing-blow, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: one-source
      - talents:
          - { id: lion-heart, discipline: true, confidence: other-edition }
          - { id: second-attack, discipline: true, confidence: other-edition }
          - { id: endure-cold, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: thunder-axe, discipline: true, confidence: other-edition }
          - { id: shield-beater, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: defense, confidence: other-edition }
          - { id: weapon-breaker, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, physicalDefense: 1 }
        confidence: other-edition
      - talents: [ { id: critical-hit, confidence: other-edition }, { id: vitality, confidence: other-edition } ]
        bonuses: { socialDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: matrix-strike, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
          - { id: quickblade, confidence: other-edition }
        bonuses: { physicalDefense: 1, recoveryTests: 1, karmaMax: 25 }
        confidence: other-edition
      - talents: [ { id: howl, confidence: other-edition }, { id: quick-shot, confidence: other-edition } ]
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: screaming-arrow, confidence: other-edition }
          - { id: stone-skin, discipline: true, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition

  - id: swordmaster
    name: Swordmaster
    type: discipline
    icon: gold/fencer
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: two-sources
      artisanSkills: one-source
    threadWeaving: Blade Weaving
    durability: { death: 7, unconsciousness: 6 }
    importantAttributes: [ cha, dex ]
    forbiddenRaces: [ obsidiman ]
    artisanSkills: [ acting, rune-carving, sculpting ]
    circles:
      - talents:
          - { id: melee-weapons, discipline: true, confidence: two-sources }
          - { id: karma-ritual, confidence: two-sources }
          - { id: avoid-blow, confidence: two-sources }
          - { id: maneuver, discipline: true, confidence: two-sources }
          - { id: taunt, confidence: two-sources }
          - { id: wound-balance, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: riposte, discipline: true, confidence: other-edition }
          - { id: throwing-weapons, confidence: one-source }
        confidence: other-edition
      - talents:
          - { id: heartening-laugh, confidence: two-sources }
          - { id: missile-weapons, confidence: one-source }
        confidence: other-edition
      - talents:
          - { id: speak-language, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ dex ]
        confidence: other-edition
      - talents:
          - { id: second-weapon, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
          - { id: winning-smile, confidence: other-edition }
        karma: [ cha ]
        confidence: other-edition
      - talents:
          - { id: disarm, discipline: true, confidence: other-edition }
          - { id: engaging-banter, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: second-attack, discipline: true, confidence: other-edition }
          - { id: resist-taunt, confidence: other-edition }
        karma: [ meleeDamage ]
        confidence: other-edition
      - talents:
          - { id: anticipate-blow, confidence: other-edition }
          - { id: graceful-exit, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: called-shot, discipline: true, confidence: other-edition }
          - { id: cobra-strike, confidence: other-edition }
          - { id: pin, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        confidence: other-edition
      - talents:
          - { id: critical-hit, discipline: true, confidence: other-edition }
          - { id: whirlwind, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: shield-beater, discipline: true, confidence: other-edition }
          - { id: quickblade, confidence: other-edition }
        bonuses: { initiative: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: defense, discipline: true, confidence: other-edition }
          - { id: life-check, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: spirit-strike, confidence: other-edition }
          - { id: champion-challenge, discipline: true, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: matrix-strike, confidence: other-edition }
          - { id: multi-strike, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, socialDefense: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: ethereal-weapon, discipline: true, confidence: other-edition }
          - { id: vital-strike, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { socialDefense: 2, spellDefense: 2 }
        confidence: other-edition

  - id: thief
    name: Thief
    type: discipline
    icon: gold/hood
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: two-sources
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: two-sources
      artisanSkills: one-source
    summary: "From Circle 7, Evaluate Metal: for 1 Strain, a Perception Test against a metal's Spell Defense tells its
      kind and rough value."
    threadWeaving: Thief Weaving
    durability: { death: 5, unconsciousness: 4 }
    importantAttributes: [ dex, per ]
    forbiddenRaces: [ obsidiman, troll ]
    artisanSkills: [ acting, poetry, sculpting ]
    circles:
      - talents:
          - { id: melee-weapons, confidence: two-sources }
          - { id: karma-ritual, confidence: two-sources }
          - { id: lock-pick, discipline: true, confidence: two-sources }
          - { id: silent-walk, discipline: true, confidence: two-sources }
          - { id: climbing, confidence: two-sources }
          - { id: picking-pockets, discipline: true, confidence: two-sources }
          - { id: surprise-strike, discipline: true, confidence: one-source }
        confidence: one-source
      - talents:
          - { id: durability, confidence: two-sources }
          - { id: lock-sense, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: avoid-blow, discipline: true, confidence: two-sources }
          - { id: fence, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: trap-initiative, discipline: true, confidence: two-sources }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        karma: [ per ]
        confidence: one-source
      - talents:
          - { id: disarm-mechanical-trap, discipline: true, confidence: two-sources }
          - { id: detect-trap, confidence: two-sources }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        bonuses: { spellDefense: 1 }
        confidence: one-source
      - talents: [ { id: disguise, confidence: one-source }, { id: missile-weapons, confidence: one-source } ]
        bonuses: { socialDefense: 1 }
        confidence: one-source
      - talents:
          - { id: throwing-weapons, discipline: true, confidence: two-sources }
          - { id: detect-weapon, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: conceal-weapon, discipline: true, confidence: one-source }
          - { id: wound-balance, confidence: one-source }
        bonuses: { physicalDefense: 1 }
        confidence: one-source
      - talents: [ { id: gold-sense, confidence: other-edition }, { id: sprint, confidence: other-edition } ]
        karma: [ recovery ]
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: speak-language, confidence: other-edition }
          - { id: astral-pocket, discipline: true, confidence: other-edition }
        bonuses: { socialDefense: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents: [ { id: lip-reading, discipline: true, confidence: other-edition } ]
        bonuses: { spellDefense: 1, physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: sense-poison, discipline: true, confidence: other-edition }
          - { id: quickblade, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: chameleon, confidence: other-edition }
          - { id: warning-shot, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { initiative: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: defense, confidence: other-edition }
          - { id: bank-shot, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, physicalDefense: 2 }
        confidence: other-edition
      - talents:
          - { id: gain-surprise, discipline: true, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
          - { id: true-sight, confidence: other-edition }
        bonuses: { physicalDefense: 1 }
        confidence: other-edition

  - id: troubadour
    name: Troubadour
    type: discipline
    icon: gold/lyre
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    note: No Circle 8 bonus is known.
    threadWeaving: Story Weaving
    durability: { death: 6, unconsciousness: 5 }
    importantAttributes: [ cha, per, dex ]
    artisanSkills: [ storytelling, juggling, sculpting ]
    unplacedTalents: [ avoid-blow ]
    circles:
      - talents:
          - { id: melee-weapons, confidence: one-source }
          - { id: karma-ritual, confidence: one-source }
          - { id: emotion-song, discipline: true, confidence: one-source }
          - { id: mimic-voice, discipline: true, confidence: one-source }
          - { id: first-impression, confidence: one-source }
          - { id: disguise, confidence: one-source }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: other-edition }
          - { id: speak-language, discipline: true, confidence: other-edition }
          - { id: item-history, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: read-and-write-language, discipline: true, confidence: other-edition }
          - { id: empathic-sense, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: taunt, confidence: other-edition }
          - { id: thread-weaving, discipline: true, confidence: other-edition }
        karma: [ dex ]
        confidence: other-edition
      - talents:
          - { id: throwing-weapons, confidence: other-edition }
          - { id: engaging-banter, discipline: true, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        karma: [ per ]
        confidence: other-edition
      - talents:
          - { id: haggle, confidence: other-edition }
          - { id: resist-taunt, discipline: true, confidence: other-edition }
        karma: [ cha ]
        confidence: other-edition
      - talents:
          - { id: missile-weapons, confidence: other-edition }
          - { id: incite-mob, discipline: true, confidence: other-edition }
        karma: [ allySocialAction ]
        confidence: other-edition
      - talents: [ { id: hypnotize, confidence: other-edition }, { id: graceful-exit, confidence: other-edition } ]
        confidence: other-edition
      - talents:
          - { id: blade-juggle, confidence: other-edition }
          - { id: true-sight, confidence: other-edition }
          - { id: bardic-voice, discipline: true, confidence: other-edition }
        karma: [ recovery ]
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: multi-tongue, confidence: other-edition }
          - { id: slough-blame, discipline: true, confidence: other-edition }
        bonuses: { recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: song-of-deflection, discipline: true, confidence: other-edition }
          - { id: impressive-shot, confidence: other-edition }
        bonuses: { physicalDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: thought-link, confidence: other-edition }
          - { id: truth-skit, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: blood-guilt-weapon, confidence: other-edition }
          - { id: detect-influence, discipline: true, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { karmaMax: 25 }
        confidence: other-edition
      - talents: [ { id: spirit-talk, confidence: other-edition }, { id: life-check, confidence: other-edition } ]
        bonuses: { spellDefense: 1, physicalDefense: 1, recoveryTests: 1 }
        confidence: other-edition
      - talents:
          - { id: aura-armor, confidence: other-edition }
          - { id: confront-horror, discipline: true, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { spellDefense: 2, socialDefense: 1 }
        confidence: other-edition

  - id: warrior
    name: Warrior
    type: discipline
    icon: gold/swordman
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      artisanSkills: one-source
      importantAttributes: one-source
    threadWeaving: War Weaving
    durability: { death: 9, unconsciousness: 7 }
    importantAttributes: [ dex, str, tou, wil ]
    artisanSkills: [ sculpting, rune-carving, wood-carving ]
    unplacedTalents: [ poison-resistance ]
    circles:
      - talents:
          - { id: melee-weapons, discipline: true, confidence: two-sources }
          - { id: acrobatic-strike, confidence: two-sources }
          - { id: unarmed-combat, discipline: true, confidence: two-sources }
          - { id: air-dance, confidence: two-sources }
          - { id: wood-skin, discipline: true, confidence: two-sources }
          - { id: karma-ritual, confidence: two-sources }
        confidence: two-sources
      - talents:
          - { id: durability, confidence: two-sources }
          - { id: anticipate-blow, discipline: true, confidence: two-sources }
          - { id: throwing-weapons, confidence: two-sources }
        confidence: two-sources
      - talents:
          - { id: avoid-blow, discipline: true, confidence: two-sources }
          - { id: tiger-spring, confidence: two-sources }
        confidence: two-sources
      - talents:
          - { id: down-strike, discipline: true, confidence: two-sources }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        karma: [ wil ]
        confidence: two-sources
      - talents:
          - { id: swift-kick, discipline: true, confidence: two-sources }
          - { id: gliding-stride, discipline: true, confidence: two-sources }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        bonuses: { spellDefense: 1 }
        confidence: two-sources
      - talents:
          - { id: missile-weapons, confidence: two-sources }
          - { id: life-check, discipline: true, confidence: two-sources }
        bonuses: { recoveryTests: 1 }
        confidence: two-sources
      - talents: [ { id: second-attack, confidence: two-sources }, { id: earth-skin, confidence: two-sources } ]
        bonuses: { physicalDefense: 1 }
        confidence: two-sources
      - talents:
          - { id: spirit-strike, discipline: true, confidence: two-sources }
          - { id: cobra-strike, discipline: true, confidence: two-sources }
        bonuses: { spellDefense: 1 }
        confidence: two-sources
      - talents:
          - { id: second-weapon, discipline: true, confidence: two-sources }
          - { id: missile-twister, confidence: two-sources }
          - { id: cats-paw, confidence: two-sources }
        karma: [ dex, str ]
        confidence: other-edition
      - talents:
          - { id: body-blade, discipline: true, confidence: other-edition }
          - { id: matrix-strike, confidence: other-edition }
        karma: [ meleeDamage, unarmedDamage ]
        confidence: other-edition
      - talents: [ { id: spot-armor-flaw, confidence: other-edition }, { id: vitality, confidence: two-sources } ]
        bonuses: { socialDefense: 1, physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: chameleon, confidence: other-edition }
          - { id: unmount, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, initiative: 1 }
        confidence: other-edition
      - talents:
          - { id: stone-skin, discipline: true, confidence: other-edition }
          - { id: safe-path, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { karmaMax: 25 }
        confidence: other-edition
      - talents: [ { id: vital-strike, confidence: other-edition }, { id: second-chance, confidence: other-edition } ]
        bonuses: { physicalDefense: 1, spellDefense: 1, socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: multi-strike, discipline: true, confidence: other-edition }
          - { id: aura-armor, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { recoveryTests: 1, physicalDefense: 2 }
        confidence: other-edition

  - id: weaponsmith
    name: Weaponsmith
    type: discipline
    icon: gold/anvil-impact
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: two-sources
      durability: two-sources
      unplacedTalents: one-source
      forbiddenRaces: one-source
      importantAttributes: two-sources
      artisanSkills: two-sources
    summary: "From Circle 4, Evaluate Weapon: a Forge Blade Test against a weapon's Spell Defense tells its quality and
      rough worth."
    threadWeaving: Thread Smithing
    durability: { death: 6, unconsciousness: 5 }
    importantAttributes: [ per, wil ]
    artisanSkills: [ rune-carving, wood-carving ]
    circles:
      - talents:
          - { id: melee-weapons, confidence: two-sources }
          - { id: avoid-blow, confidence: two-sources }
          - { id: weapon-history, discipline: true, confidence: two-sources }
          - { id: forge-blade, discipline: true, confidence: two-sources }
          - { id: steel-thought, confidence: two-sources }
          - { id: karma-ritual, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: durability, confidence: two-sources }
          - { id: read-and-write-language, confidence: two-sources }
          - { id: haggle, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: abate-curse, discipline: true, confidence: two-sources }
          - { id: detect-weapon, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: speak-language, confidence: two-sources }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        confidence: one-source
      - talents:
          - { id: warp-missile, discipline: true, confidence: two-sources }
          - { id: temper-self, discipline: true, confidence: two-sources }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        bonuses: { socialDefense: 1 }
        confidence: one-source
      - talents:
          - { id: spot-armor-flaw, discipline: true, confidence: two-sources }
          - { id: conceal-weapon, confidence: two-sources }
        bonuses: { spellDefense: 1 }
        confidence: one-source
      - talents:
          - { id: disarm, confidence: two-sources }
          - { id: temper-other, discipline: true, confidence: two-sources }
        karma: [ dex ]
        confidence: one-source
      - talents:
          - { id: improve-blade, discipline: true, confidence: two-sources }
          - { id: metal-ward, confidence: one-source }
        bonuses: { recoveryTests: 1 }
        confidence: one-source
      - talents:
          - { id: spellcasting, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
          - { id: thread-weaving, confidence: other-edition }
          - { id: read-and-write-magic, confidence: other-edition }
        karma: [ recovery ]
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents: [ { id: sense-magic-weapon, discipline: true, confidence: other-edition } ]
        bonuses: { socialDefense: 1, initiative: 1 }
        confidence: other-edition
      - talents:
          - { id: forge-armor, discipline: true, confidence: other-edition }
          - { id: fireblood, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: soften-blade, discipline: true, confidence: other-edition }
          - { id: show-armor-flaw, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: improve-armor, discipline: true, confidence: other-edition }
          - { id: critical-hit, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
        bonuses: { socialDefense: 1, recoveryTests: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: first-ring-of-perfection, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: second-chance, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
        bonuses: { spellDefense: 2, socialDefense: 1 }
        confidence: other-edition

  - id: wizard
    name: Wizard
    type: discipline
    icon: gold/pointy-hat
    confidence: other-edition
    marks:
      magician: one-source
      threadWeaving: one-source
      durability: two-sources
      forbiddenRaces: one-source
      unplacedTalents: one-source
      importantAttributes: one-source
      artisanSkills: one-source
    magician: true
    threadWeaving: Wizardry
    durability: { death: 4, unconsciousness: 3 }
    importantAttributes: [ per, wil ]
    artisanSkills: [ robe-embroidery ]
    circles:
      - talents:
          - { id: karma-ritual, confidence: one-source }
          - { id: spellcasting, discipline: true, confidence: two-sources }
          - { id: read-and-write-language, discipline: true, confidence: one-source }
          - { id: read-and-write-magic, discipline: true, confidence: one-source }
          - { id: spell-matrix, confidence: two-sources }
          - { id: spell-matrix, confidence: two-sources }
          - { id: thread-weaving, discipline: true, confidence: two-sources }
        confidence: other-edition
      - talents:
          - { id: durability, confidence: rulebook }
          - { id: evidence-analysis, discipline: true, confidence: rulebook }
          - { id: spell-matrix, confidence: rulebook }
        confidence: other-edition
      - talents:
          - { id: arcane-mutterings, discipline: true, confidence: other-edition }
          - { id: book-memory, discipline: true, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: book-recall, discipline: true, confidence: other-edition }
          - { id: astral-sight, discipline: true, confidence: other-edition }
        karma: [ per ]
        confidence: other-edition
      - talents:
          - { id: willforce, confidence: other-edition }
          - { id: lip-reading, confidence: other-edition }
          - { id: ritual-of-the-ghost-master, discipline: true, confidence: rulebook }
        karma: [ wil ]
        confidence: other-edition
      - talents:
          - { id: speak-language, confidence: other-edition }
          - { id: enhanced-matrix, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: lifesight, confidence: other-edition }
          - { id: hold-thread, discipline: true, confidence: other-edition }
        karma: [ spellEffect ]
        confidence: other-edition
      - talents:
          - { id: enhanced-matrix, confidence: other-edition }
          - { id: resist-taunt, confidence: other-edition }
        bonuses: { socialDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: matrix-strike, discipline: true, confidence: other-edition }
          - { id: range-pattern, discipline: true, confidence: other-edition }
          - { id: armored-matrix, confidence: other-edition }
        karma: [ recovery ]
        bonuses: { physicalDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: spirit-strike, discipline: true, confidence: other-edition }
          - { id: life-check, confidence: other-edition }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: casting-pattern, discipline: true, confidence: other-edition }
        bonuses: { socialDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: armored-matrix, confidence: other-edition }
          - { id: wound-transfer, discipline: true, confidence: other-edition }
        bonuses: { physicalDefense: 1, spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: shared-matrix, confidence: other-edition }
          - { id: talent-pattern, confidence: other-edition }
          - { id: true-sight, confidence: other-edition }
        bonuses: { socialDefense: 1, karmaMax: 25 }
        confidence: other-edition
      - talents:
          - { id: orbiting-spy, discipline: true, confidence: other-edition }
          - { id: shared-matrix, confidence: other-edition }
        bonuses: { spellDefense: 1 }
        confidence: other-edition
      - talents:
          - { id: shared-matrix, confidence: other-edition }
          - { id: attribute-pattern, confidence: other-edition }
          - { id: effect-pattern, discipline: true, confidence: other-edition }
        bonuses: { spellDefense: 1, recoveryTests: 1, initiative: 1 }
        confidence: other-edition
