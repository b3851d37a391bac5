title: Foot to the floor
fighters: {red: dez-okoro, blue: niran-sombat}
shows:
  - event: will
    where: >-
      'hard' in high and 'hard' not in low and high.total == low.total + 1 and was.position ==
      'standing' and now.position == 'standing' and was.red.gas > 2 and was.blue.gas > 2 and
      now[low.seat].pool < was[low.seat].pool and now[low.seat].pool and now.minute %
      rules.time.minutes
start:
  minute: 5
  red.gas: 4
  red.pool: 4
  blue.gas: 6
choices:
  red: [stick-and-move]
  blue: [work-the-legs hard]
dice:
  red: [2]
  blue: [3, 4]
