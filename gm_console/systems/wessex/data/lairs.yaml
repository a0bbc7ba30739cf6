source: GM Console's own
dice: 1d12
rows:
  1: a leaning tower that the rooks have only lent
  2: the garret over a chandler's, where the candles burn backwards
  3: a hermit's cave behind the mill race, hermit included
  4: the crypt of a church that the bishop has mislaid
  5: a beached cog, three miles from any water
  6: a hollow oak with a good deal more upstairs than it should have
  7: the locked room at the inn, which the innkeeper swears is not there
  8: a Roman bathhouse under the tannery, still warm
  9: a dovecote whose doves bring back the wrong messages
  10: a barrow, shared on polite terms with its first tenant
  11: the bell loft of a drowned village, reached by punt
  12: a windmill that turns only on still nights
