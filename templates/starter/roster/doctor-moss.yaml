name: Doctor Moss
short_name: Moss
tagline: Drew the map, and left out the short cut.
grit: 1
pace: 2
wits: 3
