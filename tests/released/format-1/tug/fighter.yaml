fields:
  brawn: {type: number, min: 0, max: 3}
  style: {type: number, min: 0, max: 3}
pools:
  body: {points: 3, fields: [brawn, style]}
