- name: Item roll
  text: The printed ranges overlap, so 1-2 is the Wand, 3-4 the Staff and 5-6 the Cloak. It is rolled once, on reaching level 13.
- name: Two Fireblasts
  text: Two books print a Fireblast. They are two spells, Fireblast (Wizard) at 2d6 and Fireblast (Sorcerer) at 5d6.
- name: Picking spells
  text: The player names an unlocked book, then rolls. A pick that gives a spell already held is lost.
- name: Advancing
  text: A win earns one attempt, at the roll of the tier being entered. Level 12's 4d6 stands. Level 14 is the last.
- name: Casting target
  text: >-
    It is 4, less one for each tier that the mage stands above the book, and at least 1. The Wand adds 1 to that die only.
    A spell from a higher book, or from none, needs 4.
- name: Order of an attack
  text: >-
    Dice, multiplier, Staff, shield, Cloak, damage, drain, the caster's cost. The cost is paid only on success, and can
    kill. A drain gains what the target really lost, up to the caster's maximum.
- name: Shields
  text: >-
    A shield is rolled when cast, and is gone after the opponent's next turn, even a failed or missed one. It stops only
    a cast's damage.
- name: Answering a hit
  text: >-
    Displacement, Avatar and Reflect take the mage's own next turn and a casting roll. They give back the HP that the
    opponent's last turn took, and take back any drain. If it took none they are refused. Reflect also deals that damage,
    with nothing for a Staff, and cannot be answered in turn.
- name: Using the Cloak
  text: >-
    It reworks the last hit, a reflected one too, from the HP held before it, overkill and drain included. It works at 0 HP,
    and until the next cast, pass, survive or advance.
- name: Decaying
  text: >-
    Decay takes 2 HP at the end of each of the victim's turns, missed ones and a winning one too. It does not stack, and can
    kill. A successful Heal Self or Restore Health ends it before that turn's loss.
- name: Missed turns
  text: They do not add up; the larger count is kept. An endless stun is legal.
- name: Forgetting
  text: Memory Loss takes a spell of the caster's choice, for this duel.
- name: Double knockout
  text: >-
    With both at 0, both roll to survive and nobody advances. With rule double_knockout caster_wins, the one who struck
    the last blow wins instead.
- name: End of a duel
  text: >-
    The winner is healed and credited at the first survive or advance. A survivor is healed too, and every effect ends.
    The dead stay on record and cannot duel.
- name: Conceding and draws
  text: Conceding drops the mage to 0 HP, and both rolls follow. A draw heals both and rolls nothing.
- name: Calling a duel off
  text: >-
    Benching or removing a duellist, or end, calls an undecided duel off like a draw. Once a mage is down the win stands,
    and end waives the rolls still due.
- name: Wounds between duels
  text: A mage duels with the HP they have, and a night restores them. At 0 HP they must first roll to survive.
- name: Knock-out
  text: >-
    The first named get the byes, and the rest pair off in order. A drawn match is fought again. A double knockout puts both
    out. A mage who dies, withdraws or is removed gives a walkover, which is not a win and earns no roll.
