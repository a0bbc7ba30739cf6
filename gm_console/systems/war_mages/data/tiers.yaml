# The ranks, lowest first. `advance` is the d6 needed to enter any level of the rank.
# Each level gives `hp` and so many `picks` from the unlocked books. Levels count up from 1 through the file.
- name: Initiate
  advance: 3
  levels:
    - {hp: 3d6+7, picks: 2}
    - {hp: 1d6, picks: 1}
    - {hp: 1d6, picks: 1}
- name: Novice
  advance: 3
  levels:
    - {hp: 2d6, picks: 2}
    - {hp: 1d6, picks: 1}
    - {hp: 1d6, picks: 1}
    - {hp: 1d6, picks: 1}
- name: Wizard
  advance: 4
  levels:
    - {hp: 3d6, picks: 2}
    - {hp: 1d6, picks: 1}
    - {hp: 1d6, picks: 1}
- name: Battle Mage
  advance: 5
  levels:
    - {hp: 4d6, picks: 2}
    - {hp: 4d6, picks: 1}
- name: Sorcerer
  advance: 5
  levels:
    - {hp: 5d6, picks: 2, item: true}
- name: Master Mage
  advance: 6
  levels:
    - {hp: 6d6, picks: 3}
