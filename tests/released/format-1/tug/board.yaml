ground: white
zones:
  art: art/field.svg
  size: [60, 20]
  piece: 12
  places: {red.bank: [10, 10], blue.bank: [50, 10], mud: [30, 10]}
areas:
  mud: {fill: third, outline: ink, posts: second, text: mud, says: The mud lies between them.}
pieces:
  puller:
    art: art/field.svg
    portrait: false
    square: true
    bare: false
    down: [muddy]
    badge: "{{ fighter.brawn }}"
    says: "{{ fighter.name }} is on the {{ piece.place }}."
gauges: [rope]
