{name: Ox, brawn: 2, style: 1}
