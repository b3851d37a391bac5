labels:
  pool: Damage Pool
  hard: Go hard
  set-up: Set up
  hang-on: Hang on
  stand-up: Stand-up
  kick-boxing: Kick-Boxing
  brazilian-jiu-jitsu: Brazilian Jiu-Jitsu
  stick-and-move: Stick and Move
  swing-for-the-fences: Swing for the Fences
  work-the-legs: Work the Legs
  look-for-the-counter: Look for the Counter
  take-a-breather: Take a Breather
  keep-the-pressure-up: Keep the Pressure Up
  knees-to-the-body: Knees to the Body
  work-the-submission: Work the Submission
  lay-and-pray: Lay and Pray
  ground-and-pound: Ground and Pound
  set-up-the-submission: Set Up the Submission
  go-for-the-submission: Go for the Submission
  get-to-the-feet: Get to the Feet

positions:
  standing: {colour: "#9A2F06", where: standing}
  clinch: {colour: "#17696F", where: in the clinch}
  ground: {colour: "#4A5160", where: on the ground}

# What a gameplan does besides damage and drain, by its effect: for the tables, and for its card.
effects:
  takedown:
    brief: To the ground; scramble.
    card: "**Go to the ground.** Roll your Takedowns against their Scrambling. The higher is dominant."
  clinch:
    brief: To the clinch.
    card: "**Go to the clinch.**"
  stand:
    brief: Both stand.
    card: "**You both go back to standing.**"
  dominate:
    brief: You become dominant.
    card: "**You become dominant,** even if they were."
  set-up:
    brief: Set up for next minute.
    card: "**You are set up:** {{ rules.modifiers.set_up|signed }} to will and to your submission attack next minute, unless the round ends."
  submission:
    brief: Submission test.
    card: "**Submission test.** Roll your Submissions against the better of their Submissions and Power. Beat them, and you win."
  breather:
    brief: Regain D{{ rules.breather_die }} gas.
    card: "**Regain D{{ rules.breather_die }} gas.** Your rival takes the minute whoever acts, unless you both rest."

abilities:
  crazy-strong: >-
    {{ rules.crazy_strong.finish|signed }} when you attack in a knockout or submission test.
    {{ rules.crazy_strong.takedown|signed }} to will if either or both of you declare a takedown, to your
    takedown's test, and in any scramble.
  great-counters: >-
    Standing, if your rival acts, and their will or test die is a {{ natural(rules.great_counters.opening) }}, you may
    pay for and test {{ label(rules.great_counters.gameplan) }} before their gameplan lands.
  submission-artist: >-
    {{ rules.submission_artist.bonus|signed }} to a submission attempt's will roll, test and attack. You may
    {{ label(rules.submission_artist.gameplan) }} standing, but if you act and
    they don't tap, you fail and fall, with them dominant.

ability_briefs:
  crazy-strong: >-
    {{ rules.crazy_strong.finish|signed }} to attack in finishing tests; {{ rules.crazy_strong.takedown|signed }} to rolls about takedowns.
  great-counters: Standing, answer their {{ natural(rules.great_counters.opening) }} with {{ label(rules.great_counters.gameplan) }}.
  submission-artist: "{{ rules.submission_artist.bonus|signed }} when you attempt a submission. You can try it standing."

book:
  side: In the {{ side }} corner
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Anton, Source Serif, Source Sans and Fira Sans
    Condensed, under the SIL Open Font License.

sheet:
  kind: "{{ game.short_title }} · Tale of the tape"

parts:
  roster:
    name: Ready-made fighters
    print: Two of the {{ roster()|length }}, to fight tonight.
  map:
    name: Mat and scorecards
    print: One mat, on card. A page of scorecards whenever you run out.
  cards:
    print: >-
      A deck for each player: the two are alike. With no backs, use thick card
      or opaque sleeves. The reference cards need one side only.

guide:
  also: >-
    One D{{ rules.die }} for each player, a pencil, scissors or a knife, and glue. For a first fight, print the mat, a
    scorecard, the tokens, both decks and two ready-made fighters.
