# The words for each event. `say` tells it in a sentence. In an example box, `rows` draw its sums
# and `then` follows them; `call` is the commentator. Stats and actions are named only by `label`.

opening: >-
  {% if was.red.grip and was.blue.grip %}Both have a grip.{% endif +%}
  {% for side in ("red", "blue") %}
  {% if was[side].lifted %}{{ name(side) }} is held aloft.
  {% elif was[side].grip and not (was[rival(side)].lifted or was[rival(side)].grip) %}{{ name(side) }} has a grip.{% endif +%}
  {% if was[side].pushed and not was[rival(side)].grip %}{{ name(side) }} chose {{ label("push") }} last round.{% endif +%}
  {% if was[side].modifier %}{{ name(side) }} has {{ was[side].modifier|signed }} waiting.{% endif +%}
  {% endfor %}

terms:
  die: roll
  modifier: modifier
  outweighed: outweighed
  rival-strength: rival's {{ label("strength") }}
  rival-height: rival's {{ label("height") }}
  rival-bulk: rival's {{ label("bulk") }}
  rival-technique: rival's {{ label("technique") }}

events:
  clash:
    heading: The {{ label("clash")|lower }}
    say: >-
      {{ name(high.seat) }} rolls {{ working(high) }}, and {{ name(low.seat) }} {{ working(low) }}.
      {{ name(high.seat) }} needed {{ needs }}{{ ", and has it." if won else ", so neither yields." }}
    call: >-
      The salt is thrown, and the fists touch the clay.
      {% if won %}What a charge from {{ name(high.seat) }}.{% else %}They meet like two temple bells.{% endif %}
    rows:
      - {label: "{{ name(high.seat) }}", sum: high, burst: true}
      - {label: "{{ name(low.seat) }}", sum: low}
    then: >-
      Against {{ low.total }}, {{ name(high.seat) }} needs {{ needs }}{{ ", and has it." if won else ", so neither yields." }}

  revealed:
    heading: Round {{ round }}
    say: >-
      {% if red == blue %}Both show **{{ label(red) }}**.
      {% else %}{{ name("red") }} shows **{{ label(red) }}**, and {{ name("blue") }} **{{ label(blue) }}**.{% endif %}

  contested:
    say: >-
      {{ name(side) }}'s {{ label(action) }} is {{ working(attack) }}, against {{ name(defence.seat) }}'s {{ working(defence) }}:
      {{ "it succeeds." if success else "a tie, which fails." if attack.total == defence.total else "it fails." }}
    call: >-
      {% set me, them = name(side), name(rival(side)) %}
      {% set effect = rules.actions[action].effect if action in rules.actions else action %}
      {% if effect == "sidestep" %}
      {{ (("Watch the feet of %s." if not was.lead else "%s waits, and waits, and is gone." if was.lead|abs > 1 else "%s opens like a paper screen.")
        if success else "%s turns aside a moment too soon.")|format(me) }}
      {% elif effect == "throw" %}
      {{ (one_of("%s turns the hip.", "%s feels the weight come forward, and invites it further.") if success else "%s tries for the throw, but the balance is not there.")|format(me) }}
      {% elif effect == "carry" %}
      {% if not was[rival(side)].lifted %}{{ one_of("%s bends the knees.", "%s draws a long breath.")|format(me) }}
      {% elif not success %}Even {{ me }} cannot bear such a weight for ever.{% endif %}
      {% elif success %}
      {{ one_of(
        "%s comes forward, low and square.", "%s has practised that at dawn for ten years.",
        "%s slides forward, feet flat to the clay.", "Honest sumo from %s.",
        "%s finds the centre of the chest.")|format(me) }}
      {% else %}
      {{ one_of(
        "%s receives it as a cliff receives the tide.", "%s will not be moved.",
        "%s settles the hips, and stays.")|format(them) }}{% endif %}
    rows:
      - {label: &acts "{{ name(side) }} {{ label(action) }}", sum: attack, burst: true, when: success}
      - {label: *acts, sum: attack, when: not success}
      - {label: "{{ name(defence.seat) }} resists", sum: defence, when: "'die' in defence"}
      - {label: To beat, sum: defence, when: "'die' not in defence"}
    then: >-
      {% if success %}**The {{ label(action) }} succeeds.**
      {% elif attack.total == defence.total %}A tie, so the {{ label(action) }} fails.
      {% else %}The {{ label(action) }} fails.{% endif %}

  driven-back:
    say: >-
      {{ name(side) }} {{ "is carried" if now[side].lifted else "is driven" if zone == "out" else one_of("is driven", "goes back") }}
      **{{ word("to." ~ zone) if has_word("to." ~ zone) else "to the " ~ label(zone)|lower }}**.
    call: >-
      {% if not was.clashed or zone == "out" %}
      {% elif zone == rules.zones[-1] %}{{ one_of("%s feels the straw at both heels.", "There is no more clay behind %s.")|format(name(side)) }}
      {% elif zone == rules.zones[0] and not now.lead %}And all is level again.
      {% endif %}

  cancelled:
    say: The two successes cancel, and **nobody moves.**
    call: ["So much force, and not a grain of sand has moved.", Each has the measure of the other.]

  modifier-left:
    say: "{{ name(side) }} will have **{{ modifier|signed }}** on the first roll of a later round."

  sidestepped:
    say: >-
      {% if footwork == "change-places" %}{{ name(side) }} was behind, so **they exchange zones.**
      {% elif footwork == "stumble" %}They were level, so {{ name(rival(side)) }} stumbles **{{ word("to." ~ rival_zone) if has_word("to." ~ rival_zone) else "to the " ~ label(rival_zone)|lower }}**.
      {% else %}{{ name(side) }} was ahead, and so **is driven back.**{% endif %}
    call: >-
      {% if footwork == "change-places" %}{{ "The whole bout has turned, like a door on its hinge." if was.lead|abs > 1 else "Now who is the hunter?" }}
      {% elif footwork == "stumble" %}{{ name(rival(side)) }} arrives to find only the evening air.
      {% else %}Prudent, though it costs some ground.{% endif %}

  action-lost:
    say: "{{ name(side) }}'s {{ label(action) }} is lost."

  grabbed:
    say: >-
      {% if success %}**{{ name(side) }} has a grip.**
      {% else %}The {{ label('grab') }} is kept off.{% endif %}
    call: >-
      {% if success and now[rival(side)].grip and not was[rival(side)].grip %}
      {{ ("Quietly, %s has found the belt." if side == "red" else "So has %s.")|format(name(side)) }}
      {% elif success %}{{ one_of("And a hand closes on the silk.", "And there is the belt.") }}
      {% elif now.lead|abs == rules.zones|length - 1 %}The belt is as far away as ever.
      {% else %}{{ one_of(
        "%s reaches, and the belt is not there.", "%s must ask for the belt another time.", "No grip for %s.",
        "%s takes hold of nothing.", "The silk slips away from %s.")|format(name(side)) }}{% endif %}

  went-first:
    say: "{{ name(side) }} goes first, by {{ label(stat) }} {{ value }} to {{ rival_value }}."

  rolled-for-first:
    say: "Nothing parts them, so {{ name(roll.seat) }} rolls {{ working(roll) }}: {{ name(side) }} goes first."

  grip-lost:
    say: "{{ name(side) }} loses the grip."

  lifted:
    say: "{% if again %}There is no getting down.{% else %}Both feet leave the {{ word('setting.floor') }}.{% endif %}"
    call: >-
      {% if again %}Another step, and {{ name(side) }} can only wait.
      {% elif was[side].grip %}And {{ name(side) }} rises, like the moon over the hill.
      {% else %}{{ name(side) }} has left the ground, and the hall is on its feet.{% endif %}

  escaped:
    say: "**{{ name(side) }} is free.**"
    call: "{{ name(side) }} finds the clay again."

  match-ended:
    say: >-
      {% if by == "time" %}**Time is called, and the bout is a draw.**
      {% else %}**{{ name(winner) }} wins by {{ by }}.**{% endif %}
    call: >-
      {% if by == "time" %}The judges have seen enough. Both may bow with honour.
      {% elif by == "throw" and was[rival(winner)].grip %}Down goes {{ name(rival(winner)) }}, and the cushions fly!
      {% elif by == "throw" %}{{ name(rival(winner)) }} is down, and {{ name(winner) }} offers a hand.
      {% else %}Over the straw. The referee's fan points to the winner.{% endif %}
