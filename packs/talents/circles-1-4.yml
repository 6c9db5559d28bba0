folder: Circles 1-4
entries:
  - id: abate-curse
    name: Abate Curse
    type: talent
    icon: teal/cursed-star
    confidence: two-sources
    marks: { summary: one-source, rules: one-source }
    summary: Stills the curse on a weapon that the adept has not yet touched, for as many hours as the result. It lapses if the adept goes more than 3
      yards from the weapon, and is no help to someone already cursed.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ weaponsmith ]
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1, per: result }, unit: hours }

  - id: acrobatic-strike
    name: Acrobatic Strike
    type: talent
    icon: teal/acrobatic
    confidence: two-sources
    marks: { requiresKarma: one-source, summary: one-source, rules: one-source }
    summary: A close attack that also adds its rank to Physical Defense until the round ends.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    requiresKarma: true
    skillUse: no
    rules:
      - { kind: replace, when: chosen, tags: [ meleeAttack, unarmedAttack ] }
      - { kind: result, on: use, recipient: self, stat: physicalDefense, amount: { times: 1 }, duration: { base: 1 } }

  - id: air-dance
    name: Air Dance
    type: talent
    icon: teal/air-zigzag
    confidence: two-sources
    marks: { summary: one-source, rules: one-source }
    summary: Rolled as initiative. Doubling a foe's initiative earns one more attack, made after that foe's.
    automation: full
    attribute: dex
    action: no
    strain: 1
    against: none
    skillUse: no
    lead: double
    rules:
      - { kind: replace, when: switched, tags: [ initiative ] }
      - { kind: follow, when: switched, on: use, tags: [ attack ] }

  - id: air-sailing
    name: Air Sailing
    type: talent
    icon: teal/sailboat
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Crews an airship. Rowing has difficulty 4, and each success level does the work of one rower; a quarter of the oars keep a ship aloft.
    automation: full
    attribute: wil
    action: yes
    against: difficulty
    skillUse: yes
    disciplines: [ sky-raider ]
    difficulty: 4
    rules:
      - { kind: result, on: success, outcome: figure, text: Rowers' work done, amount: { times: 1, per: level } }

  - id: air-speaking
    name: Air Speaking
    type: talent
    icon: teal/talk
    confidence: one-source
    summary: Speaks without a sound to other Elementalists, up to 5 yards away for each point rolled.
    automation: full
    attribute: per
    action: yes
    against: none
    skillUse: no
    disciplines: [ elementalist ]
    rules:
      - { kind: result, on: use, outcome: figure, text: Range in yards, amount: { times: 5, per: result } }

  - id: animal-bond
    name: Animal Bond
    type: talent
    icon: teal/paw-print
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: "After a week of kind treatment, a success warms an animal by one degree: neutral, then friendly, and from rank 4, loyal."
    automation: manual
    attribute: cha
    action: yes
    against: higherOfSocialAndSpellDefense
    skillUse: yes
    disciplines: [ beastmaster ]

  - id: animal-possession
    name: Animal Possession
    type: talent
    icon: teal/paw-print
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Trades bodies with a touched animal for rank hours, or until they touch again. The adept's own body lies senseless, and the death of either
      body kills both.
    automation: manual
    attribute: wil
    action: yes
    strain: 2
    against: willpowerStep
    skillUse: no
    disciplines: [ beastmaster ]
    rules:
      - { kind: result, on: success, outcome: marker, recipient: target, duration: { times: 1 }, unit: hours, ending: time }

  - id: animal-training
    name: Animal Training
    type: talent
    icon: teal/paw-print
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: A week's work teaches an animal one simple command, which it takes only from the adept and remembers for rank months.
    automation: manual
    attribute: cha
    action: yes
    against: higherOfSocialAndSpellDefense
    skillUse: yes
    disciplines: [ beastmaster ]

  - id: anticipate-blow
    name: Anticipate Blow
    type: talent
    icon: teal/punch-blast
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Against a slower foe, a success adds its rank to Physical Defense for the round, and to the result of the adept's attack on that foe. It
      cannot share a round with Air Dance.
    automation: full
    attribute: per
    action: no
    strain: 1
    against: spellDefense
    skillUse: yes
    disciplines: [ warrior ]
    lead: higher
    rules:
      - { kind: result, on: success, outcome: bonus, recipient: self, stat: physicalDefense, amount: { times: 1 }, duration: { base: 1 } }
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: versus,
          stat: result,
          amount: { times: 1 },
          duration: { base: 1 },
          ending: use,
          tags: [ attack ]
        }

  - id: arcane-mutterings
    name: Arcane Mutterings
    type: talent
    icon: teal/spell-book
    confidence: one-source
    summary: Outside combat, a Good success leaves listeners too uneasy to start hostilities for rank rounds of muttering. Meanwhile social tests against
      them gain its rank in steps.
    automation: full
    attribute: wil
    action: yes
    against: socialDefense
    requiresKarma: true
    skillUse: yes
    disciplines: [ wizard ]
    group: true
    note: The source is unclear on whose social tests gain. We give the bonus to everyone's.
    rules:
      - {
          kind: result,
          on: good,
          outcome: bonus,
          recipient: target,
          stat: incomingStep,
          amount: { times: 1 },
          duration: { times: 1 },
          tags: [ social ]
        }

  - id: astral-sight
    name: Astral Sight
    type: talent
    icon: teal/third-eye
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A result of 6 opens astral space to view for rank rounds, out to 10 yards a rank. The GM shows whatever there has a Spell Defense no higher
      than the result.
    automation: partial
    attribute: per
    action: no
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ nethermancer, wizard ]
    difficulty: 6
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1 } }
      - { kind: result, on: success, outcome: figure, text: Range in yards, amount: { times: 10 } }

  - id: avoid-blow
    name: Avoid Blow
    type: talent
    icon: teal/dodging
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: two-sources,
        summary: one-source,
        rules: one-source
      }
    summary: Dodges a hit by matching its result. Failing knocks the adept down, and a blindside attack cannot be dodged.
    automation: full
    attribute: dex
    action: no
    strain: 1
    against: opposingResult
    skillUse: no
    defaults: true
    disciplines: [ thief, troubadour, warrior ]
    limit: round
    rules:
      - { kind: react, tags: [ meleeAttack, unarmedAttack, missileAttack, thrownAttack ] }
      - { kind: result, on: failure, outcome: status, status: knockedDown }

  - id: battle-shout
    name: Battle Shout
    type: talent
    icon: teal/shouting
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A Good success takes its rank off all the targets' steps for a round. A new shout replaces an old one.
    automation: full
    attribute: cha
    action: no
    strain: 1
    against: socialDefense
    skillUse: yes
    disciplines: [ sky-raider ]
    group: true
    rules:
      - { kind: result, on: good, recipient: target, stat: step, amount: { times: -1 }, duration: { base: 1 } }

  - id: blood-share
    name: Blood Share
    type: talent
    icon: teal/blood
    confidence: one-source
    summary: Moves damage, up to the result, from the targeted mount to the rider or back, without causing a Wound. With a Karma Point it works on a
      willing companion.
    automation: full
    attribute: tou
    action: yes
    against: none
    skillUse: no
    disciplines: [ cavalryman ]
    asks: Damage to take over (minus to give)
    rules:
      - { kind: result, on: use, outcome: transfer, amount: { times: 1, per: result } }

  - id: book-memory
    name: Book Memory
    type: talent
    icon: teal/open-book
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Commits a whole book to memory at one sitting, rank pages a round, for a year and a day. An ordinary book has difficulty 5, and rank books
      can be held at once.
    automation: manual
    attribute: wil
    action: yes
    against: spellDefense
    requiresKarma: true
    skillUse: no
    disciplines: [ wizard ]
    rules:
      - { kind: result, on: success, outcome: figure, text: Pages a round, amount: { times: 1 } }

  - id: book-recall
    name: Book Recall
    type: talent
    icon: teal/open-book
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Brings back one page of a faded book for each success level, for a day. The difficulty is 6 plus the number of books now memorized.
    automation: full
    attribute: per
    action: yes
    strain: 1
    against: difficulty
    skillUse: no
    disciplines: [ wizard ]
    difficulty: 6
    asks: Books memorized
    rules:
      - { kind: modify, when: chosen, stat: difficulty, amount: { times: 1, per: asked } }
      - { kind: result, on: success, outcome: figure, text: Pages recalled, amount: { times: 1, per: level } }

  - id: cats-paw
    name: Cat's Paw
    type: talent
    icon: teal/cat
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Moves without a sound. To notice the adept takes a Good success on a Perception Test against the result.
    automation: full
    attribute: dex
    action: no
    strain: 1
    against: none
    skillUse: no
    disciplines: [ beastmaster ]
    rules:
      - { kind: result, on: use, outcome: oppose, attribute: per, amount: { times: 1, per: result }, needs: good }

  - id: charge
    name: Charge
    type: talent
    icon: teal/mounted-knight
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: After a round of riding at the foe, stands in for Strength in the damage of a mounted attack. A mount stronger than its rider adds the
      difference in steps.
    automation: full
    attribute: str
    action: no
    against: none
    skillUse: yes
    disciplines: [ cavalryman ]
    asks: Mount's extra Strength steps
    rules:
      - { kind: replace, when: chosen, stat: str, tags: [ meleeDamage, unarmedDamage ] }
      - { kind: modify, when: chosen, stat: step, amount: { times: 1, per: asked } }

  - id: claw-shape
    name: Claw Shape
    type: talent
    icon: teal/claw-slashes
    confidence: two-sources
    marks:
      {
        stepBonus: rulebook,
        skillUse: one-source,
        against: one-source,
        rules: one-source,
        disciplines: one-source,
        attribute: rulebook,
        summary: one-source
      }
    summary: Stands in for Strength in the damage of an unarmed hit.
    automation: full
    attribute: str
    stepBonus: 3
    action: no
    against: none
    requiresKarma: true
    skillUse: no
    disciplines: [ beastmaster ]
    rules: [ { kind: replace, when: chosen, stat: str, tags: [ unarmedDamage ] } ]

  - id: climbing
    name: Climbing
    type: talent
    icon: teal/run
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: other-edition,
        summary: one-source,
        rules: one-source
      }
    summary: Climbs 3 yards a round, plus 1 for each rank, against a difficulty that the GM sets.
    automation: full
    attribute: dex
    action: yes
    against: difficulty
    skillUse: yes
    defaults: true
    rules:
      - { kind: result, on: success, outcome: figure, text: Yards a round, amount: { base: 3, times: 1 } }

  - id: creature-analysis
    name: Creature Analysis
    type: talent
    icon: teal/bestial-fangs
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: A success on a creature in view earns the GM's answer to one question about one of its statistics or powers.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: yes
    disciplines: [ beastmaster ]

  - id: dead-fall
    name: Dead Fall
    type: talent
    icon: teal/tombstone
    confidence: two-sources
    marks: { summary: one-source, rules: one-source }
    summary: The adept drops and seems dead to all who watch, for rank rounds, and may then roll again to keep it up. On a failure someone sees through it.
    automation: manual
    attribute: wil
    action: no
    against: spellDefense
    skillUse: yes
    disciplines: [ illusionist ]
    highest: true
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1 } }

  - id: detect-weapon
    name: Detect Weapon
    type: talent
    icon: teal/crossed-swords
    confidence: two-sources
    marks: { defaults: other-edition, summary: one-source, rules: one-source }
    summary: Spots a hidden weapon by matching its concealment. For as many minutes as the result, the adept's first initiative gains its rank in steps;
      end the effect if someone else starts the fight.
    automation: full
    attribute: per
    action: yes
    strain: 1
    against: opposingResult
    skillUse: yes
    defaults: true
    rules:
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: self,
          stat: step,
          amount: { times: 1 },
          duration: { times: 1, per: result },
          unit: minutes,
          ending: use,
          tags: [ initiative ]
        }

  - id: direction-arrow
    name: Direction Arrow
    type: talent
    icon: teal/broadhead-arrow
    confidence: one-source
    summary: With a token of someone or something within rank miles, an arrow shot skyward lands pointing the way. Each success level past Average saves 1
      Strain.
    automation: full
    attribute: per
    action: yes
    strain: 4
    against: spellDefense
    skillUse: no
    disciplines: [ archer ]
    rules:
      - { kind: result, on: good, outcome: resource, recipient: self, resource: damage, amount: { base: 1, times: -1, per: level } }
      - { kind: result, on: success, outcome: figure, text: Range in miles, amount: { times: 1 } }

  - id: disguise
    name: Disguise
    type: talent
    icon: teal/domino-mask
    confidence: one-source
    summary: Costume and paint pass the adept off as someone else for rank hours. Each new audience calls for a new roll, and its Strain.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: yes
    group: true
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1 }, unit: hours, ending: time }

  - id: disguise-self
    name: Disguise Self
    type: talent
    icon: teal/domino-mask
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, disciplines: one-source, summary: one-source, rules: one-source, against: one-source }
    summary: An illusion of another person, of roughly the adept's size, lasts as many hours as the result. It counts as a Third Circle illusion, and the
      Karma die is a bonus to its Sensing and Disbelief difficulties instead of to the roll.
    automation: full
    attribute: per
    action: yes
    against: none
    requiresKarma: true
    skillUse: no
    disciplines: [ illusionist ]
    rules:
      - { kind: result, on: use, outcome: marker, recipient: self, duration: { times: 1, per: result }, unit: hours }
      - { kind: result, on: use, outcome: figure, text: Added to Sensing and Disbelief, amount: { times: 1, per: karma } }

  - id: dominate-beast
    name: Dominate Beast
    type: talent
    icon: teal/wolf-head
    confidence: one-source
    summary: For rank minutes an animal will not turn on the adept, and does one simple task that is no riskier for it than for them.
    automation: manual
    attribute: cha
    action: yes
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ beastmaster ]
    rules:
      - { kind: result, on: success, outcome: marker, recipient: target, duration: { times: 1 }, unit: minutes }

  - id: down-strike
    name: Down Strike
    type: talent
    icon: teal/sword-wound
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: Stands in for Strength in the damage of a blow struck from at least two yards above.
    automation: full
    attribute: str
    stepBonus: 3
    action: no
    strain: 1
    against: none
    skillUse: yes
    disciplines: [ warrior ]
    rules: [ { kind: replace, when: chosen, stat: str, tags: [ meleeDamage, unarmedDamage ] } ]

  - id: durability
    name: Durability
    type: talent
    icon: teal/heart-armor
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, action: rulebook, summary: one-source }
    summary: Each rank adds the Discipline's figures to the Death and Unconsciousness Ratings.
    automation: full
    attribute: none
    action: na
    against: none
    skillUse: no
    role: durability

  - id: elemental-hold
    name: Elemental Hold
    type: talent
    icon: teal/atom
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Pins an elemental within 40 yards, whose tongue the adept speaks, for rank rounds. Neither of them can do anything but talk.
    automation: manual
    attribute: wil
    action: yes
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ elementalist ]
    rules:
      - { kind: result, on: success, outcome: marker, recipient: target, duration: { times: 1 } }

  - id: elemental-tongues
    name: Elemental Tongues
    type: talent
    icon: teal/talk
    confidence: one-source
    summary: "Each rank gives the speech of one element: air, earth, fire or water. A success conveys the gist, and an Excellent one allows detailed
      questions."
    automation: manual
    attribute: per
    action: no
    against: spellDefense
    skillUse: no
    disciplines: [ elementalist ]

  - id: emotion-song
    name: Emotion Song
    type: talent
    icon: teal/lyre
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Half an hour of song stirs a quarter of the audience for each success level, for rank days. Suggestions to them gain 1 step if they suit the
      mood, and lose 1 if they go against it.
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    skillUse: yes
    disciplines: [ troubadour ]
    highest: true
    rules:
      - { kind: result, on: success, outcome: figure, text: Percent of the audience moved, amount: { times: 25, per: level } }
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: target,
          stat: incomingStep,
          amount: { base: 1 },
          duration: { times: 1 },
          unit: days,
          ending: time,
          tags: [ social ],
          condition: Suits the song
        }
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: target,
          stat: incomingStep,
          amount: { base: -1 },
          duration: { times: 1 },
          unit: days,
          ending: time,
          tags: [ social ],
          condition: Goes against the song
        }

  - id: empathic-command
    name: Empathic Command
    type: talent
    icon: teal/psychic-waves
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, rules: one-source, disciplines: one-source, summary: one-source, against: one-source }
    summary: Guides a touched mount by feeling alone. Used on the targeted mount, it lends its step for the mount's Willpower Tests against fear, charms
      and spells; end the effect when the rider lets go.
    automation: full
    attribute: wil
    action: no
    against: none
    skillUse: no
    disciplines: [ cavalryman ]
    rules:
      - { kind: replace, when: chosen, tags: [ wil ] }
      - { kind: result, on: use, outcome: grant, recipient: target, amount: { times: 1, per: step } }

  - id: empathic-sense
    name: Empathic Sense
    type: talent
    icon: teal/sensuousness
    confidence: one-source
    summary: Reads the feelings and rough direction of an attuned person within rank miles. Attuning takes three quiet minutes together, and holds for a
      year and a day on up to rank people.
    automation: manual
    attribute: cha
    action: no
    against: spellDefense
    skillUse: no
    disciplines: [ troubadour ]
    rules:
      - { kind: result, on: success, outcome: figure, text: Range in miles, amount: { times: 1 } }

  - id: evidence-analysis
    name: Evidence Analysis
    type: talent
    icon: teal/magnifying-glass
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Learns from physical traces what happened and how, but never who or why. It is rolled against whoever left them, and is 1 harder once they
      are a day old.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: yes
    disciplines: [ wizard ]
    rules:
      - { kind: modify, when: chosen, stat: difficulty, amount: { base: 1 }, condition: More than a day old }

  - id: false-sight
    name: False Sight
    type: talent
    icon: teal/eye-target
    confidence: one-source
    summary: For rank minutes, the targets find it harder by its rank to sense, disbelieve or dispel one of the adept's own illusions.
    automation: full
    attribute: per
    action: no
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ illusionist ]
    group: true
    rules:
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: target,
          stat: difficulty,
          amount: { times: 1 },
          duration: { times: 1 },
          unit: minutes,
          tags: [ per, wil ],
          condition: Against the strengthened illusion
        }

  - id: fence
    name: Fence
    type: talent
    icon: teal/two-coins
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Stolen goods fetch a tenth of their cost, and each success, up to rank tries, raises the offer by a twentieth. A failure lowers it as much,
      never below the tenth, and closes the deal.
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    skillUse: yes
    disciplines: [ thief ]
    asks: Cost in silver
    rules:
      - { kind: result, on: success, outcome: figure, text: Percent of the cost gained, amount: { base: 5 } }
      - { kind: result, on: success, outcome: figure, text: Silver gained, amount: { times: 1, per: asked, over: 20 } }
      - { kind: result, on: failure, outcome: figure, text: Percent of the cost lost, amount: { base: 5 } }
      - { kind: result, on: failure, outcome: figure, text: Silver lost, amount: { times: 1, per: asked, over: 20 } }

  - id: fire-heal
    name: Fire Heal
    type: talent
    icon: teal/health-increase
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Standing in a fire, half an hour for each, wins two or more extra Recovery Tests for a day, against one D6 for each. A failure costs a Wound,
      and damage equal to the shortfall.
    automation: full
    attribute: wil
    action: yes
    against: askedDice
    skillUse: no
    disciplines: [ elementalist ]
    asks: Recovery Tests sought
    note: The source does not say whether armor stops the burn. We rule that it does not.
    rules:
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: self,
          stat: recoveryTests,
          amount: { times: 1, per: asked },
          duration: { base: 24 },
          unit: hours,
          ending: time,
          stacks: true
        }
      - { kind: result, on: failure, outcome: damage, recipient: self, amount: { times: 1, per: margin }, armor: none }
      - { kind: result, on: failure, outcome: resource, recipient: self, resource: wounds, amount: { base: 1 } }

  - id: fireblood
    name: Fireblood
    type: talent
    icon: teal/burning-passion
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: A Recovery Test in the middle of a fight, at this talent's step.
    automation: full
    attribute: tou
    action: yes
    against: none
    skillUse: no
    disciplines: [ sky-raider ]
    rules: [ { kind: replace, when: chosen, tags: [ recovery ] } ]

  - id: first-impression
    name: First Impression
    type: talent
    icon: teal/charm
    confidence: one-source
    summary: "Once, on first meeting: Charisma Tests against that person gain its rank in steps, for a day for each point by which the roll beat their
      Social Defense."
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    requiresKarma: true
    skillUse: yes
    limit: opponent
    rules:
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: versus,
          stat: step,
          amount: { times: 1 },
          duration: { times: 1, per: margin },
          unit: days,
          ending: time,
          tags: [ cha ]
        }

  - id: flame-arrow
    name: Flame Arrow
    type: talent
    icon: teal/flaming-arrow
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: Turns an arrow to fire, which consumes it. Its step, with the Karma die, is rolled as the damage.
    automation: full
    attribute: wil
    stepBonus: 3
    action: no
    strain: 2
    against: none
    requiresKarma: true
    skillUse: no
    disciplines: [ archer ]
    rules: [ { kind: replace, when: chosen, stat: step, tags: [ missileDamage ] } ]

  - id: forge-blade
    name: Forge Blade
    type: talent
    icon: teal/anvil-impact
    confidence: one-source
    summary: A week at the forge, rolled against a melee weapon's Damage step, raises that step by 1 for good. Each weapon allows rank tries, failures
      included.
    automation: full
    attribute: per
    action: yes
    against: weaponDamageStep
    skillUse: yes
    disciplines: [ weaponsmith ]
    rules:
      - { kind: result, on: success, outcome: forge, amount: { base: 1 } }

  - id: frighten
    name: Frighten
    type: talent
    icon: teal/terror
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: After a round of silent staring, eye to eye, the target keeps as far from the adept as it can for rank rounds.
    automation: manual
    attribute: wil
    action: yes
    against: spellDefense
    requiresKarma: true
    skillUse: yes
    rules:
      - { kind: result, on: success, outcome: marker, recipient: target, duration: { times: 1 } }

  - id: frighten-animal-servants
    name: Frighten Animal Servants
    type: talent
    icon: teal/paw-print
    confidence: one-source
    summary: All of one master's animals flee from that master for rank rounds, and a mount throws its rider.
    automation: manual
    attribute: cha
    action: yes
    against: socialDefense
    skillUse: no
    disciplines: [ beastmaster, cavalryman ]
    highest: true
    rules:
      - { kind: result, on: success, outcome: marker, recipient: target, duration: { times: 1 } }

  - id: great-leap
    name: Great Leap
    type: talent
    icon: teal/jump-across
    confidence: one-source
    summary: Jumps as many yards as the result, up to Combat Movement, half of them upward. For better or worse, it is also the adept's Physical Defense
      that round.
    automation: full
    attribute: dex
    action: no
    against: none
    skillUse: yes
    disciplines: [ sky-raider ]
    rules:
      - { kind: result, on: use, outcome: figure, text: Yards, amount: { times: 1, per: result } }
      - { kind: result, on: use, outcome: figure, text: Of which upward, amount: { times: 1, per: result, over: 2 } }
      - { kind: result, on: use, outcome: set, recipient: self, stat: physicalDefense, amount: { times: 1, per: result }, duration: { base: 1 } }

  - id: haggle
    name: Haggle
    type: talent
    icon: teal/two-coins
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Each success moves a price by a twentieth of the cost in the adept's favor. The bargaining ends at the first failure, or after rank tries.
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    skillUse: yes
    disciplines: [ weaponsmith ]
    asks: Cost in silver
    rules:
      - { kind: result, on: success, outcome: figure, text: Percent of the cost gained, amount: { base: 5 } }
      - { kind: result, on: success, outcome: figure, text: Silver gained, amount: { times: 1, per: asked, over: 20 } }

  - id: heartening-laugh
    name: Heartening Laugh
    type: talent
    icon: teal/jester-hat
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Has to match the foes' best Social Defense. For rank rounds, friends who hear it gain its rank in steps on Willpower Tests against the fear
      that the mocked foe causes.
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    requiresKarma: true
    skillUse: yes
    highest: true
    rules:
      - {
          kind: result,
          on: success,
          outcome: bonus,
          recipient: others,
          stat: step,
          amount: { times: 1 },
          duration: { times: 1 },
          tags: [ wil ],
          condition: Against fear
        }

  - id: item-history
    name: Item History
    type: talent
    icon: teal/scroll-unfurled
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A week of nightly study earns one of an item's Key Knowledges for each success level, which the GM reveals. The rank limits both their total
      and their thread rank.
    automation: partial
    attribute: per
    action: yes
    against: spellDefense
    requiresKarma: true
    skillUse: no
    rules:
      - { kind: result, on: success, outcome: figure, text: Key Knowledges learned, amount: { times: 1, per: level, most: rank } }

  - id: karma-ritual
    name: Karma Ritual
    type: talent
    icon: teal/meditation
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: A half-hour rite, once a day, in which Legend Points buy up to rank Karma Points.
    automation: full
    attribute: none
    action: no
    against: none
    skillUse: no
    role: karmaRitual

  - id: lizard-leap
    name: Lizard Leap
    type: talent
    icon: teal/jump-across
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, disciplines: one-source, summary: one-source, rules: one-source, against: one-source }
    summary: Jumps as many yards upward as the result, or twice that along. That round it adds 2 to Physical Defense, and its rank to the damage step of
      one close attack.
    automation: full
    attribute: str
    action: no
    against: none
    requiresKarma: true
    skillUse: no
    disciplines: [ beastmaster ]
    rules:
      - { kind: result, on: use, outcome: figure, text: Yards upward, amount: { times: 1, per: result } }
      - { kind: result, on: use, outcome: figure, text: Or yards along, amount: { times: 2, per: result } }
      - { kind: result, on: use, outcome: bonus, recipient: self, stat: physicalDefense, amount: { base: 2 }, duration: { base: 1 } }
      - {
          kind: result,
          on: use,
          outcome: bonus,
          recipient: self,
          stat: step,
          amount: { times: 1 },
          duration: { base: 1 },
          ending: use,
          tags: [ meleeDamage, unarmedDamage ]
        }

  - id: lock-pick
    name: Lock Pick
    type: talent
    icon: teal/padlock
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: A conjured pick opens a lock, mundane or magical. After rank failures on one lock, the adept has to gain a rank before trying it again.
    automation: manual
    attribute: dex
    action: yes
    against: difficulty
    skillUse: no
    disciplines: [ thief ]

  - id: lock-sense
    name: Lock Sense
    type: talent
    icon: teal/padlock
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: Within a yard of one door or object, finds its hidden locks and any trap that opening it would spring.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: difficulty
    skillUse: no
    disciplines: [ thief ]

  - id: maneuver
    name: Maneuver
    type: talent
    icon: teal/fencer
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: In place of attacking, the result becomes that round's Physical Defense, for better or worse. If nothing hits, next round's attack on the
      chosen foe adds its rank to both the attack and damage results.
    automation: full
    attribute: dex
    action: yes
    against: none
    skillUse: yes
    disciplines: [ swordmaster ]
    rules:
      - { kind: result, on: use, outcome: set, recipient: self, stat: physicalDefense, amount: { times: 1, per: result }, duration: { base: 1 } }
      - {
          kind: result,
          on: use,
          outcome: bonus,
          recipient: versus,
          stat: result,
          amount: { times: 1 },
          duration: { base: 2 },
          ending: opening,
          tags: [ attack ]
        }
      - {
          kind: result,
          on: use,
          outcome: bonus,
          recipient: versus,
          stat: result,
          amount: { times: 1 },
          duration: { base: 2 },
          ending: opening,
          tags: [ damage ]
        }

  - id: melee-weapons
    name: Melee Weapons
    type: talent
    icon: teal/broadsword
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        attribute: rulebook,
        defaults: rulebook,
        summary: one-source,
        rules: one-source
      }
    summary: Attacks with a melee weapon.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    skillUse: yes
    defaults: true
    disciplines: [ sky-raider, swordmaster, warrior ]
    rules: [ { kind: replace, when: always, tags: [ meleeAttack ] } ]

  - id: mimic-voice
    name: Mimic Voice
    type: talent
    icon: teal/sing
    confidence: one-source
    summary: Rolled once against a speaker's Spell Defense (type it in) to learn their voice for a day, and then against the listeners to fool them. A
      listener with good reason to doubt sees through it by matching the result on a Willpower Test.
    automation: full
    attribute: per
    action: yes
    against: socialDefense
    skillUse: yes
    disciplines: [ troubadour ]
    group: true
    rules:
      - { kind: result, on: success, outcome: resist, attribute: wil, amount: { times: 1, per: result } }

  - id: missile-weapons
    name: Missile Weapons
    type: talent
    icon: teal/high-shot
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: other-edition,
        summary: one-source,
        rules: one-source
      }
    summary: Attacks with a bow, crossbow, sling or blowgun.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    skillUse: yes
    defaults: true
    disciplines: [ archer ]
    rules: [ { kind: replace, when: always, tags: [ missileAttack ] } ]

  - id: mystic-aim
    name: Mystic Aim
    type: talent
    icon: teal/targeting
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A round of aiming marks a target in sight, and the next shot at it gains its rank in steps.
    automation: full
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: no
    disciplines: [ archer ]
    rules:
      - { kind: result, on: success, outcome: bonus, recipient: versus, stat: step, amount: { times: 1 }, ending: use, tags: [ missileAttack ] }

  - id: picking-pockets
    name: Picking Pockets
    type: talent
    icon: teal/hand
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Lifts one small thing. After an Average success the victim may notice, with a Willpower Test against the result; after a better one they cannot.
    automation: full
    attribute: dex
    action: yes
    against: spellDefense
    skillUse: yes
    disciplines: [ thief ]
    rules:
      - { kind: result, on: average, outcome: resist, attribute: wil, amount: { times: 1, per: result } }

  - id: read-and-write-language
    name: Read and Write Language
    type: talent
    icon: teal/open-book
    confidence: one-source
    summary: Each rank can hold one written language, learned from a page of it at difficulty 5 to 7. Reading or writing takes a 2 for plain matter, 6 for
      tales, 10 for jargon and 13 for philosophy.
    automation: manual
    attribute: per
    action: yes
    against: difficulty
    skillUse: yes
    disciplines: [ troubadour, wizard ]
    role: literacy

  - id: read-and-write-magic
    name: Read and Write Magic
    type: talent
    icon: teal/open-book
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source }
    summary: Learns a spell into a grimoire, with one try a day. It also reads scrolls and glyphs, where the GM judges how much each success level makes out.
    automation: partial
    attribute: per
    action: yes
    against: difficulty
    skillUse: yes
    disciplines: [ elementalist, illusionist, nethermancer, wizard ]
    role: readMagic

  - id: resist-taunt
    name: Resist Taunt
    type: talent
    icon: teal/conversation
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Shrugs off a social test by matching its result, once for each opponent.
    automation: full
    attribute: wil
    action: no
    strain: 1
    against: opposingResult
    skillUse: no
    disciplines: [ cavalryman, troubadour ]
    limit: opponent
    rules: [ { kind: react, tags: [ social ] } ]

  - id: riposte
    name: Riposte
    type: talent
    icon: teal/sword-clash
    confidence: one-source
    marks: { action: other-edition }
    note: One first-edition source has it take an action, and a later edition does not. It answers another's attack, so we follow the later one.
    summary: Parries a melee weapon by beating the attack's result. The same roll then serves as an attack on the attacker.
    automation: full
    attribute: dex
    stepBonus: 3
    action: no
    strain: 2
    against: opposingResult
    requiresKarma: true
    skillUse: yes
    disciplines: [ swordmaster ]
    limit: round
    rules:
      - { kind: react, amount: { base: 1 }, tags: [ meleeAttack ] }
      - { kind: result, on: success, outcome: counter }

  - id: shield-charge
    name: Shield Charge
    type: talent
    icon: teal/mounted-knight
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: Its step is rolled as the damage of a blow with the shield, and any Knockdown Test is 7 harder.
    automation: full
    attribute: str
    action: no
    strain: 1
    against: none
    skillUse: yes
    disciplines: [ sky-raider ]
    rules:
      - { kind: replace, when: chosen, stat: step, tags: [ meleeDamage ] }
      - { kind: modify, when: chosen, stat: knockdownDifficulty, amount: { base: 7 } }

  - id: silent-walk
    name: Silent Walk
    type: talent
    icon: teal/footprint
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: recalled,
        summary: one-source,
        rules: one-source
      }
    summary: Muffles the adept's movement, up to Combat Movement. The result is the difficulty of a Perception Test to notice it.
    automation: full
    attribute: dex
    action: no
    against: none
    skillUse: yes
    defaults: true
    disciplines: [ thief ]
    rules:
      - { kind: result, on: use, outcome: oppose, attribute: per, amount: { times: 1, per: result } }

  - id: speak-language
    name: Speak Language
    type: talent
    icon: teal/talk
    confidence: one-source
    summary: "Each rank can hold one spoken language, learned from a minute of talk at difficulty 5 to 7. A roll covers rank minutes of speech: 2 for
      plain matter, 6 for idiom, 10 for jargon and 13 for philosophy."
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: difficulty
    requiresKarma: true
    skillUse: no
    disciplines: [ troubadour ]

  - id: spell-matrix
    name: Spell Matrix
    type: talent
    icon: teal/cube
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, action: rulebook, summary: one-source }
    summary: Holds one spell of a Circle up to its rank.
    automation: full
    attribute: none
    action: na
    against: none
    skillUse: no
    role: matrix

  - id: spellcasting
    name: Spellcasting
    type: talent
    icon: teal/magic-swirl
    confidence: two-sources
    marks: { stepBonus: rulebook, skillUse: one-source, against: one-source, disciplines: one-source, attribute: rulebook, summary: one-source }
    summary: Casts a spell against the target's Spell Defense.
    automation: full
    attribute: per
    action: yes
    against: spellDefense
    skillUse: yes
    disciplines: [ elementalist, illusionist, nethermancer, wizard ]
    role: spellcasting

  - id: spirit-mount
    name: Spirit Mount
    type: talent
    icon: teal/horse-head
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: At difficulty 8, conjures a steed of mist that carries only the adept and stays as many minutes as the result. The GM puts it on the map.
    automation: partial
    attribute: per
    action: yes
    strain: 1
    against: difficulty
    skillUse: no
    disciplines: [ cavalryman ]
    difficulty: 8
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1, per: result }, unit: minutes, ending: time }

  - id: spirit-talk
    name: Spirit Talk
    type: talent
    icon: teal/talk
    confidence: one-source
    summary: For rank minutes the adept can converse with a spirit, whatever its language. It need not answer.
    automation: manual
    attribute: per
    action: no
    against: spellDefense
    skillUse: no
    disciplines: [ nethermancer ]
    rules:
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1 }, unit: minutes }

  - id: sprint
    name: Sprint
    type: talent
    icon: teal/sprint
    confidence: one-source
    summary: Each rank adds 20 yards of Full Movement and 10 of Combat Movement for the round.
    automation: full
    attribute: none
    action: no
    strain: 1
    against: none
    skillUse: no
    rules:
      - { kind: result, on: use, recipient: self, stat: fullMove, amount: { times: 20 }, duration: { base: 1 } }
      - { kind: result, on: use, recipient: self, stat: combatMove, amount: { times: 10 }, duration: { base: 1 } }

  - id: steel-thought
    name: Steel Thought
    type: talent
    icon: teal/brain
    confidence: one-source
    summary: The result becomes the adept's Mystic Armor for rank rounds, even if that is worse.
    automation: full
    attribute: wil
    action: no
    against: none
    skillUse: no
    rules:
      - { kind: result, on: use, outcome: set, recipient: self, stat: mysticArmor, amount: { times: 1, per: result }, duration: { times: 1 } }

  - id: surprise-strike
    name: Surprise Strike
    type: talent
    icon: teal/sword-wound
    confidence: one-source
    summary: An attack on a surprised target, once for each, with 7 more damage steps.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    requiresKarma: true
    skillUse: yes
    disciplines: [ thief ]
    limit: opponent
    rules:
      - { kind: replace, when: chosen, tags: [ meleeAttack, unarmedAttack, missileAttack, thrownAttack ] }
      - { kind: modify, when: chosen, stat: step, amount: { base: 7 }, tags: [ damage ] }

  - id: swift-kick
    name: Swift Kick
    type: talent
    icon: teal/boot-kick
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: One more attack, a kick for Strength damage, on a foe with lower initiative.
    automation: full
    attribute: dex
    action: no
    strain: 1
    against: physicalDefense
    skillUse: yes
    disciplines: [ warrior ]
    limit: round
    lead: higher
    rules:
      - { kind: replace, when: chosen, tags: [ unarmedAttack ] }
      - { kind: follow, on: use, tags: [ meleeAttack, unarmedAttack ] }

  - id: taunt
    name: Taunt
    type: talent
    icon: teal/conversation
    confidence: two-sources
    marks: { summary: one-source, rules: one-source }
    summary: Takes its rank off all the target's steps for as many rounds. A new Taunt replaces an old one.
    automation: full
    attribute: cha
    action: yes
    against: socialDefense
    skillUse: yes
    rules:
      - { kind: result, on: success, recipient: target, stat: step, amount: { times: -1 }, duration: { times: 1 } }

  - id: thread-weaving
    name: Thread Weaving
    type: talent
    icon: teal/sewing-string
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: recalled, disciplines: one-source, summary: one-source }
    summary: Weaves threads to spells and magic items. No more permanent threads can be held than its rank.
    automation: full
    attribute: per
    action: yes
    against: weavingDifficulty
    skillUse: no
    disciplines: [ all ]
    role: threadWeaving

  - id: throwing-weapons
    name: Throwing Weapons
    type: talent
    icon: teal/thrown-daggers
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: other-edition,
        summary: one-source,
        rules: one-source
      }
    summary: Attacks with a thrown weapon.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    skillUse: yes
    defaults: true
    disciplines: [ thief ]
    rules: [ { kind: replace, when: always, tags: [ thrownAttack ] } ]

  - id: tiger-spring
    name: Tiger Spring
    type: talent
    icon: teal/jump-across
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: Adds its rank to the initiative step, alongside other initiative talents.
    automation: full
    attribute: none
    action: no
    strain: 1
    against: none
    skillUse: no
    rules: [ { kind: modify, when: switched, stat: step, amount: { times: 1 }, tags: [ initiative ] } ]

  - id: tracking
    name: Tracking
    type: talent
    icon: teal/footsteps
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        defaults: other-edition,
        summary: one-source,
        rules: one-source
      }
    summary: From one touched footprint, the whole trail glows to the adept's eyes for rank hours. It is 3 harder once the trail is a day old, and 10
      harder after a week.
    automation: manual
    attribute: per
    action: yes
    strain: 1
    against: spellDefense
    skillUse: no
    defaults: true
    disciplines: [ beastmaster ]
    rules:
      - { kind: modify, when: chosen, stat: difficulty, amount: { base: 3 }, condition: "Over a day old, up to a week" }
      - { kind: modify, when: chosen, stat: difficulty, amount: { base: 10 }, condition: Over a week old }
      - { kind: result, on: success, outcome: marker, recipient: self, duration: { times: 1 }, unit: hours }

  - id: trap-initiative
    name: Trap Initiative
    type: talent
    icon: teal/wolf-trap
    confidence: one-source
    summary: "On springing a trap, the adept acts first by beating its initiative: type that in as the difficulty. In a fight, after the adept's turn, it
      costs 1 more Strain."
    automation: full
    attribute: dex
    action: yes
    strain: 1
    against: opposingResult
    skillUse: yes
    disciplines: [ thief ]
    rules:
      - { kind: modify, when: chosen, stat: difficulty, amount: { base: 1 } }
      - { kind: result, on: use, outcome: resource, recipient: self, resource: damage, amount: { base: 1 }, condition: Has already acted this round }

  - id: trick-riding
    name: Trick Riding
    type: talent
    icon: teal/horse-head
    confidence: one-source
    summary: In the saddle, dodges a hit by matching its result. It is also rolled to dodge for the mount, and in place of the mount's Dexterity for jumps
      and stunts, from difficulty 4 for a low fence.
    automation: full
    attribute: dex
    action: no
    strain: 1
    against: difficulty
    skillUse: yes
    disciplines: [ cavalryman ]
    limit: round
    rules:
      - { kind: react, tags: [ meleeAttack, unarmedAttack, missileAttack, thrownAttack ] }

  - id: true-shot
    name: True Shot
    type: talent
    icon: teal/bullseye
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: A shot that takes Karma one point at a time, up to its rank, until it hits.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    requiresKarma: true
    skillUse: no
    karmaUntilSuccess: true
    rules: [ { kind: replace, when: chosen, tags: [ missileAttack ] } ]

  - id: unarmed-combat
    name: Unarmed Combat
    type: talent
    icon: teal/punch
    confidence: two-sources
    marks:
      {
        stepBonus: one-source,
        skillUse: one-source,
        against: one-source,
        disciplines: one-source,
        attribute: rulebook,
        defaults: rulebook,
        summary: one-source,
        rules: one-source
      }
    summary: Attacks with fists, feet or tail.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    skillUse: yes
    defaults: true
    disciplines: [ warrior ]
    rules: [ { kind: replace, when: always, tags: [ unarmedAttack ] } ]

  - id: weapon-history
    name: Weapon History
    type: talent
    icon: teal/crossed-swords
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A week of nightly study earns one of a weapon's Key Knowledges for each success level, which the GM reveals. The rank limits both their total
      and their thread rank.
    automation: partial
    attribute: per
    action: yes
    against: spellDefense
    requiresKarma: true
    skillUse: no
    disciplines: [ weaponsmith ]
    rules:
      - { kind: result, on: success, outcome: figure, text: Key Knowledges learned, amount: { times: 1, per: level, most: rank } }

  - id: wheeling-attack
    name: Wheeling Attack
    type: talent
    icon: teal/cavalry
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, rules: one-source, disciplines: one-source, summary: one-source }
    summary: A mounted attack, after which the rider may take a Full Movement.
    automation: full
    attribute: dex
    action: yes
    against: physicalDefense
    requiresKarma: true
    skillUse: yes
    rules: [ { kind: replace, when: chosen, tags: [ meleeAttack, missileAttack ] } ]

  - id: wind-catcher
    name: Wind Catcher
    type: talent
    icon: teal/wind-hole
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, against: one-source, disciplines: one-source, summary: one-source, rules: one-source }
    summary: A result of 6 lands the adept unhurt from a fall of up to 100 yards a rank. With 13 they can also steer, as far sideways as they fell.
    automation: full
    attribute: wil
    action: yes
    against: difficulty
    skillUse: no
    difficulty: 6
    rules:
      - { kind: result, on: success, outcome: figure, text: Yards of safe fall, amount: { times: 100 } }

  - id: wood-skin
    name: Wood Skin
    type: talent
    icon: teal/tree-face
    confidence: one-source
    summary: For a Recovery Test, adds the result to the Death and Unconsciousness Ratings for a day.
    automation: full
    attribute: tou
    action: yes
    against: none
    skillUse: no
    disciplines: [ warrior ]
    limit: day
    usesRecovery: true
    rules:
      - {
          kind: result,
          on: use,
          recipient: self,
          stat: deathRating,
          amount: { times: 1, per: result },
          duration: { base: 24 },
          unit: hours,
          ending: time
        }
      - {
          kind: result,
          on: use,
          recipient: self,
          stat: unconsciousness,
          amount: { times: 1, per: result },
          duration: { base: 24 },
          unit: hours,
          ending: time
        }

  - id: wound-balance
    name: Wound Balance
    type: talent
    icon: teal/tightrope
    confidence: two-sources
    marks: { stepBonus: one-source, skillUse: one-source, rules: one-source, disciplines: one-source, summary: one-source, against: one-source }
    summary: Rolled in place of Strength for Knockdown Tests.
    automation: full
    attribute: str
    action: no
    against: difficulty
    skillUse: yes
    rules: [ { kind: replace, when: always, tags: [ knockdown ] } ]
