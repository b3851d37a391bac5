noun: trooper
portrait: art/portraits/default.svg

# A standard trooper is only a name. Each of these replaces the usual value.
fields:
  stamina:
    type: number
    noun: maximum Stamina
    optional: true
    min: rules.stamina.min
    max: rules.stamina.max
  attack_die: &die
    type: number
    label: Attack die
    noun: die
    optional: true
    min: rules.die.min
    max: rules.die.max
  defend_die: {<<: *die, label: Defend die}

derived:
  max_stamina: stamina or rules.stamina.usual
  custom: true if stamina or attack_die or defend_die else false

random:
  # Dice that people own, and a Stamina that makes a fair duel.
  numbers:
    stamina: [3, 4, 6, 7]
    attack_die: rules.common_dice
    defend_die: rules.common_dice
  text:
    name:
      - "{rank} {front}{back}"
      - "{front}{back} {model}"
      - "{front}{back}"
      - "{rank} {part}"
      - "{part} {model}"
    short_name: ["{front}{back}", "{part}"]
    tagline: ["Turns into {disguise}. {disguise|2}"]
  words:
    rank: [Admiral, Agent, Baron, Brigadier, Cadet, Captain, Chief, Colonel, Commodore, Corporal,
      Doctor, Duchess, General, Grandpa, Little, Marshal, Mighty, Private, Professor, Uncle]
    front: [Amp, Arc, Blitz, Bolt, Buzz, Chrome, Clank, Cog, Crank, Fizz, Flux, Fuse, Giga, Jolt,
      Ohm, Rivet, Spark, Turbo, Volt, Watt]
    back: [basher, biscuit, bonnet, boots, bucket, bumper, chops, clamp, flap, hopper, kettle,
      knuckle, muncher, noodle, socket, spanner, trousers, whisker]
    part: [Alternator, Capacitor, Dipstick, Dongle, Dynamo, Fanbelt, Filament, Flywheel, Gasket,
      Grommet, Hubcap, Kilowatt, Mudguard, Piston, Solenoid, Sprocket, Standby, Widget]
    model: ["3000", Classic, Deluxe, Express, Junior, Lite, Mark Two, Max, Plus, Pro, Ultra, XL]
    # Each disguise, and the catch.
    disguise:
      - a milk float|Justice will be along shortly.
      - a fridge|Keeps cool, and hums when nervous.
      - a printer|Jams at the first sign of danger.
      - a lawnmower|Strikes early on Sunday mornings.
      - an ice-cream van|Has never managed an ambush.
      - a vending machine|Fights only for exact change.
      - a submarine|Was posted a long way inland.
      - a washing machine|Has your other sock.
      - a lift|Will take this to the next level.
      - a cement mixer|Must not be allowed to stop.
      - a tractor|There is a queue behind.
      - a traffic light|Gives one amber warning.
      - a vacuum cleaner|Feared by dogs across the galaxy.
      - a jukebox|Plays nothing but the hits.
      - a dodgem|Has never dodged anything.
      - a smoke alarm|Attacks at three in the morning.
      - a slightly smaller robot|Nobody is fooled.
      - a bin lorry|Cleans up this town on alternate Tuesdays.
      - a satnav|Will make you turn around when possible.
      - a helicopter|Indoors, if startled.
      - a pedalo|Needs two friends to escape.
      - a photocopier|Knows all your moves.
      - a crane|Happy to give you a lift.
      - a shopping trolley|Always pulls to the left.
