labels:
  push: Barge
  strike: Wallop
  sidestep: Duck
  grab: Clinch
  lift: Hoist
  flip: Trip
  escape: Squirm

setting:
  several: brawlers
  ring: rug
  floor: floor
  boundary: fringe
  red_end: bar end
  blue_end: door end
  tournament: lock-in
  teacher: landlady
  hold: collar
  handle: scruff
  height_does: lands the blow
  size: own rush
  nimble: crafty
  mighty: burly

flavour:
  welcome: The door is bolted, and the tables are against the wall. Somebody has spilt somebody's pint.
  you: and a regular at the Dented Tankard. Across the rug your rival rolls up a sleeve.
  manners: No bottles, no biting, and mind the cat. Whoever loses buys the next round.
  line_up: The regulars
  clash: Pile in
  names: A trade, a habit or an old injury will each make a good nickname.
  whole_bout: Last orders
  beyond: Agree on such things before the door is bolted, and chalk them up behind the bar.
  aside:
    title: On the slate
    text: Breakages are shared equally, except for the window. Whoever went through it pays.
  tournament_named: a tournament

chapters:
  ring:
    intro: One good rug, and room on it for one.
    quote: I only came in for a sit-down. Nobody has shifted me yet.
    by: Widow Gale
    face: art/portraits/widow-gale.svg
  bout:
    intro: The fiddle stops, and the stools go back.
    art: art/portraits/dutch-mallet.svg
  footwork:
    intro: The best place to be is somewhere else.
    art: art/portraits/pockets.svg
    quote: I have played here for thirty years, and never been where the stool landed.
    by: The fiddler
    face: art/portraits/fiddler.svg
  grips:
    intro: Where the collar goes, the rest must follow.
    art: art/portraits/old-barnacle.svg
    quote: I have been carried out of better places than this.
    by: Brother Bung
    face: art/portraits/brother-bung.svg
  making:
    intro: First the fists, and then the nickname.
    art: art/portraits/anvil-annie.svg
    quote: I never forget a face, even when it has been rearranged.
    by: The landlady
    face: art/portraits/landlady.svg
  whole_bout:
    intro: One whole bout, from the spilt pint to the bell.
    art: art/portraits/big-dumpling.svg
  tournament:
    intro: Nobody goes home until it is settled.
    art: art/portraits/captain-quick.svg
  simulator:
    intro: Thousands of bouts, and not one stool broken.
    art: art/portraits/landlady.svg
  summary:
    intro: All that you need, once the sleeves are up.

sheet:
  kind: Tavern brawler

book:
  key:
    numbers: "**Rules are numbered** by chapter, so that the landlady can cite one."
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Alfa Slab One, Source Serif, Source Sans and Fira
    Sans Condensed, under the SIL Open Font License.
