folder: Knowledge
entries:
  - id: creature-lore
    name: Creature Lore
    type: skill
    icon: slate/bestial-fangs
    confidence: rulebook
    category: knowledge
    attribute: per

  - id: obsidiman-lore
    name: Obsidiman Lore
    type: skill
    icon: slate/book-cover
    confidence: rulebook
    category: knowledge
    attribute: per

  - id: alchemy-and-potions
    name: Alchemy and Potions
    type: skill
    icon: slate/round-bottom-flask
    confidence: one-source
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: ancient-weapons
    name: Ancient Weapons
    type: skill
    icon: slate/book-cover
    confidence: one-source
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: baking
    name: Baking
    type: skill
    icon: slate/bread
    confidence: one-source
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: barsaive-history
    name: Barsaive History
    type: skill
    icon: slate/scroll-unfurled
    confidence: one-source
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: botany
    name: Botany
    type: skill
    icon: slate/herbs-bundle
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: court-dancing
    name: Court Dancing
    type: skill
    icon: slate/ballerina-shoes
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: discipline-lore
    name: Discipline Lore
    type: skill
    icon: slate/book-cover
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: farming
    name: Farming
    type: skill
    icon: slate/wheat
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: horror-lore
    name: Horror Lore
    type: skill
    icon: slate/evil-tower
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: legends-and-heroes
    name: Legends and Heroes
    type: skill
    icon: slate/book-cover
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: military-organizations
    name: Military Organizations
    type: skill
    icon: slate/book-cover
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: racial-lore
    name: Racial Lore
    type: skill
    icon: slate/book-cover
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: scourge-history
    name: Scourge History
    type: skill
    icon: slate/scroll-unfurled
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: trade-routes
    name: Trade Routes
    type: skill
    icon: slate/treasure-map
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per

  - id: wild-animals
    name: Wild Animals
    type: skill
    icon: slate/book-cover
    confidence: other-edition
    marks: { attribute: rulebook }
    category: knowledge
    attribute: per
