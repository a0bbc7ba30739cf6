# The Cold Forge: a night's play for Wizards & Weapons, for five new characters.
# Start it with: gm-console new forge --from wizards-weapons
system: wizards-weapons
title: The Cold Forge
day: 3
clock: "16:40"

notes:
  - >-
    The job. The forge under Kettle Hill has warmed the village wells for three hundred years. Nine days ago it went
    out, the wells are freezing, and the smith has not come down. The village offers 60 gold and free repairs for life.
  - >-
    The truth. Hesper, the smith's apprentice, put the fire out to free the elemental that fed it. Something colder
    took the empty hearth and now speaks through her. She can be talked round, and Clean or Friendship frees her.
  - >-
    The way. The party is at the Toll Gate, where orcs are looting. Behind it a stair leads to the Ossuary, then to the
    Bellows Door, and then to the Hearth. A side shaft leads to the Slag Pit, which the party can leave alone.
  - >-
    The Bellows Door. It reads: "I am fed and I live. I am given drink and I die. Give me what I love." Any flame opens
    it, even a Spark. Award it with: puzzle party
  - >-
    The prize. The smith is alive in the quenching trough, under a foot of ice. Once thawed, she teaches the Storm
    family to a Sorcerer, or the Hearth prayers to an Acolyte, at the usual price in experience.
  - >-
    Mercy. Characters have about 8 Body. Keep a point of Faith back for First Aid, and let foes run at half their
    number; defeat counts those who flee.

deities:
  - name: The Lamplighter
    caps: {Undead: 3, Purify: 2}
  - name: Old Winter
    caps: {Heal: 1, Purify: 0}

families:
  - name: Storm
    effects:
      - {name: Static, text: Hair rises and iron crackles., duration: 1 round}
      - {name: Shock, text: A jolt from the fingertips., hostile: yes, damage: 2, grows: yes, range: touch}
      - {name: Thunderclap, text: All near it lose their hearing., aim: area, hostile: yes, leaves: Deaf, duration: 2d6 rounds}
      - {name: Forked Bolt, text: Lightning leaps from foe to foe., aim: area, hostile: yes, damage: 4, range: 100 ft}
      - {name: Tempest, text: The wind takes sides., aim: self, summons: Air Elemental}
  - name: Hearth
    kind: religion
    effects:
      - {name: Warmth, text: No natural cold can bite., duration: 12 hours}
      - {name: Broth, text: One pot feeds and mends the company., aim: area, heal: 1d3}
      - {name: Ember Mail, text: A coat of glowing coals., ward: armour, power: 6, duration: 1 hour}

creatures:
  - {name: Orc, combat: 3, armour: 3, body: 10, damage: 2}
  - {name: Goblin, combat: 2, armour: 1, body: 5, damage: 1, special: Runs when the last orc falls}
  - {name: Skeleton, combat: 2, armour: 1, body: 6, damage: 2, undead: yes, immune: cold}
  - {name: Barrow Smith, combat: 4, armour: 4, body: 14, damage: 3, undead: yes, special: Stops to tut at dented armour}
  - {name: Rime Hound, combat: 3, armour: 2, body: 8, damage: 2, immune: cold, special: Will not come within 10 ft of a flame}
  - {name: Slag Troll, combat: 4, armour: 8, body: 25, damage: 5, immune: fire, special: Asleep until someone fails Stealth}

characters:
  - {name: Brom, race: dwarf, brawn: 10, balance: 7, brains: 6, body: 11, combat: 4, home: 1,
     weapon: heavy axe, armour: medium, shield: small, gold: 10, items: "Rope, Lantern"}
  - {name: Ysolde, race: human, brawn: 8, balance: 8, brains: 7, body: 9, combat: 3, world: 2,
     weapon: spear, armour: medium, shield: large, gold: 13}
  - {name: Wren, race: halfling, brawn: 5, balance: 11, brains: 8, body: 7, combat: 2, stealth: 3,
     weapon: crossbow, armour: light, gold: 8, items: "Dagger, Lockpicks"}
  - {name: Sel, race: elf, brawn: 5, balance: 8, brains: 11, body: 6, combat: 0,
     spells: "Burn 3, Protection 3, Light, Convince, Create", weapon: staff, gold: 20}
  - {name: Cora, race: human, brawn: 7, balance: 6, brains: 9, body: 8, combat: 2, religion: 3, deity: The Lamplighter,
     weapon: mace, armour: light, shield: small, gold: 10}
  - name: Hesper
    side: foes
    benched: yes
    hidden: yes
    race: human
    brawn: 8
    balance: 7
    brains: 10
    body: 12
    combat: 2
    spells: Freeze 3, Protection 2, Wind 2
    weapon: hammer
    armour: light
    immune: cold
    gold: 35
    notes: Opens with Turn Attack, then Icicle Darts at mp=5. Yields when she is under half Body.

encounters:
  - name: Ossuary
    foes: [4 Skeleton, 1 Barrow Smith]
    notes: The forge's dead smiths, woken by the cold and wanting it lit. The eldest wears a large shield as an apron.
  - name: Slag Pit
    foes: [1 Slag Troll]
    notes: It sleeps on 80 gold and a suit of heavy armour. Try test WHO stealth vs Slag Troll before anyone fights.
  - name: The Hearth
    foes: [2 Rime Hound]
    join: Hesper
    notes: Reveal Hesper when she speaks. Ten points of fire into the hearth relights it and ends the fight.

tables:
  - name: Tunnels
    dice: 1d6
    rows:
      1: Frost flowers on the wall, all pointing the same way.
      2: A goblin frozen in mid-stride, with 1d6 gold in its fist.
      3: Hammering, far below, in threes.
      4: Black ice. Everyone tests Balance, or takes 1.
      5: One warm stone. An Acolyte who prays here regains 2 Faith.
      6: A Rime Hound, following at the edge of the light.
  - name: Pockets
    dice: 1d6
    rows:
      1-2: Lint and a tooth.
      3-4: 2d6 gold.
      5: A dagger with the smith's mark.
      6: A flask of forge brandy, which heals 1d3.

play:
  - add 2 Orc
  - add 2 Goblin
  - cast Cora Bless on Brom @3,4
  - cast Sel Armor
  - fight Brom vs Orc 1 @653221114 521 22345
  - fight Ysolde vs Orc 2 @43221 651 66
  - fight Cora vs Goblin 1 @421 31
  - shoot Wren at Goblin 2 @65321 42 125
  - next
