format: 1
title: Ox against Elk
game: ../tug
options:
  slope: 2
fighters:
  red:
    name: Ox
    brawn: 2
    style: 1
  blue:
    name: Elk
    brawn: 1
    style: 2
set:
  die: 8
choices:
  red: [heave, heave]
  blue: [heave, heave]
dice:
  red: [5, 8, 5, 8, 4, 3]
  blue: [4, 6]
expect:
  winner: red
  by: dragged
