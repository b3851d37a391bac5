decks:
  Gusts: null
