folder: Shields
entries:
  - id: buckler
    name: Buckler
    type: shield
    icon: slate/round-shield
    confidence: one-source
    marks: { initiativePenalty: two-sources }
    note: Its shatter threshold, an optional rule, is 17.
    cost: 5
    weight: 5
    armor: 1

  - id: ferndask
    name: Ferndask
    type: shield
    icon: slate/fern
    confidence: one-source
    note: Its shatter threshold, an optional rule, is 16.
    cost: 22
    weight: 5
    armor: 1
    mysticArmor: 2
    initiativePenalty: 1

  - id: footmans-shield
    name: Footman's Shield
    type: shield
    icon: slate/shield
    confidence: one-source
    note: One rulebook example gives an initiative penalty of 2. Its shatter threshold, an optional rule, is 19.
    cost: 15
    weight: 10
    armor: 3
    initiativePenalty: 1

  - id: riders-shield
    name: Rider's Shield
    type: shield
    icon: slate/round-shield
    confidence: one-source
    note: Its shatter threshold, an optional rule, is 19.
    cost: 20
    weight: 8
    armor: 3
    initiativePenalty: 1

  - id: body-shield
    name: Body Shield
    type: shield
    icon: slate/shield
    confidence: one-source
    note: Its shatter threshold, an optional rule, is 21.
    cost: 50
    weight: 15
    armor: 5
    initiativePenalty: 2

  - id: crystal-raider-shield
    name: Crystal Raider Shield
    type: shield
    icon: slate/bordered-shield
    confidence: one-source
    note: Its shatter threshold, an optional rule, is 18.
    cost: 150
    weight: 15
    armor: 3
    mysticArmor: 3
    initiativePenalty: 2
