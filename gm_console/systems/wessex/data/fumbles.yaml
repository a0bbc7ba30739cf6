source: GM Console's stand-in, not the author's
dice: 1d12
rows:
  1: The spell goes off in full, centred on the reader.
  2: The page bursts into green flame and is gone. Its ashes spell out an insult.
  3: Something on the far side of the page reads back. It knows the caster's name now.
  4: The spell does the opposite of its purpose, or as near as the GM can manage.
  5: The ink crawls off the page and onto the reader's face, where it can be read by anyone.
  6: Every flame within 60' goes out, and relights a round later burning black.
  7: The reader's shadow tears loose and stalks off. It is back by dawn, smelling of smoke.
  8: A bell the size of a church tolls once overhead. Check for wandering monsters.
  9: The reader swaps voices with the nearest animal until the next day.
  10: It rains eels within 30' for a turn, indoors or out. The footing is treacherous.
  11: The spell hangs in the air, humming, and goes off where it is in 1d6 turns.
  12: The reader's gold turns to live bees, one a coin. They turn back at dusk, wherever they have got to.
