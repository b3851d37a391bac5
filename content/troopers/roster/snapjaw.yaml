name: Snapjaw
short_name: Snapjaw
tagline: Turns into a digger. Bites first, and asks no questions.
attack_die: 10
defend_die: 6
