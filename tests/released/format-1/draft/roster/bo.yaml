{name: Bo, puff: 2, wick: 4, oil: seal}
