noun: brawler

# The engine knows a stat by its key. Pages, messages and brawlers' own files go by its label.
fields:
  height: {label: Speed}
  bulk: {label: Toughness}

random:
  text:
    name: ["{nickname} {given}", "{given} the {trade}", "{nickname} {given} the {trade}"]
    short_name: ["{given}"]
    tagline: ["Came in for {errand}, and {habit}."]
  words:
    quality: null
    thing: null
    saying: null
    nickname: [Big, Little, Lucky, Gentle, Honest, Salty, Rusty, Whistling, Thirsty, Two-Pint, Lefty,
      Sleepy, Smiling, Dusty, Fancy, Roaring, Quiet, Uncle, Auntie, Barefoot, Midnight, Tuesday,
      Copper, Pickled, Slippery, Stormy, Peppery, Dainty, Bristly, Bashful]
    given: [Alf, Bess, Cal, Dot, Eli, Flo, Gil, Hattie, Ike, Jo, Kit, Lou, Mags, Ned, Olive, Peg,
      Quill, Ros, Sal, Tib, Una, Vic, Wilf, Yara, Zeb, Bruno, Cleo, Dara, Emeka, Fitz, Greta, Hugo,
      Inez, Jun, Kofi, Lotte, Milo, Nell, Otto, Priya]
    trade: [Cooper, Tanner, Bosun, Drover, Baker, Sweep, Tinker, Miller, Stoker, Carter, Docker,
      Poacher, Tailor, Ferryman, Thatcher, Barber, Juggler, Mason, Pedlar, Bellringer]
    errand: [a quiet half, the pie, directions, a sit-down, the darts, a lost hat, the singing,
      a warm by the fire]
    habit:
      - has not been home since
      - took the door off on the way
      - would like a word about that stool
      - heard what you said
      - is still waiting for the change
      - never spills a drop
      - has already paid for the window
      - is barred from everywhere else
