folder: Illusionist
entries:
  - id: assuring-touch
    name: Assuring Touch
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      Against fear, the target has 3 more Spell and Social Defense, and +3 steps on Willpower Tests.
    discipline: illusionist
    circle: 1
    singleTarget: true
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+12 rounds
    figures: [ { name: Defense against fear, value: "+3" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: spellDefense
        amount: { base: 3 }
        condition: Against fear
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: socialDefense
        amount: { base: 3 }
        condition: Against fear
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 3 }
        tags: [ wil ]
        condition: Against fear
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time

  - id: best-face
    name: Best Face
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      The target wears a face of the caster's choosing, and has +5 steps on Charisma tests that rely on the false
      identity.
    discipline: illusionist
    circle: 1
    singleTarget: true
    threads: 2
    weaving: 5
    reattunement: 14
    against: spellDefense
    range: touch
    duration: rank+8 minutes
    figures: [ { name: Charisma tests, value: "+5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ cha ]
        condition: Using the false identity
        duration: { base: 8, times: 1 }
        unit: minutes
        ending: time

  - id: catseyes
    name: Catseyes
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled, summary: other-edition }
    summary: >-
      The target gains low-light vision. Change its token's sight by hand.
    discipline: illusionist
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 5
    reattunement: 10
    against: spellDefense
    range: touch
    duration: rank+3 minutes
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: disguise-metal
    name: Disguise Metal
    type: spell
    icon: violet/domino-mask
    confidence: one-source
    marks: { core: recalled }
    note: The Effect here is the Willforce Test that sets the duration.
    summary: >-
      Up to 100 pounds of one metal look like another. The disguise has Spell Defense 7 against magical detection.
    discipline: illusionist
    circle: 1
    threads: 1
    weaving: 7
    reattunement: 14
    against: spellDefense
    range: touch
    duration: Willforce Test+7 minutes
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        from: effect
        on: use
        recipient: self
        duration: { base: 7, times: 1, per: result }
        unit: minutes
        ending: time

  - id: displace-image
    name: Displace Image
    type: spell
    icon: violet/teleport
    confidence: one-source
    marks: { core: recalled }
    note: One source gives the duration in minutes.
    summary: >-
      The target is seen 3 yards from where it stands, and blows at the image hit nothing. An attack result of 15 or
      more dispels the image, which the table does by hand.
    discipline: illusionist
    circle: 1
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+7 rounds
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: light
    name: Light
    type: spell
    icon: violet/sunbeams
    confidence: one-source
    marks: { core: recalled }
    note: The Effect here is the Willforce Test that sets the duration.
    summary: >-
      A ball of light shines for 10 yards around, or for a year and a day at the price of 1 permanent damage. Target
      someone only to blind them, typing their Spell Defense + 5 as the difficulty: they lose 3 steps on all tests.
    discipline: illusionist
    circle: 1
    threads: 1
    weaving: 6
    reattunement: 14
    against: difficulty
    castingDifficulty: 2
    range: 10 yards
    duration: Willforce Test+5 minutes
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        from: effect
        on: use
        recipient: self
        duration: { base: 5, times: 1, per: result }
        unit: minutes
        ending: time
      - kind: result
        outcome: bonus
        from: effect
        on: success
        recipient: target
        stat: step
        amount: { base: -3 }
        duration: { base: 5, times: 1, per: result }
        unit: minutes
        ending: time

  - id: paupers-purse
    name: Pauper's Purse
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled }
    summary: >-
      Ten coins for each point of the Effect vanish from a purse until the spell ends. If the purse's Spell Defense is
      above its owner's, type that as the difficulty.
    discipline: illusionist
    circle: 1
    threads: 0
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank+1 minutes
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: figure
        from: effect
        on: use
        amount: { times: 10, per: result }
        text: Coins hidden

  - id: rope-guide
    name: Rope Guide
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled }
    note: One source gives the duration in minutes.
    summary: >-
      A rope of up to 25 yards crawls 10 yards a round where the caster directs. Roll the Effect step for each knot that
      it ties: the result is the knot's Strength value.
    discipline: illusionist
    circle: 1
    threads: 0
    reattunement: 7
    against: difficulty
    castingDifficulty: 2
    range: 25 yards
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 4 }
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

  - id: unseen-voices
    name: Unseen Voices
    type: spell
    icon: violet/sparkles
    confidence: one-source
    marks: { core: recalled, summary: other-edition, rules: other-edition }
    summary: >-
      The targets hear as many hidden voices as the caster's rank. The caster concentrates to choose their words.
    discipline: illusionist
    circle: 1
    threads: 0
    reattunement: 7
    against: spellDefense
    range: 40 yards
    duration: rank+15 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 15, times: 1 }
        unit: rounds
        ending: time

  - id: crafty-thought
    name: Crafty Thought
    type: spell
    icon: violet/brain
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Plants a nagging thought, which the target need not act on. A Willpower Test against the Effect result is rid of
      it.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 14
    against: spellDefense
    duration: rank minutes
    effect: { base: willforce, bonus: 5 }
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

  - id: disaster
    name: Disaster
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Signs of a calamity just out of sight draw the targets' eyes. Those whose Social Defense the Effect reaches are
      open to a blindside attack.
    discipline: illusionist
    circle: 2
    threads: 1
    weaving: 9
    reattunement: 17
    against: spellDefense
    duration: rank+5 rounds
    effect: { base: willforce, bonus: 6 }
    effectAgainst: socialDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: status
        from: effect
        on: success
        recipient: target
        status: blindsided
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: hit

  - id: ephemeral-bolt
    name: Ephemeral Bolt
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, range: recalled }
    summary: >-
      An illusory bolt does the Effect in damage against Physical Armor. It cannot kill, and the GM judges disbelief.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 0
    reattunement: 9
    against: spellDefense
    range: 60 yards
    duration: 1 round
    effect: { base: willforce, bonus: 7 }
    armor: physical
    use: damage
    illusion: true
    automation: full

  - id: innocent-activity
    name: Innocent Activity
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Whatever the target does on the spot looks harmless and ordinary. Moving away ends the illusion.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 14
    against: spellDefense
    range: touch
    duration: rank+12 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time

  - id: monstrous-mantle
    name: Monstrous Mantle
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target seems a monster, gaining 2 Physical Defense and +2 steps on close combat attacks and damage. These
      amounts may differ in first edition.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 2
    weaving: 8
    reattunement: 13
    against: spellDefense
    range: touch
    duration: rank+5 rounds
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 2 }
        tags: [ meleeAttack, unarmedAttack, meleeDamage, unarmedDamage ]
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: physicalDefense
        amount: { base: 2 }
        duration: { base: 5, times: 1 }
        unit: rounds
        ending: time

  - id: tailor
    name: Tailor
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target's clothes look finer or shabbier, as the caster likes. What its Effect Test decides is unknown: read it
      from your rulebook.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 2
    weaving: 6
    reattunement: 7
    against: spellDefense
    range: touch
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 10 }
        unit: minutes
        ending: time

  - id: weather-cloak
    name: Weather Cloak
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A shimmering cloak keeps the weather off. The target may roll the Effect step to withstand heat, cold and storms.
    discipline: illusionist
    circle: 2
    singleTarget: true
    threads: 1
    weaving: 6
    reattunement: 9
    against: spellDefense
    range: touch
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 3 }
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

  - id: alarm
    name: Alarm
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Watches a place. When someone enters, roll the Effect against their Spell Defense: a success shouts the caster's
      warning.
    discipline: illusionist
    circle: 3
    threads: 1
    weaving: 8
    reattunement: 17
    against: spellDefense
    duration: rank+6 minutes
    effect: { base: willforce, bonus: 4 }
    effectAgainst: spellDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 6, times: 1 }
        unit: minutes
        ending: time

  - id: false-floor
    name: False Floor
    type: spell
    icon: violet/duality-mask
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A sound floor looks as though it hides a trap. What its Effect Test decides is unknown: read it from your
      rulebook.
    discipline: illusionist
    circle: 3
    threads: 2
    weaving: 7
    reattunement: 17
    against: unknown
    range: touch
    duration: rank+1 hours
    effect: { base: willforce, bonus: 6 }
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

  - id: impossible-lock
    name: Impossible Lock
    type: spell
    icon: violet/padlock
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A lock seems far more intricate than it is. The Effect result becomes the difficulty of opening it.
    discipline: illusionist
    circle: 3
    threads: 2
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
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
        text: Difficulty to open

  - id: mind-fog
    name: Mind Fog
    type: spell
    icon: violet/fog
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The target forgets what it meant to do, and can only react. Each round it may make a Willpower Test against the
      Effect result to remember.
    discipline: illusionist
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 8
    reattunement: 15
    against: spellDefense
    duration: rank rounds
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: nobody-here
    name: Nobody Here
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Those around the caster are invisible while they stay in the area. Someone who walks in notices them with a
      Perception Test against the Effect result.
    discipline: illusionist
    circle: 3
    threads: 1
    weaving: 10
    reattunement: 18
    against: highestSpellDefense
    range: self
    duration: rank+8 minutes
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: invisible
        duration: { base: 8, times: 1 }
        unit: minutes
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: per
        amount: { times: 1, per: result }

  - id: phantom-warrior
    name: Phantom Warrior
    type: spell
    icon: violet/floating-ghost
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Three doubles weave about the target, which gains 3 Physical Defense. Avoid Blow and Riposte lose 3 steps against
      its attacks.
    discipline: illusionist
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    duration: rank+3 rounds
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: physicalDefense
        amount: { base: 3 }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: incomingStep
        amount: { base: -3 }
        tags: [ dex ]
        talent: avoid-blow
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: incomingStep
        amount: { base: -3 }
        tags: [ dex ]
        talent: riposte
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time

  - id: see-the-unseen
    name: See the Unseen
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target has +8 steps on Perception tests to see what is hidden.
    discipline: illusionist
    circle: 3
    singleTarget: true
    threads: 1
    weaving: 7
    reattunement: 15
    against: spellDefense
    range: touch
    duration: rank+5 minutes
    figures: [ { name: Perception sight, value: "+8" } ]
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 8 }
        tags: [ per ]
        condition: Looking for something hidden
        duration: { base: 5, times: 1 }
        unit: minutes
        ending: time

  - id: suffocation
    name: Suffocation
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Those in the area cannot breathe, and take the Effect in damage each round against Mystic Armor. One who passes a
      Willpower Test against that result is free: stop targeting them.
    discipline: illusionist
    circle: 3
    threads: 3
    weaving: 7
    reattunement: 18
    against: highestSpellDefense
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: circle-of-well-being
    name: Circle of Well Being
    type: spell
    icon: violet/pentagram-rose
    confidence: other-edition
    marks: { core: recalled, summary: recalled }
    summary: >-
      Those who rest inside the circle feel safe, and recover better. What its Effect Test decides is unknown: read it
      from your rulebook.
    discipline: illusionist
    circle: 4
    threads: 3
    weaving: 8
    reattunement: 17
    against: unknown
    range: touch
    duration: rank*10 minutes
    effect: { base: willforce, bonus: 0 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { times: 10 }
        unit: minutes
        ending: time

  - id: clarion-call
    name: Clarion Call
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A commanding voice talks as many targets as the caster's rank into an act that does not harm them. A Willpower
      Test against the Effect result refuses it.
    discipline: illusionist
    circle: 4
    threads: 1
    weaving: 8
    reattunement: 17
    against: spellDefense
    duration: rank+12 rounds
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 12, times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: improved-alarm
    name: Improved Alarm
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      A longer-lasting Alarm. When someone enters its area, roll the Effect against their Spell Defense: a success sets
      it off.
    discipline: illusionist
    circle: 4
    threads: 3
    weaving: 8
    reattunement: 19
    against: spellDefense
    duration: rank+1 hours
    effect: { base: willforce, bonus: 5 }
    effectAgainst: spellDefense
    use: other
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time

  - id: memory-blank
    name: Memory Blank
    type: spell
    icon: violet/brain
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The target forgets what has just happened. When reminded, it may make a Willpower Test against the Effect result
      to remember.
    discipline: illusionist
    circle: 4
    singleTarget: true
    threads: 2
    weaving: 10
    reattunement: 17
    against: spellDefense
    duration: rank+1 hours
    effect: { base: willforce, bonus: 4 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: multi-missile
    name: Multi-Missile
    type: spell
    icon: violet/arrow-flights
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      One missile becomes four in flight. How they attack, and what damage they do, is unknown: read it from your
      rulebook.
    discipline: illusionist
    circle: 4
    threads: 2
    weaving: 8
    reattunement: 17
    against: spellDefense
    range: touch
    duration: 1 round
    automation: partial

  - id: stop-right-there
    name: Stop Right There
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The target cannot move from the spot. Each round it may make a Willpower Test against the Effect result to break
      free.
    discipline: illusionist
    circle: 4
    singleTarget: true
    threads: 0
    reattunement: 9
    against: spellDefense
    duration: rank rounds
    effect: { base: willforce, bonus: 3 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: combatMove
        amount: { base: 0 }
        duration: { times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: set
        on: success
        recipient: target
        stat: fullMove
        amount: { base: 0 }
        duration: { times: 1 }
        unit: rounds
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: flying-carpet
    name: Flying Carpet
    type: spell
    icon: violet/feathered-wing
    confidence: one-source
    marks: { circle: other-edition }
    summary: >-
      A cloth flies 120 yards a round, or 60 in combat, carrying what a Strength value equal to the Effect result could.
      It has armor 4 and Death Rating 30.
    discipline: illusionist
    circle: 5
    threads: 3
    weaving: 10
    reattunement: 18
    against: difficulty
    castingDifficulty: 7
    range: touch
    duration: rank+1 hours
    effect: { base: willforce, bonus: 5 }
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
        text: The carpet's Strength value

  - id: improve-karma
    name: Improve Karma
    type: spell
    icon: violet/meditation
    confidence: one-source
    marks: { circle: other-edition }
    summary: >-
      The target's Karma dice gain 5 steps. The caster must spend Karma on the Spellcasting Test, and the spell cannot
      be dispelled.
    discipline: illusionist
    circle: 5
    singleTarget: true
    threads: 3
    weaving: 8
    reattunement: 18
    against: spellDefense
    range: touch
    duration: rank+6 rounds
    figures: [ { name: Karma step, value: "+5" } ]
    use: other
    requiresKarma: true
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: karmaStep
        amount: { base: 5 }
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: noble-manner
    name: Noble Manner
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: one-source, threads: one-source }
    summary: >-
      The target seems highborn, and has +5 steps on tests against Social Defense.
    discipline: illusionist
    circle: 5
    singleTarget: true
    threads: 0
    reattunement: 10
    against: spellDefense
    range: touch
    duration: rank+3 minutes
    figures: [ { name: Interaction, value: "+5" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: 5 }
        tags: [ social ]
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: pleasant-visions
    name: Pleasant Visions
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The targets are lost in daydreams, and do nothing until someone turns on them.
    discipline: illusionist
    circle: 5
    threads: 1
    weaving: 9
    reattunement: 18
    against: spellDefense
    duration: rank+3 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: hit

  - id: wall-of-unfire
    name: Wall of Unfire
    type: spell
    icon: violet/brick-wall
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A wall of illusory flame does the Effect in damage to whoever passes through, against Mystic Armor. It cannot
      kill.
    discipline: illusionist
    circle: 5
    threads: 3
    weaving: 7
    reattunement: 15
    against: unknown
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    delayed: true
    illusion: true
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: astral-shadow
    name: Astral Shadow
    type: spell
    icon: violet/third-eye
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Dims the target's astral imprint. Finding it there takes a Perception Test against the Effect result.
    discipline: illusionist
    circle: 6
    singleTarget: true
    threads: 2
    weaving: 12
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+3 minutes
    effect: { base: willforce, bonus: 4 }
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
        attribute: per
        amount: { times: 1, per: result }

  - id: bouncing-blaster
    name: Bouncing Blaster
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Sows the ground with leaping mines. When one is set off, roll the Effect as damage to those beside it, against
      Mystic Armor.
    discipline: illusionist
    circle: 6
    threads: 4
    weaving: 9
    reattunement: 20
    against: unknown
    range: touch
    duration: rank+3 days
    effect: { base: willforce, bonus: 8 }
    armor: mystic
    use: damage
    delayed: true
    automation: full
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { base: 3, times: 1 }
        unit: days
        ending: time

  - id: chosen-path
    name: Chosen Path
    type: spell
    icon: violet/trail
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Travellers at a fork take the way that the caster chose, believing it their own idea. Going the other way takes a
      Willpower Test against the Effect result.
    discipline: illusionist
    circle: 6
    threads: 3
    weaving: 10
    reattunement: 18
    against: unknown
    range: self
    duration: rank+3 hours
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: oppose
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: dancing-disks
    name: Dancing Disks
    type: spell
    icon: violet/ballerina-shoes
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Disks spin under the targets' feet. Each round, one who fails a Strength Test against the Effect result is turned
      to face another way.
    discipline: illusionist
    circle: 6
    threads: 3
    weaving: 7
    reattunement: 19
    against: spellDefense
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 6 }
    use: other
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
        outcome: oppose
        from: effect
        on: success
        attribute: str
        amount: { times: 1, per: result }

  - id: illusory-missiles
    name: Illusory Missiles
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      An illusory volley does the Effect in damage to everyone in a small area, against Physical Armor. It cannot kill,
      and the GM judges disbelief.
    discipline: illusionist
    circle: 6
    threads: 2
    weaving: 12
    reattunement: 15
    against: highestSpellDefense
    duration: 1 round
    effect: { base: willforce, bonus: 11 }
    armor: physical
    use: damage
    illusion: true
    automation: full

  - id: memory-scribe
    name: Memory Scribe
    type: spell
    icon: violet/brain
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Rewrites something that the target remembers. On recalling it, a Willpower Test against the Effect result restores
      the truth.
    discipline: illusionist
    circle: 6
    singleTarget: true
    threads: 3
    weaving: 12
    reattunement: 19
    against: spellDefense
    range: touch
    duration: rank+1 hours
    effect: { base: willforce, bonus: 6 }
    use: other
    automation: full
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 1, times: 1 }
        unit: hours
        ending: time
      - kind: result
        outcome: resist
        from: effect
        on: success
        attribute: wil
        amount: { times: 1, per: result }

  - id: spotlight
    name: Spotlight
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      Beams of light follow the targets. The Effect result is the difficulty of slipping out of one.
    discipline: illusionist
    circle: 6
    threads: 2
    weaving: 11
    reattunement: 20
    against: highestSpellDefense
    duration: rank+7 rounds
    effect: { base: willforce, bonus: 8 }
    use: other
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
        outcome: figure
        from: effect
        on: use
        amount: { times: 1, per: result }
        text: Difficulty to slip away

  - id: dream-sight
    name: Dream Sight
    type: spell
    icon: violet/eye-target
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      With something of a sleeper's in hand, the caster watches their dreams. What its Effect Test decides is unknown:
      read it from your rulebook.
    discipline: illusionist
    circle: 7
    threads: null
    weaving: 13
    reattunement: 23
    against: spellDefense
    range: 1 mile
    duration: rank+8 minutes
    effect: { base: willforce, bonus: 8 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 8, times: 1 }
        unit: minutes
        ending: time

  - id: false-enchantment
    name: False Enchantment
    type: spell
    icon: violet/duality-mask
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      An item seems to have magical powers that it lacks. The GM adds 5 to the difficulty of disbelieving them.
    discipline: illusionist
    circle: 7
    threads: 5
    weaving: 8
    reattunement: 20
    against: unknown
    range: touch
    duration: rank+7 days
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 7, times: 1 }
        unit: days
        ending: time

  - id: silent-stampede
    name: Silent Stampede
    type: spell
    icon: violet/charging-bull
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      A whole company, mounts included, makes no sound. It can still be seen and smelt.
    discipline: illusionist
    circle: 7
    threads: 6
    weaving: 11
    reattunement: 20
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

  - id: stampede
    name: Stampede
    type: spell
    icon: violet/charging-bull
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      As many targets as the caster's rank believe that a herd is about to trample them, and are Harried.
    discipline: illusionist
    circle: 7
    threads: 4
    weaving: 12
    reattunement: 17
    against: spellDefense
    duration: rank+1 rounds
    automation: full
    rules:
      - kind: result
        outcome: status
        on: success
        recipient: target
        status: harried
        duration: { base: 1, times: 1 }
        unit: rounds
        ending: time

  - id: twisted-tongues
    name: Twisted Tongues
    type: spell
    icon: violet/talk
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Whatever the targets say comes out as nonsense.
    discipline: illusionist
    circle: 7
    threads: 1
    weaving: 14
    reattunement: 18
    against: spellDefense
    duration: rank+3 minutes
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 3, times: 1 }
        unit: minutes
        ending: time

  - id: vertigo
    name: Vertigo
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The target cannot tell up from down, and loses 6 steps on its tests.
    discipline: illusionist
    circle: 7
    singleTarget: true
    threads: 3
    weaving: 12
    reattunement: 16
    against: spellDefense
    duration: rank+7 rounds
    figures: [ { name: Action tests, value: "-6" } ]
    use: other
    automation: full
    rules:
      - kind: result
        outcome: bonus
        on: success
        recipient: target
        stat: step
        amount: { base: -6 }
        duration: { base: 7, times: 1 }
        unit: rounds
        ending: time

  - id: walk-through
    name: Walk Through
    type: spell
    icon: violet/footprint
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Opens a wavering gap in a wall or gate. The better the casting, the more can pass in a round.
    discipline: illusionist
    circle: 7
    threads: 1
    weaving: 13
    reattunement: 17
    against: spellDefense
    range: touch
    duration: rank+6 rounds
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 6, times: 1 }
        unit: rounds
        ending: time

  - id: dreamsend
    name: Dreamsend
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    note: The number of threads varies.
    summary: >-
      With something of a sleeper's in hand, the caster shapes their dreams. What its Effect Test decides is unknown:
      read it from your rulebook.
    discipline: illusionist
    circle: 8
    threads: null
    weaving: 11
    reattunement: 24
    against: spellDefense
    range: 1 mile
    duration: rank+5 minutes
    effect: { base: willforce, bonus: 6 }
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

  - id: form-exchange
    name: Form Exchange
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The caster and the target swap places and looks. Their looks return when the spell ends. What its Effect Test
      decides is unknown: read it from your rulebook.
    discipline: illusionist
    circle: 8
    singleTarget: true
    threads: 4
    weaving: 11
    reattunement: 21
    against: spellDefense
    duration: rank+7 minutes
    effect: { base: willforce, bonus: 10 }
    use: other
    automation: partial
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: target
        duration: { base: 7, times: 1 }
        unit: minutes
        ending: time

  - id: leaping-lizards
    name: Leaping Lizards
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      The caster directs a pack of illusory creatures, whose damage is the Effect, against Physical Armor. The GM runs
      their attacks.
    discipline: illusionist
    circle: 8
    threads: 3
    weaving: 9
    reattunement: 21
    against: unknown
    duration: rank minutes
    effect: { base: willforce, bonus: 7 }
    armor: physical
    use: damage
    delayed: true
    illusion: true
    automation: partial
    rules:
      - kind: result
        outcome: repeat
        on: success
        duration: { times: 1 }
        unit: minutes
        ending: time

  - id: massive-missiles
    name: Massive Missiles
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled, summary: recalled, rules: recalled }
    summary: >-
      The target's missiles swell in flight. On a hit with one, choose this spell to roll the Effect step as the damage.
    discipline: illusionist
    circle: 8
    singleTarget: true
    threads: 4
    weaving: 12
    reattunement: 21
    against: spellDefense
    duration: rank+3 rounds
    effect: { base: willforce, bonus: 12 }
    armor: physical
    use: damage
    automation: full
    rules:
      - kind: result
        outcome: grant
        on: success
        recipient: target
        amount: { times: 1, per: step }
        duration: { base: 3, times: 1 }
        unit: rounds
        ending: time
      - kind: replace
        when: chosen
        stat: step
        tags: [ missileDamage, thrownDamage ]

  - id: other-place
    name: Other Place
    type: spell
    icon: violet/sparkles
    confidence: other-edition
    marks: { core: recalled }
    summary: >-
      Cast on two doorways up to a mile apart, it makes one lead out of the other.
    discipline: illusionist
    circle: 8
    threads: 3
    weaving: 9
    reattunement: 21
    against: spellDefense
    range: 1 mile
    duration: rank+3 hours
    automation: manual
    rules:
      - kind: result
        outcome: marker
        on: success
        recipient: self
        duration: { base: 3, times: 1 }
        unit: hours
        ending: time
