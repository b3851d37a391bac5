name: Count Brownout
short_name: Brownout
tagline: Turns into a bat-winged bomber, and turns off your lights.
stamina: 4
attack_die: 12
defend_die: 12
