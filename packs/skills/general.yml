folder: General
entries:
  - id: acrobatics
    name: Acrobatics
    type: skill
    icon: slate/acrobatic
    confidence: one-source
    category: general
    attribute: dex

  - id: acting
    name: Acting
    type: skill
    icon: slate/drama-masks
    confidence: one-source
    marks: { attribute: other-edition }
    category: general
    attribute: cha

  - id: animal-handling
    name: Animal Handling
    type: skill
    icon: slate/paw-print
    confidence: other-edition
    category: general
    attribute: wil

  - id: artist
    name: Artist
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: cha

  - id: bribery
    name: Bribery
    type: skill
    icon: slate/two-coins
    confidence: other-edition
    category: general
    attribute: cha

  - id: conversation
    name: Conversation
    type: skill
    icon: slate/conversation
    confidence: one-source
    marks: { attribute: other-edition }
    category: general
    attribute: cha

  - id: craftsman
    name: Craftsman
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: dex

  - id: etiquette
    name: Etiquette
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: cha

  - id: fishing
    name: Fishing
    type: skill
    icon: slate/fishing-pole
    confidence: other-edition
    category: general
    attribute: per

  - id: flirting
    name: Flirting
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: cha

  - id: forgery
    name: Forgery
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: dex

  - id: hunting
    name: Hunting
    type: skill
    icon: slate/hunting-horn
    confidence: other-edition
    category: general
    attribute: dex

  - id: navigation
    name: Navigation
    type: skill
    icon: slate/compass
    confidence: other-edition
    category: general
    attribute: per

  - id: physician
    name: Physician
    type: skill
    icon: slate/first-aid-kit
    confidence: other-edition
    category: general
    attribute: per

  - id: research
    name: Research
    type: skill
    icon: slate/archive-research
    confidence: other-edition
    category: general
    attribute: per

  - id: rhetoric
    name: Rhetoric
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: per

  - id: sailing
    name: Sailing
    type: skill
    icon: slate/sailboat
    confidence: other-edition
    category: general
    attribute: dex

  - id: seduction
    name: Seduction
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: cha

  - id: streetwise
    name: Streetwise
    type: skill
    icon: slate/skills
    confidence: other-edition
    category: general
    attribute: cha

  - id: swimming
    name: Swimming
    type: skill
    icon: slate/swimfins
    confidence: other-edition
    category: general
    attribute: str

  - id: tactics
    name: Tactics
    type: skill
    icon: slate/battle-gear
    confidence: other-edition
    category: general
    attribute: per

  - id: wilderness-survival
    name: Wilderness Survival
    type: skill
    icon: slate/campfire
    confidence: other-edition
    category: general
    attribute: per
