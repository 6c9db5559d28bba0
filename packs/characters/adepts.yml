entries:
  - id: saeliss-thornwake
    name: Saeliss Thornwake
    icon: gold/archer
    race: elf
    discipline: archer
    attributes: { dex: 17, str: 13, tou: 12, per: 15, wil: 9, cha: 9 }
    talents: { missile-weapons: 3, true-shot: 1, mystic-aim: 1, avoid-blow: 1, direction-arrow: 1, karma-ritual: 1 }
    knowledge: { wild-animals: 1, botany: 1 }
    artisan: arrow-fletching
    gear: [ longbow, 20-longbow-arrows, quiver, dagger, padded-leather, adventurers-kit, travelers-garb ]
    appearance: A long, sunburnt elf with a bow taller than she is, who keeps glancing up.
    background: Saeliss learned to shoot in a kaer corridor forty paces long, and has not got over the size of the sky.
      She guards surveyors for a living, and means to stand on every hill that their maps leave blank.
    play: Keep your distance and shoot. Spend Karma on the shots that matter, and use Avoid Blow if something reaches
      you. You notice things first, so say what you are looking at.

  - id: ukka-two-dogs
    name: Ukka Two-Dogs
    icon: gold/paw
    race: ork
    discipline: beastmaster
    attributes: { dex: 17, str: 13, tou: 12, per: 10, wil: 12, cha: 14 }
    talents: { unarmed-combat: 3, claw-shape: 1, tracking: 1, dominate-beast: 1, animal-bond: 1, karma-ritual: 1 }
    knowledge: { wild-animals: 1, creature-lore: 1 }
    artisan: body-painting
    gear: [ hide, sling, adventurers-kit, travelers-garb, rations-trail-1-week ]
    appearance: A barefoot ork in hides, with two grey paw prints painted on her cheek.
    background: Ukka was lost on the plains at six years old and walked home at nine, between two wild dogs. Both have
      since died of old age. She is polite to every animal and to some people.
    play: Follow the tracks, and try Dominate Beast before anyone draws a blade on an animal. In a fight attack unarmed,
      and roll the damage with Claw Shape.

  - id: dragh-dustmane
    name: Dragh Dustmane
    icon: gold/mounted-knight
    race: ork
    discipline: cavalryman
    attributes: { dex: 17, str: 13, tou: 12, per: 10, wil: 12, cha: 14 }
    talents: { melee-weapons: 3, charge: 1, trick-riding: 1, avoid-blow: 1, animal-bond: 1, karma-ritual: 1 }
    knowledge: { military-organizations: 1, trade-routes: 1 }
    artisan: braiding
    gear: [ broadsword, riders-shield, padded-leather, adventurers-kit, travelers-garb, rations-trail-1-week ]
    appearance: A bow-legged ork with a chipped tusk, who smells of horse.
    background: Dragh rode with a raiding band until it burned a village that had already paid. He left that night with
      his mare, Cinder, and braids a knot in her mane for each debt that he makes good.
    play: Ask the GM for a Riding Horse to be Cinder, and Charge wherever there is room. On foot you are still a sound
      sword and shield. Take it badly when the weak are pushed about.

  - id: hesper-deepwell
    name: Hesper Deepwell
    icon: gold/stone-sphere
    race: dwarf
    discipline: elementalist
    attributes: { dex: 13, str: 8, tou: 10, per: 16, wil: 16, cha: 12 }
    talents: { spellcasting: 2, thread-weaving: 2, spell-matrix: [ 1, 1 ], read-and-write-magic: 1, karma-ritual: 1 }
    spells: [ earth-darts, flameweapon, crunch-climb, earth-blend, heat-food, purify-water, resist-fire ]
    attuned: [ earth-darts, flameweapon ]
    knowledge: { alchemy-and-potions: 1, farming: 1 }
    artisan: sculpting
    language: Human
    gear: [ club, padded-leather, adventurers-kit, travelers-garb, rations-trail-1-week, lantern-hooded, oil-flask ]
    appearance: A dwarf with wet sleeves and a plumb line round her neck.
    background: Hesper's family kept a kaer's water sweet for eleven generations. Now that any fool can drink from a
      river, she walks from village to village, healing the wells that the Scourge spoiled.
    play: Earth Darts takes one round to weave and one to cast, so stand behind someone. Put Flameweapon on a friend's
      blade before a fight that you can see coming. Ask what things are made of.

  - id: pim-merriwhistle
    name: Pim Merriwhistle
    icon: gold/fairy-wand
    race: windling
    discipline: illusionist
    attributes: { dex: 12, str: 10, tou: 10, per: 15, wil: 16, cha: 13 }
    talents: { spellcasting: 2, thread-weaving: 1, spell-matrix: [ 2, 1 ], read-and-write-magic: 1, karma-ritual: 1 }
    spells: [ ephemeral-bolt, best-face, assuring-touch, displace-image, light, unseen-voices ]
    attuned: [ ephemeral-bolt, best-face ]
    knowledge: { legends-and-heroes: 1, racial-lore: 1 }
    artisan: robe-embroidery
    gear: [ knife, leather, adventurers-kit, travelers-garb ]
    appearance: A windling in a coat of eleven colours, seldom the same eleven.
    background: Pim was the entire cast of a travelling theatre, until an audience tried to rescue the princess. He
      holds that a good lie shows people what they were hoping for, and he never tells a dull one.
    play: Fly out of reach and cast Ephemeral Bolt, which needs no thread. Give Best Face to whoever is about to do the
      talking. You have plenty of Karma and very little blood, so spend the one to keep the other.

  - id: corvin-ashlock
    name: Corvin Ashlock
    icon: gold/hooded-figure
    race: human
    discipline: nethermancer
    attributes: { dex: 13, str: 8, tou: 13, per: 16, wil: 16, cha: 7 }
    talents: { spellcasting: 3, thread-weaving: 1, spell-matrix: [ 1, 1 ], read-and-write-magic: 1, karma-ritual: 1 }
    spells: [ spirit-grip, undead-struggle, bone-dance, chilling-circle, command-nightflyer, detect-undead, putrefy ]
    attuned: [ spirit-grip, bone-dance ]
    knowledge: { horror-lore: 1, scourge-history: 1 }
    artisan: bone-carving
    gear: [ club, hardened-leather, adventurers-kit, travelers-garb, rations-trail-1-week, candle ]
    appearance: A thin, tidy human in grey, with ink on his cuffs.
    background: Corvin kept his kaer's register of the dead, and found that some of them wished to correct it. He is
      gentle, exact and bad at small talk, and collects last messages to deliver to the living.
    play: Spirit Grip needs no thread, but you must get close. Bone Dance can send one foe staggering. You know more
      about Horrors than anyone present, and may explain at the worst moment.

  - id: vrenna-stormhorn
    name: Vrenna Stormhorn
    icon: gold/viking-head
    race: troll
    discipline: sky-raider
    attributes: { dex: 16, str: 15, tou: 14, per: 8, wil: 9, cha: 13 }
    talents: { melee-weapons: 3, battle-shout: 1, fireblood: 1, avoid-blow: 1, air-sailing: 1, karma-ritual: 1 }
    knowledge: { legends-and-heroes: 1, trade-routes: 1 }
    artisan: wood-carving
    gear: [ troll-sword, hardened-leather, buckler, adventurers-kit, peasants-garb ]
    appearance: A troll with copper bands on her horns and a voice made for gales.
    background: Vrenna fell off her uncle's airship in a gale, and a haystack saved her life. She will not go home
      until she has a better story than that one.
    play: Open with Battle Shout, and then hit the biggest thing there. Fireblood heals you in the middle of a fight.
      Keep your word, and expect everyone else to keep theirs.

  - id: tzikka-vrell
    name: T'zikka Vrell
    icon: gold/lizardman
    race: tskrang
    discipline: swordmaster
    attributes: { dex: 18, str: 13, tou: 12, per: 8, wil: 8, cha: 15 }
    talents: { melee-weapons: 3, avoid-blow: 2, taunt: 1, maneuver: 1, karma-ritual: 1 }
    knowledge: { court-dancing: 1, legends-and-heroes: 1 }
    artisan: dancing
    gear: [ broadsword, padded-leather, buckler, adventurers-kit, wealthy-travelers-garb ]
    appearance: A green and gold t'skrang in a very fine hat.
    background: T'zikka was put off a riverboat for winning a duel with its captain's heir, and for bowing afterwards.
      He is working his way upstream by land, and intends his fame to arrive first.
    play: Taunt the leader, and say the insult aloud. You are quick and hard to hit, and Avoid Blow turns aside much of
      the rest. Never use a door where there is a rope to swing on.

  - id: nettle
    name: Nettle
    icon: gold/fairy
    race: windling
    discipline: thief
    attributes: { dex: 18, str: 11, tou: 13, per: 15, wil: 10, cha: 8 }
    talents: { melee-weapons: 2, silent-walk: 2, surprise-strike: 1, lock-pick: 1, picking-pockets: 1, karma-ritual: 1 }
    knowledge: { ancient-weapons: 1, barsaive-history: 1 }
    artisan: poetry
    gear: [ windling-sword, padded-leather, adventurers-kit, travelers-garb, chalk-5-pieces, sack ]
    appearance: A windling in dun leather, who was not there a moment ago.
    background: Nettle cannot bear a locked box. She seldom keeps what she finds inside, being unable to lift it, but
      she always leaves a rude couplet behind.
    play: Scout ahead with Silent Walk, and open fights with Surprise Strike. You are very hard to hit, but one good
      blow will floor you. Your astral-sensitive sight finds what eyes miss.

  - id: marisol-fenn
    name: Marisol Fenn
    icon: gold/lyre
    race: human
    discipline: troubadour
    attributes: { dex: 16, str: 10, tou: 11, per: 13, wil: 11, cha: 16 }
    talents: { first-impression: 2, emotion-song: 2, melee-weapons: 2, mimic-voice: 1, karma-ritual: 1 }
    knowledge: { legends-and-heroes: 1, scourge-history: 1 }
    artisan: musician
    gear: [ short-sword, padded-leather, buckler, musical-instrument-lute, adventurers-kit, travelers-garb, rations-trail-1-week ]
    appearance: A weathered human with a patched lute, humming.
    background: Every kaer came out of the Scourge singing the same lullaby with different words. Marisol has collected
      thirty-one versions, and suspects that together they say something.
    play: Speak first, with First Impression, and move a crowd with Emotion Song. In a fight, help whoever is
      outnumbered. Ask everyone for their story, and remember their Names.

  - id: orrum-greyshelf
    name: Orrum Greyshelf
    icon: gold/golem-head
    race: obsidiman
    discipline: warrior
    attributes: { dex: 18, str: 15, tou: 12, per: 11, wil: 11, cha: 8 }
    talents: { melee-weapons: 3, wood-skin: 2, air-dance: 1, unarmed-combat: 1, karma-ritual: 1 }
    knowledge: { ancient-weapons: 1, obsidiman-lore: 1 }
    artisan: rune-carving
    gear: [ battle-axe, footmans-shield, adventurers-kit, travelers-garb, rations-trail-1-week, whetstone ]
    appearance: An obsidiman like a walking outcrop, with moss on one shoulder.
    background: Orrum slept through the Scourge, and woke to find that the village he had promised to look after was
      gone. He considers the promise still open, and is looking for somebody to keep it to.
    play: The simplest adept to play. Stand in front and swing the axe, and use Wood Skin before a hard fight. Speak
      slowly, and mean all of it.

  - id: baldrek-emberlode
    name: Baldrek Emberlode
    icon: gold/blacksmith
    race: dwarf
    discipline: weaponsmith
    attributes: { dex: 13, str: 14, tou: 10, per: 16, wil: 13, cha: 12 }
    talents: { melee-weapons: 3, weapon-history: 1, forge-blade: 1, steel-thought: 1, avoid-blow: 1, karma-ritual: 1 }
    knowledge: { ancient-weapons: 1, barsaive-history: 1 }
    artisan: rune-carving
    language: Troll
    gear: [ flail, hardened-leather, footmans-shield, adventurers-kit, travelers-garb, whetstone ]
    appearance: A dwarf with singed eyebrows, who is looking at your sword.
    background: Baldrek's grandmother forged seven Named blades, and wrote down where none of them went. He has found
      one. It was holding a barn door shut.
    play: Fight beside the front rank, and trust Steel Thought against magic. Between adventures, improve your friends'
      weapons with Forge Blade. Ask to look at anything old and made of metal.

  - id: ithrenel-vael
    name: Ithrenel Vael
    icon: gold/wizard-face
    race: elf
    discipline: wizard
    attributes: { dex: 11, str: 8, tou: 12, per: 18, wil: 15, cha: 12 }
    talents: { spellcasting: 2, thread-weaving: 2, spell-matrix: [ 1, 1 ], read-and-write-magic: 1, karma-ritual: 1 }
    spells: [ mind-dagger, crushing-will, astral-sense, dispel-magic, flame-flash, ignite, iron-hand, wall-walker ]
    attuned: [ mind-dagger, crushing-will ]
    knowledge: { scourge-history: 1, creature-lore: 1 }
    artisan: manuscript-illumination
    gear: [ quarterstaff, padded-leather, adventurers-kit, travelers-garb, rations-trail-1-week, writing-ink-per-vial, quill-pen ]
    appearance: A stooping elf whose every pocket holds a bookmark.
    background: Ithrenel read all nine hundred books in his kaer, twice, and has since found errors in most of them. He
      travels in order to prepare the corrections.
    play: Mind Dagger needs no thread and ignores physical armor, so cast it every round. Crushing Will hits harder
      after a round of weaving. Have a theory about everything, and be delighted when it is wrong.
