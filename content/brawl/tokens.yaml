sets:
  Rikishi:
    name: Brawlers
    note: Fold on the dashes and glue. Turn your colour up. Those with no name are for brawlers of your own.
  Round counters:
    note: For the ones and the tens, under the rug.
  Standees:
    note: In place of the brawlers' tokens. Fold at the top, glue, and spread the feet.
