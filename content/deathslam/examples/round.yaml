title: One quick round
fighters: {red: rustjaw, blue: granite-gran}
shows:
  - event: initiative
    where: stamina and high.seat == 'red' and high.terms|length == 1 and low.terms|length == 1
  - event: attack
    where: side == 'red' and outcome == 'hit' and not now.attacker and was.round == 2
start:
  round: 1
  blue.square: c3
  blue.manager_square: c5
choices:
  red: [strike]
dice:
  red: [2, 5]
  blue: [1]
