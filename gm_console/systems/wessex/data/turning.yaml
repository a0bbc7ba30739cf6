# Figures from Gavin Norman's B/X system reference document (Open Game Content); see docs/credits.md.
# A row for each cleric level from 1; the last serves for all higher.
# A number is the roll needed on 2d6, T turns without a roll, D destroys, and - does nothing.
columns: ['1', '2', 2*, '3', '4', '5', '6', 7-9]
rows:
  - ['7', '9', '11', '-', '-', '-', '-', '-']
  - [T, '7', '9', '11', '-', '-', '-', '-']
  - [T, T, '7', '9', '11', '-', '-', '-']
  - [D, T, T, '7', '9', '11', '-', '-']
  - [D, D, T, T, '7', '9', '11', '-']
  - [D, D, D, T, T, '7', '9', '11']
  - [D, D, D, D, T, T, '7', '9']
  - [D, D, D, D, D, T, T, '7']
  - [D, D, D, D, D, D, T, T]
  - [D, D, D, D, D, D, D, T]
  - [D, D, D, D, D, D, D, D]
