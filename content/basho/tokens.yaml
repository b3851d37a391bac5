sets:
  - name: Rikishi
    note: Fold on the dashes and glue. Turn your colour up. Those with no name are for rikishi of your own.
    tokens:
      - &rikishi
        each: roster()
        shape: octagon
        size: 27
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        portrait: true
        colour: red
        back: {label: "{{ item.short_name }}", colour: blue}
      - <<: *rikishi
        each: "['default', 'default', 'blank', 'blank']"
        label: Red
        art: art/portraits/{{ item }}.svg
        back: {label: Blue, colour: blue}

  - name: Markers
    note: One of each for each player. They go on your sheet when a rule says so.
    tokens:
      - {copies: 2, size: 20, label: Grip, art: art/icons/grab.svg}
      - {copies: 2, size: 20, label: "{{ label('lifted') }}", art: art/icons/lift.svg}
      - {copies: 2, size: 20, label: "{{ label('push') }}", art: art/icons/push.svg}

  - name: Modifiers
    note: One for each player. Fold and glue, and turn up the face that you are given.
    tokens:
      - copies: 2
        shape: square
        size: 20
        label: "{{ rules.actions.strike.on_success|signed }}"
        art: art/icons/strike.svg
        colour: third
        back: {label: "{{ rules.actions.strike.on_failure|signed }}", hollow: true}

  - name: Round counters
    note: For {{ "the ones and the tens," if rules.time.rounds > 36 else "the track" }} under the dohyō.
    tokens:
      - {copies: 2, size: 9, shape: square, art: art/icons/round.svg}

  - name: Standees
    note: In place of the rikishi's tokens. Fold at the top, glue, and spread the feet.
    tokens:
      - {<<: *rikishi, size: 21, standee: 39mm, back: null}
      - {<<: *rikishi, size: 21, standee: 39mm, back: null, colour: blue}
