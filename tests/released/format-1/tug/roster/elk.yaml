{name: Elk, brawn: 1, style: 2}
