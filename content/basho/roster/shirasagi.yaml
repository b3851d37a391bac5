name: Shirasagi
tagline: The white heron stands still, and then reaches.
strength: 2
height: 4
bulk: 1
technique: 2
