folder: Gear
entries:
  - id: adventurers-kit
    name: Adventurer's Kit
    type: gear
    icon: brown/knapsack
    confidence: one-source
    cost: 15
    weight: 10
    category: gear
    starting: true

  - id: artisan-tools-carving
    name: "Artisan Tools: Carving"
    type: gear
    icon: brown/chisel
    confidence: other-edition
    marks: { weight: one-source }
    cost: 15
    weight: 1
    category: gear

  - id: artisan-tools-embroidery-sewing
    name: "Artisan Tools: Embroidery/Sewing"
    type: gear
    icon: brown/sewing-needle
    confidence: other-edition
    cost: 25
    weight: 1
    category: gear

  - id: artisan-tools-forge
    name: "Artisan Tools: Forge"
    type: gear
    icon: brown/anvil
    confidence: other-edition
    cost: 100
    weight: 20
    category: gear

  - id: artisan-tools-painting
    name: "Artisan Tools: Painting"
    type: gear
    icon: brown/paint-brush
    confidence: other-edition
    cost: 45
    weight: 2
    category: gear

  - id: artisan-tools-sculpting
    name: "Artisan Tools: Sculpting"
    type: gear
    icon: brown/chisel
    confidence: other-edition
    cost: 30
    weight: 3
    category: gear

  - id: backpack
    name: Backpack
    type: gear
    icon: brown/backpack
    confidence: other-edition
    marks: { weight: one-source }
    cost: 5
    weight: 3
    category: gear

  - id: bedroll
    name: Bedroll
    type: gear
    icon: brown/sleeping-bag
    confidence: other-edition
    marks: { weight: one-source }
    cost: 5
    weight: 2
    category: gear

  - id: belt-pouch
    name: Belt Pouch
    type: gear
    icon: brown/swap-bag
    confidence: other-edition
    marks: { weight: one-source }
    cost: 0.8
    weight: 1
    category: gear

  - id: blanket
    name: Blanket
    type: gear
    icon: brown/blanket
    confidence: other-edition
    cost: 1.5
    weight: 2
    category: gear

  - id: candle
    name: Candle
    type: gear
    icon: brown/candle-light
    confidence: other-edition
    cost: 0.3
    weight: 0.25
    category: gear

  - id: chalk-5-pieces
    name: Chalk (5 pieces)
    type: gear
    icon: brown/knapsack
    confidence: other-edition
    cost: 0.3
    weight: 0.25
    category: gear

  - id: flint-and-steel
    name: Flint and Steel
    type: gear
    icon: brown/flint-spark
    confidence: other-edition
    marks: { weight: one-source }
    cost: 1
    weight: 1
    category: gear

  - id: grappling-hook
    name: Grappling Hook
    type: gear
    icon: brown/grapple
    confidence: other-edition
    cost: 10
    weight: 5
    category: gear

  - id: healing-kit-basic-3-applications
    name: "Healing Kit: Basic (3 applications)"
    type: gear
    icon: brown/first-aid-kit
    confidence: other-edition
    cost: 75
    weight: 5
    category: gear

  - id: lantern-hooded
    name: "Lantern: Hooded"
    type: gear
    icon: brown/lantern
    confidence: other-edition
    marks: { weight: one-source }
    cost: 9
    weight: 6
    category: gear

  - id: lantern-bulls-eye
    name: "Lantern: Bull's-Eye"
    type: gear
    icon: brown/lantern
    confidence: other-edition
    cost: 27
    weight: 3
    category: gear

  - id: lantern-light-quartz
    name: "Lantern: Light Quartz"
    type: gear
    icon: brown/lantern
    confidence: other-edition
    cost: 85
    weight: 5
    category: gear

  - id: map-or-scroll-case
    name: Map or Scroll Case
    type: gear
    icon: brown/tied-scroll
    confidence: other-edition
    marks: { weight: one-source }
    cost: 0.8
    weight: 3
    category: gear

  - id: musical-instrument-drum
    name: "Musical Instrument: Drum"
    type: gear
    icon: brown/drum
    confidence: other-edition
    cost: 7
    weight: 5
    category: gear

  - id: musical-instrument-flute
    name: "Musical Instrument: Flute"
    type: gear
    icon: brown/flute
    confidence: other-edition
    cost: 2
    weight: 2
    category: gear

  - id: musical-instrument-lute
    name: "Musical Instrument: Lute"
    type: gear
    icon: brown/lyre
    confidence: other-edition
    cost: 25
    weight: 6
    category: gear

  - id: oil-flask
    name: Oil Flask
    type: gear
    icon: brown/round-bottom-flask
    confidence: one-source
    cost: 6
    weight: 0.5
    category: gear

  - id: paper-parchment-sheet
    name: Paper/Parchment (sheet)
    type: gear
    icon: brown/scroll-unfurled
    confidence: other-edition
    cost: 1
    weight: 0
    category: gear

  - id: quill-pen
    name: Quill Pen
    type: gear
    icon: brown/quill
    confidence: other-edition
    cost: 1
    weight: 0
    category: gear

  - id: quiver
    name: Quiver
    type: gear
    icon: brown/quiver
    confidence: one-source
    cost: 2
    weight: 3
    category: gear

  - id: rope-per-yard
    name: Rope, per yard
    type: gear
    icon: brown/rope-coil
    confidence: other-edition
    cost: 3
    weight: 1
    category: gear

  - id: sack
    name: Sack
    type: gear
    icon: brown/knapsack
    confidence: other-edition
    marks: { weight: one-source }
    cost: 2
    weight: 1
    category: gear

  - id: tent
    name: Tent
    type: gear
    icon: brown/camping-tent
    confidence: other-edition
    cost: 30
    weight: 20
    category: gear

  - id: thieves-picks-and-tools
    name: Thieves' Picks and Tools
    type: gear
    icon: brown/lockpicks
    confidence: other-edition
    cost: 100
    weight: 1
    category: gear

  - id: torch
    name: Torch
    type: gear
    icon: brown/torch
    confidence: other-edition
    marks: { weight: one-source }
    cost: 0.5
    weight: 1
    category: gear

  - id: whetstone
    name: Whetstone
    type: gear
    icon: brown/stone-block
    confidence: other-edition
    cost: 0.2
    weight: 1
    category: gear

  - id: water-or-wine-skin
    name: Water or Wine Skin
    type: gear
    icon: brown/waterskin
    confidence: other-edition
    marks: { weight: one-source }
    cost: 2
    weight: 3
    category: gear

  - id: writing-ink-per-vial
    name: Writing Ink (per vial)
    type: gear
    icon: brown/quill-ink
    confidence: other-edition
    marks: { weight: one-source }
    cost: 10
    weight: 0.5
    category: gear

  - id: rations-trail-1-week
    name: "Rations: Trail (1 week)"
    type: gear
    icon: brown/meal
    confidence: other-edition
    marks: { cost: one-source }
    cost: 10
    weight: 8
    category: gear
    starting: true

  - id: rations-dwarf-mine-1-week
    name: "Rations: Dwarf Mine (1 week)"
    type: gear
    icon: brown/meal
    confidence: other-edition
    cost: 25
    weight: 6
    category: gear

  - id: peasants-garb
    name: Peasant's Garb
    type: gear
    icon: brown/robe
    confidence: other-edition
    marks: { cost: one-source }
    cost: 1.2
    weight: 1
    category: gear

  - id: travelers-garb
    name: Traveler's Garb
    type: gear
    icon: brown/robe
    confidence: other-edition
    cost: 8
    weight: 3
    category: gear
    starting: true

  - id: wealthy-travelers-garb
    name: Wealthy Traveler's Garb
    type: gear
    icon: brown/robe
    confidence: other-edition
    cost: 40
    weight: 5
    category: gear
