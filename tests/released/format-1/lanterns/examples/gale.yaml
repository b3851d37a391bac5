format: 1
title: A gale
fighters: {red: ada, blue: bo}
shows:
  - {choice: blow, seat: red}
  - {event: force, where: band == "gale"}
start: {blue.flame: 5}
choices: {red: [blow]}
dice: {red: [4, 5], blue: [2]}
expect: {blue.flame: 3}
