format: 1
title: Folk Skirmish
tagline: Handfuls of dice, and wounds that tell
edition: First edition
language: en-GB
engine: skirmish

facts:
  - Two players
  - Up to {{ rules.table.places | length }} a side
  - "{{ rules.table.size }}-inch table"

credits:
  design: an unnamed blogger
  notes:
    - >-
      The mechanics were made for a folk-fantasy role-playing
      game, after the wargame Chain of Command.
    - >-
      The title, wording, rulings, figures and art of this edition are by the Boutbook developers.
      If a ruling sours your evening, bring the complaint to our door.

theme:
  ink: "#16302A"
  accent: "#B5371F"
  second: "#E3A531"
  third: "#6F9450"
  paper: "#F5EACB"
  red: "#B5371F"
  blue: "#2B5F9E"
  display_font: fonts/YoungSerif-Regular.ttf
  capitals: false

licence: >-
  The title, wording, rulings, figures and art of this edition are copyright 2026 the Boutbook
  developers, under the MIT licence (https://opensource.org/license/mit). The mechanics are their
  designer's, and that licence grants nothing on the designer's behalf.

# These numbers follow no rule value.
meant:
  templates/macros.html: ["+1"]
  templates/sheet.html: [line 3]
  templates/team.html: [hits from 1]
