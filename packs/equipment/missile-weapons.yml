folder: Missile weapons
entries:
  - id: blowgun
    name: Blowgun
    type: weapon
    icon: slate/dart
    confidence: one-source
    cost: 2
    weight: 0.625
    kind: missile
    damage: 1
    minStrength: 1
    size: 1
    range: { short: 2, medium: 4, long: 6 }
    ammunition: box-of-10-needles

  - id: sling
    name: Sling
    type: weapon
    icon: slate/sling
    confidence: one-source
    cost: 3
    weight: 2
    kind: missile
    damage: 2
    minStrength: 7
    size: 2
    range: { short: 15, medium: 40, long: 100 }

  - id: troll-sling
    name: Troll Sling
    type: weapon
    icon: slate/sling
    confidence: one-source
    cost: 15
    weight: 3
    kind: missile
    damage: 4
    minStrength: 15
    size: 4
    range: { short: 25, medium: 60, long: 100 }

  - id: windling-bow
    name: Windling Bow
    type: weapon
    icon: slate/pocket-bow
    confidence: one-source
    cost: 25
    weight: 0.875
    kind: missile
    damage: 3
    minStrength: 5
    size: 2
    range: { short: 25, medium: 80, long: 100 }
    ammunition: 20-windling-bow-arrows

  - id: shortbow
    name: Shortbow
    type: weapon
    icon: slate/pocket-bow
    confidence: one-source
    cost: 15
    weight: 3
    kind: missile
    damage: 3
    minStrength: 10
    size: 3
    range: { short: 25, medium: 80, long: 120 }
    ammunition: 20-shortbow-arrows

  - id: longbow
    name: Longbow
    type: weapon
    icon: slate/pocket-bow
    confidence: one-source
    cost: 60
    weight: 4
    kind: missile
    damage: 4
    minStrength: 13
    size: 5
    range: { short: 40, medium: 100, long: 220 }
    ammunition: 20-longbow-arrows

  - id: elven-warbow
    name: Elven Warbow
    type: weapon
    icon: slate/pocket-bow
    confidence: one-source
    cost: 200
    weight: 4
    kind: missile
    damage: 5
    minStrength: 13
    size: 5
    range: { short: 40, medium: 200, long: 300 }
    ammunition: 20-warbow-arrows

  - id: light-crossbow
    name: Light Crossbow
    type: weapon
    icon: slate/crossbow
    confidence: one-source
    cost: 50
    weight: 5
    kind: missile
    damage: 4
    minStrength: 10
    size: 4
    range: { short: 50, medium: 125, long: 200 }
    ammunition: 15-light-bolts

  - id: medium-crossbow
    name: Medium Crossbow
    type: weapon
    icon: slate/crossbow
    confidence: one-source
    cost: 100
    weight: 6
    kind: missile
    damage: 5
    minStrength: 13
    size: 5
    range: { short: 50, medium: 175, long: 275 }
    ammunition: 15-medium-bolts
