die: 6
rope: 2
handful: 2
limit: {rounds: 3}
grips: {heave: 1, hold: 0}
