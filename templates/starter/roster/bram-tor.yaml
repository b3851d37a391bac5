name: Bram Tor
short_name: Bram
tagline: Has never gone round anything.
grit: 3
pace: 1
wits: 2
