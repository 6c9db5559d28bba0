folder: Artisan
entries:
  - id: robe-embroidery
    name: Robe Embroidery
    type: skill
    icon: slate/sewing-needle
    confidence: rulebook
    marks: { attribute: other-edition }
    category: artisan
    attribute: cha

  - id: storytelling
    name: Storytelling
    type: skill
    icon: slate/read
    confidence: rulebook
    marks: { attribute: other-edition }
    category: artisan
    attribute: cha

  - id: singing
    name: Singing
    type: skill
    icon: slate/sing
    confidence: rulebook
    marks: { attribute: other-edition }
    category: artisan
    attribute: cha

  - id: dancing
    name: Dancing
    type: skill
    icon: slate/ballerina-shoes
    confidence: rulebook
    marks: { attribute: other-edition }
    category: artisan
    attribute: cha

  - id: canvas-painting
    name: Canvas Painting
    type: skill
    icon: slate/paint-brush
    confidence: one-source
    marks: { attribute: other-edition }
    category: artisan
    attribute: cha

  - id: arrow-fletching
    name: Arrow Fletching
    type: skill
    icon: slate/broadhead-arrow
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: body-painting
    name: Body Painting
    type: skill
    icon: slate/paint-brush
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: bone-carving
    name: Bone Carving
    type: skill
    icon: slate/crossed-bones
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: braiding
    name: Braiding
    type: skill
    icon: slate/paint-brush
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: manuscript-illumination
    name: Manuscript Illumination
    type: skill
    icon: slate/paint-brush
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: musician
    name: Musician
    type: skill
    icon: slate/lyre
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: panel-painting
    name: Panel Painting
    type: skill
    icon: slate/paint-brush
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: poetry
    name: Poetry
    type: skill
    icon: slate/quill-ink
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: rune-carving
    name: Rune Carving
    type: skill
    icon: slate/chisel
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: sculpting
    name: Sculpting
    type: skill
    icon: slate/stone-bust
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: wood-carving
    name: Wood Carving
    type: skill
    icon: slate/log
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: basket-weaving
    name: Basket Weaving
    type: skill
    icon: slate/sewing-string
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: cooking
    name: Cooking
    type: skill
    icon: slate/cooking-pot
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: juggling
    name: Juggling
    type: skill
    icon: slate/juggler
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: mapmaking
    name: Mapmaking
    type: skill
    icon: slate/treasure-map
    confidence: other-edition
    category: artisan
    attribute: cha

  - id: tattooing
    name: Tattooing
    type: skill
    icon: slate/paint-brush
    confidence: other-edition
    category: artisan
    attribute: cha
