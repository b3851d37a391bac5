# A variant. The engine, rules, chapters, cards and sheets are those of the game that it extends,
# and this folder holds only what differs.
format: 1
extends: basho
remove: [art, fonts, roster]

title: The Great Tavern Brawl
short_title: Brawl
tagline: Put them off the rug, or flat on it

credits:
  notes:
    - >-
      The mechanics of this game are its designer's, whose name we do not know. So is the idea of
      playing them as a brawl.
    - >-
      The wording, rulings, tournament, brawlers and art of this edition are by the Boutbook
      developers.

theme:
  ink: "#2A1712"
  accent: "#17705F"
  second: "#F0B53C"
  third: "#B5442C"
  paper: "#FBF0D9"
  display_font: fonts/AlfaSlabOne-Regular.ttf

licence: >-
  The wording, rulings, tournament, brawlers and art of this edition are copyright 2026 the Boutbook
  developers, under the MIT licence (https://opensource.org/license/mit). The mechanics are their
  designer's, and that licence grants nothing on the designer's behalf.
