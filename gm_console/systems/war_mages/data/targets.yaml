# What a d6 must show.
cast: 4  # a spell of the mage's own tier; one less for each tier above its book
survive: 6
