size: poker
decks:
  - name: Red’s hand
    back: &back {title: "{{ game.short_title }}", art: art/crest.svg}
    cards:
      - &actions
        each: rules.actions
        title: "{{ label(item) }}"
        kicker: Red{{ ", with a grip" if rules.actions[item].effect != "shove" }}
        colour: &red "#7E1D1C"
        art: "art/icons/{{ item if has_art('art/icons/%s.svg'|format(item)) else 'action' }}.svg"
        rule: "{{ item if item in ('push', 'strike', 'lift', 'flip') else 'contest' }}"
        covers: [modifier]
        text: |
          {{ scene(item, 14 if rules.actions[item].effect == "carry" else 17 if rules.actions[item].effect == "throw" else 19) }}

          {{ contest_facts(rules.actions[item], odds=true) }}

          **Success:** {{ result_of(item) }} {{ risk_of(item) }}
          {% if rules.actions[item].get("on_success") %}It goes on their first roll then.{% endif +%}
          {% if rules.actions[item].effect != "shove" %}**Fail:** lose the grip.
          **Outweighed:** {{ rules.grip.outweighed|signed }}.{% endif +%}
          {% if rules.actions[item].effect == "throw" %}**No {{ label(item) }}** while they are aloft.{% endif %}
      - &sidesteps
        each: rules.sidestep
        title: "{{ label('sidestep') }}"
        kicker: Red, {{ item }} reading
        colour: *red
        art: art/icons/sidestep.svg
        rule: sidestep
        text: |
          {{ scene("sidestep", 21) }}

          {{ contest_facts(rules.sidestep[item]) }}

          **Only** the round after their {{ label("push") }}.
          **Success:** their action is lost.
          {{ result_of("sidestep") }}
      - &grab
        title: "{{ label('grab') }}"
        kicker: Red
        colour: *red
        art: art/icons/grab.svg
        rule: grab
        text: |
          {{ scene("grab", 29) }}

          **No roll.** Resist their action as usual. {{ result_of("grab") }}

          **With a grip,** next round you must {{ action_names(false) }}.
      - &escape
        title: "{{ label('escape') }}"
        kicker: Red, when aloft
        colour: *red
        art: art/icons/escape.svg
        rule: escape
        text: |
          {{ scene("escape", 29) }}

          **Resist** their {{ label("lift") }} again. If it succeeds, you go back another zone.

          **If it fails,** you are free, and they lose the grip.

  - name: Blue’s hand
    back: *back
    cards:
      - <<: *actions
        kicker: Blue{{ ", with a grip" if rules.actions[item].effect != "shove" }}
        colour: &blue "#173B7E"
      - {<<: *sidesteps, kicker: "Blue, {{ item }} reading", colour: *blue}
      - {<<: *grab, kicker: Blue, colour: *blue}
      - {<<: *escape, kicker: "Blue, when aloft", colour: *blue}

  - name: Quick reference
    back: {title: Reference, art: art/portraits/stablemaster.svg}
    cards:
      - title: The round
        kicker: Reference
        art: art/icons/round.svg
        rule: order
        covers: [choose, contest]
        copies: 2
        text: |
          **Lay a card** face down. Reveal together, and resolve in order:

          1. **{{ label("sidestep") }}.** A lone success ends the round.
          2. **{{ label("lift") }}** and **{{ label("flip") }}.**
          3. **{{ label("push") }}** and **{{ label("strike") }},** at once. Two successes move nobody.
          4. **{{ label("grab") }}.**

          **A tie fails.** If you both roll at once, roll to act first, and then to resist.

      - title: The ring
        kicker: Reference
        art: art/icons/clash.svg
        rule: drive
        covers: [force-out, throw]
        copies: 2
        text: |
          {{ dohyo(diagram("clash"), 52) }}

          **{{ label("clash") }}:** each rolls, and adds {{ stat_names(rules.clash.adds) }}. At least
          {{ rules.clash.ratio }} × the other total drives them back.

          **Drive back:** both tokens move one spot towards the end of their half.

          **Win** by driving them off the {{ zone_name(-1) }}, or with your {{ label("flip") }}.

      - title: Grips
        kicker: Reference
        art: art/icons/grab.svg
        rule: grip
        copies: 2
        text: |
          {{ scene("grab", 14) }}

          **With a grip,** you must {{ action_names(false) }}. Fail, and you lose it.

          **Two grips:** the higher {{ stat_names(rules.grip.first, " goes first, then the higher ") }}.
          Still equal? Red rolls, and goes first on 1 to {{ rules.die // 2 }}.

          **Outweighed:** against at least {{ rules.stats.outweighed_ratio }} × your {{ label("bulk") }}, you have
          {{ rules.grip.outweighed|signed }} to {{ action_names(false) }}.

          **While they are aloft,** you must {{ label("lift") }}, and they must {{ label("escape") }}.

      - title: Footwork
        kicker: Reference
        art: art/icons/sidestep.svg
        rule: footwork
        copies: 2
        text: |
          {{ scene("sidestep", 17) }}

          If your {{ label("sidestep") }} alone succeeds, their action is lost.

          **Behind:** move both tokens to their half, and exchange zones.

          **Level:** drive them back.

          **Ahead:** they drive you back.

          **Two successes** cancel.
