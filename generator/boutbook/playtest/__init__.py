"""The playtest: studies of a game by computer players, and what they find."""
