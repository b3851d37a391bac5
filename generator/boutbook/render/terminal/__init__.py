"""A match and its positions as text, for the commands that play."""
