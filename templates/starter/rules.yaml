# Write each number once, here. The book, the cards, the sheets and the map all read it.
# After a change, `boutbook verify` tells you what it touched.

die: 6

stats:
  points: 6
  min: 1
  max: 3

contest:
  edge: 2           # added when your tactic beats your rival's
  steps: 1          # the winner climbs this far
  surge_margin: 4   # win by this much, and you surge
  surge_steps: 2

summit: 6           # steps from base camp

# A table. A new row is a new line in the book and a new card: give it art/icons/NAME.svg.
tactics:
  climb: {stat: grit, beats: dash, colour: "#86231C"}
  dash: {stat: pace, beats: scout, colour: "#16504A"}
  scout: {stat: wits, beats: climb, colour: "#173B7E"}
