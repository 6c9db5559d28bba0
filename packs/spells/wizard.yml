folder: Wizard
entries:
  - id: astral-sense
    name: Astral Sense
    type: spell
    icon: violet/third-eye
    confidence: two-sources
    summary: >-
      Once a round, with no action, an Effect that reaches something's Spell Defense finds its astral presence, the
      weakest first. What is found can be cast at unseen.
    discipline: wizard
    circle: 1
    threads: 2
    weaving: 5
    reattunement: 15
    against: difficulty
    castingDifficulty: 6
    range: 60 yards
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 6 }
    effectAgainst: spellDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: bedazzling-display-of-logical-analysis
    name: Bedazzling Display of Logical Analysis
    type: spell
    icon: violet/brainstorm
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster sounds brilliant, and has +6 steps on Charisma tests made by talking.
    discipline: wizard
    circle: 1
    threads: 0
    reattunement: 7
    against: spellDefense
    range: self
    duration: rank minutes
    figures: [ { name: Charisma tests, value: "+6" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: self
        stat: step
        amount: { base: 6 }
        tags: [ cha ]
        condition: Talking
        duration: { times: 1 }
        unit: minutes
        ending: time

  - id: crushing-will
    name: Crushing Will
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    summary: >-
      Bears down on one mind, doing the Effect in damage against Mystic Armor.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 8
    reattunement: 16
    against: spellDefense
    range: 120 yards
    duration: 1 round
    effect: { base: willforce, bonus: 5 }
    armor: mystic
    use: damage
    automation: full

  - id: dispel-magic
    name: Dispel Magic
    type: spell
    icon: violet/cancel
    confidence: one-source
    summary: >-
      Ends one spell or talent on the target, if the Effect reaches the difficulty for its Circle or rank.
    discipline: wizard
    circle: 1
    threads: 1
    weaving: 6
    reattunement: 13
    against: difficulty
    castingDifficulty: 2
    range: 60 yards
    duration: 1 round
    effect: { base: willforce, bonus: 0 }
    use: dispel
    automation: full

  - id: divine-aura
    name: Divine Aura
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    summary: >-
      The caster reads the auras of the living. Each Effect that reaches someone's Spell Defense reveals one thing, such
      as anger, fear or hurt.
    discipline: wizard
    circle: 1
    threads: 1
    weaving: 6
    reattunement: 14
    against: spellDefense
    range: 25 yards
    duration: rank+5 minutes
    effect: { base: willforce, bonus: 5 }
    effectAgainst: spellDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: flame-flash
    name: Flame Flash
    type: spell
    icon: violet/flame
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      A jet of flame does the Effect in damage against Physical Armor.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: 25 yards
    duration: 1 round
    effect: { base: willforce, bonus: 4 }
    armor: physical
    use: damage
    automation: full

  - id: ignite
    name: Ignite
    type: spell
    icon: violet/match-head
    confidence: one-source
    note: The Effect here is the damage of burning clothes. Skip it for anything else.
    summary: >-
      Sets something small alight. Burning clothes do a D6 against Mystic Armor, then step 2 (D4-1) each round until put
      out, however often it is cast. If the object's Spell Defense is above its bearer's, type that as the difficulty.
    discipline: wizard
    circle: 1
    threads: 0
    reattunement: 11
    against: spellDefense
    range: 5 yards
    duration: 1 round
    effect: { base: step, bonus: 4 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { base: 2 }
        text: Damage step in each later round

  - id: iron-hand
    name: Iron Hand
    type: spell
    icon: violet/metal-bar
    confidence: one-source
    summary: >-
      The target does 3 more steps of damage with melee weapons. A second casting does not add to the first.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 5
    reattunement: 13
    against: spellDefense
    range: touch
    duration: rank+10 rounds
    figures: [ { name: Melee weapon damage, value: "+3" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 3 }
        tags: [ meleeDamage ]
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: mind-dagger
    name: Mind Dagger
    type: spell
    icon: violet/brainstorm
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      A stab of will does the Effect in damage against Mystic Armor.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: 40 yards
    duration: 1 round
    effect: { base: willforce, bonus: 2 }
    armor: mystic
    use: damage
    automation: full

  - id: silent-converse
    name: Silent Converse
    type: spell
    icon: violet/talk
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Carries a whispered conversation across a distance. What its Effect Test decides is unknown: read it from your
      book.
    discipline: wizard
    circle: 1
    threads: 1
    weaving: 5
    reattunement: 13
    against: difficulty
    castingDifficulty: 4
    range: 100 yards
    duration: rank+5 minutes
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: triangulate
    name: Triangulate
    type: spell
    icon: violet/eye-target
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster learns how far away the target is.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 10
    against: spellDefense
    range: 500 yards
    duration: 1 round
    automation: manual

  - id: wall-walker
    name: Wall Walker
    type: spell
    icon: violet/brick-wall
    confidence: one-source
    summary: >-
      The target clings to walls, and climbs with its own Willforce or Willpower at +5 steps.
    discipline: wizard
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 14
    against: spellDefense
    range: touch
    duration: rank+10 rounds
    figures: [ { name: Effect, value: Target's Willforce + 5 } ]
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
        condition: Climbing a wall
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: and-his-money
    name: And His Money
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      The target has 4 less Social Defense in any dealing over money.
    discipline: wizard
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 16
    against: spellDefense
    range: 10 yards
    duration: rank+3 minutes
    figures: [ { name: Social defense, value: "-4" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: socialDefense
        amount: { base: -4 }
        condition: Dealing over money
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: astral-shield
    name: Astral Shield
    type: spell
    icon: violet/shield-bash
    confidence: one-source
    summary: >-
      The target gains 3 Spell Defense.
    discipline: wizard
    circle: 2
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+7 rounds
    figures: [ { name: Spell defense, value: "+3" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: spellDefense
        amount: { base: 3 }
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: clean
    name: Clean
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      Removes visible dirt and stains, but not poison or disease. What its Effect Test decides is unknown: read it from
      your rulebook.
    discipline: wizard
    circle: 2
    threads: 2
    weaving: 5
    reattunement: 13
    against: spellDefense
    range: touch
    duration: 1 minute
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial

  - id: dodge-boost
    name: Dodge Boost
    type: spell
    icon: violet/dodging
    confidence: one-source
    summary: >-
      The caster has +3 steps on Avoid Blow.
    discipline: wizard
    circle: 2
    threads: 0
    reattunement: 8
    against: spellDefense
    range: self
    duration: rank+5 rounds
    figures: [ { name: Avoid blow, value: "+3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: self
        stat: step
        amount: { base: 3 }
        talent: avoid-blow
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: rope-ladder
    name: Rope Ladder
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      A rope runs straight to a chosen spot and becomes a ladder.
    discipline: wizard
    circle: 2
    threads: 2
    weaving: 6
    reattunement: 14
    against: difficulty
    castingDifficulty: 2
    range: 50 yards
    duration: rank minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: minutes
        ending: time

  - id: seal
    name: Seal
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Holds a door, window or lid shut. Forcing it takes a Strength Test against the Effect result.
    discipline: wizard
    circle: 2
    threads: 1
    weaving: 6
    reattunement: 11
    against: difficulty
    castingDifficulty: 4
    range: 20 yards
    duration: rank+8 minutes
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 8, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: str
        amount: { times: 1, per: result }

  - id: vines
    name: Vines
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      Vines hold the target where it stands. Each round it may make a Strength Test against the Effect result to tear
      free.
    discipline: wizard
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 15
    against: spellDefense
    range: 50 yards
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 4 }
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
        attribute: str
        amount: { times: 1, per: result }

  - id: wake-up-call
    name: Wake-Up Call
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    summary: >-
      Sets an alarm for a time that the caster chooses, up to a day ahead.
    discipline: wizard
    circle: 2
    threads: 4
    weaving: 6
    reattunement: 15
    against: spellDefense
    range: touch
    duration: up to 24 hours
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 24 }
        unit: hours
        ending: time

  - id: aura-strike
    name: Aura Strike
    type: spell
    icon: violet/punch-blast
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      A blow to the target's aura does the Effect in damage against Mystic Armor.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 12
    against: spellDefense
    range: 40 yards
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    automation: full

  - id: catwalk
    name: Catwalk
    type: spell
    icon: violet/mountain-climbing
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target has +6 steps to climb or to keep its balance.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 12
    against: spellDefense
    range: touch
    duration: rank+8 rounds
    figures: [ { name: Climbing and balance, value: "+6" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 6 }
        condition: Climbing or balancing
        duration: { base: 8, times: 1 }
        unit: rounds
        ending: time

  - id: combat-fury
    name: Combat Fury
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      The target fights in a frenzy, with +4 steps on close combat attacks and damage.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 9
    reattunement: 16
    against: spellDefense
    range: touch
    duration: rank+7 rounds
    figures: [ { name: Close combat attack and damage, value: "+4" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 4 }
        tags: [ meleeAttack, unarmedAttack, meleeDamage, unarmedDamage ]
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: false-aura
    name: False Aura
    type: spell
    icon: violet/domino-mask
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Gives the target a misleading aura. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 2
    weaving: 7
    reattunement: 12
    against: spellDefense
    range: touch
    duration: rank+13 minutes
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 13, times: 1 }
        unit: minutes
        ending: time

  - id: healing-sleep
    name: Healing Sleep
    type: spell
    icon: violet/sleepy
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      A sleeper has +4 steps on Recovery Tests, and twice as many of them. Give the extra tests by hand.
    discipline: wizard
    circle: 3
    threads: 2
    weaving: 7
    reattunement: 12
    against: spellDefense
    range: 60 yards
    duration: 8 hours
    figures: [ { name: Recovery, value: "+4" } ]
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 4 }
        tags: [ recovery ]
        duration: { base: 8 }
        unit: hours
        ending: time

  - id: identify-spell
    name: Identify Spell
    type: spell
    icon: violet/magnifying-glass
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster learns which spell has been cast on the target.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 0
    reattunement: 12
    against: spellDefense
    range: 60 yards
    duration: 1 round
    automation: manual

  - id: leaps-and-bounds
    name: Leaps and Bounds
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      The target makes huge jumps, rolling the Effect step for the yards that each covers.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 0
    reattunement: 9
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: target
        amount: { times: 1, per: step }
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: levitate
    name: Levitate
    type: spell
    icon: violet/two-feathers
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      An unseen platform carries up to 2,000 pounds straight up or down, while the caster concentrates.
    discipline: wizard
    circle: 3
    threads: 1
    weaving: 8
    reattunement: 18
    against: spellDefense
    range: 100 yards
    duration: rank+5 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: notice-not
    name: Notice Not
    type: spell
    icon: violet/domino-mask
    confidence: one-source
    summary: >-
      The target has +3 steps on tests of stealth.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+1 minutes
    figures: [ { name: Stealth, value: "+3" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 3 }
        condition: Being stealthy
        duration: { base: 1, times: 1 }
        unit: minutes
        ending: time

  - id: quicken-pace
    name: Quicken Pace
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      The target walks faster for some hours. What its Effect Test decides is unknown: read it from your rulebook.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 2
    weaving: 10
    reattunement: 13
    against: spellDefense
    range: touch
    duration: rank+4 hours
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 4, times: 1 }
        unit: hours
        ending: time

  - id: seeking-sight
    name: Seeking Sight
    type: spell
    icon: violet/eye-target
    confidence: one-source
    note: The source, a summary table, does not mention thrown weapons.
    summary: >-
      The target has +3 steps on attacks with missile weapons.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+1 minutes
    figures: [ { name: Missile attack, value: "+3" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 3 }
        tags: [ missileAttack ]
        duration: { base: 1, times: 1 }
        unit: minutes
        ending: time

  - id: shatter-lock
    name: Shatter Lock
    type: spell
    icon: violet/padlock
    confidence: one-source
    marks: { effect: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      Does the Effect in damage to a lock or bar, loudly and past its armor. The GM says whether that breaks it.
    discipline: wizard
    circle: 3
    threads: 2
    weaving: 6
    reattunement: 13
    against: spellDefense
    range: 5 yards
    duration: 1 round
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Damage to the lock

  - id: water-wings
    name: Water Wings
    type: spell
    icon: violet/water-drop
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      A windling's wings shed water.
    discipline: wizard
    circle: 3
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank hours
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 1 }
        unit: hours
        ending: time

  - id: wizard-mark
    name: Wizard Mark
    type: spell
    icon: violet/third-eye
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Leaves a sign on the target that shows in astral space. What its Effect Test decides is unknown: read it from your
      book.
    discipline: wizard
    circle: 3
    singleTarget: true
    threads: 2
    weaving: 6
    reattunement: 15
    against: spellDefense
    range: 40 yards
    duration: rank+1 hours
    effect: { base: willforce, bonus: 6 }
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

  - id: ball-of-string
    name: Ball of String
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      A glowing thread pays out behind the caster and leads back to its start. Each hour, roll the Effect step against
      10, or it snaps.
    discipline: wizard
    circle: 4
    threads: 3
    weaving: 10
    reattunement: 15
    against: difficulty
    castingDifficulty: 2
    range: special
    duration: rank+3 hours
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
        unit: hours
        ending: time

  - id: binding-threads
    name: Binding Threads
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Ties the target up in threads of magic. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 2
    weaving: 10
    reattunement: 17
    against: spellDefense
    range: 40 yards
    duration: rank+2 minutes
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 2, times: 1 }
        unit: minutes
        ending: time

  - id: buoyancy
    name: Buoyancy
    type: spell
    icon: violet/water-drop
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster floats easily, and has +2 steps to swim.
    discipline: wizard
    circle: 4
    threads: 1
    weaving: 13
    reattunement: 20
    against: spellDefense
    range: self
    duration: rank hours
    figures: [ { name: Swimming, value: "+2" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: self
        stat: step
        amount: { base: 2 }
        condition: Swimming
        duration: { times: 1 }
        unit: hours
        ending: time

  - id: dust-devil
    name: Dust Devil
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      Whirling dust leaves those in it Harried, in whatever needs sight, hearing or smell.
    discipline: wizard
    circle: 4
    threads: 2
    weaving: 9
    reattunement: 13
    against: spellDefense
    range: 80 yards
    duration: rank+5 rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: harried
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: hair-frenzy
    name: Hair Frenzy
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target's own hair gets in its way, and it loses 2 steps on its actions.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 0
    reattunement: 20
    against: spellDefense
    range: 25 yards
    duration: rank+5 rounds
    figures: [ { name: Actions, value: "-2" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -2 }
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: icy-protection
    name: Icy Protection
    type: spell
    icon: violet/snowflake-1
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster takes less damage from fire. No source says how much: read it from your book.
    discipline: wizard
    circle: 4
    threads: 1
    weaving: 7
    reattunement: 12
    against: spellDefense
    range: self
    duration: rank+5 minutes
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: identify-magic
    name: Identify Magic
    type: spell
    icon: violet/magnifying-glass
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster learns what kind of magic is at work on the target.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 1
    weaving: 10
    reattunement: 20
    against: spellDefense
    range: 80 yards
    duration: 1 round
    automation: manual

  - id: inventory
    name: Inventory
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      Writes out a list of what is in a room. Anything with a Spell Defense above the Effect result is left off.
    discipline: wizard
    circle: 4
    threads: 4
    weaving: 9
    reattunement: 18
    against: spellDefense
    range: 25 yards
    duration: 1 minute
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Highest Spell Defense listed

  - id: jugglers-touch
    name: Juggler's Touch
    type: spell
    icon: violet/stone-block
    confidence: one-source
    marks: { armor: other-edition, summary: recalled, rules: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Loose objects whirl about one spot. Each round they do the Effect in damage to those there, against Physical
      Armor.
    discipline: wizard
    circle: 4
    threads: 2
    weaving: 10
    reattunement: 17
    against: difficulty
    castingDifficulty: 2
    range: 30 yards
    duration: rank rounds
    effect: { base: willforce, bonus: 6 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { times: 1 }
        unit: rounds
        ending: time

  - id: karmic-connection
    name: Karmic Connection
    type: spell
    icon: violet/meditation
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Links the caster to the target's Karma. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 1
    weaving: 10
    reattunement: 17
    against: spellDefense
    range: touch
    duration: 1 round
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial

  - id: relax
    name: Relax
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      Calms the target, who spends a Recovery Test at once, with the Effect as its result.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 3
    weaving: 9
    reattunement: 13
    against: spellDefense
    range: touch
    duration: 1 round
    effect: { base: willforce, bonus: 2 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: recover
        from: effect
        on: success
        recipient: target
        amount: { times: 1, per: result }

  - id: thorny-retreat
    name: Thorny Retreat
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      Raises a hedge that only the caster passes freely. Others make a Dexterity Test against the Effect result, or are
      stopped and take that much damage, against Physical Armor.
    discipline: wizard
    circle: 4
    threads: 1
    weaving: 11
    reattunement: 13
    against: difficulty
    castingDifficulty: 2
    range: touch
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 2 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: dex
        amount: { times: 1, per: result }
      - kind: result
        outcome: damage
        from: effect
        on: unresisted
        recipient: target
        amount: { times: 1, per: result }
        armor: physical

  - id: trust
    name: Trust
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      The target will not cheat or harm the caster's party while they deal fairly with it. A Willpower Test against the
      Effect result ends that.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 1
    weaving: 13
    reattunement: 17
    against: spellDefense
    range: 50 yards
    duration: rank minutes
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: wizards-cloak
    name: Wizard's Cloak
    type: spell
    icon: violet/magic-shield
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Hides the target from magical detection. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 4
    singleTarget: true
    threads: 2
    weaving: 10
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+5 minutes
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: counterspell
    name: Counterspell
    type: spell
    icon: violet/magic-shield
    confidence: one-source
    note: One source gives 1 thread, and a duration of rank minutes.
    summary: >-
      Cast against the highest Spell Defense among its targets, it replaces the Spell Defense of each with the Effect
      result, even if that is lower.
    discipline: wizard
    circle: 5
    threads: 0
    reattunement: 11
    against: highestSpellDefense
    range: 15 yards
    duration: rank+10 rounds
    effect: { base: willforce, bonus: 5 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: set
        from: effect
        on: success
        recipient: target
        stat: spellDefense
        amount: { times: 1, per: result }
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: giant-size
    name: Giant Size
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target grows, and has +5 steps on Strength and Toughness tests.
    discipline: wizard
    circle: 5
    singleTarget: true
    threads: 2
    weaving: 11
    reattunement: 18
    against: spellDefense
    range: touch
    duration: rank+2 minutes
    figures: [ { name: Strength and Toughness tests, value: "+5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ str, tou ]
        duration: { base: 2, times: 1 }
        unit: minutes
        ending: time

  - id: heat-metal-armor
    name: Heat Metal Armor
    type: spell
    icon: violet/heat-haze
    confidence: one-source
    marks: { armor: other-edition, summary: recalled, rules: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Metal armor grows hot, and each round does the Effect in damage to its wearer. No armor protects.
    discipline: wizard
    circle: 5
    threads: 2
    weaving: 11
    reattunement: 18
    against: spellDefense
    range: 10 yards
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 5 }
    armor: none
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: invigorate
    name: Invigorate
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    summary: >-
      The target has +5 steps on every Recovery Test. A second casting does not add to the first.
    discipline: wizard
    circle: 5
    singleTarget: true
    threads: 2
    weaving: 9
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+1 hours
    figures: [ { name: Recovery, value: "+5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ recovery ]
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time

  - id: mage-armor
    name: Mage Armor
    type: spell
    icon: violet/breastplate
    confidence: one-source
    summary: >-
      The target's armor gains 4 points of Physical Armor. If the armor's Spell Defense is above its wearer's, type that
      as the difficulty.
    discipline: wizard
    circle: 5
    singleTarget: true
    threads: 1
    weaving: 12
    reattunement: 16
    against: spellDefense
    range: touch
    duration: rank+7 minutes
    figures: [ { name: Physical armor, value: "+4" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: physicalArmor
        amount: { base: 4 }
        duration: { base: 7, times: 1 }
        unit: minutes
        ending: time

  - id: makeshift-missile
    name: Makeshift Missile
    type: spell
    icon: violet/arrow-flights
    confidence: one-source
    marks: { armor: other-edition, castingDifficulty: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      A small object becomes a throwing weapon whose damage is the Effect step. Attack with any thrown weapon in its
      place, and choose this spell for the damage.
    discipline: wizard
    circle: 5
    threads: 1
    weaving: 9
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+2 rounds
    effect: { base: willforce, bonus: 6 }
    armor: physical
    use: damage
    automation: partial
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: target
        amount: { times: 1, per: step }
        duration: { base: 2, times: 1 }
        unit: rounds
        ending: time
      - kind: replace
        when: chosen
        stat: step
        tags: [ thrownDamage ]

  - id: mystic-shock
    name: Mystic Shock
    type: spell
    icon: violet/lightning-arc
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      A jolt of astral force does the Effect in damage against Mystic Armor.
    discipline: wizard
    circle: 5
    threads: 2
    weaving: 11
    reattunement: 21
    against: spellDefense
    range: 10 yards
    duration: 1 round
    effect: { base: willforce, bonus: 10 }
    armor: mystic
    use: damage
    automation: full

  - id: sanctuary
    name: Sanctuary
    type: spell
    icon: violet/magic-shield
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Turns a room into a refuge from intruders. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 5
    threads: 3
    weaving: 11
    reattunement: 18
    against: difficulty
    castingDifficulty: 6
    range: touch
    duration: rank+10 minutes
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 10, times: 1 }
        unit: minutes
        ending: time

  - id: slow
    name: Slow
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      The target moves at half speed, and loses 5 steps on Dexterity tests, initiative included.
    discipline: wizard
    circle: 5
    singleTarget: true
    threads: 2
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    figures: [ { name: Dexterity tests, value: "-5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -5 }
        tags: [ dex, initiative ]
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: halve
        on: success
        recipient: target
        stat: combatMove
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: halve
        on: success
        recipient: target
        stat: fullMove
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: solo-flight
    name: Solo Flight
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      The caster can fly.
    discipline: wizard
    circle: 5
    threads: 2
    weaving: 7
    reattunement: 18
    against: spellDefense
    range: self
    duration: rank+15 minutes
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: self
        status: fly
        duration: { base: 15, times: 1 }
        unit: minutes
        ending: time

  - id: study-thread
    name: Study Thread
    type: spell
    icon: violet/third-eye
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster examines a thread that has been woven to a pattern. What its Effect Test decides is unknown: read it
      from your book.
    discipline: wizard
    circle: 5
    threads: 2
    weaving: 11
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank minutes
    effect: { base: willforce, bonus: 5 }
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

  - id: blood-lost
    name: Blood Lost
    type: spell
    icon: violet/bleeding-wound
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target's Wounds do not heal, which the table enforces.
    discipline: wizard
    circle: 6
    singleTarget: true
    threads: 3
    weaving: 12
    reattunement: 22
    against: spellDefense
    range: touch
    duration: rank+1 days
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: days
        ending: time

  - id: displace-self
    name: Displace Self
    type: spell
    icon: violet/teleport
    confidence: one-source
    marks: { summary: recalled, rules: recalled }
    summary: >-
      The caster blinks aside from danger. Once a round they may escape a hit by matching its result with the Effect
      step.
    discipline: wizard
    circle: 6
    threads: 2
    weaving: 9
    reattunement: 16
    against: spellDefense
    range: self
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 7 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: self
        amount: { times: 1, per: step }
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: react
        tags: [ attack ]

  - id: doom-missile
    name: Doom Missile
    type: spell
    icon: violet/arrow-flights
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      A lance of astral force clings to the target, doing the Effect in damage each round against Mystic Armor.
    discipline: wizard
    circle: 6
    singleTarget: true
    threads: 3
    weaving: 10
    reattunement: 21
    against: spellDefense
    range: 100 yards
    duration: rank rounds
    effect: { base: willforce, bonus: 5 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { times: 1 }
        unit: rounds
        ending: time

  - id: karma-cancel
    name: Karma Cancel
    type: spell
    icon: violet/meditation
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      The caster may spend a Karma Point to waste one of the target's, which the table does by hand. Each round a
      Willpower Test against the Spellcasting result ends the spell.
    discipline: wizard
    circle: 6
    singleTarget: true
    threads: 2
    weaving: 11
    reattunement: 18
    against: spellDefense
    range: 100 yards
    duration: rank+8 rounds
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 8, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: loan-spell
    name: Loan Spell
    type: spell
    icon: violet/spell-book
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Lends one of the caster's spells to the target. The table keeps track of which.
    discipline: wizard
    circle: 6
    singleTarget: true
    threads: 2
    weaving: 11
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+4 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 4, times: 1 }
        unit: rounds
        ending: time

  - id: makeshift-weapon
    name: Makeshift Weapon
    type: spell
    icon: violet/crossed-swords
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      A light object becomes a melee weapon whose damage is the Effect step. Attack with any ready melee weapon in its
      place, and choose this spell for the damage.
    discipline: wizard
    circle: 6
    threads: 1
    weaving: 10
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 8 }
    armor: physical
    use: damage
    automation: partial
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: target
        amount: { times: 1, per: step }
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: replace
        when: chosen
        stat: step
        tags: [ meleeDamage ]

  - id: mental-library
    name: Mental Library
    type: spell
    icon: violet/spell-book
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster has +10 steps on Book Memory.
    discipline: wizard
    circle: 6
    threads: 3
    weaving: 12
    reattunement: 19
    against: difficulty
    castingDifficulty: 6
    range: self
    duration: rank hours
    figures: [ { name: Book Memory, value: "+10" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: self
        stat: step
        amount: { base: 10 }
        talent: book-memory
        duration: { times: 1 }
        unit: hours
        ending: time

  - id: multi-mind-dagger
    name: Multi-Mind Dagger
    type: spell
    icon: violet/brainstorm
    confidence: one-source
    marks: { armor: other-edition, summary: recalled }
    note: From the Magic supplement. The source gives the range as a kilometre, and a later edition's is far shorter.
    summary: >-
      Throws several Mind Daggers, each doing the Effect in damage against Mystic Armor. The table says how many the
      threads allow.
    discipline: wizard
    circle: 6
    threads: null
    weaving: 9
    reattunement: 22
    against: spellDefense
    range: 1,000 yards
    duration: 1 round
    effect: { base: willforce, bonus: 2 }
    armor: mystic
    use: damage
    automation: partial

  - id: razor-orb
    name: Razor Orb
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition }
    summary: >-
      A spinning ball of blades does the Effect in damage against Physical Armor.
    discipline: wizard
    circle: 6
    singleTarget: true
    threads: 2
    weaving: 11
    reattunement: 19
    against: spellDefense
    range: 100 yards
    duration: 1 round
    effect: { base: willforce, bonus: 15 }
    armor: physical
    use: damage
    automation: full

  - id: sleep
    name: Sleep
    type: spell
    icon: violet/sleepy
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      As many targets as the caster's rank fall asleep. One wakes when hit, or by passing a Willpower Test against the
      caster's Willpower step, tried once a round.
    discipline: wizard
    circle: 6
    threads: 2
    weaving: 9
    reattunement: 17
    against: highestSpellDefense
    range: 60 yards
    duration: rank+10 rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: unconscious
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: hit
      - kind: result
        outcome: resist
        on: success
        attribute: wil
        amount: { times: 1, per: step }

  - id: spellstore
    name: Spellstore
    type: spell
    icon: violet/spell-book
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Keeps a spell in an object for later. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 6
    threads: 2
    weaving: 12
    reattunement: 19
    against: difficulty
    castingDifficulty: 6
    range: touch
    duration: rank hours
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: hours
        ending: time

  - id: astral-gift
    name: Astral Gift
    type: spell
    icon: violet/third-eye
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target gains astral sight. The GM says what it sees.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 3
    weaving: 13
    reattunement: 23
    against: spellDefense
    range: 30 yards
    duration: 5 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 5 }
        unit: rounds
        ending: time

  - id: blood-boil
    name: Blood Boil
    type: spell
    icon: violet/blood
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      Does the Effect in damage to a living target, against Mystic Armor. In each later round another Spellcasting Test
      on it does so again.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 3
    weaving: 12
    reattunement: 17
    against: spellDefense
    range: 60 yards
    duration: 4 rounds
    effect: { base: willforce, bonus: 9 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: recast
        on: success
        duration: { base: 4 }
        unit: rounds
        ending: time

  - id: call
    name: Call
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Someone known to the caster sees and hears them speak as many words as their rank. No answer comes back.
    discipline: wizard
    circle: 7
    threads: 2
    weaving: 10
    reattunement: 17
    against: spellDefense
    range: 100 miles
    duration: 1 round
    automation: manual

  - id: confusing-weave
    name: Confusing Weave
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled }
    summary: >-
      Hampers another magician's thread weaving. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 7
    threads: 1
    weaving: 13
    reattunement: 20
    against: spellDefense
    range: 60 yards
    duration: 1 round
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: partial

  - id: dislodge-spell
    name: Dislodge Spell
    type: spell
    icon: violet/spell-book
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Empties one of the target's matrices, picked at random, if the Effect reaches the difficulty of dispelling its
      rank. The GM compares them, and empties it.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 1
    weaving: 9
    reattunement: 22
    against: spellDefense
    range: 60 yards
    duration: 1 round
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial

  - id: lightning-cloud
    name: Lightning Cloud
    type: spell
    icon: violet/lightning-arc
    confidence: one-source
    marks: { armor: other-edition, summary: other-edition, rules: other-edition }
    summary: >-
      A storm cloud hangs by the caster. Each round a Spellcasting Test throws a bolt for the Effect in damage, against
      whatever Physical Armor is not metal: the GM sets metal armor aside.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 4
    weaving: 12
    reattunement: 18
    against: spellDefense
    range: 120 yards
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 10 }
    armor: physical
    use: damage
    automation: partial
    rules:
      - kind: result
        outcome: recast
        on: success
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: liquid-eyes
    name: Liquid Eyes
    type: spell
    icon: violet/water-drop
    confidence: one-source
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The target is blinded.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 3
    weaving: 13
    reattunement: 23
    against: spellDefense
    range: 40 yards
    duration: rank rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: blind
        duration: { times: 1 }
        unit: rounds
        ending: time

  - id: move-on-through
    name: Move on Through
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      Forces the target to keep going the way it was moving. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 0
    reattunement: 17
    against: spellDefense
    range: 120 yards
    duration: 1 round
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial

  - id: mystic-net
    name: Mystic Net
    type: spell
    icon: violet/bird-cage
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Traps those in an area under a net of force. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 7
    threads: 3
    weaving: 13
    reattunement: 20
    against: spellDefense
    range: 40 yards
    duration: rank+2 minutes
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 2, times: 1 }
        unit: minutes
        ending: time

  - id: spell-cage
    name: Spell Cage
    type: spell
    icon: violet/bird-cage
    confidence: one-source
    marks: { summary: other-edition }
    summary: >-
      Shuts the target in a cage of force, where it loses 5 steps on Spellcasting and Thread Weaving. The GM judges
      attempts to break it.
    discipline: wizard
    circle: 7
    singleTarget: true
    threads: 3
    weaving: 11
    reattunement: 19
    against: spellDefense
    range: 100 yards
    duration: rank+8 rounds
    figures: [ { name: Spellcasting and Thread Weaving, value: "-5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -5 }
        tags: [ spellcasting, threadWeaving ]
        duration: { base: 8, times: 1 }
        unit: rounds
        ending: time

  - id: catch-spell
    name: Catch Spell
    type: spell
    icon: violet/magic-shield
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      The caster can intercept a spell that is aimed at them. What its Effect Test decides is unknown: read it from your
      book.
    discipline: wizard
    circle: 8
    threads: 2
    weaving: 14
    reattunement: 21
    against: spellDefense
    range: self
    duration: rank rounds
    effect: { base: willforce, bonus: 12 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 1 }
        unit: rounds
        ending: time

  - id: cats-cradle
    name: Cat's Cradle
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    summary: >-
      Several magicians share the casting of one spell, as the GM judges.
    discipline: wizard
    circle: 8
    threads: 4
    weaving: 12
    reattunement: 20
    against: spellDefense
    range: 25 yards
    duration: rank minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 1 }
        unit: minutes
        ending: time

  - id: compression-bubble
    name: Compression Bubble
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: recalled, armor: other-edition }
    summary: >-
      A bubble traps the target, and does the Effect in damage against Physical Armor each round that the caster
      concentrates. A Strength Test against that result bursts it.
    discipline: wizard
    circle: 8
    singleTarget: true
    threads: 3
    weaving: 15
    reattunement: 22
    against: spellDefense
    range: 75 yards
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 10 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: collapse
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: str
        amount: { times: 1, per: result }

  - id: delay-blow
    name: Delay Blow
    type: spell
    icon: violet/punch-blast
    confidence: one-source
    marks: { summary: recalled, rules: recalled, armor: other-edition }
    summary: >-
      A weapon's blow does its harm later, when the caster wills it, as the Effect in damage against Physical Armor. The
      table keeps track of who was struck.
    discipline: wizard
    circle: 8
    threads: 2
    weaving: 14
    reattunement: 20
    against: spellDefense
    range: touch
    duration: rank+10 rounds
    effect: { base: willforce, bonus: 15 }
    armor: physical
    use: damage
    delayed: true
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 10, times: 1 }
        unit: rounds
        ending: time

  - id: peace-bond
    name: Peace Bond
    type: spell
    icon: violet/padlock
    confidence: one-source
    marks: { summary: recalled }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Restrains the target from violence. What its Effect Test decides is unknown: read it from your book.
    discipline: wizard
    circle: 8
    singleTarget: true
    threads: 3
    weaving: 11
    reattunement: 21
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: safe-opening
    name: Safe Opening
    type: spell
    icon: violet/magic-swirl
    confidence: one-source
    marks: { summary: recalled, rules: other-edition }
    summary: >-
      Opens a door or container while holding back its traps. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: wizard
    circle: 8
    threads: 2
    weaving: 12
    reattunement: 19
    against: spellDefense
    range: 5 yards
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: spell-snatcher
    name: Spell Snatcher
    type: spell
    icon: violet/spell-book
    confidence: one-source
    marks: { summary: other-edition }
    note: From Arcane Mysteries of Barsaive.
    summary: >-
      Takes a spell from one of the target's matrices, picked at random, if the Effect reaches the difficulty of
      dispelling its Circle. The GM compares them, and moves the spell.
    discipline: wizard
    circle: 8
    singleTarget: true
    threads: 2
    weaving: 14
    reattunement: 24
    against: spellDefense
    range: 60 yards
    duration: 1 round
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial

  - id: wound-mask
    name: Wound Mask
    type: spell
    icon: violet/bleeding-wound
    confidence: one-source
    marks: { summary: other-edition, rules: other-edition }
    summary: >-
      A metal mask draws blows away from its wearer, until it breaks. What its Effect Test decides is unknown: read it
      from your rulebook.
    discipline: wizard
    circle: 8
    threads: 3
    weaving: 13
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
