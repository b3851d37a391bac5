zones:
  row: red.bank mud blue.bank
  places: null
