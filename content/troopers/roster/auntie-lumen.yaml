name: Auntie Lumen
short_name: Lumen
tagline: Turns into a lighthouse. She saw that coming a mile off.
defend_die: 12
