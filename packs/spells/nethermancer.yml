folder: Nethermancer
entries:
  - id: bone-dance
    name: Bone Dance
    type: spell
    icon: violet/crossed-bones
    confidence: one-source
    summary: >-
      While the caster concentrates, an Effect that reaches the target's Strength step makes it stagger D6 yards a round
      at random. A lower one leaves it free to act, at a step penalty equal to the caster's rank.
    discipline: nethermancer
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: 25 yards
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 4 }
    effectAgainst: strengthStep
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        from: effect
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: bonus
        from: effect
        on: failure
        recipient: target
        stat: step
        amount: { times: -1, per: rank }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse

  - id: chilling-circle
    name: Chilling Circle
    type: spell
    icon: violet/snowflake-2
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      Cold fills a circle of 5 yards' radius. Each round a Spellcasting Test on someone inside does a D6 of damage,
      against Mystic Armor.
    discipline: nethermancer
    circle: 1
    threads: 2
    weaving: 6
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+6 minutes
    effect: { base: step, bonus: 4 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: recast
        on: success
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time

  - id: command-nightflyer
    name: Command Nightflyer
    type: spell
    icon: violet/death-zone
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      A flying creature of the night obeys the caster if the Effect reaches its Social Defense. It will not go to its
      death, or act against its nature.
    discipline: nethermancer
    circle: 1
    threads: 1
    weaving: 5
    reattunement: 13
    against: spellDefense
    range: 120 yards
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 2 }
    effectAgainst: socialDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        from: effect
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: detect-undead
    name: Detect Undead
    type: spell
    icon: violet/magnifying-glass
    confidence: one-source
    marks: { core: recalled }
    note: It is cast by touch, and the range is the radius sensed.
    summary: >-
      The target senses how many undead are within 25 yards, by a Willpower Test at +5 steps against their Spell
      Defense.
    discipline: nethermancer
    circle: 1
    threads: 0
    reattunement: 7
    against: spellDefense
    range: 25 yards
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ wil ]
        condition: Sensing undead
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: dry-and-wet
    name: Dry and Wet
    type: spell
    icon: violet/death-zone
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      Dries something wet, or soaks something dry, a pound for each point of the Effect.
    discipline: nethermancer
    circle: 1
    threads: 1
    weaving: 7
    reattunement: 8
    against: spellDefense
    range: 15 yards
    duration: 1 round
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Pounds dried or soaked

  - id: experience-death
    name: Experience Death
    type: spell
    icon: violet/death-skull
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      The caster relives a corpse's last moments, and what it suffered. The Effect result is a pool that absorbs that
      damage first, and the GM applies the rest.
    discipline: nethermancer
    circle: 1
    threads: 1
    weaving: 6
    reattunement: 12
    against: spellDefense
    range: 20 yards
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Damage absorbed

  - id: insect-repellent
    name: Insect Repellent
    type: spell
    icon: violet/death-zone
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      To come near the target, an insect must pass a Willpower Test against the Effect result.
    discipline: nethermancer
    circle: 1
    threads: 1
    weaving: 6
    reattunement: 7
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: putrefy
    name: Putrefy
    type: spell
    icon: violet/death-zone
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      Spoils up to 20 pounds of food. If anyone is eating it, type the highest Spell Defense among them as the
      difficulty.
    discipline: nethermancer
    circle: 1
    threads: 0
    reattunement: 9
    against: difficulty
    castingDifficulty: 2
    range: 25 yards
    duration: 1 round
    automation: manual

  - id: spirit-grip
    name: Spirit Grip
    type: spell
    icon: violet/ghost
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      The caster's touch does the Effect in damage against Physical Armor. Sacred ground hinders it, as the GM judges.
    discipline: nethermancer
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: 1 round
    effect: { base: willforce, bonus: 6 }
    armor: physical
    use: damage
    automation: full

  - id: undead-struggle
    name: Undead Struggle
    type: spell
    icon: violet/raise-zombie
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      The caster and one undead do nothing but match wills, the Effect against its Willpower Test, once a round. The
      loser takes the winner's result in damage, against Mystic Armor.
    discipline: nethermancer
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: 10 yards
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 4 }
    armor: mystic
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }
      - kind: result
        outcome: damage
        from: effect
        on: unresisted
        recipient: target
        amount: { times: 1, per: result }
        armor: mystic
      - kind: result
        outcome: damage
        from: effect
        on: resisted
        recipient: self
        amount: { times: 1, per: result }
        armor: mystic

  - id: bone-circle
    name: Bone Circle
    type: spell
    icon: violet/crossed-bones
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      Houses a guardian spirit in a ring of bones, which it cannot leave. Some other spells are cast from such a ring.
      What its Effect Test decides is unknown: read it from your rulebook.
    discipline: nethermancer
    circle: 2
    threads: null
    weaving: 6
    reattunement: 17
    against: difficulty
    castingDifficulty: 9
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

  - id: ethereal-darkness
    name: Ethereal Darkness
    type: spell
    icon: violet/night-sky
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Makes a globe of darkness that only nethermancers can see through. Target the others inside, who suffer perfect
      darkness until they leave.
    discipline: nethermancer
    circle: 2
    threads: 1
    weaving: 8
    reattunement: 16
    against: spellDefense
    range: touch
    duration: rank+6 rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: perfectDarkness
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: fog-ghost
    name: Fog Ghost
    type: spell
    icon: violet/spectre
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A spirit clothed in fog attacks whoever is nearest, the caster included. The GM runs it, with figures from the
      rulebook.
    discipline: nethermancer
    circle: 2
    threads: 2
    weaving: 6
    reattunement: 15
    against: spellDefense
    duration: rank+3 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time

  - id: life-circle-of-one
    name: Life Circle of One
    type: spell
    icon: violet/heart-plus
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A circle holds off one undead, Horror or construct a round. A Spellcasting Test on it throws it back and does the
      Effect in damage, against Mystic Armor.
    discipline: nethermancer
    circle: 2
    threads: 2
    weaving: 6
    reattunement: 15
    against: unknown
    range: touch
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 5 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: recast
        on: success
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: pocket-guardian
    name: Pocket Guardian
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A tiny spirit guards a pocket or pouch against other hands. The GM runs it, with figures from the rulebook.
    discipline: nethermancer
    circle: 2
    threads: 3
    weaving: 7
    reattunement: 13
    against: spellDefense
    range: self
    duration: rank+1 days
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: days
        ending: time

  - id: repel-animal
    name: Repel Animal
    type: spell
    icon: violet/paw-print
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      An animal can enter the circle only by passing a Willpower Test against the Effect result.
    discipline: nethermancer
    circle: 2
    threads: 2
    weaving: 6
    reattunement: 13
    against: unknown
    duration: rank+1 hours
    effect: { base: willforce, bonus: 6 }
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
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: shield-mist
    name: Shield Mist
    type: spell
    icon: violet/shield-bash
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Mist hardens against blows. Once a round the caster may turn a hit aside by matching its result with the Effect
      step.
    discipline: nethermancer
    circle: 2
    threads: 1
    weaving: 6
    reattunement: 13
    against: spellDefense
    range: self
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: self
        amount: { times: 1, per: step }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: react
        tags: [ attack ]

  - id: arrow-of-night
    name: Arrow of Night
    type: spell
    icon: violet/broadhead-arrow
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Darkens one missile, which does 8 more steps of damage if it is shot by the end of the next round. Target the
      archer.
    discipline: nethermancer
    circle: 3
    threads: 1
    weaving: 7
    reattunement: 15
    against: unknown
    range: touch
    duration: 1 round
    figures: [ { name: Missile damage, value: "+8" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 8 }
        tags: [ missileDamage ]
        duration: { base: 2 }
        unit: rounds
        ending: use

  - id: deaths-head
    name: Death's Head
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The caster's head becomes a bloody skull. Someone who faces it makes a Willpower Test against the Effect result,
      or flees.
    discipline: nethermancer
    circle: 3
    threads: 1
    weaving: 7
    reattunement: 14
    against: spellDefense
    range: self
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }
      - kind: result
        outcome: marker
        from: effect
        on: unresisted
        recipient: target
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: fog-of-fear
    name: Fog of Fear
    type: spell
    icon: violet/terror
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Raises a fixed bank of cold fog. Anyone in it makes a Willpower Test against the Effect result, or flees.
    discipline: nethermancer
    circle: 3
    threads: 2
    weaving: 8
    reattunement: 18
    against: unknown
    duration: rank+6 rounds
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }
      - kind: result
        outcome: marker
        from: effect
        on: unresisted
        recipient: target
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: grave-message
    name: Grave Message
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Spirits carry a short message to a distant bone circle, and speak it once to the nethermancer it is meant for.
    discipline: nethermancer
    circle: 3
    threads: 4
    weaving: 7
    reattunement: 19
    against: unknown
    range: 100 miles
    duration: rank days
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: days
        ending: time

  - id: pack-bags
    name: Pack Bags
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Spirits stow the caster's belongings in a moment, an item for each point of the Effect.
    discipline: nethermancer
    circle: 3
    threads: 1
    weaving: 7
    reattunement: 11
    against: unknown
    duration: 1 round
    effect: { base: willforce, bonus: -1 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Items packed

  - id: pain
    name: Pain
    type: spell
    icon: violet/broken-heart
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Agony stops the target from acting. Each round it may make a Willpower Test against the Effect result to end the
      spell.
    discipline: nethermancer
    circle: 3
    singleTarget: true
    threads: 0
    reattunement: 11
    against: spellDefense
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: spirit-double
    name: Spirit Double
    type: spell
    icon: violet/ghost
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A spirit takes the caster's shape and obeys spoken orders. It has none of the caster's magic.
    discipline: nethermancer
    circle: 3
    threads: 1
    weaving: 11
    reattunement: 19
    against: difficulty
    castingDifficulty: 10
    range: self
    duration: rank+10 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: animate-skeleton
    name: Animate Skeleton
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Skeletons rise and follow the caster's orders while they stay in range. The GM runs them.
    discipline: nethermancer
    circle: 4
    threads: 2
    weaving: 7
    reattunement: 18
    against: spellDefense
    duration: rank+8 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 8, times: 1 }
        unit: minutes
        ending: time

  - id: astral-flare
    name: Astral Flare
    type: spell
    icon: violet/third-eye
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A flash in astral space dazzles those who are looking into it, as perfect darkness does. What its Effect Test
      decides is unknown: read it from your rulebook.
    discipline: nethermancer
    circle: 4
    threads: 2
    weaving: 7
    reattunement: 17
    against: unknown
    range: self
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: perfectDarkness
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: fatal-food
    name: Fatal Food
    type: spell
    icon: violet/meal
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Poisons a meal. When someone eats it, target them and roll the Effect, as damage against Mystic Armor.
    discipline: nethermancer
    circle: 4
    threads: 3
    weaving: 9
    reattunement: 17
    against: spellDefense
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 6 }
    armor: mystic
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: last-chance
    name: Last Chance
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Someone who has just died gets back a Recovery Test, and makes it at +8 steps. They live if it brings their damage
      below their Death Rating.
    discipline: nethermancer
    circle: 4
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 17
    against: spellDefense
    range: touch
    duration: 1 round
    figures: [ { name: Recovery, value: "+8" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: resource
        on: success
        recipient: target
        resource: recoveries
        amount: { base: 1 }
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 8 }
        tags: [ recovery, revival ]
        duration: { base: 2 }
        unit: rounds
        ending: use

  - id: spirit-servant
    name: Spirit Servant
    type: spell
    icon: violet/ghost
    confidence: one-source
    marks: { core: recalled, summary: other-edition, rules: other-edition }
    summary: >-
      A spirit does household tasks for the caster, and will not fight.
    discipline: nethermancer
    circle: 4
    threads: 3
    weaving: 8
    reattunement: 20
    against: difficulty
    castingDifficulty: 9
    range: touch
    duration: rank+3 days
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: days
        ending: time

  - id: viewpoint
    name: Viewpoint
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Opens a one-way window in a wall. Those beyond notice it with a Perception Test against the Effect result.
    discipline: nethermancer
    circle: 4
    threads: 1
    weaving: 9
    reattunement: 17
    against: unknown
    range: touch
    duration: rank+6 minutes
    effect: { base: willforce, bonus: 9 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: per
        amount: { times: 1, per: result }

  - id: visions-of-death
    name: Visions of Death
    type: spell
    icon: violet/death-skull
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target sees its own death over and over, and cannot move for terror.
    discipline: nethermancer
    circle: 4
    singleTarget: true
    threads: 1
    weaving: 9
    reattunement: 17
    against: spellDefense
    duration: rank+6 rounds
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: animate-spirit-object
    name: Animate Spirit Object
    type: spell
    icon: violet/ghost
    confidence: one-source
    summary: >-
      A mischievous but obedient spirit brings an object to life. The Effect result is shared among its Dexterity,
      Strength and Toughness steps.
    discipline: nethermancer
    circle: 5
    threads: 3
    weaving: 10
    reattunement: 19
    against: difficulty
    castingDifficulty: 9
    range: 25 yards
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 10 }
        unit: minutes
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Steps to share out

  - id: astral-horror
    name: Astral Horror
    type: spell
    icon: violet/third-eye
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Conjures the likeness of a Horror, to frighten those who sense astral space. What its Effect Test decides is
      unknown: read it from your rulebook.
    discipline: nethermancer
    circle: 5
    threads: 3
    weaving: 9
    reattunement: 19
    against: spellDefense
    duration: rank+1 minutes
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 1, times: 1 }
        unit: minutes
        ending: time

  - id: pass-ward
    name: Pass Ward
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    note: The number of threads varies.
    summary: >-
      Wards a spot against all but those the caster allows. When anyone else passes, roll the Effect as damage against
      Mystic Armor.
    discipline: nethermancer
    circle: 5
    threads: null
    weaving: 13
    reattunement: 21
    against: unknown
    range: touch
    duration: rank weeks
    effect: { base: willforce, bonus: 12 }
    armor: mystic
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { times: 7 }
        unit: days
        ending: time

  - id: spiritual-guidance
    name: Spiritual Guidance
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A spirit guide answers one question. The GM speaks for it.
    discipline: nethermancer
    circle: 5
    threads: 3
    weaving: 8
    reattunement: 18
    against: spellDefense
    range: self
    duration: 30 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 30 }
        unit: rounds
        ending: time

  - id: target-portal
    name: Target Portal
    type: spell
    icon: violet/magic-portal
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Opens a small portal through which the caster can reach a distant target with spells. What its Effect Test decides
      is unknown: read it from your rulebook.
    discipline: nethermancer
    circle: 5
    threads: 4
    weaving: 10
    reattunement: 19
    against: spellDefense
    duration: rank minutes
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: minutes
        ending: time

  - id: wither-limb
    name: Wither Limb
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Does the Effect in damage against Mystic Armor. A Wound withers the chosen limb until magic restores it, and the
      GM sets the penalties.
    discipline: nethermancer
    circle: 5
    singleTarget: true
    threads: 3
    weaving: 8
    reattunement: 19
    against: spellDefense
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    automation: partial

  - id: blessed-light
    name: Blessed Light
    type: spell
    icon: violet/sunbeams
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Makes a globe of light that wards off creatures of darkness. What its Effect Test decides is unknown: read it from
      your rulebook.
    discipline: nethermancer
    circle: 6
    threads: 1
    weaving: 8
    reattunement: 18
    against: unknown
    range: touch
    duration: rank+15 minutes
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 15, times: 1 }
        unit: minutes
        ending: time

  - id: bone-shatter
    name: Bone Shatter
    type: spell
    icon: violet/crossed-bones
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Breaks bones, doing the Effect in damage against Mystic Armor. A better casting breaks more of them, which the GM
      works out.
    discipline: nethermancer
    circle: 6
    singleTarget: true
    threads: 2
    weaving: 12
    reattunement: 20
    against: spellDefense
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    automation: partial

  - id: foul-vapors
    name: Foul Vapors
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Astral fumes settle around the caster. Everyone else in them takes the Effect in damage each round, against Mystic
      Armor.
    discipline: nethermancer
    circle: 6
    threads: 1
    weaving: 11
    reattunement: 19
    against: highestSpellDefense
    range: self
    duration: rank+6 rounds
    effect: { base: willforce, bonus: 5 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: friendly-darkness
    name: Friendly Darkness
    type: spell
    icon: violet/night-sky
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Makes a globe of darkness. Target the friends who can see in it, who have +5 steps on one kind of test named at
      the casting, and give the others inside their condition by hand.
    discipline: nethermancer
    circle: 6
    threads: 3
    weaving: 9
    reattunement: 20
    against: spellDefense
    range: touch
    duration: rank rounds
    automation: partial
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        condition: The test named for Friendly Darkness
        duration: { times: 1 }
        unit: rounds
        ending: time

  - id: recovery
    name: Recovery
    type: spell
    icon: violet/health-increase
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The target spends a Recovery Test at once, with the Effect as its result. It does nothing for someone who has none
      left.
    discipline: nethermancer
    circle: 6
    singleTarget: true
    threads: 3
    weaving: 9
    reattunement: 20
    against: spellDefense
    range: touch
    duration: 1 round
    effect: { base: willforce, bonus: 15 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: recover
        from: effect
        on: success
        recipient: target
        amount: { times: 1, per: result }

  - id: soul-armor
    name: Soul Armor
    type: spell
    icon: violet/breastplate
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target gains 5 Mystic Armor.
    discipline: nethermancer
    circle: 6
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+15 minutes
    figures: [ { name: Mystic armor, value: "+5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: mysticArmor
        amount: { base: 5 }
        duration: { base: 15, times: 1 }
        unit: minutes
        ending: time

  - id: cold-storage
    name: Cold Storage
    type: spell
    icon: violet/snowflake-1
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      Food or bodies laid in a bone circle stop decaying.
    discipline: nethermancer
    circle: 7
    threads: null
    weaving: 10
    reattunement: 20
    against: difficulty
    castingDifficulty: 8
    range: touch
    duration: rank months
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 30 }
        unit: days
        ending: time

  - id: constrict-heart
    name: Constrict Heart
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      While the caster concentrates, the target cannot move and takes the Effect in damage each round, with no armor. A
      Willpower Test against that result frees it.
    discipline: nethermancer
    circle: 7
    singleTarget: true
    threads: 0
    reattunement: 18
    against: spellDefense
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 6 }
    armor: none
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: restrain-entity
    name: Restrain Entity
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Holds an undead, Horror or spirit in place, still able to speak, until it is attacked. Once a minute it may make a
      Willpower Test against the Effect result to break out.
    discipline: nethermancer
    circle: 7
    singleTarget: true
    threads: 2
    weaving: 14
    reattunement: 20
    against: spellDefense
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 12 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: hit
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: hit
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: reverse-withering
    name: Reverse Withering
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Restores a withered limb. The Wound that withered it remains, to mend as usual.
    discipline: nethermancer
    circle: 7
    threads: 3
    weaving: 11
    reattunement: 18
    against: spellDefense
    range: touch
    duration: rank+3 rounds
    automation: manual

  - id: spirit-portal
    name: Spirit Portal
    type: spell
    icon: violet/ghost
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Opens a door to astral space from a bone circle. To pass against the caster's wish takes a Willpower Test against
      the Effect result.
    discipline: nethermancer
    circle: 7
    threads: 4
    weaving: 14
    reattunement: 19
    against: unknown
    range: touch
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 10 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: wit-friend
    name: Wit Friend
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A spirit joins the target's mind and helps it to think. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: nethermancer
    circle: 7
    singleTarget: true
    threads: 2
    weaving: 8
    reattunement: 19
    against: spellDefense
    range: touch
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: control-being
    name: Control Being
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      An undead or spirit obeys the caster. It throws off the spell with a Willpower Test against the Effect result.
    discipline: nethermancer
    circle: 8
    singleTarget: true
    threads: 3
    weaving: 14
    reattunement: 20
    against: spellDefense
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: horror-call
    name: Horror Call
    type: spell
    icon: violet/evil-tower
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Calls a Horror by Name into a circle, which it leaves with a Willpower Test against the Effect result. The GM
      applies the lasting damage that the ritual costs.
    discipline: nethermancer
    circle: 8
    threads: 6
    weaving: 13
    reattunement: 22
    against: spellDefense
    range: touch
    duration: rank hours
    effect: { base: willforce, bonus: 16 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: translator-spirit
    name: Translator Spirit
    type: spell
    icon: violet/ghost
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A spirit interprets for the target, who rolls the Effect step to understand a language.
    discipline: nethermancer
    circle: 8
    singleTarget: true
    threads: 4
    weaving: 11
    reattunement: 19
    against: spellDefense
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: target
        amount: { times: 1, per: step }
        duration: { times: 10 }
        unit: minutes
        ending: time

  - id: visit-death
    name: Visit Death
    type: spell
    icon: violet/death-skull
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      The target lies as if dead until the spell ends. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: nethermancer
    circle: 8
    singleTarget: true
    threads: 4
    weaving: 11
    reattunement: 24
    against: spellDefense
    range: touch
    duration: rank+1 days
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: days
        ending: time

  - id: wither-away
    name: Wither Away
    type: spell
    icon: violet/death-zone
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target wastes away, losing the Effect result in pounds each month, less its natural Mystic Armor. The GM
      applies the weakness and damage that follow.
    discipline: nethermancer
    circle: 8
    singleTarget: true
    threads: 5
    weaving: 11
    reattunement: 21
    against: spellDefense
    range: touch
    duration: rank months
    effect: { base: willforce, bonus: 0 }
    armor: mystic
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 30 }
        unit: days
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { times: 30 }
        unit: days
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Pounds lost, before Mystic Armor
