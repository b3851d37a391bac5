title: No version, and a changed value
game: ../lanterns
set: {gusts.gale.harm: 4}
fighters: {red: ../fighters/by-hand.yaml, blue: bo}
choices: {red: [blow]}
dice: {red: [6, 6], blue: [1]}
expect: {blue.flame: 2}
---
format: 1
title: A full flame can't be trimmed
game: ../lanterns
fighters: {red: ada, blue: bo}
choices: {red: [trim]}
illegal: trim
