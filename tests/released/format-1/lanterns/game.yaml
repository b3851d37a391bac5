format: 1
title: The Duel of Lanterns
short_title: Lanterns
tagline: Keep your flame alight
edition: First edition
language: en-GB
facts: [Two players, "{{ rules.dice }}"]
credits: {design: The Boutbook project, notes: [A sample of every key.]}
licence: MIT
theme:
  ink: "#14282E"
  accent: "#0B6B70"
  second: "#F6B73C"
  third: "#D98C8C"
  paper: "#F5F0EA"
  red: "#C01F3C"
  blue: "#1F4FB4"
  display_font: fonts/Sample.ttf
  text_font: fonts/Sample.ttf
  plain_font: fonts/Sample.ttf
  label_font: fonts/Sample.ttf
  capitals: false
parts: [rulebook, sheet, roster, map, cards, tokens]
