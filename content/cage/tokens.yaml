sets:
  - name: Fighters
    note: Fold on the dashes and glue. Put yours on the mat, your corner's colour up. Those with no name are for fighters that you build.
    tokens:
      - &fighter
        each: roster()
        shape: octagon
        size: 29
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        portrait: true
        colour: red
        back: {label: "{{ item.short_name }}", colour: blue}
      - <<: *fighter
        each: "['default', 'default', 'blank', 'blank']"
        label: Red
        art: art/portraits/{{ item }}.svg
        back: {label: Blue, colour: blue}

  - name: Reminders
    note: Keep one by your sheet for the minute that it lasts. There is a spare of each.
    tokens:
      - {copies: 3, shape: octagon, size: 28, label: Gassed, art: art/icons/gas.svg}
      - {copies: 3, shape: octagon, size: 28, label: Set up, art: art/icons/set-up.svg}

  - name: Markers
    note: Take one drop for gas, and one burst for the Damage Pool. The rest are spares.
    tokens:
      - {each: "['red', 'blue']", copies: 4, size: 8, shape: square, art: art/icons/gas.svg, colour: "{{ item }}"}
      - {each: "['red', 'blue']", copies: 4, size: 8, shape: square, art: art/icons/pool.svg, colour: "{{ item }}"}
