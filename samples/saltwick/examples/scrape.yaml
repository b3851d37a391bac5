title: A near thing
fighters: {you: oona}
shows:
  - event: result
    where: band == "scrape"
choices:
  you: [explore]
dice:
  you: [4, 1]
