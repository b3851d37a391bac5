# The words for each event. `say` tells it in a sentence. In an example box, `rows` draw its sums
# and `then` follows them; `call` is the broadcast. A list gives variants, which are used in turn.

opening: >-
  {% if was.dominant %}{{ name(was.dominant) }} is dominant on the ground.
  {% elif was.position != "standing" %}They are {{ word("positions.%s.where"|format(was.position)) }}.{% endif %}

terms:
  die: roll
  breath: D{{ term.faces }}
  hard: hard
  gassed: gassed
  dominant: dominant
  set-up: set-up
  gameplan: gameplan
  crazy-strong: strong
  submission-artist: artist

events:
  minute-begun:
    heading: Round {{ round }}, minute {{ minute }}
    say: ""

  declared:
    say: >-
      {% if gameplan == "hang-on" %}{{ name(side) }} {{ "is gassed, and " if gassed }}can afford no gameplan, so must **hang on**.
      {% else %}{{ name(side) }} {{ "is gassed, and " if gassed }}{{ one_of("declares", "shows", "picks", "turns up", "plays") }}
      **{{ label(gameplan) }}**{% if hard %}, and goes hard{{ " for %s gas"|format(paid) if paid }}{% endif %}.{% endif %}

  will:
    say: >-
      For will, {{ name(high.seat) }} has {{ working(high) }} and {{ name(low.seat) }} {{ working(low) }}.
      {% if not actor %}Their gas is level too, so nobody acts.
      {% elif rule == "tie" %}{{ name(actor) }} has more gas, by {{ gas }} to {{ rival_gas }}, and acts.{% endif %}
    call: >-
      {% if not actor %}A lot of staring here, and the crowd is letting them know.
      {% elif rule == "tie" %}Nothing between them, but {{ name(actor) }} is the fresher.
      {% elif "hard" in high %}{{ name(actor) }} {{ "bites down on the gumshield" if was.position == "ground" else one_of("is not waiting to be asked", "turns up the heat") }}.
      {% elif "gassed" in low and "gassed" not in high %}{{ name(low.seat) }} is breathing through the ears.
      {% elif "gassed" in high %}{{ name(actor) }} is running on fumes.
      {% elif was.dominant == actor %}{{ name(actor) }} is in no hurry up there.
      {% elif was.dominant %}{{ name(actor) }} is busy off the back.
      {% elif was.position == "ground" %}It is all knees and elbows down there.
      {% elif was.position == "clinch" %}{{ name(actor) }} {{ "drops the hips" if "takedowns" in high else "frees a hand" if "striking" in high else "wins the fight for grips" }}.
      {% elif "crazy-strong" in high and "takedowns" in low %}{{ name(low.seat) }} shoots, and {{ name(actor) }} just shrugs it off.
      {% elif "takedowns" in high %}{{ name(actor) }} changes level.
      {% elif "clinch" in high %}{{ name(actor) }} walks {{ name(low.seat) }} down.
      {% elif "clinch" in low %}{{ name(low.seat) }} reaches, and {{ name(actor) }} won't be held.
      {% else %}{{ name(actor) }} {{ one_of("is first off the mark", "steps in", "takes the centre") }}.{% endif %}
    rows:
      # A minute that ends the fight, or takes it to the ground, draws only the rolls that do so.
      - label: "{{ name(high.seat) }}'s will"
        sum: high
        when: &quiet >-
          not now.winner and (now.position != "ground" or was.position == "ground")
      - {label: "{{ name(low.seat) }}'s will", sum: low, when: *quiet}
    then: >-
      {% if not actor %}The totals tie, and so does their gas. Nobody acts.
      {% elif rule == "tie" %}A tie, but {{ name(actor) }} has more gas, by {{ gas }} to {{ rival_gas }}, and acts.{% endif %}

  hung-on:
    say: "{{ name(side) }} wins the will roll, and does nothing but survive."
    call: "{% if was.dominant %}It isn't pretty, but it eats the clock.{% else %}Two tired people, having a lie-down.{% endif %}"

  tested:
    say: >-
      {{ name(side) }} {% if counter %}**counters** with {{ label(gameplan) }}{{ ", " if cost else " and " }}{% endif %}
      {% if cost %}pays {{ cost }} gas{{ " and %s damage,"|format(cost_in_damage) if cost_in_damage }} and {% endif %}
      tests with {{ working(roll) }}:
      {{ one_of("a success.", "good enough.", "it works.") if passed else "a natural %s always fails."|format(roll.terms[0].value) if fumbled and roll.total >= needs else "short of %s."|format(needs) }}
    call: >-
      {% if counter %}{{ "There’s the opening!" if passed else "%s sees the opening, and swings at fresh air!"|format(name(side)) }}
      {% elif not passed and not cost %}{{ name(side) }} wants a rest, and isn't getting one.
      {% elif not passed %}{{ one_of("Oh, that was a long way off.", "And nothing comes of it.", "All that effort, and nothing to show the judges.") }}{% endif %}
    rows:
      - label: "{{ name(side) }} {{ 'counters' if counter else 'tests' }}"
        sum: roll
        when: *quiet
        note: >-
          {% if not cost %}Needs {{ needs }}+{% elif roll.terms|length > 2 %}Pays&nbsp;{{ cost }}
          {% else %}Pays {{ cost }} gas, and needs {{ needs }}+{% endif %}
        verdict: "{{ 'Yes!' if passed else 'No' }}"
    then: >-
      {% if cost_in_damage %}It costs {{ cost_in_damage }} damage too.{% endif %}
      {% if fumbled and roll.total >= needs %}The total is enough, but a natural {{ roll.terms[0].value }} always fails.{% endif %}

  waited:
    say: "{{ name(side) }} could counter, but **waits,** and saves the gas."
    call: There was a gap there, and {{ name(side) }} just smiled at it.

  hurt:
    say: >-
      {{ name(side) }}
      {% if damage.total %}takes {{ working(damage) if damage.terms|length > 1 else damage.total }} damage{% endif %}
      {%- if gas != gas_before %}{{ " and " if damage.total }}{{ "loses" if gas < gas_before else "gets back" }} {{ (gas - gas_before)|abs }} gas
      {%- elif not damage.total %}has no gas to {{ "lose" if drain > 0 else "regain" }}{% endif %}.
      {% if damage.total and not pool %}The Damage Pool is {{ "now" if pool_before else "still" }} empty.{% endif %}
    call: >-
      {% set me, them = name(rival(side)), name(side) %}
      {% set lines = {
        "stick-and-move": one_of("Jab, jab, and gone again.", "That jab is painting a face, a dab at a time.", "In and out. Tidy work."),
        "swing-for-the-fences": one_of("%s threw that from the car park!"|format(me), "A huge right hand from %s!"|format(me)),
        "work-the-legs": "Shin on thigh. %s will take the stairs slowly tomorrow."|format(them),
        "look-for-the-counter": "%s eats one to land a better one."|format(me),
        "keep-the-pressure-up": "%s is being pressed through that fence like a chip."|format(them),
        "dirty-boxing": "Short, spiteful uppercuts from %s."|format(me),
        "knees-to-the-body": "That knee took the wind out of the front row.",
        "lay-and-pray": "%s has become a very heavy blanket."|format(me),
        "ground-and-pound": "%s postures up, and here come the elbows!"|format(me),
      } %}
      {{ lines.get(gameplan, "") }}

  moved:
    say: "{% if position == 'clinch' %}They are **in the clinch.**{% else %}They are both **standing** again.{% endif %}"
    call: >-
      {% if position == "clinch" %}{{ one_of("And they hit the fence!", "Both hands behind the neck, and locked.", "Forehead to forehead now.") }}
      {% else %}{{ name(side) }} has had enough of that, and wants some room.{% endif %}

  scramble:
    say: >-
      They go **to the ground,** and scramble: {{ name(attack.seat) }} has {{ working(attack) }}, and
      {{ name(defence.seat) }} {{ working(defence) }}.
      {% if dominant %}**{{ name(dominant) }} is dominant.**{% else %}Neither is dominant.{% endif %}
    call: >-
      {% if dominant == side %}{{ one_of("Up, over and down, and right on top!", "What a takedown!") }}
      {% elif dominant %}Down they go, but it's {{ name(dominant) }} who rolls through on top!
      {% else %}Down they go, in one big knot.{% endif %}
    rows:
      - {label: "{{ name(attack.seat) }} scrambles", sum: attack}
      - {label: "{{ name(defence.seat) }} scrambles", sum: defence}
    then: >-
      They are on the ground, and {% if dominant %}**{{ name(dominant) }} is dominant.**{% else %}neither is dominant.{% endif %}

  dominated:
    say: "**{{ name(side) }} is dominant.**"
    call: "{% if was.dominant == rival(side) %}A hip, a heave, and over they go!{% else %}{{ name(side) }} slides a knee through, and settles in.{% endif %}"

  set-up:
    say: "{{ name(side) }} is **set up** for the next minute."
    call: Watch that wrist. Something is brewing.

  breathed:
    say: "{{ name(side) }} rolls {{ working(roll) }} on the D{{ rules.breather_die }}, {% if after > before %}and goes up to **{{ after }}** gas{% else %}but the tank is full{% endif %}."
    call: "{{ one_of('A step back, and a long look at the clock.', 'Time for a little holiday.') }}"
    rows:
      - {label: Breather, sum: roll, note: "{% if after > before %}Regains {{ after - before }} gas{% else %}The tank is full{% endif %}"}

  knockout-test:
    say: >-
      A knockout test: {{ name(side) }} has {{ working(attack) }}, and {{ name(defence.seat) }} {{ working(defence) }}.
    rows:
      - {label: "{{ name(side) }} attacks", sum: attack, verdict: "{{ 'KO!' if finished }}"}
      - {label: "{{ name(defence.seat) }} defends", sum: defence}

  knocked-down:
    say: >-
      {{ name(side) }} survives, but is **knocked down,** and {{ name(rival(side)) }} is dominant.
      {{ "The interrupted gameplan fails." if by_counter }}
    call: Down goes {{ name(side) }}! And somehow the lights are still on!

  submission-test:
    say: >-
      A submission test: {{ name(side) }} has {{ working(attack) }}, and {{ name(defence.seat) }}
      {{ working(defence) }}{{ "." if finished else ", which is an escape." }}
    call: >-
      {{ ("%s has the arm, and it’s straightening!" if was.position == "ground" else "%s leaps for the neck! That’s tight!")|format(name(side)) }}
      {{ "No, %s slips out!"|format(name(defence.seat)) if not finished }}
    rows:
      - {label: "{{ name(side) }} attacks", sum: attack, verdict: "{{ 'Tap!' if finished }}"}
      - {label: "{{ name(defence.seat) }} defends", sum: defence}
    then: "{% if not finished %}{{ name(defence.seat) }} escapes.{% endif %}"

  fell:
    say: "{{ name(side) }} falls to the ground, and **{{ name(rival(side)) }} is dominant.**"
    call: That's the price of flying. {{ name(side) }} lands underneath.

  minute-scored:
    say: >-
      {% if merit == "breather" %}{% if side %}{{ name(rival(side)) }} declared a breather, so the minute is **{{ name(side) }}'s.**
      {% else %}Both declared a breather, so the minute is **even.**{% endif %}
      {% elif not side %}The minute is **even.**
      {% elif merit == "counter" %}The counter steals the minute for **{{ name(side) }}.**
      {% elif merit == "counter-wasted" %}Counter or no counter, the minute is **{{ name(side) }}'s.**
      {% else %}{{ one_of("The judges give the minute to", "That minute goes to", "Mark the minute for") }} **{{ name(side) }}.**{% endif %}

  round-scored:
    say: >-
      {% if side %}**{{ name(side) }} wins round {{ round }},** by {{ most|counted("minute") }} to {{ fewest or "none" }}.
      {% else %}**Round {{ round }} goes to neither,** with {{ most|counted("minute") if most else "no minutes" }} each.{% endif %}
      {% if was.position != "standing" and not now.winner %}The next starts standing.{% endif %}
    call: There's the horn{% if side %}, and I have that round for {{ name(side) }}{% else %}, and I can't split them{% endif %}.

  recovered:
    say: >-
      {% if after > before %}{{ name(side) }} regains {{ after - before }} gas in the break
      {{- ", which fills the tank" if after - before < recovery.total }}.{% endif %}

  match-ended:
    say: >-
      {% if winner == "draw" %}The rounds are level: **the fight is a draw.**
      {% elif by == "decision" %}**{{ name(winner) }} wins by decision,** {{ now[winner].rounds|counted("round") }} to {{ now[rival(winner)].rounds or "none" }}.
      {% else %}**{{ name(winner) }} wins by {{ by }}.**{% endif %}
    call: >-
      {% if winner == "draw" %}A draw! Nobody is happy, and everybody wants a rematch.
      {% elif by == "decision" %}We go to the cards… and it's {{ name(winner) }}!
      {% elif by == "knockout" %}{{ name(rival(winner)) }} is out! The referee has seen enough!
      {% else %}There's the tap! It is all over!{% endif %}
