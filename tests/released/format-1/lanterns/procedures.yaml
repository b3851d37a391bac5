sides: [red, blue]
values:
  flame: {start: glow, min: 0, max: glow}
shared:
  wind: 0
turn: [blow, trim]
rounds: 3
procedures:
  blow:
    steps:
      - roll: gust
        dice: rules.dice
        add: {breath: puff}
        against: {dice: 1, faces: 6, add: [rival.wick], subtract: wind}
        ties: fail
        success:
          - {look_up: force, table: rules.gusts, number: gust.margin}
          - {call: gutter, as: rival, with: {amount: force.harm}}
        failure:
          - {change: wind, to: 1}
  trim:
    rule: tend
    when: flame < glow
    steps:
      - {roll: care, dice: 2, faces: 4, reroll: 1, keep: 1, subtract: 1, target: 3, ties: succeed}
      - {roll: sparks, dice: 2, faces: 2, explode: 1, keep_lowest: 2, count: 2}
      - {sum: kindling, add: [sparks, wick], target: rules.target}
      - if: care.success
        then: [{change: flame, by: 1}]
        else: [{change: wind, by: 1}]
      - if: wind > 2
        then: [{end: draw}]
  gutter:
    takes: [amount]
    steps:
      - {change: flame, by: -amount}
      - if: flame == 0
        then: [{end: lose}]
