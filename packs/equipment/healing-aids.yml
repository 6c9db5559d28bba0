folder: Healing aids
entries:
  - id: booster-potion
    name: Booster Potion
    type: gear
    icon: green/potion-ball
    confidence: one-source
    marks: { cost: other-edition }
    summary: Adds 8 steps to the next Recovery Test.
    cost: 50
    weight: 2
    category: healing
    aid: { recoverySteps: 8 }

  - id: healing-potion
    name: Healing Potion
    type: gear
    icon: green/health-potion
    confidence: one-source
    marks: { cost: other-edition, weight: other-edition }
    summary: Heals a Wound and adds 8 steps to the next Recovery Test. With none left today, it heals at step 8 instead.
    cost: 300
    weight: 2
    category: healing
    aid: { recoverySteps: 8, wounds: 1, freeStep: 8 }

  - id: last-chance-salve
    name: Last Chance Salve
    type: gear
    icon: green/covered-jar
    confidence: one-source
    marks: { cost: other-edition, weight: other-edition }
    summary: Someone who has been dead for up to an hour makes all of the day's remaining Recovery Tests, or one if none is left.
    cost: 600
    weight: 1
    category: healing
    aid: { revives: true }

  - id: resist-disease-potion
    name: Resist Disease Potion
    type: gear
    icon: green/potion-ball
    confidence: one-source
    marks: { cost: other-edition, weight: other-edition }
    summary: Adds 3 steps to tests that resist disease.
    cost: 75
    weight: 2
    category: healing

  - id: cure-disease-potion
    name: Cure Disease Potion
    type: gear
    icon: green/potion-ball
    confidence: one-source
    marks: { cost: other-edition, weight: other-edition }
    summary: Adds 5 steps to tests that resist disease, and heals the damage that a disease has done.
    cost: 500
    weight: 2
    category: healing

  - id: kelias-antidote
    name: Kelia's Antidote
    type: gear
    icon: green/round-bottom-flask
    confidence: other-edition
    cost: 125
    weight: 2
    category: healing

  - id: kelixs-poultice
    name: Kelix's Poultice
    type: gear
    icon: green/herbs-bundle
    confidence: other-edition
    cost: 50
    weight: 1
    category: healing
