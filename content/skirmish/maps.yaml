maps:
  - {name: Measures, template: measures.html}
  - &table
    name: The green, in squares
    template: green.html
    grid: square
    size: "{{ rules.table.size }}x{{ rules.table.size }}in"
    cell: "{{ rules.grid.cell }}in"
  - <<: *table
    name: The green, in hexes
    grid: hex
