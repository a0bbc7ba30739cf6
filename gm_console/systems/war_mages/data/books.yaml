# `tier` is the rank that unlocks a book, from 1 (Initiate) to 6 (Master Mage). `rolls` is what a d6 picks from it.
- name: Initiate
  tier: 1
  rolls: {"1": Firebolt, "2": Shield, "3": Frostbolt, "4": Lightningbolt, "5": Lifebolt, "6": Heal Self}
- name: Novice
  tier: 2
  rolls: {"1": Fireball, "2": Shield Wave, "3": Frostball, "4": Lightning Flash, "5": Sanguine Fire, "6": Restore Health}
- name: Elemental
  tier: 3
  rolls: {"1": Freeze, "2": Decay, "3": Lightning Strike, "4": Firewall, "5": Icewall, "6": Fireblast (Wizard)}
- name: Astral
  tier: 3
  rolls: {1-2: Starlight, 3-4: Displacement, 5-6: Orbit of Protection}
- name: War
  tier: 4
  rolls: {1-3: Powerblast, 4-5: Battle Shield, "6": Reflect}
- name: Death
  tier: 4
  rolls: {1-3: Deathbolt, 4-6: Rejuvenation}
- name: Enchantment
  tier: 5
  rolls: {1-2: Memory Loss, 3-4: Avatar, 5-6: Teleport}
- name: Mastery
  tier: 5
  rolls: {1-2: Fireblast (Sorcerer), 3-4: Frostblast, 5-6: Lightning Storm}
- name: Power
  tier: 6
  rolls: {1-3: Powerbolt, 4-6: Doombolt}
