# Every word that the shared templates print. A game's own words.yaml replaces any of them.
# words/ has the same keys in other languages.

# The language's habits. These are not Markdown.
grammar:
  # `next` is the word that follows.
  and: and
  or: or
  to: to
  # What `counted` makes of a noun, if it is given no plural.
  plural: "{{ noun }}s"
  # What a term may end in, and still be indexed.
  endings: s
  # What " and ' become, opening and closing.
  quotes: “ ” ‘ ’
  die: D
  # A number after one of these words is not a rule value.
  cited: chapter page rule section version

# What our own keys are called.
keys: {name: Name, short_name: Short name, tagline: Tagline, portrait: Portrait, red: Red, blue: Blue}

book:
  kind: Print and play rulebook
  design: From a design by {{ game.credits.design }}
  contents: Contents
  chapter: Chapter {{ number }}
  page: p.
  example: Example
  quote: “{{ text }}”
  overlay: "**The marked squares are {{ name }}'s.**"
  making: Making {{ name }}
  side: "{{ side }}"
  before: Before
  after: After
  appendices: Reference
  rulings: Rulings
  rulings_lead: >-
    Where the original design is silent or unclear, this edition decides. Each ruling is already
    part of its rule, which is marked †. Here is what we added, and why.
  glossary: Glossary
  index: Index
  credits: Credits
  notes: Notes
  notes_lead: For house rules, rulings of your own, and scores to settle.
  continued: Continued
  colophon: >-
    {% if game.edition %}{{ game.edition }}. {% endif %}Made with Boutbook.{% if not own_type %} Set in Source Serif,
    Source Sans and Fira Sans Condensed, under the SIL Open Font License.{% endif %}
  key:
    title: How to read this book
    order: >-
      **Learning?** Read the chapters in order.
      The {{ "back cover sums" if format == "standard" else "last pages sum" }} them up.
    numbers: "**Rules are numbered** by chapter, so that you can cite one in an argument."
    examples: "**Examples were played** by a program that follows these very rules."
    rulings: "**A dagger** (†) marks a rule that holds a ruling of this edition."

# What a screen reader says in place of a drawing, or of a link's number.
alt:
  diagram: >-
    Diagram. {{ pieces }} {{ areas|join(" ") }}{% if origins %} Before the move: {{ origins|join(" ") }}{% endif %}
  needs: "{{ 'No roll succeeds' if needs > faces else 'Succeeds on %s'|format(needs) }}{{ ' or more' if needs < faces }}"
  ruling: The ruling on {{ rule }}
  defined: "{{ term }}, defined on page {{ first }}"
  used: "{{ term }}, on {{ 'page' if first == last else 'pages %s to'|format(first) }} {{ last }}"

# How each sort of event in procedures is told, wherever a game's narration.yaml doesn't say.
procedures:
  turn:
    heading: "{% if opens_round %}Round {{ round }}{% endif %}"
    say: "{% if chosen %}{{ name(seat) }} chooses **{{ label(action) }}**.{% endif %}"
  roll:
    say: >-
      {{ label(event) }}: {{ name(seat) }} has {% if dice %}{{ working(dice) }}, for {% endif %}{{ working(roll) }}
      {%- if against %}, against {{ working(against) }}{% elif target is not none %}, and needs {{ (target + must_beat)|number }}{% endif %}
      {%- if target is not none %}, and **{{ "succeeds" if success else "fails" }}**{% endif %}.
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
    then: >-
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
      {% if target is not none %}{{ total|number }}
      {% if not (against or must_beat) %}{{ "reaches" if success else "falls short of" }}
      {%- else %}{{ "ties with" if total == target else "beats" if success else "loses to" }}{% endif +%}
      {{ target|number }}, so {{ name(seat) }} **{{ "succeeds" if success else "fails" }}**.{% endif %}
  look-up:
    say: On the {{ label(event) }} table, {{ number|number }} is **{{ label(band) }}**.
  change:
    say: >-
      {% if not shared %}{{ name(seat) }}’s {% endif %}{{ label(event) }}
      {% if after == before %}stays at{% else %}goes from {{ before|number }} to{% endif %} **{{ after|number }}**.
  match-ended:
    say: >-
      **{% if winner == "draw" %}It is a draw{% elif winner == "nobody" %}{{ name(fighters|first) }} has lost
      {%- else %}{{ name(winner) }} wins{% endif %}.**
  set_aside: >-
    {% if rerolled %}Rolled again: {{ rerolled|join(", ") }}.{% endif +%}
    {% if dropped %}Dropped: {{ dropped|join(", ") }}.{% endif %}
  counting: "{{ needs }} or more"
  against: Against
  terms:
    die: roll
    dice: in all
    successes: "{{ 'success' if term.value == 1 else 'successes' }}"
    modifier: modifier

charts:
  won: Won
  drawn: Drawn
  lost: Lost
  interval: "{{ share }}, likely between {{ low }} and {{ high }}"
  simulated: Computer players made these figures, in {{ matches }} matches. People will play differently, and a gap of a few points may be luck.
  rough: Some are rough, from fewer matches than their author asked for.

odds:
  chance: Chance
  average: On average
  result: Result
  nothing: Nothing
  rivals: Rival’s {{ what }}

sheet:
  yes: Yes
  no: No
  kind: "{{ game.short_title }} {{ schema().label }}"
  house_ruled: House ruled
  noun: fighter
  budget: "{{ pool }} {{ spent }} of {{ points }}"
  range: "{{ least|number }} to {{ most|number }}"
  derived: Worked out
  notes: Notes
  share: "Share {{ points|counted('point') }} between {{ among|in_words if among else 'these' }}."
  pick: >-
    {% if most is none %}Choose {{ "any" if not least else least ~ " or more" }}
    {%- elif least == most %}Choose {{ most|spelt }}
    {%- elif not least %}Choose up to {{ most|spelt }}
    {%- else %}Choose {{ least|spelt }} to {{ most|spelt }}{% endif %}
  optional: Optional
  spare: Strike out the boxes that you lack.
  rounded_down: "{{ formula }}, rounded down"
  form:
    more: And also
    worked: For your own sums and marks

cards:
  rule: Rule
  backs: backs (turn on the {{ layout|replace("-", " ") }})
  blank: no backs
  fold: fold on the dashes, glue, and then cut
  # How to print and cut each layout, for the kit's first page.
  layouts:
    long-edge: One copy, on both sides, **flipped on the long edge**.
    short-edge: One copy, on both sides, **flipped on the short edge**.
    fold: One copy, on one side only. **Fold on the dashes** and glue, and cut when it is dry.
    fronts: One copy, on one side only.
  flip: Flip on the **{{ layout|replace("-", " ") }}**.
  from_the_front: Cut from the front.
  bleed: The colour runs {{ bleed|round(1)|number }} mm past each cut.

tokens:
  bleed: Cut just inside the dotted line.
  standees: >-
    **Standees:** fold at the top, glue back to back, and spread the feet.

calibration:
  title: Line up your backs
  note: Printer calibration
  intro: Most printers set the second side a little off. Measure yours once, and Boutbook allows for it.
  alt: Two scales of arrows, with a line on the other side of the sheet for each pair
  x: Left and right
  y: Up and down
  overleaf: Read this sheet from the other side
  print:
    title: Print both sides
    text: >-
      Use one sheet of plain paper, at **actual size**, flipped on the **long edge**. Feed it as you
      will feed your cards.
  hold:
    title: Hold it to the light
    text: Face this side, with a window or a lamp behind it. A line shows through by each pair of arrows.
  read:
    title: Find the best line
    text: >-
      On each scale, one line runs from tip to tip. Its number is your reading, in millimetres. If two
      are as good, take the number between them.
    alt: Three pairs of arrows. The line meets the tips of only the middle pair
    hit: This one
    miss: Not this
  save:
    title: Save both numbers
    text: Keep any minus sign, and leave no space by the comma.
  check:
    title: Check it, if you like
    text: >-
      Run **boutbook calibrate** again, and print it. The cross behind this target should then meet
      all four tips. The scales will read as before. This copy's cross allows for **{{ offset }}**.

map:
  plain: "{{ size }}, {{ grid }} cells of {{ cell }}"
  round: {title: Round, note: "A draw after round {{ last }}.", ones: Ones, tens: Tens}
  tile: >-
    {% if tile.column and tile.row %}Cut off the left and top edges
    {%- elif tile.column %}Cut off the left edge{% elif tile.row %}Cut off the top edge
    {%- else %}Leave this tile whole{% endif %}{{ ", at the crop marks" if tile.column or tile.row }}.
  key:
    title: "{{ tiling.tiles|length }} tiles, {{ tiling.columns }} across and {{ tiling.rows }} down"
    text: >-
      Print the pages that follow at actual size. They overlap by {{ overlap|number }} mm. Lay A1 down
      whole. Cut each of the others along its crop marks, through the middle of the round registration
      marks, and lay it over its neighbours so that the halves meet. Tape as you go, row by row.

ruler:
  alt: A ruler of 10 centimetres and 4 inches
  note: >-
    Centimetres above, inches below. If your own ruler disagrees, print again at actual size (100%).

parts:
  rulebook:
    name: Rulebook
    print: One copy, on both sides if you like. Or read it on a screen{{ ", and print its last page" if summary }}.
    stock: Plain paper
  sheet:
    name: Blank sheet
    print: One for each {{ schema().label }} that you make.
    stock: Plain paper
  roster:
    name: Ready-made sheets
    print: Only those that you will play.
    stock: Plain paper
  map:
    name: Map
    print: One copy.
    stock: Card
  cards:
    name: Cards
    print: One copy, on {{ "both sides" if two_sided else "one side only" }}.
    stock: Card
    cut: >-
      **Cards.** Lay a steel rule between two crop marks, and cut from one to the other. Leave the
      margin whole until the last cut, so that you keep the marks.
  tokens:
    name: Tokens
    print: One copy, on one side only.
    stock: Card
    cut: >-
      **Tokens.** Cut round each shape.{% if folds %} Where two are joined, keep them together: fold on the
      dashes and glue, and the token has a back.{% endif %}
  kit:
    name: Print and play kit

guide:
  title: What to print
  pages: Pages
  part: Part
  print: How many
  stock: On
  scale:
    title: Print at actual size
    text: >-
      This file is for {{ paper }} paper. Choose **Actual size** or **100%**, never "Fit to page",
      so that the pieces fit their places. Print this page first, and check the ruler.
  cutting: How to cut it
  # What the rulebook's row says in the other formats.
  formats:
    booklet: >-
      One copy, on both sides, **flipped on the short edge**. Fold the stack in half, and staple
      the fold: see page 2.
    large-print: One copy, on both sides if you like. Or read the rulebook's own file on a screen.
  binding:
    title: Make the booklet
    note: Print, fold, staple
    print:
      title: Print both sides
      text: >-
        Print **pages {{ first }} to {{ last }}** at actual size, on both sides, **flipped on the
        short edge**. They take {{ sheets|counted("sheet") }}. The pages are in folding order
        already, so leave your printer's own booklet setting off.
    stack:
      title: Check the stack
      text: >-
        Keep the sheets in order, with the covers face down at the bottom. The top sheet now shows
        the middle of the book, **pages {{ sheets * 2 }} and {{ sheets * 2 + 1 }}**. If they are
        upside down to the covers, print again, flipped on the other edge.
    fold:
      title: Fold it in half
      text: >-
        Square up the edges, and fold the left half over the right, so that the front cover is on
        top. Press the crease flat with a ruler.
    staple:
      title: Staple the fold
      text: >-
        Open it at the middle, covers up, and put **two staples** through the crease. If your
        stapler won't reach, open it out, staple into an eraser, and bend the legs flat.
  also_title: You also need
  spacer: This page is blank, so that the cards start on a new sheet.

errata:
  title: Errata
  # The two editions. `since` is the old one's revision or folder.
  old: "{{ old or since }}{% if old and old == new %} ({{ since }}){% endif %}"
  new: "{{ new or 'This edition' }}{% if new and old == new %}, revised{% endif %}"
  intro: What has changed, and what to print again.
  from: If you have
  to: This brings it up to
  key:
    old: Struck words
    gone: have gone.
    new: Underlined words
    come: are new.
  unchanged: Nothing has changed. Play on.
  closing: Keep this with your rulebook.
  was: Was
  now: Now
  none: None
  # Why a sheet is no longer legal. `reason` is in English, and `field` is what it is about, if any.
  why: "{{ reason }}"
  mended: "The new sheet has:"
  cover_and_credits: Cover and credits
  topics:
    values: Values
    rules: Rules
    text: Tables and other text
    rulings: Rulings
    glossary: Glossary
    cards: Cards to reprint
    maps: Maps to reprint
    tokens: Tokens to reprint
    illegal: No longer legal
    sheets: Sheets to reprint
    parts: Changed pages
    examples: Examples
    uncompared: Not compared
  how: {added: New, removed: Removed, reordered: New order, illegal: Illegal}
  notes:
    renumbered: >-
      **Renumbered.** This page uses the new numbers.
      {% for old, new in items %}{{ old }} {{ "are" if "–" in old else "is" }} now {{ new }}{{ "." if loop.last else ";" }} {% endfor %}
    old_numbers: "**Old rule numbers** are on {{ items|in_words }}."
    reprint: >-
      **{{ items|in_words }}** {{ "keep their" if items[1:] else "keeps the same" }} stats, but the
      rules or sums on the sheet have changed.
    parts: "**Pages differ** in: {{ items|in_words }}."
    files: "**Art or styles differ** in: {{ items|in_words }}."
    part: "**Pictures and layout** that couldn't be drawn, in: {{ items|in_words }}."
    file: "**Text** that couldn't be read: {{ items|in_words }}."
    passage: "**Tables or figures** that couldn't be drawn, in {{ items|in_words }}."
    example: >-
      **Examples** that don't play as they were meant to, and are compared only as far as they go:
      {% for item in items %}*{{ item }}*{{ " · " if not loop.last }}{% endfor %}
    fighter: "**Not legal** to begin with, or as rewritten: {{ items|in_words }}."
    sheet: "**Sheets** that couldn't be drawn: {{ items|in_words }}."
    parent: "**Whatever comes from** {{ items|in_words }}."

# A playtest's report. These know the game's `noun`, its number of `sides`, and `test`, which has
# the shape of the JSON. `share` writes a percentage, and `wins` an edge as wins in 100 matches.
playtest:
  title: Playtest
  intro: What computer players made of the game.
  closing: Now try it on people.
  caveat: >-
    Computer players made every figure here. They can't tell what is fun or clear, and people
    will find plans that they miss, so take each finding as something to try at the table.
  scores: >-
    A score is the share of matches won{{ ", with a draw as half a win" if sides == 2 else ", with draws shared out" if sides > 2 }}.
  changed: >-
    Played with {{ changes }}{{ "; " if changes and test.a_side > 1 }}{{ test.a_side ~ " a side" if test.a_side > 1 }}.
  usual_length: "{{ length|counted(unit|lower) }}"
  glance:
    findings: "{{ 'Finding' if test.findings|length == 1 else 'Findings' }}"
    matches: Matches played
    length: Usual length
    drawn: Drawn
  topics:
    found: What they found
    checks: What they looked for
    match_ups: "{{ 'Who beats whom' if sides > 1 else 'Who does best' }}"
    sides: "{{ 'Which side wins' if sides > 1 else 'How often you win' }}"
    endings: How matches end
    length: How long they last
    stats: What one more point buys
    choices: What each choice is worth
    builds: The strongest builds
    rules: Rules that seldom come up
    method: How this was made
  between: "{{ low }} to {{ high }}"
  certainty: The true figure is likely to be from {{ low }} to {{ high }}, on {{ matches|grouped }} matches.
  see: "See for yourself:"
  clear:
    headline: Nothing stood out
    evidence: >-
      In {{ test.matches|grouped }} matches, none of the faults below was both large enough to
      matter and too clear to be luck. A larger sample may show smaller ones.
  # Each knows `name` or `names`, which it is about, its `figure`, `evidence` and `details`.
  findings:
    never-loses:
      headline: "{{ 'An' if noun[:1]|lower in 'aeio' else 'A' }} {{ noun }} who always chooses {{ name }} never loses"
      evidence: >-
        A player who chose {{ name }} at every chance lost none of {{ evidence.matches|grouped }}
        matches{{ ", whichever way its rivals played" if sides > 1 }}.
        {% if details.proved %}Exact odds prove it for {{ details.proved|in_words }}{{ ', against their own like' if sides > 1 }}.{% endif %}
      caption: of matches lost
    dominant-choice:
      headline: Always choosing {{ name }} is as good as any plan
      evidence: >-
        {% if sides > 1 %}A player who chose {{ name }} at every chance scored {{ figure }} against one who never did, and
        {{ share(details.against_sensible.value) }} against a sensible one.{% else %}A player who chose {{ name }} at every chance scored
        {{ figure }}, far more than one who never did.{% endif %} No other way of playing clearly beat it.
      caption: score when always chosen
    side-edge:
      headline: It pays to play {{ name }}
      evidence: With the same fighters taking turns on every side, {{ name }} scored {{ figure }}. Even would be {{ share(1 / sides) }}.
      caption: score of that side
    many-draws:
      headline: Many matches are drawn
      evidence: Sensible players drew {{ figure }} of their matches.{% if names %} The commonest ending of those was {{ name }}.{% endif %}
      caption: of matches drawn
    useless-stat:
      headline: "{% if names[3:] %}{{ names|length|spelt|capitalize }} stats buy{% else %}A point of {{ names|in_words('or') }} buys{% endif %} next to nothing"
      evidence: >-
        One more point of {{ names|in_words("or") }}
        {% if details.changed %}changed the result in {{ "at most " if names[1:] }}{{ share(details.changed) }} of deals of the dice, and made
        a difference of {{ figure }} wins in 100 matches{{ " at best" if names[1:] }}.{% else %}never changed who won.{% endif %}
        {%- if details.used_at_random %} Random players do gain from {{ details.used_at_random|in_words }}, so the sensible ones may just be missing something.{% endif %}
      caption: wins in 100 for a point
    harmful-stat:
      headline: More {{ name }} does harm
      evidence: One more point of {{ name }}, and nothing else changed, made a difference of {{ figure }} wins in 100 matches.
      caption: wins in 100 for a point
    strong-stat:
      headline: "{{ name }} is by far the best buy"
      evidence: >-
        One more point of {{ name }} was worth {{ figure }} wins in 100 matches. A point spent elsewhere in
        {{ details.pool }} was worth {{ wins(details.others) }}, on average.
      caption: wins in 100 for a point
    strong-build:
      headline: A legal build outdoes every {{ noun }} tested
      evidence: >-
        Build {{ name }}, the best that a search found, scored {{ figure }}. The best of the others,
        {{ details.best_entrant }}, scored {{ share(details.entrant_score.value) }}.
      caption: score of the best build
    strong-entrant:
      headline: "{{ name }} is stronger than the rest"
      evidence: "{{ name }} scored {{ figure }}{% if sides > 1 %} against all the others, where even would be {{ share(1 / sides) }}{% else %}, well over the average{% endif %}."
      caption: score overall
    weak-entrant:
      headline: "{{ name }} is weaker than the rest"
      evidence: "{{ name }} scored {{ figure }}{% if sides > 1 %} against all the others, where even would be {{ share(1 / sides) }}{% else %}, well under the average{% endif %}."
      caption: score overall
    poor-choice:
      headline: "{{ names|length|spelt|capitalize ~ ' choices' if names[3:] else name }} {{ 'are' if names[1:] else 'is' }} seldom worth choosing"
      evidence: >-
        Choosing {{ names|in_words("or") }} once made a difference of {{ figure }} wins in 100 matches{{ " at best" if names[1:] }}.
        Sensible players took {{ "at most " if names[1:] }}{{ share(details.taken) }} of their chances to.
      caption: wins in 100 when chosen
    unseen-rule:
      headline: "{{ names|length|spelt|capitalize ~ ' rules' if names[1:] else 'The rule ' ~ name }} never came up"
      evidence: >-
        No match called on {{ names|in_words("or") }}, with sensible players or random ones.
        That may take other fighters or options, or it may never happen.
      caption: of matches
  checks:
    strategies: One choice that, made every time, can't be beaten
    sides: A side that wins more than its share
    draws: Too many draws
    stats: A stat that buys nothing, does harm, or is far the best buy
    builds: A legal build that outdoes all the rest
    entrants: Any {{ noun }} far stronger or weaker than the others
    choices: A choice that is seldom worth making
    rules: A rule that never comes up
  verdict: "{% if numbers %}{{ 'Findings' if numbers[1:] else 'Finding' }} {{ numbers|in_words }}{% else %}None found{% endif %}"
  match_ups:
    lead: >-
      Each square is the score, in percent, of its row against its column, in bold if it is well ahead. A square rests on
      {{ matches|grouped }} matches or so, and luck may move it by {{ (reach * 100)|round|int }} either way.
    alone: The share of matches that each one won, with the range that the true figure is likely to be in.
    overall: Overall
  sides:
    edge: >-
      Playing {{ side }} is worth {{ wins(edge.value) }} wins in 100 matches
      ({{ wins(edge.low) }} to {{ wins(edge.high) }}){{ ", which may be luck" if edge.is_noise }}.
    lead: Sensible players played {{ test.match_ups.matches|grouped }} matches.
    won: Won
    drawn: Drawn
    lost: Lost
  endings:
    lead: The rule that ended each of those matches. The thin line on a bar shows where the true figure is likely to be.
  length:
    lead: >-
      Half were over within {{ length.median|counted(unit|lower) }}. The shortest took {{ length.shortest }},
      the longest {{ length.longest }}, and the average was {{ length.mean|round(1)|number }}.
  stats:
    lead: >-
      Extra wins in 100 matches, over the same {{ noun }} without the point. A range that takes in 0 may be
      luck. Each rests on at least {{ matches|grouped }} matches.
  choices:
    lead: >-
      **Taken** is how often sensible players chose it when they could. **Worth** is what choosing it once adds, in wins in 100
      matches, over choosing by lot. **Always** and **never** are the matches won, drawn and lost, and the score,
      of a player with that habit{{ " against a sensible one" if sides > 1 }}. Luck may move those scores by {{ (reach * 100)|round|int }} either way.
    choice: Choice
    taken: Taken
    worth: Worth
    always: Always
    never: Never
    rare: Too rare to measure
  builds:
    lead: >-
      The best of {{ test.builds.tried|grouped }} legal builds, and their scores in fresh matches{{ " against the field" if sides > 1 }}.
      {{ "There may be better ones." if test.builds.budgeted else "No pool of points limits a build in this game, so the best just take the most." }}
      {{ "What differs from the first is underlined." if test.builds.best[1:] }}
    name: Build {{ name }}
    certainty: "{{ share(score.low) }} to {{ share(score.high) }}, on {{ score.matches|grouped }} matches"
    with: "yes"
    without: "no"
  rules:
    never: >-
      In {{ (test.rules.sensible + test.rules.random)|grouped }} matches,
      {% if names %}these never came up: {{ names|in_words }}.{% else %}every rule of play came up.{% endif %}
    by_chance: Only random players reached {{ names|in_words }}.
    rarest: The rarest
    share: Of matches
    unwatched: "Not counted, since nothing in play cites them: {{ names|in_words }}."
  method:
    players: >-
      {% if test.skill %}A sensible player follows the game's own rules of thumb, and a random one picks any legal choice. The
      sensible one scored {{ share(test.skill.score.value) }}{{ " against the random one" if sides > 1 }}, an edge of {{ wins(test.skill.edge.value) }} wins in 100
      matches.{% else %}This game has no rules of thumb of its own, so its “sensible” players choose at random. People will do better.{% endif %}
    intervals: >-
      Each range holds the true figure 19 times in 20. Among so many figures a few are flukes, so
      a finding has to pass a stricter test, and be large enough to notice at the table.
    again: >-
      The seed was {{ test.seed }} and the sample {{ test.sample|grouped }}, which came to {{ test.matches|grouped }} matches in all.
      The same two give the same report. The JSON beside this file has every figure.

# The notes that go with `boutbook pictures`.
pictures:
  title: "{{ game.title }}: pictures"
  cards:
    title: Cards, for a printer
    text: >-
      Each picture is {{ width }} × {{ height }} pixels at {{ dpi }} dpi, in RGB. That is a {{ size }} card,
      with ⅛ inch of bleed on every side to be cut off. Check that against your printer's own template.
    card: "{{ copies }} × {{ face }}, backed with {{ back }}"
  tabletop:
    title: Decks, for Tabletop Simulator
    text: >-
      Choose Objects > Components > Custom > Deck, and fill it in once for each sheet below. A sheet
      already has every copy of its cards, and its last slot is what others see of a card in your hand.
      Stack the sheets of one deck together.
    sheet: "{{ deck }}{% if sheets > 1 %}, sheet {{ number }} of {{ sheets }}{% endif %}"
    face: "Face: {{ file }}"
    unique: "Unique Backs: {{ 'on' if unique else 'off' }}"
    back: "Back: {{ file }}"
    width: "Width: {{ columns }}"
    height: "Height: {{ rows }}"
    number: "Number: {{ cards }}"
  maps:
    title: Maps, for a virtual table
    square: >-
      {{ columns }} × {{ rows }} squares of {{ pixels }} pixels, in a picture of {{ width }} × {{ height }}.
      The grid starts at the picture's corner.
    hex: >-
      {{ columns }} × {{ rows }} flat-topped hexes, {{ pixels }} pixels from flat to flat, in a picture of
      {{ width }} × {{ height }}. The first column touches the left and bottom edges, and the second is half a hex higher.
    mat: "No grid to line up. {{ width }} × {{ height }} pixels at {{ dpi }} dpi."

# The notes in a release's zip.
release:
  start:
    title: Where to start
    text: >-
      Open the folder for your paper: Letter in North America, and A4 almost everywhere else. The
      low-ink folders hold the same game as line art on white.
    kit: >-
      The kit is everything in one file, and its first page says what to print. The other files are its
      parts, one by one.
  files: In the {{ folder }} folder, and likewise in the others
  part: "{{ name }}, on {{ stock|lower }}. {{ how }}"
  booklet: >-
    The rulebook again, as a booklet. Print it on both sides, flipped on the short edge; then fold the
    stack in half, and staple the fold.
  large-print: The rulebook again, in large print.
  errata: What has changed since the earlier edition, for those who have printed that.
  printing:
    title: How to print
    text: >-
      Choose Actual size or 100%, never "Fit to page", so that everything comes out at its true size.
  also: Also in here
  pictures: Pictures for a card printer or a virtual table, with notes of their own.
  shop: The cover and some sample pages, as pictures.
  licences: The licences of the game and its fonts.
  licence: Licence
  extended: "This game builds on {{ title }}, whose own licence is:"

fighter_cards:
  name: Card-sized sheets
  house_ruled: House-ruled
  house_rules: "**House-ruled:** {{ phrases }}."
  abridged: Taglines and notes had no room on {{ cards|counted("card") }}.

event:
  title: "{{ game.short_title }} tournament"
  kind: "{{ game.short_title }} event pack"
  summary: >-
    {{ entrants }} entrants{% if groups > 1 %} in {{ groups }} groups{% endif %}:
    {{ rounds|counted("round") }} at {{ tables|counted("table") }}.
  scale: On {{ paper }} paper at **Actual size** (100%), so that the tokens fit their places.
  format: >-
    {% if groups == 1 %}**Everybody meets everybody once.**
    {%- else %}**The field is split into {{ groups }} groups of {{ least }}{{ " or %s"|format(most) if most > least }},**
    in which everybody meets everybody once. {{ "Their winners meet in a final, on the chart's last pages." if final else "Their winners can go on to an event of their own." }}
    {%- endif %} For each table, bring dice, and the rest of the game's own kit.
  entrants: Entrants
  entrants_note: >-
    Each one's number is on the chart, the tokens and the sheet.{{ " The letter is the group." if groups > 1 }}
    {% if house_ruled %}**HR** is house-ruled.{% endif %}
  house_ruled: HR
  entrant: Entrant {{ number }}{{ " · Group " ~ group if group }}
  parts:
    front:
      name: Who is in it
    chart:
      name: Chart
      print: One copy, to pin up where everybody can see it.
      stock: Plain paper
    tokens:
      name: Named tokens
      print: One copy, on one side only.
      stock: Card
    sheets:
      name: Sheets
      print: One copy, on one side only. They are in the order of the list.
      stock: Plain paper
  tokens:
    name: Entrants
    note: Cut round each. Where two shapes are joined, fold on the dashes and glue.
  chart:
    whole: Round robin
    group: Group {{ letter }}
    final: Final
    rounds: "{{ 'Round' if first == last else 'Rounds %s to'|format(first) }} {{ last }}"
    results: Results
    results_note: Along your own row, write **W**, **D** or **L** under each rival. The small number is the round.
    won: Won
    drawn: Drew
    lost: Lost
    place: Place
    ranking: "**Most wins comes first.** If that is shared, hold a play-off."
    onward: This is one of {{ groups }} groups{{ ", and its winner goes on to the final" if final }}.
    winner: Winner of group {{ letter }}
    winner_of: Winner of {{ letter }}
    champion: Champion
    schedule: Order of play
    schedule_note: In each pair, the upper is red and the lower is blue. Ring the winner.
    round: Round
    table: Table
    bye: Bye
