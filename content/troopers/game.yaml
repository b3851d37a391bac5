format: 1
title: Sturdy Shapeshifting Electric Troopers
short_title: Troopers
tagline: "High, mid or low: a duel of one stat"
edition: First edition
language: en-GB
engine: troopers

facts:
  - Two players
  - Any two matching dice
  - Secret choices

credits:
  design: catwargames
  notes:
    - The mechanics are the designer's. The rest is by the Boutbook developers.

theme:
  ink: "#0A1F44"
  accent: "#12B5E0"
  second: "#FFE03D"
  third: "#F14E44"
  paper: "#EAF5FA"
  display_font: fonts/RussoOne-Regular.ttf

licence: >-
  The wording, rulings, troopers and art of this edition are copyright 2026 the Boutbook developers,
  under the MIT licence (https://opensource.org/license/mit). The mechanics are by catwargames, and
  that licence grants nothing on the designer's behalf.
