sets:
  - name: Explorers
    note: Fold on the dashes and glue. Turn your colour up.
    tokens:
      - each: roster()
        shape: round    # or square, octagon
        size: 26mm
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        portrait: true
        colour: red
        back: {label: "{{ item.short_name }}", colour: blue}

  - name: Flags
    note: For explorers of your own.
    tokens:
      - {size: 26mm, label: Red, art: art/icons/climb.svg, colour: red}
      - {size: 26mm, label: Blue, art: art/icons/climb.svg, colour: blue}
