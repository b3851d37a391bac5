format: 1
title: Battle at the Basho
short_title: Basho
tagline: "Sumo: force them out, or bring them down"
edition: First edition
language: en-GB
engine: basho

facts:
  - Two players
  - One D{{ rules.die }} each
  - Secret actions

credits:
  design: an unnamed author
  notes:
    - The mechanics of this game are its designer's, whose name we do not know.
    - >-
      The wording, rulings, tournament, rikishi and art of this edition are by the Boutbook
      developers. The rikishi are invented, and stand for no real wrestler.

theme:
  ink: "#1A2350"
  accent: "#D9392A"
  second: "#DBA765"
  third: "#643A8C"
  paper: "#F8EEDA"
  display_font: fonts/DelaGothicOne-Regular.ttf

licence: >-
  The wording, rulings, tournament, fighters and art of this edition are copyright 2026 the Boutbook
  developers, under the MIT licence (https://opensource.org/license/mit). The mechanics are their
  designer's, and that licence grants nothing on the designer's behalf.
