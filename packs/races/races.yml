entries:
  - id: dwarf
    name: Dwarf
    type: race
    icon: green/dwarf-face
    confidence: two-sources
    marks: { attributes: one-source, weaponSize: one-source, karma_starting: one-source }
    summary: Short and sturdy. Heat sight reaches 250 yards.
    attributes: { dex: 0, str: 2, tou: 3, per: 0, wil: 0, cha: -2 }
    movement: { ground: -2 }
    karma: { step: 4, starting: 6, max: 25, price: 10 }
    language: Dwarven
    sight: heat
    sightRange: 250
    weaponSize: { missile: 4 }
    commonTongue: true

  - id: elf
    name: Elf
    type: race
    icon: green/elf-ear
    confidence: two-sources
    marks: { weaponSize: one-source, karma_starting: one-source, karma_price: one-source }
    summary: Quick and perceptive, with low-light vision.
    attributes: { dex: 2, str: 0, tou: -2, per: 1, wil: 1, cha: 1 }
    movement: { ground: 1 }
    karma: { step: 4, starting: 5, max: 25, price: 10 }
    language: Elvish (Sperethiel)
    sight: lowLight

  - id: human
    name: Human
    type: race
    icon: green/person
    confidence: two-sources
    marks: { attributes: one-source, weaponSize: one-source, karma_price: one-source }
    summary: Versatility lets a human learn the talents of other Disciplines.
    attributes: { dex: 0, str: 0, tou: 0, per: 0, wil: 0, cha: 0 }
    movement: { ground: 0 }
    karma: { step: 5, starting: 10, max: 40, price: 6 }
    language: Human
    talents: [ versatility ]

  - id: obsidiman
    name: Obsidiman
    type: race
    icon: green/rock-golem
    confidence: two-sources
    marks: { attributes: one-source, weaponSize: one-source, karma_price: one-source }
    summary: Stone skin gives Physical Armor 3 and raises the Wound Threshold by 3. Only living armor can be worn over it.
    attributes: { dex: -2, str: 6, tou: 4, per: -1, wil: 0, cha: -1 }
    movement: { ground: -3 }
    karma: { step: 3, starting: 5, max: 20, price: 10 }
    language: Obsidiman
    limits: { minStr: 15 }
    livingArmorOnly: true
    weaponSize: { min: 2, oneHand: 4 }
    rules:
      - { kind: modify, stat: woundThreshold, amount: { base: 3 } }
      - { kind: modify, stat: physicalArmor, amount: { base: 3 } }

  - id: ork
    name: Ork
    type: race
    icon: green/orc-head
    confidence: two-sources
    marks: { attributes: one-source, weaponSize: one-source, karma_price: one-source, movement_ground: one-source }
    summary: Strong and fast on foot, with low-light vision.
    attributes: { dex: -1, str: 3, tou: 1, per: 0, wil: -2, cha: -1 }
    movement: { ground: 2 }
    karma: { step: 5, starting: 10, max: 40, price: 7 }
    language: Ork
    sight: lowLight

  - id: troll
    name: Troll
    type: race
    icon: green/troll
    confidence: two-sources
    marks:
      attributes: one-source
      weaponSize: one-source
      karma_starting: one-source
      karma_price: one-source
      armorCost: one-source
      armorWeight: one-source
      str: two-sources
      tou: two-sources
    summary: Huge and tough, with heat sight.
    attributes: { dex: 0, str: 4, tou: 2, per: -1, wil: 1, cha: 0 }
    movement: { ground: 0 }
    karma: { step: 3, starting: 6, max: 20, price: 10 }
    language: Troll
    sight: heat
    limits: { minStr: 11, minTou: 11 }
    weaponSize: { min: 2, oneHand: 4 }
    armorWeight: 1.25
    armorCost: 1.1

  - id: tskrang
    name: T'skrang
    type: race
    icon: green/lizardman
    confidence: two-sources
    marks:
      attributes: one-source
      weaponSize: one-source
      karma_starting: one-source
      karma_price: one-source
      armorCost: one-source
    summary: "The tail is a weapon: an unarmed attack that does Strength step + 3 damage."
    attributes: { dex: 1, str: 0, tou: 1, per: 0, wil: 0, cha: 1 }
    movement: { ground: 0 }
    karma: { step: 4, starting: 5, max: 25, price: 8 }
    language: T'skrang
    tailDamage: 3
    armorCost: 1.1

  - id: windling
    name: Windling
    type: race
    icon: green/fairy
    confidence: two-sources
    marks:
      attributes: one-source
      weaponSize: one-source
      armorCost: one-source
      armorWeight: one-source
      str: rulebook
      movement_ground: one-source
      movement_flying: rulebook
    summary: "Tiny and winged: flies as if Dexterity were 2 higher, gains 2 Physical Defense, and senses astral space
      within 10 yards."
    attributes: { dex: 1, str: -4, tou: -3, per: 1, wil: 0, cha: 2 }
    movement: { ground: -8, flying: 2 }
    karma: { step: 6, starting: 15, max: 60, price: 5 }
    language: Windling
    sight: astral
    sightRange: 10
    limits: { maxStr: 11 }
    weaponSize: { oneHand: 1, twoHands: 2, missile: 2 }
    armorWeight: 0.2
    armorCost: 1.1
    rules: [ { kind: modify, stat: physicalDefense, amount: { base: 2 } } ]
