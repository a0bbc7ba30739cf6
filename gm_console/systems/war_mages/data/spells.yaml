# Names and numbers from War Mages: Battle for the College, by IMissTheMBRankingSystem!
# `kind` is damage unless given. docs/war-mages.md says what `dice` means for each kind.
- {name: Firebolt, book: Initiate, dice: 1d6+2}
- {name: Shield, book: Initiate, kind: shield, dice: 1d6}
- {name: Frostbolt, book: Initiate, dice: 1d6+2}
- {name: Lightningbolt, book: Initiate, dice: 1d6+2}
- {name: Lifebolt, book: Initiate, dice: 1d6+4, cost: 2}
- {name: Heal Self, book: Initiate, kind: heal, dice: 1d6}

- {name: Fireball, book: Novice, dice: 1d6+4}
- {name: Shield Wave, book: Novice, kind: shield, dice: 1d6+6}
- {name: Frostball, book: Novice, dice: 1d6+4}
- {name: Lightning Flash, book: Novice, dice: 1d6+4}
- {name: Sanguine Fire, book: Novice, dice: 2d6, cost: 5}
- {name: Restore Health, book: Novice, kind: heal, dice: 1d6+4}

- {name: Freeze, book: Elemental, kind: stun, dice: 1d6, results: {1-3: 1, 4-6: 2}}
- {name: Decay, book: Elemental, kind: decay, dice: "2"}
- {name: Lightning Strike, book: Elemental, dice: 1d6x3}
- {name: Firewall, book: Elemental, dice: 2d6x2}
- {name: Icewall, book: Elemental, kind: shield, dice: 2d6}
- {name: Fireblast (Wizard), book: Elemental, dice: 2d6}

- {name: Starlight, book: Astral, kind: stun, dice: "1"}
- {name: Displacement, book: Astral, kind: avoid}
- {name: Orbit of Protection, book: Astral, kind: shield, dice: 3d6}

- {name: Powerblast, book: War, dice: 4d6}
- {name: Battle Shield, book: War, kind: shield, dice: 3d6}
- {name: Reflect, book: War, kind: reflect}

- {name: Deathbolt, book: Death, dice: 4d6, cost: 5}
- {name: Rejuvenation, book: Death, kind: drain, dice: 3d6, spellings: [Rejuvination]}

- {name: Memory Loss, book: Enchantment, kind: forget}
- {name: Avatar, book: Enchantment, kind: avoid}
- {name: Teleport, book: Enchantment, kind: stun, dice: "1"}

- {name: Fireblast (Sorcerer), book: Mastery, dice: 5d6}
- {name: Frostblast, book: Mastery, dice: 5d6}
- {name: Lightning Storm, book: Mastery, dice: 5d6}

- {name: Powerbolt, book: Power, dice: 6d6}
- {name: Doombolt, book: Power, dice: 7d6}
