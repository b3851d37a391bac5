# The sums that an example's box draws for a roll. The sentences are under `procedures` in words.yaml.

roll:
  rows:
    - label: "{{ name(seat) }}"
      sum: dice
      when: dice
      note: '{{ word("procedures.counting", needs=dice.needs) if "successes" in roll }}'
    - {label: "{{ name(seat) if against and against.seat != seat and not dice else label(event) }}", sum: roll}
    - {label: "{{ name(rival_dice.seat) }}", sum: rival_dice, when: rival_dice}
    - label: '{{ name(against.seat) if against.seat != seat else word("procedures.against") }}'
      sum: against
      when: against
