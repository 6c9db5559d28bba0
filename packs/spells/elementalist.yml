folder: Elementalist
entries:
  - id: crunch-climb
    name: Crunch Climb
    type: spell
    icon: violet/mountain-climbing
    confidence: one-source
    note: Some printings may have weaving 4.
    summary: >-
      The target climbs at +3 steps.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 14
    against: spellDefense
    range: touch
    duration: rank+5 minutes
    figures: [ { name: Climbing, value: "+3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 3 }
        talent: climbing
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: earth-blend
    name: Earth Blend
    type: spell
    icon: violet/stone-block
    confidence: one-source
    summary: >-
      Hides a target who stands on earth or stone, as the caster must, until it moves. The Effect result is the
      difficulty of spotting it by ordinary sight.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+5 minutes
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: per
        amount: { times: 1, per: result }

  - id: earth-darts
    name: Earth Darts
    type: spell
    icon: violet/stone-block
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      Thrown soil turns to crystal darts, which do the Effect in damage against Physical Armor.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 5
    reattunement: 12
    against: spellDefense
    range: 30 yards
    duration: 1 round
    effect: { base: willforce, bonus: 6 }
    armor: physical
    use: damage
    automation: full

  - id: flameweapon
    name: Flameweapon
    type: spell
    icon: violet/flaming-trident
    confidence: one-source
    marks: { core: recalled }
    note: Cast against the weapon's Spell Defense.
    summary: >-
      Sets a weapon alight, adding a D4 to its damage. A 4 on that die also does 1 damage to the wielder. Target the
      wielder, and type the weapon's Spell Defense as the difficulty.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 2
    weaving: 5
    reattunement: 14
    against: spellDefense
    range: 10 yards
    duration: rank+10 rounds
    armor: physical
    figures: [ { name: Weapon damage die, value: d4 } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: extraDie
        amount: { base: 3 }
        tags: [ meleeDamage ]
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: extraDieBurn
        amount: { base: 1 }
        tags: [ meleeDamage ]
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: heat-food
    name: Heat Food
    type: spell
    icon: violet/heat-haze
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      Warms a meal for as many as the caster's rank. Target those who eat it: each adds that rank in steps to their next
      Recovery Test.
    discipline: elementalist
    circle: 1
    threads: 1
    weaving: 5
    reattunement: 7
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+10 minutes
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { times: 1, per: rank }
        tags: [ recovery ]
        ending: use
      - kind: result
        outcome: figure
        on: success
        amount: { times: 1, per: rank }
        text: Servings

  - id: plant-talk
    name: Plant Talk
    type: spell
    icon: violet/talk
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      The caster can talk with the spirits of plants. The GM speaks for them.
    discipline: elementalist
    circle: 1
    threads: 0
    reattunement: 7
    against: difficulty
    castingDifficulty: 2
    range: self
    duration: rank+10 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: purify-water
    name: Purify Water
    type: spell
    icon: violet/water-drop
    confidence: one-source
    marks: { core: recalled }
    note: The source, a translation, gives half of Willforce plus 4 litres, and may have converted a unit.
    summary: >-
      Makes a litre drinkable for every 2 points of the Effect. Muddy water is difficulty 2. Type 5 or more for diseased
      water, or a poison's Spell Defense, and add 5 for any other drink.
    discipline: elementalist
    circle: 1
    threads: 1
    weaving: 5
    reattunement: 13
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result, over: 2 }
        text: Litres purified

  - id: resist-cold
    name: Resist Cold
    type: spell
    icon: violet/snowflake-1
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      The target has 3 more Physical and Mystic Armor against cold. Whoever rolls the damage ticks that it is cold.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+6 minutes
    figures: [ { name: Armor against cold, value: "+3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: physicalArmor
        amount: { base: 3 }
        condition: Cold damage
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: mysticArmor
        amount: { base: 3 }
        condition: Cold damage
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time

  - id: resist-fire
    name: Resist Fire
    type: spell
    icon: violet/fire
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      The target has 3 more Physical and Mystic Armor against fire. Whoever rolls the damage ticks that it is fire.
    discipline: elementalist
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+6 minutes
    figures: [ { name: Armor against fire, value: "+3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: physicalArmor
        amount: { base: 3 }
        condition: Fire damage
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: mysticArmor
        amount: { base: 3 }
        condition: Fire damage
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time

  - id: air-mattress
    name: Air Mattress
    type: spell
    icon: violet/whirlwind
    confidence: one-source
    marks: { core: recalled, summary: other-edition, rules: other-edition }
    summary: >-
      Lifts a blanket on a cushion of air. Target the sleeper, whose first Recovery Test on waking has +2 steps.
    discipline: elementalist
    circle: 2
    threads: 1
    weaving: 7
    reattunement: 17
    against: difficulty
    castingDifficulty: 5
    range: touch
    duration: 10 hours
    figures: [ { name: Recovery, value: "+2" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 2 }
        tags: [ recovery ]
        duration: { base: 10 }
        unit: hours
        ending: use

  - id: boil-water
    name: Boil Water
    type: spell
    icon: violet/water-drop
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      Brings a vessel of water to the boil. How badly it scalds, if thrown, is for the GM to judge.
    discipline: elementalist
    circle: 2
    threads: 2
    weaving: 7
    reattunement: 13
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+3 minutes
    armor: physical
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: gills
    name: Gills
    type: spell
    icon: violet/fire-spell-cast
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      The target can breathe water as well as air.
    discipline: elementalist
    circle: 2
    singleTarget: true
    threads: 2
    weaving: 4
    reattunement: 13
    against: spellDefense
    range: touch
    duration: rank+10 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: ice-spear
    name: Ice Spear
    type: spell
    icon: violet/ice-bolt
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      A hurled spear of ice does the Effect in damage against Physical Armor.
    discipline: elementalist
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 14
    against: spellDefense
    range: 120 yards
    duration: 1 round
    effect: { base: willforce, bonus: 3 }
    armor: physical
    use: damage
    automation: full

  - id: icy-surface
    name: Icy Surface
    type: spell
    icon: violet/fire-spell-cast
    confidence: one-source
    marks: { core: recalled, summary: other-edition, rules: other-edition }
    summary: >-
      Glazes the ground with ice. Anyone who crosses makes a Dexterity Test against the Effect result, or is knocked
      down.
    discipline: elementalist
    circle: 2
    threads: 0
    reattunement: 8
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: dex
        amount: { times: 1, per: result }
      - kind: result
        outcome: status
        from: effect
        on: unresisted
        recipient: target
        status: knockedDown

  - id: path-home
    name: Path Home
    type: spell
    icon: violet/trail
    confidence: other-edition
    marks: { core: recalled }
    note: The casting difficulty may be 5 lower than in later editions.
    summary: >-
      A pair of spirit wings leads the caster back to where they last slept.
    discipline: elementalist
    circle: 2
    threads: 2
    weaving: 7
    reattunement: 14
    against: spellDefense
    duration: rank+20 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 20, times: 1 }
        unit: minutes
        ending: time

  - id: slow-metal-weapon
    name: Slow Metal Weapon
    type: spell
    icon: violet/crossed-swords
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      One metal weapon does 3 steps less damage. Target its wielder, and end the effect if they change weapons.
    discipline: elementalist
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 9
    reattunement: 13
    against: spellDefense
    duration: rank+8 rounds
    figures: [ { name: Weapon damage, value: "-3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -3 }
        tags: [ meleeDamage ]
        duration: { base: 8, times: 1 }
        unit: rounds
        ending: time

  - id: ice-mace-and-chain
    name: Ice Mace and Chain
    type: spell
    icon: violet/ice-bolt
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Chained balls of ice do the Effect in damage against Physical Armor. Unless a bonus die shatters them, they leave
      the target Harried through the next round.
    discipline: elementalist
    circle: 3
    singleTarget: true
    threads: 0
    reattunement: 15
    against: spellDefense
    duration: 2 rounds
    effect: { base: willforce, bonus: 5 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: status
        from: effect
        on: plain
        recipient: target
        status: harried
        duration: { base: 2 }
        unit: rounds
        ending: time

  - id: plant-feast
    name: Plant Feast
    type: spell
    icon: violet/vine-leaf
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Turns a few plants into a fine meal for each point of the Effect. What is not eaten vanishes with the spell.
    discipline: elementalist
    circle: 3
    threads: 3
    weaving: 6
    reattunement: 16
    against: unknown
    duration: rank+1 hours
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Meals

  - id: porter
    name: Porter
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      Raises an earthen servant that follows the caster and carries baggage. What its Effect Test decides is unknown:
      read it from your rulebook.
    discipline: elementalist
    circle: 3
    threads: null
    weaving: 9
    reattunement: 15
    against: spellDefense
    duration: rank days
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: days
        ending: time

  - id: puddle-deep
    name: Puddle Deep
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A puddle becomes deep enough to drown in. Whoever is under takes the Effect in damage each round, with no armor,
      until they get out.
    discipline: elementalist
    circle: 3
    threads: 1
    weaving: 7
    reattunement: 15
    against: unknown
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 0 }
    armor: none
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: repair
    name: Repair
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Holds a broken object together for as long as the spell lasts. What its Effect Test decides is unknown: read it
      from your rulebook.
    discipline: elementalist
    circle: 3
    threads: 1
    weaving: 9
    reattunement: 16
    against: unknown
    range: touch
    duration: rank+3 months
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 90, times: 30 }
        unit: days
        ending: time

  - id: sky-lattice
    name: Sky Lattice
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Hangs a climbable web of force in the air. Target its climbers, who add the Effect step to Knockdown Tests while
      they are on it.
    discipline: elementalist
    circle: 3
    threads: 3
    weaving: 8
    reattunement: 17
    against: unknown
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { times: 1, per: step }
        tags: [ knockdown ]
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: throne-of-air
    name: Throne of Air
    type: spell
    icon: violet/whirlwind
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The caster rides just above the ground on a seat of air. What its Effect Test decides is unknown: read it from
      your rulebook.
    discipline: elementalist
    circle: 3
    threads: 2
    weaving: 8
    reattunement: 17
    against: unknown
    range: self
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: self
        status: fly
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: blizzard-sphere
    name: Blizzard Sphere
    type: spell
    icon: violet/snowing
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A fixed ball of sleet does the Effect in damage each round to everyone inside, against Physical Armor.
    discipline: elementalist
    circle: 4
    threads: 2
    weaving: 10
    reattunement: 17
    against: highestSpellDefense
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 8 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time

  - id: lighten-load
    name: Lighten Load
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A pile of goods weighs 50 pounds less for each point of the Effect.
    discipline: elementalist
    circle: 4
    threads: 1
    weaving: 9
    reattunement: 16
    against: spellDefense
    duration: rank+7 hours
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 7, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 50, per: result }
        text: Pounds lighter

  - id: lightning-shield
    name: Lightning Shield
    type: spell
    icon: violet/shield-bash
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Charges the target's shield. When someone strikes it, target them and roll the Effect, as damage against Mystic
      Armor.
    discipline: elementalist
    circle: 4
    singleTarget: true
    threads: 0
    reattunement: 16
    against: spellDefense
    range: touch
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 3 }
    armor: mystic
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: uneven-ground
    name: Uneven Ground
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The ground heaves around the caster. Those it catches are Harried and move at half speed until they leave it.
    discipline: elementalist
    circle: 4
    threads: 1
    weaving: 11
    reattunement: 18
    against: spellDefense
    range: self
    duration: rank+4 rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: harried
        duration: { base: 4, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: halve
        on: success
        recipient: target
        stat: combatMove
        duration: { base: 4, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: halve
        on: success
        recipient: target
        stat: fullMove
        duration: { base: 4, times: 1 }
        unit: rounds
        ending: time

  - id: weapon-back
    name: Weapon Back
    type: spell
    icon: violet/crossed-swords
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      Binds a weapon to its owner. If it is lost, they call it back with a Willpower Test at +6 steps against its Spell
      Defense.
    discipline: elementalist
    circle: 4
    threads: null
    weaving: 5
    reattunement: 16
    against: spellDefense
    range: touch
    duration: rank weeks
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 6 }
        tags: [ wil ]
        condition: Calling the weapon back
        duration: { times: 7 }
        unit: days
        ending: time

  - id: earth-staff
    name: Earth Staff
    type: spell
    icon: violet/stone-block
    confidence: one-source
    marks: { armor: other-edition }
    summary: >-
      A pinch of soil becomes a staff that does Strength + 10 steps, which only an elementalist can wield. Attack with
      any ready melee weapon in its place, and choose Earth Staff for the damage.
    discipline: elementalist
    circle: 5
    threads: 1
    weaving: 11
    reattunement: 18
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+5 minutes
    effect: { base: strength, bonus: 10 }
    armor: physical
    use: damage
    automation: partial
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: self
        amount: { times: 1, per: step }
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time
      - kind: replace
        when: chosen
        stat: step
        tags: [ meleeDamage ]

  - id: fireball
    name: Fireball
    type: spell
    icon: violet/fireball
    confidence: one-source
    note: Its radius is 10 yards.
    summary: >-
      Needs a flame to start from. Cast against the highest Spell Defense within 10 yards of where it lands, it does the
      Effect in damage to everyone there, against Mystic Armor.
    discipline: elementalist
    circle: 5
    threads: 1
    weaving: 12
    reattunement: 20
    against: highestSpellDefense
    range: 100 yards
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    automation: full

  - id: metal-scream
    name: Metal Scream
    type: spell
    icon: violet/metal-bar
    confidence: one-source
    summary: >-
      The metal carried by as many targets as the caster's rank begins to shriek. It is cast against their highest Spell
      Defense. What its Effect Test decides is unknown: read it from your rulebook.
    discipline: elementalist
    circle: 5
    threads: 1
    weaving: 11
    reattunement: 17
    against: highestSpellDefense
    range: 100 yards
    duration: rank+1 rounds
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: rounds
        ending: time

  - id: metal-wings
    name: Metal Wings
    type: spell
    icon: violet/metal-bar
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target grows metal wings and flies, with +5 steps on Strength Tests to lift.
    discipline: elementalist
    circle: 5
    singleTarget: true
    threads: 2
    weaving: 8
    reattunement: 18
    against: spellDefense
    range: touch
    duration: rank+20 minutes
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: fly
        duration: { base: 20, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ str ]
        condition: Lifting
        duration: { base: 20, times: 1 }
        unit: minutes
        ending: time

  - id: stone-cage
    name: Stone Cage
    type: spell
    icon: violet/rock
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Bars of rock shut in a target who stands on earth or stone. The GM judges attempts to break out.
    discipline: elementalist
    circle: 5
    singleTarget: true
    threads: 1
    weaving: 11
    reattunement: 19
    against: spellDefense
    duration: rank+10 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: drastic-temperature
    name: Drastic Temperature
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A fixed sphere turns scalding or freezing. Anyone in it takes the Effect in damage each round, with no armor.
    discipline: elementalist
    circle: 6
    threads: 2
    weaving: 11
    reattunement: 19
    against: unknown
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 3 }
    armor: none
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: ease-passage
    name: Ease Passage
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Makes the target's travel through hard country easier. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: elementalist
    circle: 6
    singleTarget: true
    threads: 1
    weaving: 11
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+6 hours
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 6, times: 1 }
        unit: hours
        ending: time

  - id: flameshaw
    name: Flameshaw
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Calls a fire spirit out of a large fire, to draw the caster and a passenger in a flying cart. What its Effect Test
      decides is unknown: read it from your rulebook.
    discipline: elementalist
    circle: 6
    threads: 4
    weaving: 10
    reattunement: 17
    against: spellDefense
    duration: rank+1 hours
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time

  - id: ricochet-attack
    name: Ricochet Attack
    type: spell
    icon: violet/crossed-sabres
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      A missile bounds from one target to the next, doing the Effect in damage against Physical Armor. The table decides
      how many it reaches.
    discipline: elementalist
    circle: 6
    threads: null
    weaving: 12
    reattunement: 19
    against: highestSpellDefense
    duration: 1 round
    effect: { base: willforce, bonus: 12 }
    armor: physical
    use: damage
    automation: full

  - id: tossing-earth
    name: Tossing Earth
    type: spell
    icon: violet/stone-block
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Anyone who crosses the enchanted ground makes a Willpower Test against the Effect result, or is flung into the
      air. The GM rolls the height and the damage of the fall.
    discipline: elementalist
    circle: 6
    threads: 3
    weaving: 11
    reattunement: 17
    against: unknown
    duration: rank+1 hours
    effect: { base: willforce, bonus: 1 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: calm-water
    name: Calm Water
    type: spell
    icon: violet/water-drop
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Stills the waves around the caster. What its Effect Test decides is unknown: read it from your rulebook.
    discipline: elementalist
    circle: 7
    threads: 4
    weaving: 8
    reattunement: 19
    against: unknown
    range: self
    duration: rank+1 hours
    effect: { base: willforce, bonus: 9 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time

  - id: cloud-summon
    name: Cloud Summon
    type: spell
    icon: violet/fluffy-cloud
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Gathers clouds, which arrive in an hour less a minute for each point of the Effect. Storm clouds are harder to
      call.
    discipline: elementalist
    circle: 7
    threads: 3
    weaving: 12
    reattunement: 20
    against: difficulty
    castingDifficulty: 8
    range: 1 mile
    duration: rank+1 hours
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Minutes sooner

  - id: death-rain
    name: Death Rain
    type: spell
    icon: violet/death-skull
    confidence: other-edition
    marks: { core: recalled, armor: other-edition }
    summary: >-
      Acid falls from a cloudy sky on all but those the caster names, doing damage each round against Physical Armor.
      That is the Effect while the caster concentrates, and Step 5 afterwards.
    discipline: elementalist
    circle: 7
    threads: 1
    weaving: 15
    reattunement: 18
    against: spellDefense
    range: self
    duration: rank+12 rounds
    effect: { base: willforce, bonus: 5 }
    use: damage
    armor: physical
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: self
        stat: step
        amount: { base: 5, times: -1, per: step }
        tags: [ spellEffect ]
        condition: Death Rain, no longer concentrating
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time

  - id: storm-manacles
    name: Storm Manacles
    type: spell
    icon: violet/lightning-storm
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Shackles of cloud leave the target Harried. In any round that it acts against the caster's side, roll the Effect,
      as damage against Mystic Armor.
    discipline: elementalist
    circle: 7
    singleTarget: true
    threads: 2
    weaving: 12
    reattunement: 18
    against: spellDefense
    duration: rank+12 rounds
    effect: { base: willforce, bonus: 5 }
    armor: mystic
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: harried
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time

  - id: thunderclap
    name: Thunderclap
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A crash of thunder deafens those beside the caster, friend or foe, and costs them 8 steps on their tests.
    discipline: elementalist
    circle: 7
    threads: 3
    weaving: 13
    reattunement: 17
    against: spellDefense
    range: self
    duration: 2 rounds
    figures: [ { name: Action tests, value: "-8" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -8 }
        duration: { base: 2 }
        unit: rounds
        ending: time

  - id: whirlwind
    name: Whirlwind
    type: spell
    icon: violet/tornado
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The caster concentrates to steer a column of wind. Each round a Spellcasting Test on those in its way does the
      Effect in damage, against Physical Armor.
    discipline: elementalist
    circle: 7
    threads: 2
    weaving: 12
    reattunement: 18
    against: unknown
    duration: rank+6 rounds
    effect: { base: willforce, bonus: 9 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: recast
        on: success
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: collapse

  - id: earth-wall
    name: Earth Wall
    type: spell
    icon: violet/stone-block
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Raises a wall from earth or stone, section by section. Its Effect is damage against Physical Armor, but when it
      strikes, and what the wall can withstand, is unknown.
    discipline: elementalist
    circle: 8
    threads: 3
    weaving: 12
    reattunement: 20
    against: spellDefense
    duration: rank+1 hours
    effect: { base: willforce, bonus: 12 }
    armor: physical
    use: damage
    delayed: true
    automation: partial
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time

  - id: perimeter-alarm
    name: Perimeter Alarm
    type: spell
    icon: violet/fire-spell-cast
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Wards a circle. When someone crosses it, roll the Effect against their Spell Defense: a success alerts everyone
      inside.
    discipline: elementalist
    circle: 8
    threads: 3
    weaving: 10
    reattunement: 20
    against: unknown
    range: touch
    duration: rank+4 hours
    effect: { base: willforce, bonus: 12 }
    effectAgainst: spellDefense
    delayed: true
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 4, times: 1 }
        unit: hours
        ending: time

  - id: silver-shadow
    name: Silver Shadow
    type: spell
    icon: violet/shadow-follower
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Ordinary metal turns to a harmless, bodiless shimmer. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: elementalist
    circle: 8
    threads: 3
    weaving: 12
    reattunement: 19
    against: spellDefense
    duration: rank+1 hours
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
