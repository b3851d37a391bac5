# Any word that Boutbook prints can be replaced here.

# The name of a stat or of a table's row. Without one, its key is tidied up.
labels:
  grit: Grit

parts:
  roster: {name: Ready-made explorers}
  map: {name: The mountain}

guide:
  also: One D{{ rules.die }} for each player, a pencil, scissors and glue.
