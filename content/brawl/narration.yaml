# Only the commentary differs. What happens is told in the parent's words.
events:
  clash:
    call: >-
      Somebody hold my drink.
      {% if won %}{{ name(high.seat) }} goes in like a runaway dray.{% else %}That rattled every glass on the shelf.{% endif %}

  contested:
    call: >-
      {% set me, them = name(side), name(rival(side)) %}
      {% set effect = rules.actions[action].effect if action in rules.actions else action %}
      {% if effect == "sidestep" %}
      {{ (one_of("%s stops to tie a bootlace.", "%s has spotted a penny on the floor.") if success else "%s ducks straight into it.")|format(me) }}
      {% elif effect == "throw" %}
      {{ (one_of("%s leaves a boot lying about.", "%s hooks an ankle.") if success else "%s kicks a stool by mistake.")|format(me) }}
      {% elif effect == "carry" %}
      {% if not was[rival(side)].lifted %}{{ one_of("%s takes two good handfuls.", "%s has shifted heavier barrels.")|format(me) }}
      {% elif not success %}{{ me }} is left holding a collar.{% endif %}
      {% elif success %}
      {{ one_of(
        "%s makes a way to the bar.", "%s has been saving that since Tuesday.",
        "%s puts some beef behind it.", "They heard that one from %s next door.")|format(me) }}
      {% else %}
      {{ one_of("%s doesn't spill a drop.", "%s has had worse from the cat.", "%s asks if that was it.")|format(them) }}{% endif %}

  driven-back:
    call: >-
      {% if not was.clashed or zone == "out" %}
      {% elif zone == rules.zones[-1] %}{{ one_of("%s has both heels on the fringe.", "%s is running out of rug.")|format(name(side)) }}
      {% elif zone == rules.zones[0] and not now.lead %}And it's all square again.
      {% endif %}

  cancelled:
    call: ["All that, and they have only rucked the rug.", "Two sore heads, and nothing to show for them."]

  sidestepped:
    call: >-
      {% if footwork == "change-places" %}{{ name(rival(side)) }} sails past, and has to turn round to look.
      {% elif footwork == "stumble" %}{{ name(rival(side)) }} picks a fight with the hatstand.
      {% else %}Safe, but that's a step nearer the street.{% endif %}

  grabbed:
    call: >-
      {% if success and now[rival(side)].grip and not was[rival(side)].grip %}
      {{ ("%s has a fistful of collar." if side == "red" else "So has %s.")|format(name(side)) }}
      {% elif success %}{{ one_of("And that's the scruff of the neck.", "There go the buttons.") }}
      {% else %}{{ one_of("%s catches only a bar towel.", "No collar for %s.", "%s grabs a handful of pipe smoke.")|format(name(side)) }}{% endif %}

  lifted:
    call: >-
      {% if again %}{{ name(side) }} is being shown the door.
      {% else %}Up goes {{ name(side) }}. Mind the lamp!{% endif %}

  escaped:
    call: "{{ name(side) }} lands with a thump."

  match-ended:
    call: >-
      {% if by == "time" %}There goes the bell. Have you no homes to go to?
      {% elif by == "throw" %}{{ name(rival(winner)) }} is admiring the ceiling, and the drinks are on the loser!
      {% else %}Off the rug, and into the coal scuttle.{% endif %}
