folder: Armor
entries:
  - id: padded-cloth
    name: Padded Cloth
    type: armor
    icon: slate/leather-vest
    confidence: one-source
    cost: 2
    weight: 3
    armor: 2

  - id: leather
    name: Leather
    type: armor
    icon: slate/leather-armor
    confidence: one-source
    marks: { armor: two-sources }
    cost: 10
    weight: 15
    armor: 3

  - id: padded-leather
    name: Padded Leather
    type: armor
    icon: slate/leather-vest
    confidence: one-source
    cost: 20
    weight: 20
    armor: 4

  - id: hardened-leather
    name: Hardened Leather
    type: armor
    icon: slate/leather-armor
    confidence: one-source
    cost: 40
    weight: 20
    armor: 5
    initiativePenalty: 1

  - id: hide
    name: Hide
    type: armor
    icon: slate/animal-hide
    confidence: two-sources
    marks: { cost: one-source }
    cost: 50
    weight: 25
    armor: 5
    mysticArmor: 1
    initiativePenalty: 1

  - id: ring-mail
    name: Ring Mail
    type: armor
    icon: slate/chain-mail
    confidence: one-source
    cost: 110
    weight: 30
    armor: 6
    initiativePenalty: 2

  - id: chain-mail
    name: Chain Mail
    type: armor
    icon: slate/chain-mail
    confidence: one-source
    cost: 180
    weight: 40
    armor: 7
    initiativePenalty: 3

  - id: plate-mail
    name: Plate Mail
    type: armor
    icon: slate/breastplate
    confidence: one-source
    marks: { armor: other-edition, mysticArmor: other-edition }
    cost: 3000
    weight: 60
    armor: 9
    initiativePenalty: 4

  - id: obsidiman-skin
    name: Obsidiman Skin
    type: armor
    icon: slate/scale-mail
    confidence: one-source
    cost: 100
    weight: 20
    armor: 3
    mysticArmor: 1

  - id: espagra-scale-cloak
    name: Espagra-Scale Cloak
    type: armor
    icon: slate/cape
    confidence: other-edition
    note: Probably not in the first-edition rulebook. Its initiative penalty may be 0.
    cost: 200
    weight: 10
    armor: 3
    mysticArmor: 1
    initiativePenalty: 1

  - id: wyvern-skin
    name: Wyvern-Skin
    type: armor
    icon: slate/scale-mail
    confidence: other-edition
    note: Probably not in the first-edition rulebook.
    cost: 2000
    weight: 50
    armor: 8
    mysticArmor: 1
    initiativePenalty: 3

  - id: fernweave
    name: Fernweave
    type: armor
    icon: slate/fern
    confidence: one-source
    cost: 125
    weight: 15
    armor: 2
    mysticArmor: 3
    living: true

  - id: blood-pebble
    name: Blood Pebble
    type: armor
    icon: slate/stone-pile
    confidence: one-source
    marks: { bloodDamage: other-edition }
    cost: 300
    armor: 5
    mysticArmor: 3
    initiativePenalty: 1
    living: true
    bloodDamage: 4

  - id: crystal-ringlet
    name: Crystal Ringlet
    type: armor
    icon: slate/crystal-growth
    confidence: one-source
    cost: 500
    weight: 50
    armor: 4
    mysticArmor: 4
    initiativePenalty: 2

  - id: living-crystal
    name: Living Crystal
    type: armor
    icon: slate/crystal-growth
    confidence: one-source
    marks: { bloodDamage: other-edition }
    cost: 1100
    armor: 6
    mysticArmor: 3
    initiativePenalty: 2
    living: true
    bloodDamage: 5

  - id: crystal-plate
    name: Crystal Plate
    type: armor
    icon: slate/crystal-growth
    confidence: one-source
    cost: 12000
    weight: 90
    armor: 7
    mysticArmor: 7
    initiativePenalty: 5
