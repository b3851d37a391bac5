# The words for each event. `say` tells it in a sentence. In an example box, `rows` draw its sums
# and `then` follows them; `call` is the teller by the fire. A list gives variants, used in turn.

opening: >-
  {% for seat in fighters if was[seat].hits and not was[seat].out %}
  {{ name(seat) }} has {{ was[seat].hits|counted("hit") }}{{ " already" if loop.first }}.
  {% endfor %}

terms:
  die: roll
  initiative: Initiative
  combat: Combat
  weapon: weapon
  weapon_skill: weapon skill
  bare-head: v. bare head
  hurt: worn
  last-die: last die
  going: going, in all
  movement: Movement
  share: from Movement
  hits: hits
  toughness: Toughness
  wound: always

events:
  round-began:
    heading: Round {{ round }}
    say: ["First, initiative.", "Now for initiative.", "The dice come out for initiative."]
    call:
      - "{% if round == 1 %}It began on the green, with the dew still down.{% endif %}"
      - "{% if round == 1 %}Now, nobody agrees who started it.{% endif %}"
      - "{% if round == 1 %}{{ 'The whole valley turned out that day.' if fighters|length > 4 else 'Draw in, and I will tell you how it began.' }}{% endif %}"

  initiative:
    say: "{{ name(seat) }} rolls {{ working(roll) }}."
    rows:
      - {label: "{{ name(seat) }}", sum: roll}

  tied:
    say: >-
      {% for seat in seats %}{{ name(seat) }}{{ " and " if loop.revindex == 2 else ", " if not loop.last }}{% endfor %}
      tie, and roll again.
    call: There was not a whisker between them.

  side-initiative:
    say: "{{ label(side) }} rolls {{ working(high) }}, and {{ low.seat }} {{ working(low) }}."
    call: They came all together, like rooks off a field.
    rows:
      - {label: "{{ label(high.seat) }}", sum: high, verdict: First}
      - {label: "{{ label(low.seat) }}", sum: low}

  order-settled:
    say: >-
      {{ name(order[0]) }} goes first{% if order|length > 2 %}, then
      {% for seat in order[1:] %}{{ name(seat) }}{{ " and " if loop.revindex == 2 else ", " if not loop.last }}{% endfor %}{% endif %}.

  held:
    say:
      - "**{{ name(seat) }} holds.**"
      - "**{{ name(seat) }} holds,** and watches."
    call:
      - "{{ name(seat) }} stood as still as a heron."
      - "{{ name(seat) }} was in no hurry at all."

  faced:
    say: "**{{ name(seat) }} turns to face {{ name(enemy) }},** and goes no further."
    call:
      - >-
        {% if fighters[seat].helmet %}It is dark in a helmet, and {{ name(seat) }} had to cast about for {{ name(enemy) }}.
        {% else %}{{ name(seat) }} gave {{ name(enemy) }} a long, cold look.{% endif %}

  moved:
    say: >-
      **{{ name(seat) }} {% if enemy %}advances on {{ name(enemy) }}{% else %}heads
      {{ ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][(heading / 45)|round|int % 8] }}{% endif %}**
      at a {{ pace }} pace, for {{ working(roll) }}
      {%- if met %}, and meets {% for each in met %}{{ name(each) }}{{ " and " if not loop.last }}{% endfor %}{% if stop %} after {{ distance|number }}″{% endif %}.
      {% elif stop and distance %}, but the edge comes after {{ distance|number }}″.
      {% elif stop %}, but is already at the edge.
      {% elif not distance %}, and gets nowhere.
      {% else %} {{ "inch" if roll.total == 1 else "inches" }}.{% endif %}
    call:
      - >-
        {% if met %}And there was {{ name(met[0]) }}, square in the road.
        {% elif stop %}{{ name(seat) }} ran clean out of parish.
        {% elif "hurt" in roll %}{{ name(seat) }} limped on, counting bruises.
        {% elif "going" in roll %}The ground had its own opinion that day.
        {% elif pace == "sneaky" %}{{ name(seat) }} went softly, like a cat in a dairy.
        {% elif pace == "normal" %}{{ name(seat) }} stumped along, as if to market.
        {% else %}Off went {{ name(seat) }}, and the hens scattered.{% endif %}
      - >-
        {% if met %}{{ name(seat) }} came near enough to smell the onions.
        {% elif stop %}{{ name(seat) }} fetched up hard against the hedge.
        {% elif "hurt" in roll %}Every step reminded {{ name(seat) }} of the last quarrel.
        {% elif "going" in roll %}You never saw such ground, not since the year of the flood.
        {% elif pace == "sneaky" %}Not a twig did {{ name(seat) }} break.
        {% else %}Over the grass came {{ name(seat) }}, bold as a bailiff.{% endif %}
    rows:
      - {label: "{{ name(seat) }}, {{ pace }}", sum: roll}
    then: >-
      {% if going %}The going is {{ going|signed }} a die{% if going < 0 %}, but it never takes a die below 0{% endif %}.{% endif %}
      {{ name(seat) }} {% if enemy %}advances on {{ name(enemy) }}{% else %}heads
      {{ ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][(heading / 45)|round|int % 8] }}{% endif %}
      {%- if stop and not distance %}, but is already at the edge
      {%- elif stop %}, but must stop after **{{ distance|number }}″**{% if stop == "edge" and not met %}, at the edge{% endif %}
      {%- elif distance %}, and goes **{{ distance|number }}″**{% else %}, but gets nowhere{% endif %}
      {%- if met %}, in melee with {% for each in met %}{{ name(each) }}{{ " and " if not loop.last }}{% endfor %}{% endif %}.

  fight:
    say: >-
      **{{ name(seat) }} fights {{ name(enemy) }}{{ "," if spared else "." }}**
      {% if spared %}though {% for each in spared %}{{ name(each) }}{{ " and " if not loop.last }}{% endfor %}
      {{ "is" if spared|length == 1 else "are" }} in reach too.{% endif %}
    call:
      - "{{ name(seat) }} had something to say to {{ name(enemy) }}."
      - "Then {{ name(seat) }} and {{ name(enemy) }} went at it, hammer and tongs."
      - "{{ name(seat) }} spat on both hands."

  attack:
    say: >-
      {{ name(seat) }} needs {{ roll.needs }}{{ '+' if roll.needs < roll.faces }}, and throws {{ working(roll) }}:
      {{ roll.total|counted("hit") if roll.total else "no hits" }}.
    rows:
      - {label: "{{ name(seat) }}'s dice", sum: pool}
      - {label: "Hits on {{ roll.needs }}{{ '+' if roll.needs < roll.faces }}", sum: roll, burst: true}

  save:
    say: >-
      {{ name(seat) }} saves {{ [roll.total, struck]|min or "none" }} with {{ working(roll) }}
      {%- if after > before %}, and has **{{ after|counted("hit") }}**{{ ": wounded" if newly_wounded }}{% endif %}.
    call:
      # Red and blue take alternate lines, so the two figures of a fight never share one.
      - >-
        {% set who = name(seat) %}
        {% set lines = [
          "That one went home, and %s knew it.", "%s went as pale as whey.", "%s began to think fondly of home.",
        ] if newly_wounded else [
          "%s never felt a thing.", "It slid off %s like rain off a duck.", "Luck had an arm round %s.",
        ] if after == before else [
          "They heard %s yell in the next valley.", "%s was threshed like barley.", "%s was beaten like a spring carpet.",
          "%s saw stars, and it not yet noon.", "%s was kneaded like dough.", "%s learned how a nail feels.",
        ] if after - before > 2 else [
          "That was a bruise on top of a bruise for %s.", "%s was running out of places to be hit.",
          "%s would feel that one in wet weather.", "%s creaked like an old gate.", "%s would want a poultice for that.",
          "%s stopped to count teeth.", "Another lump for %s, to match the rest.", "%s was more dent than anything.",
        ] if before > 1 else [
          "%s would be black and blue by Sunday.", "%s said a word that I shall not repeat.",
          "%s still shows the mark, if you ask nicely.", "%s took that very much amiss.", "%s had not come out for this.",
          "That woke %s up.", "%s hopped like a flea.", "It stung %s like a wasp.",
        ] %}
        {% set own = lines[(0 if seat.startswith("red") else 1)::2] %}
        {{ own[(after + before + fighters[seat].toughness) % own|length]|replace("%s", who) }}
    rows:
      - label: "{{ name(seat) }} saves on\u00a0{{ roll.needs }}{{ '+' if roll.needs < roll.faces }}"
        sum: roll
        note: "{{ 'with a shield' if shield }}"
    then: >-
      {% if after == before %}Nothing gets through{{ ", and a spare save is lost" if roll.total == struck + 1 else ", and the spare saves are lost" if roll.total > struck }}.
      {% else %}{{ name(seat) }} {% if roll.total %}cancels {{ roll.total }} of {{ struck }}{% else %}cancels none{% endif %}, and
      {% if before %}goes from {{ before }} to{% else %}takes{% endif %} **{{ after|counted("hit") }}**.
      {% if newly_wounded %}With Toughness {{ fighters[seat].toughness }}, **{{ name(seat) }} is wounded.**{% endif %}
      {% endif %}

  wound-roll:
    say: >-
      **{{ name(seat) }} makes a wound roll,** needs {{ needs.total }} or more, rolls {{ working(roll) }}, and
      {% if stands %}stays up.{% else %}is **out of action.**{% endif %}
    call:
      - >-
        {% if stands %}{{ name(seat) }} swayed like a poplar, but would not fall.
        {% else %}Then {{ name(seat) }} sat down among the daisies, and stayed there.{% endif %}
      - >-
        {% if stands %}Anyone with sense would have lain down. Not {{ name(seat) }}.
        {% elif needs.total > rules.die %}No die ever carved could have saved {{ name(seat) }}.
        {% else %}They took {{ name(seat) }} home on a gate.{% endif %}
    rows:
      - {label: "{{ name(seat) }} needs", sum: needs}
      - {label: Wound roll, sum: roll, verdict: "{{ 'Stands' if stands else 'Out' }}"}

  match-ended:
    say: >-
      {% if winner == "draw" %}The light is gone, and the skirmish is **a draw.**
      {% else %}{{ "Blue" if winner == "red" else "Red" }} has nobody left in action: **{{ winner }} wins.**{% endif %}
    call:
      - "{% if winner == 'draw' %}For all I know, they are at it yet.{% else %}And that is how it was, or near enough.{% endif %}"
      - "{% if winner == 'draw' %}Then it was dark, and they all went in to supper.{% elif fighters|length > 2 %}And they were all friends again by harvest.{% else %}And if you doubt me, go and look at the dents.{% endif %}"
