"""A game's typefaces, and fitting text to a width in them."""
