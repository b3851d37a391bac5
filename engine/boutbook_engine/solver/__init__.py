"""The exact odds of a whole match, from every way through each of its steps."""
