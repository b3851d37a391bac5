"""Tokens and standees. `sets` reads them, and `pages` sets them out for cutting."""
