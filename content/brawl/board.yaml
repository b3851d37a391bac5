zones:
  art: art/rug.svg
