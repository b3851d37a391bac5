maps:
  - name: The yard
    grid: hex
    cell: 25mm
    coordinates: true
    layout: |
      T .
      . .
    terrain:
      T: {name: Yew, art: tree, colour: third, note: Shelters you.}
    labels: {b1: Porch}
  - {name: The floor, grid: square, size: 2x2, cell: 20mm}
  - name: The house
    layout: |
      hall cellar
    terrain:
      damp: {name: Damp, colour: blue 25%}
    zones:
      hall: {name: Great hall, note: Start here., art: key}
      cellar: {terrain: damp}
    links:
      - {between: [hall, cellar], label: Stairs, one_way: true}
  - {name: The mat, template: mat.html, sideways: true, ruler: false}
