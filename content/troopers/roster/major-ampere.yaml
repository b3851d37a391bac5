name: Major Ampere
short_name: Ampere
tagline: Turns into a fire engine, and never leaves a kitten behind.
