sets:
  - name: Wrestlers
    note: The pointer shows facing. Fold and glue, and the back shows prone. Red and Blue are for your own.
    tokens:
      - &wrestler
        each: roster()
        shape: octagon
        size: 28
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        colour: "{{ '#0B8576' if item.alignment == 'face' else 'ink' }}"
        portrait: true
        pointer: true
        back: {label: Prone, hollow: true, turn: 90}
      - &anybody
        <<: *wrestler
        each: "['red', 'blue']"
        label: "{{ item }}"
        art: "art/portraits/default-{{ 'heel' if item == 'red' else 'face' }}.svg"
        colour: "{{ item }}"
      - &blank
        <<: *wrestler
        each: "['red', 'blue']"
        label: "{{ item }}"
        art: art/portraits/blank.svg
        colour: "{{ item }}"

  - name: Managers
    note: One for each corner. Turn it over when it has been used.
    tokens:
      - &manager
        each: schema().fields.manager.fields.archetype.choices
        shape: square
        size: 23
        label: Red {{ label(item) }}
        art: art/icons/{{ item }}.svg
        colour: red
        back: {label: "Red, used", hollow: true}
      - <<: *manager
        label: Blue {{ label(item) }}
        colour: blue
        back: {label: "Blue, used", hollow: true}

  - name: Markers
    note: Fans count Crowd Support, flames Momentum, the small bolt SP, bells the round, and belts bouts won.
    tokens:
      - {shape: octagon, size: 20, label: Attacker, art: art/icons/attacker.svg}
      - {each: "['red', 'blue']", size: 9, shape: square, art: art/icons/crowd.svg, colour: "{{ item }}"}
      - {each: "['red', 'blue']", size: 9, shape: square, art: art/icons/momentum.svg, colour: "{{ item }}"}
      - {size: 9, shape: square, art: art/icons/attacker.svg}
      - {copies: 2, size: 9, shape: square, art: art/icons/round.svg}
      - {each: "range(rules.bouts.most - 1)", size: 16, art: art/icons/belt.svg, colour: second}

  - name: Standees
    note: In place of the tokens. Fold at the top, glue, and spread the feet. Lay one down when it is prone.
    tokens:
      - {<<: *wrestler, standee: 36mm, back: null}
      - {<<: *anybody, standee: 36mm, back: null}
      - {<<: *blank, standee: 36mm, back: null}

# An event pack prints these instead, and its entrants are the roster.
event:
  - name: Wrestlers
    note: The pointer shows facing. Fold on the dashes and glue, and the back shows prone.
    tokens: [*wrestler]
  - name: Managers
    note: Each has its wrestler's number. Turn it over when it has been used.
    tokens:
      - <<: *manager
        each: roster()|selectattr("manager")
        label: "{{ item.manager.name }}"
        art: art/icons/{{ item.manager.archetype }}.svg
        colour: "{{ '#0B8576' if item.alignment == 'face' else 'ink' }}"
        back: {label: Used, hollow: true}
