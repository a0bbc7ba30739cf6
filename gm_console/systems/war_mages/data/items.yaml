# `roll` is the d6 that gives the item. The printed ranges overlap, so these are a ruling.
- {name: Wand, roll: 1-2, casting: 1}
- {name: Staff, roll: 3-4, damage: 3}
- {name: Cloak, roll: 5-6, absorbs: 2d6}
