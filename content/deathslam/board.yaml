areas:
  floor: {fill: shade 20%}
  ring: {fill: white, outline: accent, posts: second}
  turnbuckle: {fill: second 30%}
  front: {fill: "#9ADBA5", text: front}
  side: {fill: "#FFE07A", text: side}
  rear: {fill: "#F7A6A6", text: rear}
  in-range: {fill: third 45%, text: dive}

pieces:
  wrestler:
    art: art/pieces/{{ piece.seat }}.svg
    down: [prone]
    says: >-
      {{ fighter.short_name }}
      {% if piece.condition %}lies prone on {{ piece.place }}.
      {% else %}is on {{ piece.place }}, facing
      {{ ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][(piece.heading // 45)|int] }}.
      {% endif %}
  manager:
    art: art/pieces/manager.svg
    square: true
    says: "{{ fighter.manager.name }} is on {{ piece.place }}."
