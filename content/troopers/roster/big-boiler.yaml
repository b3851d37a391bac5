name: Big Boiler
short_name: Boiler
tagline: Turns into a steam train. Slow to start, and worse at stopping.
stamina: 7
attack_die: 6
defend_die: 4
