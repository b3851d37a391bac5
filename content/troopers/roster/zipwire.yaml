name: Zipwire
short_name: Zipwire
tagline: Turns into a motorbike. Batteries barely included.
stamina: 3
attack_die: 20
defend_die: 20
