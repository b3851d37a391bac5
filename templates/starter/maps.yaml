maps:
  - {name: The mountain, template: mountain.html}

  # A grid needs no template, and is tiled if it outgrows the page:
  # - {name: The glacier, grid: hex, size: 7x8, cell: 25mm}
