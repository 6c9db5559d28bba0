folder: Talents as skills
entries:
  - id: air-sailing
    name: Air Sailing
    type: skill
    icon: slate/sailboat
    confidence: one-source
    category: talent
    attribute: wil
    talent: air-sailing

  - id: animal-bond
    name: Animal Bond
    type: skill
    icon: slate/paw-print
    confidence: one-source
    category: talent
    attribute: cha
    talent: animal-bond

  - id: animal-training
    name: Animal Training
    type: skill
    icon: slate/paw-print
    confidence: one-source
    category: talent
    attribute: cha
    talent: animal-training

  - id: anticipate-blow
    name: Anticipate Blow
    type: skill
    icon: slate/punch-blast
    confidence: one-source
    category: talent
    attribute: per
    talent: anticipate-blow

  - id: arcane-mutterings
    name: Arcane Mutterings
    type: skill
    icon: slate/spell-book
    confidence: one-source
    category: talent
    attribute: wil
    talent: arcane-mutterings

  - id: battle-shout
    name: Battle Shout
    type: skill
    icon: slate/shouting
    confidence: one-source
    category: talent
    attribute: cha
    talent: battle-shout

  - id: called-shot
    name: Called Shot
    type: skill
    icon: slate/arrow-cluster
    confidence: one-source
    category: talent
    attribute: dex
    talent: called-shot

  - id: charge
    name: Charge
    type: skill
    icon: slate/mounted-knight
    confidence: one-source
    category: talent
    attribute: str
    talent: charge

  - id: climbing
    name: Climbing
    type: skill
    icon: slate/run
    confidence: one-source
    category: talent
    attribute: dex
    talent: climbing

  - id: cold-purify
    name: Cold Purify
    type: skill
    icon: slate/snowflake-1
    confidence: one-source
    category: talent
    attribute: wil
    talent: cold-purify

  - id: conceal-weapon
    name: Conceal Weapon
    type: skill
    icon: slate/crossed-swords
    confidence: one-source
    category: talent
    attribute: per
    talent: conceal-weapon

  - id: creature-analysis
    name: Creature Analysis
    type: skill
    icon: slate/bestial-fangs
    confidence: one-source
    category: talent
    attribute: per
    talent: creature-analysis

  - id: dead-fall
    name: Dead Fall
    type: skill
    icon: slate/tombstone
    confidence: one-source
    category: talent
    attribute: wil
    talent: dead-fall

  - id: detect-trap
    name: Detect Trap
    type: skill
    icon: slate/wolf-trap
    confidence: one-source
    category: talent
    attribute: per
    talent: detect-trap

  - id: detect-weapon
    name: Detect Weapon
    type: skill
    icon: slate/crossed-swords
    confidence: one-source
    category: talent
    attribute: per
    talent: detect-weapon

  - id: disarm
    name: Disarm
    type: skill
    icon: slate/drop-weapon
    confidence: one-source
    category: talent
    attribute: dex
    talent: disarm

  - id: disarm-mechanical-trap
    name: Disarm Mechanical Trap
    type: skill
    icon: slate/wolf-trap
    confidence: one-source
    category: talent
    attribute: dex
    talent: disarm-mechanical-trap

  - id: disguise
    name: Disguise
    type: skill
    icon: slate/domino-mask
    confidence: one-source
    category: talent
    attribute: per
    talent: disguise

  - id: down-strike
    name: Down Strike
    type: skill
    icon: slate/sword-wound
    confidence: one-source
    category: talent
    attribute: str
    talent: down-strike

  - id: emotion-song
    name: Emotion Song
    type: skill
    icon: slate/lyre
    confidence: one-source
    category: talent
    attribute: cha
    talent: emotion-song

  - id: evidence-analysis
    name: Evidence Analysis
    type: skill
    icon: slate/magnifying-glass
    confidence: one-source
    category: talent
    attribute: per
    talent: evidence-analysis

  - id: fast-hand
    name: Fast Hand
    type: skill
    icon: slate/hand
    confidence: one-source
    category: talent
    attribute: per
    talent: fast-hand

  - id: fence
    name: Fence
    type: skill
    icon: slate/two-coins
    confidence: one-source
    category: talent
    attribute: cha
    talent: fence

  - id: first-impression
    name: First Impression
    type: skill
    icon: slate/charm
    confidence: one-source
    category: talent
    attribute: cha
    talent: first-impression

  - id: forge-blade
    name: Forge Blade
    type: skill
    icon: slate/anvil-impact
    confidence: one-source
    category: talent
    attribute: per
    talent: forge-blade

  - id: frighten
    name: Frighten
    type: skill
    icon: slate/terror
    confidence: one-source
    category: talent
    attribute: wil
    talent: frighten

  - id: graceful-exit
    name: Graceful Exit
    type: skill
    icon: slate/conversation
    confidence: one-source
    category: talent
    attribute: cha
    talent: graceful-exit

  - id: great-leap
    name: Great Leap
    type: skill
    icon: slate/jump-across
    confidence: one-source
    category: talent
    attribute: dex
    talent: great-leap

  - id: haggle
    name: Haggle
    type: skill
    icon: slate/two-coins
    confidence: one-source
    category: talent
    attribute: cha
    talent: haggle

  - id: heartening-laugh
    name: Heartening Laugh
    type: skill
    icon: slate/jester-hat
    confidence: one-source
    category: talent
    attribute: cha
    talent: heartening-laugh

  - id: hypnotize
    name: Hypnotize
    type: skill
    icon: slate/spiral-bloom
    confidence: one-source
    category: talent
    attribute: per
    talent: hypnotize

  - id: lip-reading
    name: Lip Reading
    type: skill
    icon: slate/conversation
    confidence: one-source
    category: talent
    attribute: cha
    talent: lip-reading

  - id: maneuver
    name: Maneuver
    type: skill
    icon: slate/fencer
    confidence: one-source
    category: talent
    attribute: dex
    talent: maneuver

  - id: melee-weapons
    name: Melee Weapons
    type: skill
    icon: slate/broadsword
    confidence: one-source
    category: talent
    attribute: dex
    talent: melee-weapons

  - id: mimic-voice
    name: Mimic Voice
    type: skill
    icon: slate/sing
    confidence: one-source
    category: talent
    attribute: per
    talent: mimic-voice

  - id: missile-weapons
    name: Missile Weapons
    type: skill
    icon: slate/high-shot
    confidence: one-source
    category: talent
    attribute: dex
    talent: missile-weapons

  - id: momentum-attack
    name: Momentum Attack
    type: skill
    icon: slate/crossed-sabres
    confidence: one-source
    category: talent
    attribute: dex
    talent: momentum-attack

  - id: picking-pockets
    name: Picking Pockets
    type: skill
    icon: slate/hand
    confidence: one-source
    category: talent
    attribute: dex
    talent: picking-pockets

  - id: read-and-write-language
    name: Read and Write Language
    type: skill
    icon: slate/open-book
    confidence: rulebook
    marks: { attribute: one-source }
    category: talent
    attribute: per
    talent: read-and-write-language

  - id: read-and-write-magic
    name: Read and Write Magic
    type: skill
    icon: slate/open-book
    confidence: one-source
    category: talent
    attribute: per
    talent: read-and-write-magic

  - id: riposte
    name: Riposte
    type: skill
    icon: slate/sword-clash
    confidence: one-source
    category: talent
    attribute: dex
    talent: riposte

  - id: second-attack
    name: Second Attack
    type: skill
    icon: slate/crossed-sabres
    confidence: one-source
    category: talent
    attribute: dex
    talent: second-attack

  - id: second-weapon
    name: Second Weapon
    type: skill
    icon: slate/crossed-swords
    confidence: one-source
    category: talent
    attribute: dex
    talent: second-weapon

  - id: shield-charge
    name: Shield Charge
    type: skill
    icon: slate/mounted-knight
    confidence: one-source
    category: talent
    attribute: str
    talent: shield-charge

  - id: silent-walk
    name: Silent Walk
    type: skill
    icon: slate/footprint
    confidence: one-source
    category: talent
    attribute: dex
    talent: silent-walk

  - id: spellcasting
    name: Spellcasting
    type: skill
    icon: slate/magic-swirl
    confidence: rulebook
    marks: { attribute: one-source }
    category: talent
    attribute: per
    talent: spellcasting

  - id: sure-mount
    name: Sure Mount
    type: skill
    icon: slate/horse-head
    confidence: one-source
    category: talent
    attribute: str
    talent: sure-mount

  - id: surprise-strike
    name: Surprise Strike
    type: skill
    icon: slate/sword-wound
    confidence: one-source
    category: talent
    attribute: dex
    talent: surprise-strike

  - id: swift-kick
    name: Swift Kick
    type: skill
    icon: slate/boot-kick
    confidence: one-source
    category: talent
    attribute: dex
    talent: swift-kick

  - id: taunt
    name: Taunt
    type: skill
    icon: slate/conversation
    confidence: one-source
    category: talent
    attribute: cha
    talent: taunt

  - id: throwing-weapons
    name: Throwing Weapons
    type: skill
    icon: slate/thrown-daggers
    confidence: one-source
    category: talent
    attribute: dex
    talent: throwing-weapons

  - id: trap-initiative
    name: Trap Initiative
    type: skill
    icon: slate/wolf-trap
    confidence: one-source
    category: talent
    attribute: dex
    talent: trap-initiative

  - id: trick-riding
    name: Trick Riding
    type: skill
    icon: slate/horse-head
    confidence: one-source
    category: talent
    attribute: dex
    talent: trick-riding

  - id: unarmed-combat
    name: Unarmed Combat
    type: skill
    icon: slate/punch
    confidence: one-source
    category: talent
    attribute: dex
    talent: unarmed-combat

  - id: wheeling-attack
    name: Wheeling Attack
    type: skill
    icon: slate/cavalry
    confidence: one-source
    category: talent
    attribute: dex
    talent: wheeling-attack

  - id: wheeling-defense
    name: Wheeling Defense
    type: skill
    icon: slate/cavalry
    confidence: one-source
    category: talent
    attribute: dex
    talent: wheeling-defense

  - id: wound-balance
    name: Wound Balance
    type: skill
    icon: slate/tightrope
    confidence: one-source
    category: talent
    attribute: str
    talent: wound-balance
