ground: third 10%

areas:
  reach:
    fill: second 40%
    outline: second
    says: >-
      {% for ring in area.places %}A ring of reach lies round
      {{ ring.centre[0]|number }} east, {{ ring.centre[1]|number }} north. {% endfor %}
  helmet-arc:
    fill: third 35%
    outline: third
    says: >-
      {% for arc in area.places %}An arc of {{ arc.spread|number }} degrees opens from
      {{ arc.centre[0]|number }} east, {{ arc.centre[1]|number }} north. {% endfor %}

pieces:
  figure:
    # A base is too small in a diagram to show a face.
    badge: "{{ fighter.short_name[0] }}"
    says: >-
      {{ fighter.short_name }} is at {{ piece.place[0]|number }} east, {{ piece.place[1]|number }} north
      {%- if fighter.helmet and piece.heading is not none %}, pointing{{ " roughly" if piece.heading|round % 45 }}
      {{ ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][(piece.heading / 45)|round|int % 8] }}{% endif %}{{ ", wounded" if piece.condition }}.
