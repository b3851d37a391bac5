format: 1
title: Deathslam
tagline: Mutant wrestling, one against one
edition: First edition
language: en-GB
engine: deathslam

facts:
  - Two players
  - One D{{ rules.die }} each
  - "{% set size = rules.arena.ring + 2 * rules.arena.ringside %}{{ size }} × {{ size }} arena"

credits:
  design: Deathzap
  notes:
    - The mechanics of Deathslam are Deathzap's.
    - >-
      The wording, rulings, wrestlers and art of this edition are by the Boutbook developers.
      Where a ruling plays badly, blame us and not the designer.

theme:
  ink: "#1E1238"
  accent: "#D81E5B"
  second: "#FFC22E"
  third: "#19B8A2"
  paper: "#FFF4DC"
  display_font: fonts/BowlbyOne-Regular.ttf

licence: >-
  The wording, rulings, wrestlers and art of this edition are copyright 2026 the Boutbook
  developers, under the MIT licence (https://opensource.org/license/mit). The mechanics are
  Deathzap's, and that licence grants nothing on the designer's behalf.

# These numbers count and label squares, so they follow no rule value.
meant:
  art/scenes/crash-squares.svg: [1, 2, 3, 4, 5, 6, 7]
  book/3-moves.md: [south-east is 3]
  templates/sheet.html: [one square]
