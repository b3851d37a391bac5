name: Yūnagi
tagline: The evening calm has outlasted every storm.
strength: 1
height: 2
bulk: 4
technique: 2
