# For The Duel of Lanterns. Change what you like, and then check it or print it:
#   boutbook check lanterns fighters/written.yaml
#   boutbook sheet lanterns fighters/written.yaml -o sheet.pdf

format: 1
name: Zoë Ash                 # up to 60 characters
short_name: Zoë               # optional; up to 16 characters
tagline: Walks the wall.      # optional; up to 120 characters
# portrait:                   # optional; a picture's file, beside this one
# Exactly 5 points among puff and wick.
puff: 2                       # 1 to 4
wick: 3                       # 1 to 4
luck: 1                       # 0 to 2; 0 by default
oil: olive                    # whale or olive
hooded: true                  # true or false; false by default
charms: [moth, star]          # optional; 0 to 2 of moth, bell and star
pack: [Flint, "Rag, oily"]    # at most 2 items of text; [] by default
helper:                       # optional
  name: Pip                   # up to 20 characters
  # Exactly 3 points among eyes and legs.
  eyes: 2                     # 0 to 3
  legs: 1                     # 0 to 3
