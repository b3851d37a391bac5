name: Ōkujira
tagline: The great whale does not hurry, and is never late.
strength: 2
height: 2
bulk: 4
technique: 1
