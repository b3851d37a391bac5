name: Kotsubame
tagline: Too new for a topknot, and too quick to catch.
strength: 2
height: 2
bulk: 1
technique: 4
