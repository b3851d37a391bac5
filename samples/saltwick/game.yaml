format: 1
title: Saltwick
tagline: One lamp, a drowned salt mine, and a bell worth the walk
edition: First edition
language: en-GB
facts: [One player, "{{ rules.dice }}", Cards and hexes]
credits:
  design: The Boutbook project
  notes: [It was made with no Python and no templates.]
licence: MIT
theme: {ink: "#14282E", accent: "#0B6B70", second: "#F6B73C", third: "#D98C8C", paper: "#F5F0EA"}
# A card's own number, which does not follow rules.lamp.burn.
meant: {cards.csv: [also burn 1]}
