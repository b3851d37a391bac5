"""Stage four: content into HTML and SVG, through Jinja and Markdown.

Start at `parts`, which lists what a kit is made of. Each part has a folder, whose `pages` makes a
`Printable` with the game's `Studio`.
"""
