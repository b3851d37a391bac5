"""A fighter's sheet: blank, filled, fillable or the size of a card."""
