sets:
  - name: Ready-made figures
    note: Each is a base, true to size. The pointer shows its heading.
    tokens:
      - &figure
        each: roster()
        size: "{{ rules.table.base }}in"
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        colour: red
        portrait: true
        pointer: true
      - <<: *figure
        colour: blue

  - name: Figures of your own
    note: The numbers match the warband sheet and the starting places.
    tokens:
      - &own
        <<: *figure
        each: range(1, rules.table.places|length + 1)
        label: Red {{ item }}
        art: art/portraits/default-{{ "helmet" if item % 2 else "hood" }}.svg
      - <<: *own
        label: Blue {{ item }}
        colour: blue

  - name: Order
    note: After initiative, the first figure gets [1]{.meant}. Take each back when its figure has had its phase.
    tokens:
      - {each: "range(1, 2 * rules.table.places|length + 1)", size: 12.8, shape: octagon, label: "{{ item }}"}

  - name: Wounds
    note: Lay one by a wounded figure, so that nobody forgets its wound roll.
    tokens:
      - {each: "range(2 * rules.table.places|length)", size: 12.8, art: art/icons/wound.svg, colour: second}

  - name: Standees
    note: Fold at the top, glue, and spread the feet into a base. Those with no pointer are scenery.
    tokens:
      - {<<: *figure, standee: 32mm}
      - {<<: *figure, standee: 32mm, colour: blue}
      # The recruits, for the places that the ready-made warbands leave empty.
      - &recruit
        <<: *own
        each: range(roster()|length // 2 + 1, rules.table.places|length + 1)
        standee: 32mm
      - {<<: *recruit, label: "Blue {{ item }}", colour: blue}
      - each: "['pig', 'goose', 'well', 'haystack']"
        size: "{{ rules.table.base }}in"
        standee: 32mm
        label: The {{ item }}
        art: art/scenery/{{ item }}.svg
        colour: "#4F7336"
