title: Who stirs first?
fighters: {red: sergeant-kettle, red2: joan-barleycorn, blue: tam-foxglove}
shows:
  - event: tied
    where: was.round == 0 and seats|length == 2
dice:
  red: [6, 5, 3, 1]
  red2: [2, 5]
  blue: [5, 3, 6, 6]
