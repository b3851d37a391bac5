# The words for each event. `say` tells it in a sentence. In an example box, `rows` draw its sums
# instead. `call` is the show's announcer. A list gives variants, used in turn. The commonest calls are
# picked by the round or the roll, so that the book's examples don't repeat one another.

terms:
  die: roll
  stamina: to start
  cost: attack
  recharge: recharge
  damage: damage

events:
  revealed:
    heading: Round {{ round }}
    say: >-
      {% set red, blue = name("red"), name("blue") %}
      {% if (red_stance, red_zone) == (blue_stance, blue_zone) %}{{ red }} and {{ blue }} both {{ red_stance }} {{ red_zone }}
      {%- else %}{{ red }} {{ red_stance }}s {{ red_zone }}, and {{ blue }} {{ blue_stance }}s {{ blue_zone }}{% endif %}:
      {{ one_of("that’s a", "it’s a", "a") }} **{{ label(exchange)|lower }}**.
    call: >-
      {% set seat, zone = ("red", red_zone) if red_stance == "attack" else ("blue", blue_zone) %}
      {% set me = name(seat) %}
      {% if exchange == "clash" %}{{ one_of("Two troopers, one idea!", "Collision course!", "Fist meets fist!", "Neither of them swerves!", "Bumper to bumper!") }}
      {% elif exchange == "trade" %}{{ ["Nobody is minding the shields!", "Here come both of them at once!", "Pistons flying everywhere!", "One goes over, and one goes under!", "Fists pass in the night!"][round % 5] }}
      {% elif exchange == "standoff" %}
      {% elif zone == "high" %}{{ ["%s swings for the aerial!", "%s fires the rocket fist!", "Heads up: here comes %s!", "%s leaps off the multi-storey!", "%s drops out of the clouds!", "%s swings a lamp post!", "%s goes for the headlamps!"][(round + (3 if seat == "blue" else 0)) % 7]|format(me) }}
      {% elif zone == "low" %}{{ one_of("%s goes for the wheels!", "%s tries the turbo sweep!", "Mind your ankles: it’s %s!", "%s digs up half the high street!", "%s comes in under the radar!")|format(me) }}
      {% else %}{{ one_of("%s aims for the fuse box!", "%s charges, headlights blazing!", "%s winds up the piston punch!", "%s goes for the radiator!", "%s lowers a shoulder!")|format(me) }}{% endif %}

  standoff:
    say: "{{ one_of('Nobody rolls.', 'The dice stay on the table.', 'No dice are needed.') }}"
    call:
      - Shields up, engines humming. Who will blink first?
      - They circle. Somewhere, a fridge clicks on.
      - Nobody moves. A pigeon lands on somebody.
      - Two shields, and not a fist in sight.
      - A long, hard stare. The animators take the afternoon off.

  blows:
    say: >-
      {% set me, them = name(side), name(rival(side)) %}
      {{ me }} rolls {{ working(roll) }} against {{ working(rival_roll) }}
      {%- if taken and taken == dealt %}, and each deals {{ dealt|number }}.
      {%- elif taken %}, deals {{ dealt|number if dealt else "nothing" }} and takes {{ taken|number }}.
      {%- elif dealt %}, and deals {{ dealt|number }}.
      {%- else %}, so nobody is hurt.{% endif %}
    call: >-
      {% set me, them = name(side), name(rival(side)) %}
      {% if rolled == "equal" %}{{ one_of("Matched to the very volt!", "Not a rivet between them!") }}
      {% elif exchange == "clash" %}{{ ["KA-BLAM! That’s %s’s warranty gone!", "KRANG! Bits of %s are landing in the next county!", "WHAM! %s is seeing test cards!", "BA-DOOM! %s rings like a dinner gong!"][(now.round + roll.total) % 4]|format(them) }}
      {% elif exchange == "trade" %}{{ ["Dents all round, but %s’s is deeper!", "CLANG! Clink. %s only scratches the paint!", "And %s gets the worst of the bargain!", "It’s a hammer for a teaspoon, and %s has the teaspoon!"][roll.total % 4]|format(them) }}
      {% elif exchange == "counter" and dealt %}{{ one_of("ZAP! %s was waiting all along!", "It’s a trap! %s sends it straight back!", "Return to sender, says %s!", "BOING! %s bounces it right back!")|format(me) }}
      {% elif exchange == "counter" %}{{ one_of("%s guesses right, but is too slow to make it hurt!", "%s catches it, and the reply goes wide!")|format(me) }}
      {% elif dealt %}{{ ["CRUNCH! %s was guarding the wrong bit!", "It’s through! %s will need a new panel!", "BONK! Wrong way, %s!", "THOOM! There go %s’s hubcaps!", "That found a gap in %s’s armour!", "SPANG! %s is leaking sparks!", "Oh no! %s’s shield is somewhere else entirely!"][roll.total % 7]|format(them) }}
      {% else %}{{ one_of("TINK! %s gets a shield there just in time!", "But %s is built of sterner stuff!", "It skids off %s in a shower of sparks!")|format(them) }}{% endif %}
    rows:
      - label: "{{ name(side) }}"
        sum: roll
        note: On a D{{ roll.terms[0].faces }}. Deals {% if dealt %}**{{ dealt|number }}**{% else %}nothing{% endif %}.
        verdict: "{{ 'Equal' if rolled == 'equal' else 'Higher' if rolled == 'higher' }}"
      - label: "{{ name(rival(side)) }}"
        sum: rival_roll
        note: On a D{{ rival_roll.terms[0].faces }}.{% if taken %} Deals **{{ taken|number }}**.{% endif %}
        verdict: "{{ 'Equal' if rolled == 'equal' else 'Higher' if rolled == 'lower' }}"

  tallied:
    say: >-
      [{% if stamina.terms|length == 1 %}{{ name(side) }} {{ "is already full, at" if capped else "stays on" }} **{{ after|number }}**.
      {% else %}{{ name(side) }}{{ ", too full to recharge:" if capped and "recharge" not in stamina else "’s Stamina:" }}
      {{ working(stamina) }}
      {%- if stamina.total < 0 %}, which stops at **0**{% endif %}.{% endif %}]{.tally}
    rows:
      - label: "{{ name(side) }}"
        sum: stamina
        note: "{% if capped and 'recharge' in stamina %}Up to the maximum{% elif capped %}Began full: no recharge{% endif %}"
        verdict: "{{ 'Out!' if not after }}"

  match-ended:
    say: >-
      {% if by == "time" %}Round {{ now.round }} is over with both troopers standing: **it’s a draw.**
      {% elif winner == "draw" %}Both troopers are exhausted: **it’s a draw.**
      {% else %}{{ name(rival(winner)) }} is exhausted: **{{ name(winner) }} wins!**{% endif %}
    call: >-
      {% if by == "time" %}And here come the credits! To be continued…
      {% elif winner == "draw" %}Down they both go! Has anybody got jump leads?
      {% else %}{% set loser = rival(winner) %}
      {% if was[winner].stamina - now[winner].stamina > was[loser].stamina %}But wait!{% endif %}
      {{ one_of("Lights out for %s!", "%s is running on empty… and stops!", "Somebody call %s a tow truck!")|format(name(loser)) }}{% endif %}
