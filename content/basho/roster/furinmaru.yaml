name: Fūrinmaru
tagline: The harder the wind, the sweeter the chime.
strength: 2
height: 1
bulk: 3
technique: 3
