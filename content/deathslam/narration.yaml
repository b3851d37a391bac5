# The words for each event. `say` tells it in a sentence. In an example box, `rows` draw its sums
# and `then` follows them; `call` is the commentator. A list gives variants, which are used in turn.

opening: >-
  {% if was.attacker %}{{ name(was.attacker) }} is the Attacker, with {{ was.stamina }} SP.{% endif %}
closing: >-
  {% if was.attacker and not now.winner and was.bout == now.bout %}
  {% if not now.attacker %}The round is over.
  {% elif now.attacker == was.attacker %}{{ name(now.attacker) }} still has {{ now.stamina }} SP.
  {% endif %}{% endif %}

terms:
  die: roll
  side: at side
  rear: at rear
  prone: rival prone
  faster: faster
  much-faster: much faster
  slam: for a slam
  submission: for the move
  aerial: for an aerial
  strike: for a strike
  finisher: finisher
  outside: outside
  fall: D{{ term.faces }}
  bystander: flattened
  kick-out: kick-out
  starting-crowd: to start
  bouts-won: for winning

events:
  manager-placed:
    heading: "{% if side == 'red' or not fighters.red.manager %}Before the bell{% endif %}"
    say: "{{ fighters[side].manager.name }} takes up a place on {{ square }}, next to {{ name(side) }}."
    call: "{% if side == 'red' or not fighters.red.manager %}Ladies, gentlemen and others: {{ fighters.red.name }} against {{ fighters.blue.name }}! Front row, put your goggles on!{% endif %}"

  initiative:
    heading: Round {{ round }}
    say: >-
      {{ name(high.seat) }} rolls {{ working(high) }} for initiative, and {{ name(low.seat) }}
      {{ working(low) }}{% if stamina %}: **{{ name(high.seat) }} attacks with {{ stamina }} SP.**{% else %}: a tie.{% endif %}
    call:
      - >-
        {% if not stamina %}They lock up, and neither gives an inch!
        {% elif "rear" in high %}{{ name(low.seat) }}, look out behind you!
        {% elif "prone" in high %}{{ name(low.seat) }} is still seeing stars!
        {% else %}{{ name(high.seat) }} gets the jump on {{ name(low.seat) }}!{% endif %}
      - >-
        {% if not stamina %}Nose to nose, and nobody blinks!
        {% elif "rear" in high %}{{ name(low.seat) }} has no idea where {{ name(high.seat) }} has gone!
        {% else %}Here comes {{ name(high.seat) }}!{% endif %}
    rows:
      - {label: "{{ name(high.seat) }}", sum: high}
      - {label: "{{ name(low.seat) }}", sum: low}
    then: >-
      {% if stamina %}{{ name(high.seat) }} is the Attacker, with {{ high.total }} − {{ low.total }}
      = **{{ stamina }} SP**.{% else %}The totals tie at **{{ high.total }}**.{% endif %}

  tie-broken:
    say: >-
      {{ name(side) }} is faster, by Speed {{ speed }} to {{ rival_speed }}, and so **attacks with
      {{ stamina }} SP.**
    call: But {{ name(side) }} is just that bit quicker.

  roll-off:
    say: >-
      Their Speed is equal too, so they roll off: {{ working(high) }} against {{ working(low) }}.
      **{{ name(high.seat) }} attacks with {{ stamina }} SP.**
    call: Somebody has to crack, and it's {{ name(low.seat) }}!

  stepped:
    say: >-
      {{ name(side) }} {% if square == origin %}turns on the spot to face {{ facing }}
      {%- else %}steps to {{ square }} and faces {{ facing }}{% endif %} ({{ cost }} SP).

  stood:
    say: "{{ name(side) }} stands up{% if cost %} ({{ cost }} SP){% endif %}."
    call: "{{ name(side) }} is back up!"

  passed:
    say: "{{ name(side) }} passes, and lets {{ stamina }} SP go."

  attack:
    say: >-
      {% set what = fighters[side].finisher.name if finisher else label(move)|lower %}
      {{ name(side) }} {% if finisher %}goes for **{{ what }}**
      {%- else %}tries {{ "an" if what[0] in "aeiou" else "a" }} {{ what }}{% endif %}
      {%- if at_manager %} on {{ fighters[rival(side)].manager.name }}{% endif +%}
      ({{ cost }} SP), needs {{ needs }}+ and rolls {{ working(roll) }}:
      {{ {"hit": "a hit.", "botch": "a botch.", "fumble": "disaster."}[outcome] }}
    call: >-
      {% set effect = rules.moves[move].get("effect") %}
      {% set me, them = name(side), name(rival(side)) %}
      {% if at_manager %}{{ me }} has had enough of {{ fighters[rival(side)].manager.name }}!
      {% elif finisher and outcome == "hit" %}
      {{ one_of("Could it be? It is!", "The whole house knows what’s coming!", "Here it comes, folks!") }}
      {{ fighters[side].finisher.name }}!
      {% elif finisher %}{{ me }} is calling for {{ fighters[side].finisher.name }}… and it comes to nothing!
      {% elif effect == "throw" %}{{ me }} {{ one_of("hoists", "heaves", "hauls") }} {{ them }} {{ one_of("high overhead", "into the rafters") }}…
      {% elif effect == "hold" %}{{ me }} is {{ one_of("tying %s in knots", "folding %s like laundry", "wringing %s out")|format(them) }}…
      {% elif effect == "dive" %}{{ me }} {{ one_of("takes to the air", "is going up top", "has left the ground") }}…
      {% elif outcome == "hit" %}
      {{ one_of(
        "%s lands one that they felt in the back row!", "%s with a chop like a dropped tray!",
        "That one from %s had a postcode on it!", "%s is swinging, and it isn’t friendly!",
        "Somebody check on the dentist: %s connects!", "A lovely, horrible shot from %s!",
        "%s leads with the forehead!", "%s has found the range!",
        "You could hear that in the car park, %s!", "No finesse from %s, and none needed!",
        "%s puts the boot in!")|format(me) }}
      {% else %}{{ one_of("%s winds up for a big one…", "%s swings for the lights…", "%s telegraphs it…")|format(me) }}{% endif %}
    rows:
      - label: "{{ label('finisher' if finisher else move) }}"
        sum: roll
        note: Pays {{ cost }} SP, and needs {{ needs }}+
        verdict: '{{ {"hit": "Hit!", "botch": "Botch", "fumble": "Oops!"}[outcome] }}'

  damage:
    say:
      - "{{ name(side) }} takes {{ working(damage) if damage.terms|length > 1 else damage.total }} damage, and drops from {{ before }} to **{{ after }}**."
      - "That deals {{ working(damage) if damage.terms|length > 1 else damage.total }} damage: {{ name(side) }} is down to **{{ after }}**."
    rows:
      - {label: Damage, sum: damage, burst: true}
    then: >-
      {% if before %}{{ name(side) }}'s Crowd Support drops from **{{ before }}** to **{{ after }}**.
      {% else %}{{ name(side) }} has no Crowd Support left to lose.{% endif %}

  momentum-earned:
    say: "{% if earned %}{{ name(side) }} goes up to {{ momentum }} Momentum.{% endif %}"

  momentum-spent:
    say: "{{ name(side) }} spends {{ spent }} Momentum."

  reversal:
    say: >-
      A reversal! {% if stamina %}**{{ name(side) }} takes over, with the {{ stamina }} SP left.**
      {%- else %}But no SP are left for {{ name(side) }} to take over.{% endif %}
    call: ["{{ name(side) }} saw it coming a mile off!", "And {{ name(side) }} turns the tables!"]

  thrown:
    say: "{{ name(side) }} lands prone on {{ square }}{{ ', outside the ring' if outside }}."
    call: "{% if outside %}Oh, not the floor! That's concrete!{% else %}The whole ring shook!{% endif %}"

  manager-hurt:
    say: >-
      {{ fighters[side].manager.name }} takes {{ damage.total }} damage, and drops from {{ before }}
      to **{{ after }}**{% if not after %}: no more help from there{% endif %}.
    call: Nobody pays {{ fighters[side].manager.name }} enough for this.

  manager-dodged:
    say: "{{ fighters[side].manager.name }} scrambles to {{ square }}."

  landed:
    say: "{{ name(side) }} lands on {{ square }}."
    call: Right on target! What a picture!

  crashed:
    say: >-
      {{ name(side) }} rolls {{ working(roll) }} among {{ free_squares|counted("free square") }}, and
      crashes on {{ square }}{{ ", outside the ring" if outside }}.
    call: And there's nobody home!
    rows:
      - label: Crash
        sum: roll
        note: >-
          Of {{ free_squares|counted("free square") }}, that is {{ square }}{{ ", outside the ring" if outside }}.

  hold:
    say: >-
      {{ name(side) }} cranks the hold, and rolls {{ working(roll) }} against {{ crowd }} Crowd
      Support{{ "." if tapped else ": no tap-out." }}
    rows:
      - label: Tap-out
        sum: roll
        note: Must beat {{ crowd }}
        verdict: "{{ 'Tap!' if tapped else 'No' }}"

  pin:
    say: >-
      {{ name(side) }} covers {{ "(%s SP)"|format(cost) if cost else "for free" }}, and rolls
      {{ working(roll) }} against {{ crowd }} Crowd Support{{ ", but that roll always fails" if fumbled and roll.total > crowd }}.
    call: "{{ name(side) }} hooks the leg! One! Two!"
    rows:
      - label: "{{ 'Pin' if cost else 'Free pin' }}"
        sum: roll
        note: "{% if cost %}Pays {{ cost }} SP, and must{% else %}Must{% endif %} beat {{ crowd }}"
        verdict: "{{ 'Pin!' if pinned else 'No' }}"

  kick-out:
    say: >-
      {{ name(side) }} kicks out{% if "medic" in recovery %} with {{ fighters[side].manager.name }}'s
      help{% endif %}, and recovers {{ recovery.total }}, from {{ before }} to **{{ after }}**.
    call: >-
      {% if "medic" in recovery %}No! What was in that sponge, {{ fighters[side].manager.name }}?
      {% else %}No! {{ name(side) }} gets a shoulder up!{% endif %}
    rows:
      - {label: Recovery, sum: recovery}
    then: "{{ name(side) }} kicks out, and climbs from **{{ before }}** to **{{ after }}** Crowd Support."

  rose:
    say: "{{ name(side) }} stands up."

  dirty-tactic:
    say: >-
      {% if reroll %}{{ fighters[side].manager.name }} distracts the referee, and {{ name(side) }} rerolls:
      {% else %}{{ name(side) }} fights dirty, needs {{ needs }}+ and rolls{% endif +%}
      {{ working(roll) }}{{ {"hit": ", a hit.", "botch": ", a botch.", "fumble": ", caught!" if now.winner else ", which fails."}[outcome] }}
    call: >-
      {% if reroll %}And now {{ fighters[side].manager.name }} is up on the apron. Turn round, ref!
      {% else %}{{ name(side) }} goes straight for the eyes!{% endif %}
    rows:
      - label: "{{ 'Cheat' if reroll else 'Dirty Tactic' }}"
        sum: roll
        note: "{{ name(side) }} {{ 'rerolls, and ' if reroll }}needs {{ needs }}+"
        verdict: '{{ {"hit": "Hit!", "botch": "Botch", "fumble": "Caught" if now.winner else "Fails"}[outcome] }}'

  attack-stolen:
    say: "**{{ name(side) }} steals the attack, with the {{ stamina }} SP left.**"

  hyped:
    say: >-
      {{ fighters[side].manager.name }} whips up the crowd, and {{ name(side) }} goes from
      {{ momentum - earned }} to {{ momentum }} Momentum.
    call: Listen to {{ fighters[side].manager.name }} work this crowd!

  bout-won:
    say: >-
      **{{ name(side) }} wins bout {{ bout }}.** They go back to their corners: {{ name(side) }} with
      {{ crowd.total }} Crowd Support, and {{ name(rival(side)) }} with {{ rival_crowd.total }}.
    call: There's the bell, and that bout goes to {{ name(side) }}!
    rows:
      - {label: "{{ name(crowd.seat) }}", sum: crowd, note: Crowd Support}
      - {label: "{{ name(rival_crowd.seat) }}", sum: rival_crowd, note: Crowd Support}
    then: "**{{ name(side) }} wins bout {{ bout }}.** Both go back to their corners."

  match-ended:
    say: >-
      {% if by == "time" %}**Time is up, and the match is a draw.**
      {% elif by == "knockout" %}That is more damage than there was Crowd Support: **{{ name(winner) }} wins by knockout.**
      {% else %}**{{ name(winner) }} wins by {{ by }}.**{% endif %}
    call: >-
      {% if by == "time" %}The caretaker wants the hall back!
      {% elif by == "pinfall" %}Three! It's all over!
      {% elif by == "tap-out" %}{{ name(rival(winner)) }} is tapping! Ring the bell!
      {% elif by == "knockout" %}{{ name(rival(winner)) }} is out cold! Somebody fetch a shovel!
      {% else %}The referee saw it! The referee actually saw it!{% endif %}
