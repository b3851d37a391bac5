maps:
  - name: The arena
    template: arena.html
    grid: square
    size: "{% set size = rules.arena.ring + 2 * rules.arena.ringside %}{{ size }}x{{ size }}"
    cell: 35mm
    coordinates: true
