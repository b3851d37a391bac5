zones:
  art: art/dohyo.svg
  size: [80, 18]
  piece: 9.4
  row: >-
    {% for zone in ["out"] + rules.zones[::-1] %}red-{{ zone }} {% endfor %}
    {% for zone in rules.zones + ["out"] %}blue-{{ zone }} {% endfor %}

pieces:
  rikishi:
    art: "{{ fighter.portrait }}"
    portrait: true
    down: [thrown]
    badge: "{{ label(piece.condition) if piece.condition }}"
    says: >-
      {% set zone = piece.place.partition("-")[2] %}
      {{- fighter.short_name }} is {{ word("in." ~ zone) if has_word("in." ~ zone) else "in the " ~ label(zone)|lower }}.
