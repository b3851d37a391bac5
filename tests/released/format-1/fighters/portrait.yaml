format: 1
keepers:
  - {name: Dot, puff: 1, wick: 4, oil: whale, portrait: dot.svg}
