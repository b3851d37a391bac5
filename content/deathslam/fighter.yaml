noun: wrestler
portrait: art/portraits/default-{{ alignment }}.svg

fields:
  alignment: {type: choice, choices: [face, heel]}
  speed: &speed
    type: number
    noun: trait
    min: rules.traits.min
    max: rules.traits.max
    abbreviation: SPD
  strikes: &strikes {<<: *speed, abbreviation: STR}
  slams: &slams {<<: *speed, abbreviation: SLM}
  submissions: &submissions {<<: *speed, abbreviation: SUB}
  aerials: &aerials {<<: *speed, abbreviation: ARL}
  crowd_support: &crowd_support {<<: *speed, abbreviation: CSP}

  finisher:
    type: record
    fields:
      name: {type: text, max: 40}
      move: {type: choice, choices: rules.moves}

  manager:
    type: record
    noun: manager
    optional: true
    fields:
      name: {type: text, max: 40}
      archetype: {type: choice, choices: [hype-man, cheat, medic]}
      speed: *speed
      strikes: *strikes
      slams: *slams
      submissions: *submissions
      aerials: *aerials
      crowd_support: *crowd_support
    pools:
      traits:
        points: rules.traits.manager_points
        fields: &traits [speed, strikes, slams, submissions, aerials, crowd_support]

pools:
  traits:
    points: rules.traits.points
    fields: *traits

derived:
  starting_crowd: >-
    rules.crowd.per_point * crowd_support + (rules.crowd.face_bonus if alignment == "face" else 0)
  manager_crowd: rules.crowd.per_point * manager.crowd_support if manager else none

checks:
  - holds: not (alignment == "face" and manager and manager.archetype == "cheat")
    field: manager.archetype
    warning: true
    message: a Cheat only rerolls Dirty Tactics, which a Face can't use

random:
  text:
    name:
      - "{title} {mutant}"
      - "{alignment} {mutant}"
      - "The {taint} {mutant}"
      - "{mutant} {surname}"
    short_name: ["{mutant}"]
    tagline: ["{origin}, and {habit}."]
    finisher.name:
      - "The {mutant} {finisher.move}"
      - "{doom} {finisher.move}"
      - "The {taint} {finisher.move}"
    manager.name: ["{manager_title} {manager_name}"]
  words:
    title: [Admiral, Archduke, Auntie, Big, Captain, Chef, Countess, Cousin, Deacon, Doctor, Duchess,
      El Gran, Emperor, Farmer, Judge, Lady, Little, Mayor, Mega, Professor, Sergeant, Sheriff]
    alignment.face: [Brave, Friendly, Gentle, Golden, Good Old, Honest, Hometown, Lucky, Sunny]
    alignment.heel: [Beastly, Crooked, Dastardly, Filthy, Foul, Rotten, Sneaky, Spiteful, Vile]
    taint: [Atomic, Bionic, Boiling, Bottomless, Electric, Fermented, Fossil, Glowing, Inside-Out,
      Leaking, Magnetic, Masked, Molten, Prehistoric, Reheated, Three-Armed, Toxic, Two-Headed,
      Undead, Unlicensed]
    mutant: [Anglerfish, Armadillo, Axolotl, Barnacle, Blobfish, Bog, Buzzard, Cactus, Centipede,
      Cockroach, Compost, Crawdad, Dumpster, Earwig, Fatberg, Forklift, Fungus, Gargoyle, Gator,
      Gristle, Hagfish, Hornet, Isotope, Jackal, Kraken, Lamprey, Landfill, Lobster, Maggot,
      Mammoth, Mantis, Meatloaf, Mildew, Newt, Piranha, Porcupine, Possum, Scorpion, Sludge, Slug,
      Smog, Squid, Tapeworm, Tardigrade, Toad, Trilobite, Tumbleweed, Walrus, Warthog, Weevil]
    surname: [Deluxe, Fantastico, Junior, Magnifico, Maximus, McMayhem, Prime, Royale, Supreme,
      the Third, Unchained, von Doomsday]
    origin:
      - Crawled out of the cooling pond
      - Was grown in a lunchbox
      - Fell in the vat twice
      - Was banned from three wastelands
      - Hatched under the ring
      - Escaped from the lab on a day pass
      - Was raised by vending machines
      - Thawed out last Tuesday
      - Came up through the plughole
      - Was bitten by a radioactive referee
      - Ate the last champion
      - Was stitched together from runners-up
      - Drank from the wrong tap
      - Was buried with full honours
    habit:
      - still glows when flattered
      - has elbows to spare
      - would like a word with your spine
      - never forgets to call home
      - signs autographs in slime
      - is not done growing
      - wants that belt for a collar
      - has never read a rule
      - does it all for the children
      - came back for seconds
      - is best enjoyed from row twelve
      - blames the parents
    doom: [Bin Day, Closing Time, Doomsday, Fallout, Farewell, Graveyard, Ground Zero, Half-Life,
      Last Chance, Meltdown, Midnight, No Refunds, Sewer, Sweet Dreams, Tax Return, Wasteland]
    finisher.move: [Encore, Express, Finale, Special, Surprise]  # until a move is chosen
    finisher.move.strike: [Chop, Clothesline, Elbow, Haymaker, Headbutt, Lariat, Slap, Wallop]
    finisher.move.slam: [Backbreaker, Bomb, Buster, Driver, Dump, Piledriver, Slam, Suplex]
    finisher.move.submission: [Clutch, Crab, Cuddle, Knot, Lock, Pretzel, Squeeze, Stretch]
    finisher.move.aerial: [Bellyflop, Cannonball, Dive, Meteor, Moonsault, Plunge, Splash, Swoop]
    manager_title: [Boss, Coach, Colonel, Dame, Diamond, Doc, Grandma, Madame, Mister, Nurse,
      Reverend, Slick, Two-Tongues, Uncle]
    manager_name: [Backhander, Bunsen, Cashbox, Formaldehyde, Geiger, Grease, Leech, Loophole,
      Megaphone, Kickback, Percent, Ringworm, Sequins, Smallprint, Snakeoil, Stitches, Tonsils]
