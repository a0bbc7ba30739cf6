# The Midwinter Cup: a night of War Mages, which opens in the middle of a quarter-final.
# Start it with: gm-console new cup --from war-mages
# War Mages: Battle for the College is by IMissTheMBRankingSystem!, who asks that it not be sold.
system: war-mages
title: The Midwinter Cup
day: 3

notes:
  - >-
    The night. Seven mages fight for the Cup and the empty Chair of Applied Ruin. Give each player one of the five at
    the table; the console plays Provost Hale and the Bursar. next opens each duel, and bracket shows the draw.
  - >-
    The stakes. Only a 6 saves a loser. Players who are out can make a new mage with new, and settle grudges between
    matches with duel. withdraw lets a mage leave the Cup alive.
  - >-
    The secret. Old Quill did not die fairly. The Bursar sold his casting notes to the Provost, and both were paid by
    the last holder of the Chair, who has not quite vacated it.
  - >-
    The end. When the Cup is won, put it away with end, reveal The Emeritus, and start The Chair. Roll Gallery whenever
    a duel drags, and Prize for each winner.

spells:
  - {name: Red Ink, kind: decay, dice: 3, cost: 3, book: Elemental, text: Corrections open in the victim's margins.}
  - {name: Peer Review, kind: stun, dice: 1d3, book: Enchantment, text: Nothing can proceed until the reports are in.}

characters:
  - name: Provost Hale
    side: foes
    pilot: console
    level: 10
    hp: 54
    wins: 14
    titles: 1
    spells: Frostbolt, Shield, Fireball, Shield Wave, Lightning Strike, Starlight, Displacement
    notes: Holds the Cup, and polishes it between rounds.
  - name: Isolde
    level: 9
    hp: 52
    wins: 11
    losses: 1
    spells: Firebolt, Lifebolt, Heal Self, Frostball, Firewall, Decay, Freeze
  - name: Mort
    level: 9
    hp: 55
    wins: 12
    spells: Lightningbolt, Shield Wave, Sanguine Fire, Restore Health, Lightning Strike, Displacement
  - name: Albus
    level: 8
    hp: 50
    wins: 9
    spells: Lifebolt, Shield, Heal Self, Fireball, Icewall, Fireblast (Wizard)
  - name: Wren
    level: 10
    hp: 49
    wins: 13
    spells: Frostbolt, Lightning Flash, Restore Health, Firewall, Starlight, Orbit of Protection
  - name: Tamsin
    level: 8
    hp: 56
    wins: 8
    spells: Firebolt, Heal Self, Frostball, Shield Wave, Lightning Strike, Freeze
  - name: The Bursar
    side: foes
    pilot: console
    level: 8
    hp: 46
    wins: 9
    losses: 1
    spells: Frostbolt, Shield, Lightning Flash, Restore Health, Red Ink
    notes: Will withdraw for 200 gold, or if anyone mentions Old Quill's notes.
  - name: The Emeritus
    side: foes
    pilot: console
    benched: yes
    hidden: yes
    level: 13
    hp: 44
    item: cloak
    wins: 31
    spells: Fireball, Rejuvenation, Reflect, Memory Loss, Peer Review
    notes: Has sat in the Chair since his funeral. Frail, and knows every trick.
  - name: Old Quill
    level: 11
    hp: 68
    alive: no
    wins: 19
    losses: 1
    spells: Fireball, Powerblast, Battle Shield
    epitaph: Fell to the Provost on day 1

encounters:
  - name: The Chair
    join: The Emeritus
    notes: The champion goes to sit down, and finds the seat taken.
  - name: Gatecrasher
    foes: [1 Wizard as Hedge Wizard]
    notes: Climbed in through the buttery, and will fight anyone for their place.
  - name: First Years
    foes: [2 Initiate as Fresher]
    notes: A fair first duel for a player's new mage.

tables:
  - name: Gallery
    dice: 1d6
    rows:
      1: A porter opens a book on the result, at insulting odds.
      2: Somebody's familiar gets loose on the floor.
      3: The Dean wakes, applauds, and asks who died.
      4: A stray spark finds the portrait of the Founder, which ducks.
      5: The first years begin a chant about the mage who is losing.
      6: The empty Chair creaks, as if someone had leaned forward.
  - name: Prize
    dice: 1d6
    rows:
      1-2: The loser's rooms, and whatever is living in them.
      3-4: A purse of 50 gold, less the Bursar's fee.
      5: A page of Old Quill's notes, with the Provost's thumbprint on it.
      6: A night in the closed stacks. Teach the winner one spell of their own tier.

play:
  - tourney Provost Hale, Isolde, Mort, Albus, Wren, Tamsin, The Bursar
  - next @5 2
  - cast Firewall @5 4,4
  - cast Lightning Strike @4 5
  - cast Decay @6
  - cast Sanguine Fire @3 5,6
  - cast Frostball @4 5
  - cast Shield Wave @5 1
  - cast Firewall @4 3,2
  - cast Lightningbolt @2 4
