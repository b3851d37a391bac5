title: A sit-down
fighters: {you: pim}
shows:
  - event: result
    where: band == "botch"
  - choice: rest
choices:
  you: [explore, rest]
dice:
  you: [1, 1]
