{name: Bo, puff: 1, wick: 4, oil: olive, hooded: true}
