# This project's stand-in, not Jeff Rients's chart: 8 + spell level - highest slot level, held between 4 and 11.
source: GM Console's stand-in, not the author's
dice: 2d6
fumble: 3  # a book reading fumbles on this natural roll or less
# Caster level: the roll needed for spell levels 1, 2, 3 and on.
grid:
  1-2: [8, 9, 10, 11, 11, 11, 11, 11, 11]
  3-4: [7, 8, 9, 10, 11, 11, 11, 11, 11]
  5-6: [6, 7, 8, 9, 10, 11, 11, 11, 11]
  7-8: [5, 6, 7, 8, 9, 10, 11, 11, 11]
  9-10: [4, 5, 6, 7, 8, 9, 10, 11, 11]
  11-14: [4, 4, 5, 6, 7, 8, 9, 10, 11]
