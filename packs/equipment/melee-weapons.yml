folder: Melee weapons
entries:
  - id: knife
    name: Knife
    type: weapon
    icon: slate/bowie-knife
    confidence: one-source
    cost: 0.3
    weight: 0.625
    kind: melee
    damage: 1
    minStrength: 4
    size: 1

  - id: dagger
    name: Dagger
    type: weapon
    icon: slate/plain-dagger
    confidence: one-source
    marks: { weight: two-sources, size: two-sources }
    cost: 0.8
    weight: 1
    kind: melee
    damage: 2
    minStrength: 5
    size: 1

  - id: dwarf-sword
    name: Dwarf Sword
    type: weapon
    icon: slate/gladius
    confidence: one-source
    cost: 6
    weight: 2
    kind: melee
    damage: 3
    minStrength: 7
    size: 2

  - id: whip
    name: Whip
    type: weapon
    icon: slate/whip
    confidence: one-source
    cost: 10
    weight: 1
    kind: melee
    damage: 3
    minStrength: 7
    size: 3

  - id: short-sword
    name: Short Sword
    type: weapon
    icon: slate/gladius
    confidence: one-source
    cost: 16
    weight: 2
    kind: melee
    damage: 4
    minStrength: 5
    size: 2

  - id: broadsword
    name: Broadsword
    type: weapon
    icon: slate/broadsword
    confidence: one-source
    cost: 25
    weight: 3
    kind: melee
    damage: 5
    minStrength: 9
    size: 3

  - id: troll-sword
    name: Troll Sword
    type: weapon
    icon: slate/broadsword
    confidence: one-source
    cost: 50
    weight: 6
    kind: melee
    damage: 6
    minStrength: 13
    size: 4

  - id: two-handed-sword
    name: Two-Handed Sword
    type: weapon
    icon: slate/two-handed-sword
    confidence: one-source
    cost: 125
    weight: 7
    kind: melee
    damage: 7
    minStrength: 15
    size: 5

  - id: hand-axe
    name: Hand-Axe
    type: weapon
    icon: slate/war-axe
    confidence: one-source
    cost: 12
    weight: 2
    kind: melee
    damage: 4
    minStrength: 10
    size: 2

  - id: battle-axe
    name: Battle-Axe
    type: weapon
    icon: slate/battle-axe
    confidence: one-source
    cost: 35
    weight: 5
    kind: melee
    damage: 6
    minStrength: 13
    size: 4

  - id: pole-axe
    name: Pole-Axe
    type: weapon
    icon: slate/halberd
    confidence: one-source
    cost: 150
    weight: 12
    kind: melee
    damage: 8
    minStrength: 15
    size: 6

  - id: sap
    name: Sap
    type: weapon
    icon: slate/wood-club
    confidence: one-source
    cost: 1
    weight: 0.5
    kind: melee
    damage: 1
    minStrength: 2
    size: 1

  - id: club
    name: Club
    type: weapon
    icon: slate/wood-club
    confidence: one-source
    cost: 2
    weight: 3
    kind: melee
    damage: 3
    minStrength: 7
    size: 2

  - id: quarterstaff
    name: Quarterstaff
    type: weapon
    icon: slate/bo
    confidence: one-source
    cost: 5
    weight: 4
    kind: melee
    damage: 2
    minStrength: 5
    size: 5

  - id: mace
    name: Mace
    type: weapon
    icon: slate/flanged-mace
    confidence: one-source
    cost: 20
    weight: 5
    kind: melee
    damage: 4
    minStrength: 9
    size: 3

  - id: flail
    name: Flail
    type: weapon
    icon: slate/flail
    confidence: one-source
    cost: 35
    weight: 8
    kind: melee
    damage: 5
    minStrength: 10
    size: 3

  - id: spiked-mace
    name: Spiked Mace
    type: weapon
    icon: slate/spiked-mace
    confidence: one-source
    cost: 40
    weight: 8
    kind: melee
    damage: 6
    minStrength: 13
    size: 4

  - id: warhammer
    name: Warhammer
    type: weapon
    icon: slate/warhammer
    confidence: one-source
    cost: 125
    weight: 7
    kind: melee
    damage: 7
    minStrength: 15
    size: 5

  - id: spear
    name: Spear
    type: weapon
    icon: slate/barbed-spear
    confidence: one-source
    cost: 3
    weight: 4
    kind: melee
    damage: 4
    minStrength: 11
    size: 4

  - id: trispear
    name: Trispear
    type: weapon
    icon: slate/trident
    confidence: one-source
    cost: 25
    weight: 7
    kind: melee
    damage: 5
    minStrength: 11
    size: 3

  - id: lance
    name: Lance
    type: weapon
    icon: slate/spear-hook
    confidence: one-source
    cost: 150
    weight: 10
    kind: melee
    damage: 5
    minStrength: 15
    size: 6

  - id: pole-arm
    name: Pole Arm
    type: weapon
    icon: slate/halberd
    confidence: one-source
    note: The cost runs from 100 to 175.
    cost: 100
    weight: 12
    kind: melee
    damage: 8
    minStrength: 15
    size: 6

  - id: windling-sword
    name: Windling Sword
    type: weapon
    icon: slate/broadsword
    confidence: other-edition
    note: Probably not in the first-edition rulebook.
    cost: 45
    weight: 1
    kind: melee
    damage: 3
    minStrength: 6
    size: 1

  - id: windling-spear
    name: Windling Spear
    type: weapon
    icon: slate/barbed-spear
    confidence: one-source
    marks: { minStrength: other-edition, size: other-edition }
    cost: 45
    weight: 0.5
    kind: melee
    damage: 2
    minStrength: 4
    size: 1
