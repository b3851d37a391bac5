name: Akakaede
tagline: The red maple came far to put down roots.
strength: 3
height: 1
bulk: 2
technique: 3
