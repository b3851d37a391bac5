noun: figure
portrait: art/portraits/default-{{ "helmet" if helmet else "hood" }}.svg

fields:
  combat: {type: number, min: rules.stats.combat.min, max: rules.stats.combat.max}
  toughness: {type: number, min: rules.stats.toughness.min, max: rules.stats.toughness.max}
  skill: {type: choice, choices: rules.skills, default: trained}
  weapon: {type: choice, choices: rules.weapons, default: hand}
  weapon_skill:
    type: number
    min: rules.stats.weapon_skill.min
    max: rules.stats.weapon_skill.max
    default: 0
  armour: {type: choice, choices: rules.armours, default: none}
  shield: {type: flag, default: false}
  helmet: {type: flag, default: false}
  movement:
    type: number
    min: rules.stats.movement.min
    max: rules.stats.movement.max
    default: 4
  initiative:
    type: number
    min: rules.stats.initiative.min
    max: rules.stats.initiative.max
    default: 0
  arms: {type: text, max: 30, optional: true, label: Weapon's name}

derived:
  weapon_dice: rules.weapons[weapon].dice
  attack_dice: combat + weapon_dice + weapon_skill
  hit_on: rules.skills[skill].hit_on
  save_on: rules.armours[armour].save_on
  shield_dice: rules.shield.dice if shield else 0

checks:
  - holds: rules.weapons[weapon].shield or not shield
    field: shield
    message: this weapon takes both hands, so there is none left for a shield

team:
  noun: warband
  size: rules.table.places | length
  ready_made:
    The Village: [sergeant-kettle, joan-barleycorn, pip-goosegirl, brother-bullock]
    The Wildwood: [dame-ysolt, tam-foxglove, widow-nettle, old-mossback]

random:
  # With no points to spend, these keep chance from making a giant or a doormat.
  numbers:
    combat: [3, 4, 4, 5, 5, 6, 6, 7]
    toughness: [3, 4, 5, 5, 6, 6, 7, 8]
    weapon_skill: [0, 0, 0, 1, 1, 2]
    movement: [3, 4, 4, 4, 5, 6]
    initiative: [-1, 0, 0, 0, 1]
  text:
    name:
      - "{first} {surname}"
      - "{first} the {epithet}"
      - "{first} of {place}"
      - "{standing} {surname}"
    short_name: ["{first}", "{surname}"]
    tagline: ["{deed}. {remark}."]
    arms: ["{weapon}"]
  words:
    first: [Agnes, Aldous, Alys, Barnaby, Bess, Cecily, Clem, Cuthbert, Dickon, Dorcas, Edith, Egbert,
      Elspeth, Gamel, Gib, Godwin, Griselda, Hawise, Hob, Hodge, Ibbot, Jankin, Jennet, Kit, Lettice,
      Mabel, Malkin, Marjory, Maud, Ned, Nib, Odo, Osbert, Parnell, Perkin, Rafe, Sib, Tib, Wat, Wilmot]
    surname: [Applejohn, Bindweed, Bogbean, Bramblehock, Burdock, Chilblain, Clodhopper, Cowslip,
      Crabapple, Dewlap, Dunnock, Eelpie, Fleabane, Gallowglass, Goosegrass, Haywain, Hedgepig,
      Henbane, Ladysmock, Mangelwurzel, Millrace, Mugwort, Pennyroyal, Pottage, Puddock, Ragwort,
      Smallbeer, Sneezewort, Stinkhorn, Tadpole, Thistledown, Toadflax, Turniptop, Woodlouse]
    epithet: [Adequate, Bee-Stung, Belated, Damp, Eel-Catcher, Elder, Half-Drowned, Hedge-Born,
      Ill-Advised, Louder, Mole-Catcher, Much-Mended, Nearly Bold, Overdressed, Pardoned, Peckish,
      Twice-Buried, Uninvited, Unwashed, Well-Meaning]
    place: [Crow Bottom, Dismal Ford, Great Sulking, Hag's Elbow, Little Grudge, Long Drizzle,
      Much Muttering, Nether Puddle, No Fixed Parish, the Far Ditch, the Wrong Mill, Upper Midden]
    standing: [Beadle, Cousin, Dame, Friar, Gaffer, Gammer, Goodwife, Mother, Old, Parson, Reeve,
      Sexton, Squire, Young]
    deed:
      - Beat the Devil at skittles
      - Was stolen by the fairies, and promptly returned
      - Pulled a sword from a stone wall
      - Once bit a wolf
      - Sold the same cow at five fairs
      - Slept through the siege
      - Wrestled the miller for a bet
      - Went to seek a fortune, and got as far as the inn
      - Spent a year as a toad
      - Fished the moon out of the pond
      - Answered the troll's riddle with a brick
      - Was granted three wishes, and chose pies
      - Held the ford for a whole afternoon
      - Rang the church bell from the inside
    remark:
      - Does not like to talk about it
      - Will tell you about it
      - The ballad leaves out the best part
      - Has not been the same since
      - The parish is still paying
      - Would do it again
      - There were no witnesses
      - Mother was not impressed
      - It runs in the family
      - Blames the cider
    weapon.unarmed: [Bare knuckles, A hard forehead, Both elbows, Wooden clogs, A milking grip]
    weapon.light: [Cheese knife, Darning needle, Soup ladle, Toasting fork, Eel spike, Stale loaf]
    weapon.hand: [Blackthorn cudgel, Borrowed sword, Frying pan, Hedging hook, Mutton bone, Wood axe]
    weapon.great: [Barn door bar, Bell clapper, Half a maypole, Hay fork, Punt pole, Threshing flail]
