title: a path that only grazes an enemy's reach goes on
game: skirmish
fighters:
  red: {name: Alder, combat: 1, toughness: 4, helmet: true}
  blue: {name: Bryn, combat: 1, toughness: 4, helmet: true}
start: {round: 1, order: [red], blue.x: 15, blue.y: 7}
choices: {red: [move 0 normal]}
dice: {red: [4, 4]}
expect: {red.x: 12, red.y: 11}
---
title: a base that touches the edge may move along it
game: skirmish
fighters:
  red: {name: Alder, combat: 1, toughness: 4}
  blue: {name: Bryn, combat: 1, toughness: 4}
start: {round: 1, order: [red], red.y: 0.5}
choices: {red: [move 270 sneaky]}
dice: {red: [5]}
expect: {red.x: 7, red.y: 0.5}
---
title: hits take a move down to nothing, and no lower
game: skirmish
fighters:
  red: {name: Alder, combat: 1, toughness: 12}
  blue: {name: Bryn, combat: 1, toughness: 4}
start: {round: 1, order: [red], red.hits: 8}
choices: {red: [move 90 sneaky]}
dice: {red: [1]}
expect: {red.x: 12, red.y: 3, red.heading: 90}
---
title: six a side take their places, and act in number order
game: skirmish
options: {initiative: side}
fighters:
  {red: &one {name: Alder, combat: 1, toughness: 1}, red2: *one, red3: *one, red4: *one, red5: *one,
   red6: *one, blue: *one, blue2: *one, blue3: *one, blue4: *one, blue5: *one, blue6: *one}
dice: {red: [3, 2], blue: [3, 5]}
expect:
  order: [blue, blue2, blue3, blue4, blue5, blue6, red, red2, red3, red4, red5, red6]
  red5.x: 6
  red6.x: 21
  red6.y: 3
  blue4.x: 18
  blue6.y: 21
