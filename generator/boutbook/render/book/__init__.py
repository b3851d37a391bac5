"""The rulebook. `text` reads its chapters and appendices, and `pages` sets them."""
