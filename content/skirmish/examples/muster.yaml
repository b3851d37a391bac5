title: The muster
fighters:
  red: sergeant-kettle
  red2: joan-barleycorn
  red3: pip-goosegirl
  red4: brother-bullock
  blue: dame-ysolt
  blue2: tam-foxglove
  blue3: widow-nettle
  blue4: old-mossback
options: {initiative: side}
shows:
  - event: side-initiative
    where: was.round == 0
dice:
  red: [6]
  blue: [5]
