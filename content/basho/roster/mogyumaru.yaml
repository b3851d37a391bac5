name: Mōgyūmaru
tagline: The bull knows one road, and it runs through you.
strength: 4
height: 1
bulk: 1
technique: 3
