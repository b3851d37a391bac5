"""Decks of cards. `decks` reads them, and `pages` sets them out for cutting."""
