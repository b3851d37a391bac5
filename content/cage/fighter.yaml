noun: fighter
portrait: art/portraits/default.svg

fields:
  power: &stat
    type: number
    noun: stat
    min: rules.creation.stats.min
    max: rules.creation.stats.max
    abbreviation: POW
  finesse: {<<: *stat, abbreviation: FIN}
  conditioning: {<<: *stat, abbreviation: CON}
  heart: {<<: *stat, abbreviation: HRT}

  striking: &skill
    type: number
    noun: skill
    min: rules.creation.skills.min
    max: rules.creation.skills.max
    abbreviation: STR
  counters: {<<: *skill, abbreviation: CTR}
  clinch: {<<: *skill, abbreviation: CLN}
  takedowns: {<<: *skill, abbreviation: TKD}
  submissions: {<<: *skill, abbreviation: SUB}
  scrambling: {<<: *skill, abbreviation: SCR}

  # `training`, below, reads just this many.
  backgrounds:
    type: list
    choices: rules.backgrounds
    min: rules.creation.backgrounds
    max: rules.creation.backgrounds
  ability: {type: choice, choices: [crazy-strong, great-counters, submission-artist], optional: true}

pools:
  stats:
    points: rules.creation.stats.points
    fields: [power, finesse, conditioning, heart]
  skills:
    points: rules.creation.skills.points
    fields: [striking, counters, clinch, takedowns, submissions, scrambling]

derived:
  gas_tank: conditioning + heart
  damage_pool: power + heart
  # What each background adds.
  training: backgrounds|rows_of(rules.backgrounds)
  # Each skill, with the backgrounds added in.
  trained: >-
    {
    "striking": striking + training|map(attribute="striking", default=0)|sum,
    "counters": counters + training|map(attribute="counters", default=0)|sum,
    "clinch": clinch + training|map(attribute="clinch", default=0)|sum,
    "takedowns": takedowns + training|map(attribute="takedowns", default=0)|sum,
    "submissions": submissions + training|map(attribute="submissions", default=0)|sum,
    "scrambling": scrambling + training|map(attribute="scrambling", default=0)|sum,
    }
  # The highest of each skill's linked stats.
  linked: >-
    {
    "striking": stats|items|selectattr(0, "in", rules.skills.striking.stats)|max(attribute=1)|first,
    "counters": stats|items|selectattr(0, "in", rules.skills.counters.stats)|max(attribute=1)|first,
    "clinch": stats|items|selectattr(0, "in", rules.skills.clinch.stats)|max(attribute=1)|first,
    "takedowns": stats|items|selectattr(0, "in", rules.skills.takedowns.stats)|max(attribute=1)|first,
    "submissions": stats|items|selectattr(0, "in", rules.skills.submissions.stats)|max(attribute=1)|first,
    "scrambling": stats|items|selectattr(0, "in", rules.skills.scrambling.stats)|max(attribute=1)|first,
    }

random:
  text:
    name: ["{first} {last}", "{first} “{nickname}” {last}"]
    short_name: ["{last}"]
    tagline: ["{nickname}. {nickname|2}"]
  words:
    first: [Abeni, Anouk, Bako, Benedikta, Bo, Calla, Cosmo, Dagny, Dmitra, Duke, Efua, Esko, Fen,
      Fitz, Gaspar, Gudrun, Hana, Hollis, Ignacio, Ilka, Jabu, Jolene, Kaito, Kesia, Lazlo, Lupe,
      Mack, Mireille, Nkechi, Noor, Odalys, Osk, Paloma, Pita, Quincy, Rasheeda, Roscoe, Sanna,
      Sione, Teodor, Thandi, Ulla, Uzo, Vesna, Vito, Wanda, Xiomara, Yusra, Zeke, Zofia]
    last: [Anvilov, Backhander, Bellringer, Bigorna, Bruisewell, Buckleknee, Cabezazo, Canvasback,
      Chinwag, Clinchley, Clobber, Codazo, Cornerstone, Cudgell, Dropwell, Eisenfuss, Elbowitz,
      Fairclout, Flatiron, Gumshield, Guardapasso, Hardknock, Haymaker, Hookway, Ironside-Out,
      Jabbington, Kneebone, Knuckleby, Kopfnuss, Larrup, Lockjaw, Longreach, Marretada, Matburn,
      Nosegay, Overhand, Pancada, Pummell, Ribsworth, Rodillazo, Schiaffo, Shinbarker, Slugworthy,
      Southpaw, Sprawlings, Tapwell, Thumpson, Uppercutt, Van Wallop, Windmiller]
    # Each nickname, and the reason for it.
    nickname:
      - The Dentist|Walk-ins welcome.
      - The Librarian|It goes very quiet afterwards.
      - The Plumber|You will tap.
      - The Florist|Handles all the arrangements.
      - The Accountant|Has you down as a write-off.
      - The Babysitter|Everyone is asleep by nine.
      - The Postie|Delivers twice a round.
      - The Decorator|Leaves a little of you on every wall.
      - The Locksmith|Elbows and ankles a speciality.
      - The Bailiff|Has come about the belt.
      - The Optician|Better with the left, or with the right?
      - The Baker|Folds you twice, and leaves you to rest.
      - The Travel Agent|You are going somewhere flat.
      - The Night Bus|Nothing for ages, and then three at once.
      - The Small Print|You agreed to this.
      - Monday Morning|Comes round sooner than you think.
      - Flat Pack|Takes you apart with one small tool.
      - Spin Cycle|You come out damp and a size smaller.
      - Wet Cement|Fine at first.
      - Low Ceiling|Mind your head.
      - Roadworks|Expect delays.
      - Snooze Button|Nine more minutes on the floor.
      - Second Helpings|Insists.
      - Black Ice|You never see it, and then you see the lights.
      - Hold Music|Your tap is important to us.
      - Lost Property|Still has somebody's gumshield.
      - The Gardener|Plants you, and waits.
      - The Archaeologist|Finds bones that you never knew about.
