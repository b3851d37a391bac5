# The book, the cards, the sheets and the commentary name every stat and action through `labels`.
labels:
  center: Centre
  lifted: Aloft
  thrown: Down

# The setting. Nothing else in the chapters speaks of sumo, so a variant can move the game elsewhere.
setting:
  several: rikishi
  ring: dohyō
  floor: clay
  boundary: straw
  red_end: west
  blue_end: east
  tournament: basho
  teacher: stablemaster
  hold: belt
  handle: mawashi
  height_does: gives reach
  size: size
  nimble: small
  mighty: big

flavour:
  welcome: The clay has been swept, and the banners are up along the river. The tournament begins today.
  you: a sumo wrestler. Across the ring your rival crouches, and watches you.
  manners: Bow before the bout, and bow after it. Whether you have won or lost, let your face not say which.
  line_up: The ring-entering
  clash: Rise together
  names: Mountains, seas, birds and weather all make good ring names.
  whole_bout: Final day
  beyond: >-
    The designer also suggests that these rules, with new names for the stats and actions, would
    serve for any brawl. Agree on such things before the salt is thrown.
  aside:
    title: Calling the names
    text: A bar over a vowel makes it long. Hold the first sound of Ōkujira for two beats.
  tournament_named: the basho

# Each chapter's opening line and picture, and the quotation at its end.
chapters:
  ring:
    intro: A circle of straw, and room in it for one.
    quote: The ring is small so that nobody need wonder where the answer is.
    by: Yūnagi
    face: art/portraits/yunagi.svg
  bout:
    intro: Two breaths become one, and it has begun.
    art: art/portraits/mogyumaru.svg
  footwork:
    intro: The willow is not where the wind expects.
    art: art/portraits/kotsubame.svg
    quote: I point my fan at whoever is left. It is not always the one who charged.
    by: The referee
    face: art/portraits/referee.svg
  grips:
    intro: Who holds the silk holds the bout.
    art: art/portraits/iwagame.svg
    quote: I was carried out once. The view was wonderful.
    by: Fūrinmaru
    face: art/portraits/furinmaru.svg
  making:
    intro: First the body, and then the name.
    art: art/portraits/akakaede.svg
    quote: I give them a name on the first day, a size too large. They grow into it.
    by: The stablemaster
    face: art/portraits/stablemaster.svg
  whole_bout:
    intro: One whole bout, from the salt to the bow.
    art: art/portraits/okujira.svg
  tournament:
    intro: One bout may be luck. A tournament is character.
    art: art/portraits/shirasagi.svg
  simulator:
    intro: Thousands of bouts, and the clay never needed sweeping.
    art: art/portraits/referee.svg
  summary:
    intro: All that you need, once the salt is thrown.

in: {center: in the centre, sides: on the sides, edge: on the edge, out: out of the ring}
to: {center: to the centre, sides: to the sides, edge: to the edge, out: out of the ring}

# What a success does: by an action's effect, or by its name if it has no row.
results:
  shove: Drive them back a zone.
  carry: Drive them back, aloft. Keep your grip. They lose theirs, and any action to come.
  throw: You win the bout.
  sidestep: If behind, exchange zones. If level, drive them back. If ahead, be driven back.
  grab: You have a grip, unless their {{ label("push") }} or {{ label("strike") }} succeeds.

book:
  side: From the {{ word("setting.red_end" if side == "red" else "setting.blue_end") }} · {{ side }}
  key:
    numbers: "**Rules are numbered** by chapter, so that the judges can cite one."
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Dela Gothic One, Source Serif, Source Sans and Fira
    Sans Condensed, under the SIL Open Font License.

parts:
  roster:
    name: Ready-made {{ word("setting.several") }}
    print: Two for a bout, or all {{ roster()|length }} for a tournament.
  map:
    name: '{{ word("setting.ring")|capitalize }} and chart'
    print: One {{ word("setting.ring") }}, and a chart for each tournament.
  cards:
    print: >-
      Each hand, and the reference cards, on both sides of one sheet.
    stock: Thick card

guide:
  also: >-
    One D{{ rules.die }} for each player, a pencil, scissors or a knife, and glue. For a first bout,
    print the {{ word("setting.ring") }}, both hands of cards, the tokens and two ready-made {{ word("setting.several") }}.
