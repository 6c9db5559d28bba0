folder: Thrown weapons
entries:
  - id: bola
    name: Bola
    type: weapon
    icon: slate/bolas
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 10
    weight: 1
    kind: thrown
    damage: 3
    minStrength: 6
    size: 2
    range: { short: 15, medium: 25, long: 35 }

  - id: dagger-thrown
    name: Dagger (Thrown)
    type: weapon
    icon: slate/thrown-knife
    confidence: one-source
    marks: { weight: two-sources, minStrength: other-edition, size: two-sources }
    cost: 0.8
    weight: 1
    kind: thrown
    damage: 2
    minStrength: 4
    size: 1
    range: { short: 5, medium: 10, long: 15 }

  - id: dart
    name: Dart
    type: weapon
    icon: slate/dart
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 0.5
    weight: 0.1
    kind: thrown
    damage: 1
    minStrength: 4
    size: 1
    range: { short: 3, medium: 6, long: 9 }

  - id: flight-dagger
    name: Flight Dagger
    type: weapon
    icon: slate/thrown-knife
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 25
    weight: 0.75
    kind: thrown
    damage: 2
    minStrength: 4
    size: 1
    range: { short: 15, medium: 40, long: 75 }

  - id: hawk-hatchet
    name: Hawk Hatchet
    type: weapon
    icon: slate/tomahawk
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 125
    weight: 2
    kind: thrown
    damage: 4
    minStrength: 8
    size: 3
    range: { short: 25, medium: 80, long: 125 }

  - id: net
    name: Net
    type: weapon
    icon: slate/fishing-net
    confidence: one-source
    marks: { minStrength: other-edition }
    note: A later edition has nets of sizes 3 to 6, needing Strength 4 to 8.
    cost: 15
    weight: 5
    kind: thrown
    minStrength: 4
    size: 6
    range: { short: 2, medium: 4, long: 6 }

  - id: spear-thrown
    name: Spear (Thrown)
    type: weapon
    icon: slate/thrown-spear
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 3
    weight: 4
    kind: thrown
    damage: 4
    minStrength: 9
    size: 4
    range: { short: 15, medium: 40, long: 100 }

  - id: throwing-axe
    name: Throwing Axe
    type: weapon
    icon: slate/tomahawk
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 25
    weight: 3
    kind: thrown
    damage: 3
    minStrength: 7
    size: 3
    range: { short: 15, medium: 25, long: 40 }

  - id: throwing-dagger
    name: Throwing Dagger
    type: weapon
    icon: slate/thrown-daggers
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 2
    weight: 0.75
    kind: thrown
    damage: 2
    minStrength: 4
    size: 1
    range: { short: 10, medium: 20, long: 30 }

  - id: windling-net
    name: Windling Net
    type: weapon
    icon: slate/fishing-net
    confidence: one-source
    marks: { minStrength: other-edition }
    cost: 15
    weight: 2
    kind: thrown
    minStrength: 3
    size: 2
    range: { short: 2, medium: 4, long: 6 }

  - id: windling-spear-thrown
    name: Windling Spear (Thrown)
    type: weapon
    icon: slate/thrown-spear
    confidence: one-source
    marks: { minStrength: other-edition, size: other-edition }
    cost: 45
    weight: 0.5
    kind: thrown
    damage: 2
    minStrength: 4
    size: 1
    range: { short: 15, medium: 40, long: 75 }

  - id: oil-flask-thrown
    name: Oil Flask (Thrown)
    type: weapon
    icon: slate/round-bottom-flask
    confidence: one-source
    cost: 6
    weight: 0.5
    kind: thrown
    damage: 5
    size: 3
    range: { short: 10, medium: 20, long: 30 }
