format: 1
title: D6 Sided Cage
tagline: Mixed martial arts, a minute at a time
edition: First edition
language: en-GB
engine: cage

facts:
  - Two players
  - One D{{ rules.die }} each
  - "{{ rules.time.rounds|counted('round') }} of {{ rules.time.minutes|counted('turn') }}"

credits:
  design: weemadando
  notes:
    - The mechanics of D6 Sided Cage are weemadando's.
    - >-
      The wording, rulings, fighters and art of this edition are by the Boutbook developers. The
      design names its tests and leaves their dice open, so we have ruled a good deal. Take any
      complaint about that to our corner.

theme:
  ink: "#17191E"
  accent: "#F2581B"
  second: "#F2B78A"
  third: "#8E9CAB"
  paper: "#F4EFE4"
  display_font: fonts/Anton-Regular.ttf

licence: >-
  The wording, rulings, fighters and art of this edition are copyright 2026 the Boutbook developers,
  under the MIT licence (https://opensource.org/license/mit). The mechanics are weemadando's, and
  that licence grants nothing on the designer's behalf.
