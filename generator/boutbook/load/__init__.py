"""Stage one: find a game's files, read them with their line numbers, and validate them."""
