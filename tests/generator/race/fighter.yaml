fields:
  legs: {type: number, min: 0, max: 6}
  lungs: {type: number, min: 0, max: 6}
pools:
  body: {points: 6, fields: [legs, lungs]}
