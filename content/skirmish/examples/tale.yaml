title: The toll at the bridge
fighters: {red: joan-barleycorn, red2: pip-goosegirl, blue: old-mossback, blue2: tam-foxglove}
whole: true
shows:
  - event: wound-roll
    where: not stands
  - event: moved
  - event: match-ended
    where: now.round <= 6
choices:
  red: [fight blue2, advance blue fast, fight blue]
  red2: [advance blue fast, fight blue2, advance blue fast, hold, advance blue fast, fight blue,
        fight blue]
  blue: [hold, advance red fast, fight red, fight red, fight red]
  blue2: [advance red fast, fight red]
dice:
  red: [2, 3, 6, 3, 6, 6, 5, 6, 3, 2, 2, 5, 6, 5, 2, 1, 6, 3, 3, 5, 3, 5, 4, 3, 4, 5, 1, 4, 2, 3, 5,
        6, 2, 3, 2, 5, 1, 5, 6, 6, 3, 3, 4, 4, 1, 2, 5, 2, 4, 1, 4, 3, 1, 4, 2, 2, 6, 6, 4, 4, 4]
  red2: [4, 2, 6, 3, 3, 2, 5, 4, 5, 3, 6, 2, 5, 4, 3, 2, 4, 5, 4, 2, 1, 6, 5, 2, 1, 5, 6, 6, 3, 3, 4,
    2, 3, 4, 5, 5, 2, 6, 2, 2, 2, 6, 6, 1, 3]
  blue: [1, 2, 4, 1, 5, 4, 5, 3, 6, 6, 6, 2, 3, 3, 1, 3, 6, 2, 1, 2, 6, 1, 4, 4, 2, 6, 6, 5, 2, 4, 1,
    3, 3, 4, 6, 5, 4, 2, 2, 2, 4, 6, 5, 6, 1, 3, 5, 2, 4, 1, 4, 4, 3, 3, 3, 4, 2, 5, 4, 6, 5]
  blue2: [5, 1, 6, 6, 6, 6, 4, 5, 3, 4, 2, 2, 5, 1, 4, 5, 3, 4, 6, 5, 4, 3, 3, 3, 3, 4, 2, 6, 5, 4,
        1]
