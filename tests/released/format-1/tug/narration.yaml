events:
  pull:
    say: "{{ name(side) }} pulls {{ working(effort) }}."
    rows: [{label: Pull, sum: effort}, {label: Footing, sum: footing}]
  match-ended:
    say: It is over.
