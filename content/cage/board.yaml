zones:
  art: art/positions.svg
  size: [100, 66]
  piece: 17
  places:
    red.standing: [38, 11]
    blue.standing: [82, 11]
    red.clinch: [52, 33]
    blue.clinch: [68, 33]
    red.ground: [38, 55]
    blue.ground: [60, 55]
    underneath: [60, 55]
    dominant: [87.5, 55]

pieces:
  fighter:
    art: "{{ fighter.portrait }}"
    portrait: true
    down: [down]
    says: >-
      {{ fighter.short_name }} is {{ {"standing": "standing", "clinch": "in the clinch",
      "ground": "on the ground", "dominant": "dominant", "underneath": "underneath"}[piece.place] }}.

gauges: [gas, pool]
