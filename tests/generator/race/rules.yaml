gaits: {hop: 0, skip: 0, jump: 0}
upset: 6
stats: {legs: 1, lungs: 1}
head_start: 0
rounds: 2
cramp_on: 20
