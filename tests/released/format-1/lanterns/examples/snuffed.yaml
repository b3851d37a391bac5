title: Snuffed out
fighters:
  red: ada
  blue: {name: Cy, puff: 4, wick: 1, oil: olive}
whole: true
choices: {red: [blow, blow], blue: [trim]}
dice: {red: [6, 6, 5, 5], blue: [1, 2, 3, 1, 1, 1]}
expect: {winner: red, by: gutter}
