# A game needs only this file and a chapter. If you delete another, `boutbook check` lists
# whatever still refers to it.
format: 1
title: My Game
tagline: Two explorers, one summit, and room for one flag
edition: First edition
language: en-GB

# The badges on the cover. Text in double braces is worked out: this reads `die` from rules.yaml.
facts: [Two players, "One D{{ rules.die }} each", Secret tactics]

credits:
  # design: Your name
  notes: [This game began as Boutbook's starter.]   # thank your playtesters here

# What people may do with your game. `boutbook release` needs it.
# licence: All rights reserved. Print it for your own use.

# Every page is drawn in these colours, and so is the cover until you add art/cover.svg.
theme:
  ink: "#1D2230"      # text and banners
  accent: "#C2362B"   # headings: keep it dark enough to read on white
  second: "#F2C14E"   # highlights on the ink
  third: "#3E9C8F"
  paper: "#FAF3E3"    # the tint of boxes
