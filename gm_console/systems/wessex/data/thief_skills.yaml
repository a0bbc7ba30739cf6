# Figures from Gavin Norman's B/X system reference document (Open Game Content); see docs/credits.md.
# By level from 1: a percentage, but for hear_noise, which is a chance in 6.
climb_walls: [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99]
find_traps: [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99]
hear_noise: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5]
hide_in_shadows: [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99]
move_silently: [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99]
open_locks: [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99]
pick_pockets: [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125]
