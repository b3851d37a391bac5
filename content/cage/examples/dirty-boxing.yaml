title: Close quarters
fighters: {red: niran-sombat, blue: ines-agulha}
shows:
  - {choice: dirty-boxing, seat: red}
  - {choice: work-the-submission, seat: blue}
  - event: hurt
    where: side == 'blue' and gameplan == 'dirty-boxing' and pool and now.minute % rules.time.minutes
start:
  minute: 1
  position: clinch
  red.gas: 5
  red.pool: 5
  blue.gas: 4
  blue.minutes: 1
choices:
  red: [dirty-boxing]
  blue: [work-the-submission]
dice:
  red: [5, 4]
  blue: [4]
