decks:
  Quick reference:
    back: {art: art/portraits/landlady.svg}
