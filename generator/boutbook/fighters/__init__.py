"""Stage two: a game's stat schema, and fighters checked against it."""
