Basho: null
Dohyō: null
Mawashi: null
Rikishi: null

Brawler: Anybody who steps on the rug.
Lock-in: A tournament.
Rug: The ring, which ends at its fringe.
Scruff: The collar.
