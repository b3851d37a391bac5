title: Into the mud
options: {slope: 1}
fighters: {red: ox, blue: elk}
start: {blue.rope: 1}
choices: {red: [heave], blue: [hold]}
dice: {red: [3, 6, 1], blue: [5]}
expect: {winner: red, by: dragged}
