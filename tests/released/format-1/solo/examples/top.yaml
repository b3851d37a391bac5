title: To the top
fighters: {you: {name: Ivy}}
dice: {you: [3, 1, 4, 3, 2, 5, 6, 4]}
expect: {winner: you, by: climb}
