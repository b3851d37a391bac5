sides: [you]
procedures:
  climb:
    steps:
      - roll: grip
        dice: 1
        against: {dice: 2, faces: 4, reroll: 1, explode: 1, keep: 2, count: 3}
        failure: [{end: lose}]
      - roll: reach
        dice: 1
        against: {dice: 2, keep_lowest: 1}
        success: [{end: win}]
