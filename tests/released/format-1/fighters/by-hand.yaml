name: Zoë Ash
short_name: Zoë
tagline: Walks the wall.
Breath: 2
wick: 3
luck: 1
oil: Olive
hooded: yes
charms: [moth, star]
pack: [Flint, "Rag, oily"]
helper: {name: Pip, eyes: 2, legs: 1}
