sets:
  - name: Markers
    note: A battery for each player's Stamina, and a stopwatch for the round. There is a spare of each.
    tokens:
      - {each: "['red', 'blue']", copies: 2, size: 9, shape: square, art: art/icons/stamina.svg, colour: "{{ item }}"}
      - {copies: 2, size: 9, shape: square, art: art/icons/round.svg}

  - name: Troopers
    note: Optional, for another game's board. Fold and glue. Flip one when it loses. The Cadet is any trooper of your own.
    tokens:
      - &trooper
        each: roster()
        shape: square
        size: 28
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        portrait: true
        back: {label: Exhausted, hollow: true, turn: 90}
      - {<<: *trooper, each: null, label: Cadet, art: art/portraits/default.svg}

  - name: Choices
    note: Optional, in place of the cards. Fold and glue. Hide them in your hand, and play one face down.
    tokens:
      - &choice
        each: rules.zones
        shape: square
        size: 22
        label: Attack {{ item }}
        art: >-
          {% set zoned = "art/choices/attack-" ~ item ~ ".svg" %}{{ zoned if has_art(zoned) else "art/icons/attack.svg" }}
        colour: red
        back: {label: Troopers, art: art/icons/stamina.svg}
      - &guard
        <<: *choice
        label: Defend {{ item }}
        art: >-
          {% set zoned = "art/choices/defend-" ~ item ~ ".svg" %}{{ zoned if has_art(zoned) else "art/icons/defend.svg" }}
      - {<<: *choice, colour: blue}
      - {<<: *guard, colour: blue}
