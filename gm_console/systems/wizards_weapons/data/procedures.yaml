attribute_dice: 2d6
starting_gold: 1d6x10
starting_levels: 5
starting_spells: 5  # what a Sorcerer's first level buys
damage_faces: [1, 2, 2, 2, 2, 3]  # what each face of a damage die comes to
first_aid_rounds: 2
puzzle_xp: 50
attribute_price: 100  # for each point held
level_price: 50  # for each level held, of a skill or a spell
new_price: 100  # a new skill, spell or religious family
