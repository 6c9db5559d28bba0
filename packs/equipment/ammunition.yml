folder: Ammunition
entries:
  - id: 20-shortbow-arrows
    name: Shortbow Arrows
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 5
    weight: 5
    category: ammunition
    quantity: 20
    bundle: 20

  - id: 20-longbow-arrows
    name: Longbow Arrows
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 10
    weight: 7
    category: ammunition
    quantity: 20
    bundle: 20

  - id: 20-warbow-arrows
    name: Warbow Arrows
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 25
    weight: 7
    category: ammunition
    quantity: 20
    bundle: 20

  - id: 20-windling-bow-arrows
    name: Windling Bow Arrows
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 5
    weight: 0.5
    category: ammunition
    quantity: 20
    bundle: 20

  - id: 15-light-bolts
    name: Light Bolts
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 15
    weight: 3
    category: ammunition
    quantity: 15
    bundle: 15

  - id: 15-medium-bolts
    name: Medium Bolts
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 20
    weight: 3
    category: ammunition
    quantity: 15
    bundle: 15

  - id: box-of-10-needles
    name: Needles
    type: gear
    icon: brown/dart
    confidence: one-source
    cost: 1
    weight: 0.5
    category: ammunition
    quantity: 10
    bundle: 10
