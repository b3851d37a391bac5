noun: rikishi
portrait: art/portraits/default.svg

fields:
  strength: &stat
    type: number
    noun: stat
    min: rules.stats.min
    max: rules.stats.max
  height: *stat
  bulk: *stat
  technique: *stat

pools:
  stats:
    points: rules.stats.points
    fields: [strength, height, bulk, technique]

derived:
  outweighed_by: rules.stats.outweighed_ratio * bulk

random:
  rolls:
    stats: {die: rules.die, faces: rules.rolled.faces}
  text:
    name: ["{quality}{thing}", "{quality}{thing}", "{quality}{thing}maru"]
    tagline: ["The {quality|2} {thing|2} {saying}."]
  # Each half of a ring name, and what it means.
  words:
    quality: [Aka|red, Ao|blue, Kuro|black, Shiro|white, Gin|silver, Kogane|golden, Midori|green,
      Momo|peach, Haru|spring, Natsu|summer, Aki|autumn, Fuyu|winter, Yuki|snow, Ame|rain,
      Kiri|mist, Kumo|cloud, Kaze|wind, Arashi|storm, Ikazuchi|thunder, Niji|rainbow, Tsuki|moon,
      Hoshi|star, Yoru|night, Yama|mountain, Umi|sea, Kawa|river, Tani|valley, Mori|forest,
      Shima|island, Numa|marsh, Hama|beach, Taki|waterfall, Ishi|stone, Tetsu|iron, Suna|sand,
      Doro|mud, Take|bamboo, Matsu|pine, Ume|plum, Hana|flower, Nemuri|sleeping, Warai|laughing,
      Odori|dancing, Tobi|flying, Abare|rampaging, Hayate|gale, Fuku|lucky, Mame|pocket-sized]
    thing: [tanuki|raccoon dog, kuma|bear, ushi|ox, inoshishi|boar, kaeru|frog, namazu|catfish,
      fugu|pufferfish, tako|octopus, kani|crab, unagi|eel, maguro|tuna, kurage|jellyfish,
      ebi|prawn, hamaguri|clam, azarashi|seal, rakko|sea otter, kaba|hippo, mogura|mole,
      usagi|rabbit, neko|cat, saru|monkey, kitsune|fox, itachi|weasel, risu|squirrel, yagi|goat,
      hitsuji|sheep, fukurō|owl, karasu|crow, suzume|sparrow, kamome|gull, ahiru|duck, uzura|quail,
      hotaru|firefly, tonbo|dragonfly, semi|cicada, kappa|river imp, daikon|radish,
      kabocha|pumpkin, nasu|aubergine, kinoko|mushroom, kuri|chestnut, donguri|acorn,
      mochi|rice cake, dango|dumpling, nabe|stewpot, yakan|kettle, taiko|drum, chōchin|lantern]
    saying:
      - bows low, to see where your feet are
      - has never been moved, except by poetry
      - throws more salt than the sea can spare
      - eats first, and then eats again
      - fell seven times, and landed on somebody each time
      - does not go round things
      - is patient, but lunch is at noon
      - leaves the ring last, and switches off the lamps
      - has sat on better wrestlers than you
      - apologises to the front row in advance
      - was asked to step aside once, and is still considering it
      - makes no sound, though the floor does
      - knows all the techniques, and uses one
      - arrives like the dawn, slowly and everywhere
      - is small only from a long way off
      - dreams of nothing, and wakes refreshed
      - has a belt that nobody has yet reached round
      - will show you the way out
      - stamps once, and the plums fall in the next village
      - seeks harmony, and will push until it is found
