"""Redrawing pages as line art on white.

`low-ink.css` and the templates design a low-ink page. This takes whatever they leave filled, such
as a game's own art and styles, so that any game keeps to the limit with no work from its author.
"""
