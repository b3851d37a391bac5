title: Quiet feet
fighters: {red: tam-foxglove, blue: sergeant-kettle}
options: {movement: stat}
shows:
  - event: moved
    where: seat == 'red' and pace == 'sneaky' and not met and not stop
start:
  round: 1
  order: [red, blue]
choices:
  red: [move 330 sneaky]
dice:
  red: [2]
