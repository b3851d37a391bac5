sets:
  - name: Markers
    note: Fold each over.
    tokens:
      - each: roster()
        shape: octagon
        size: 28mm
        label: "{{ item.short_name }}"
        art: "{{ item.portrait }}"
        portrait: true
        pointer: true
        colour: red
        back: {label: Out, art: art/lamp.svg, colour: blue, portrait: true, pointer: false, hollow: true, turn: 90}
      - {shape: round, size: 20mm, art: wisp, colour: accent 20%, copies: 2, hollow: true, turn: 45}
      - {shape: square, size: 20mm, label: Post, art: art/lamp.svg, standee: 30mm}
event:
  - name: Guests
    tokens:
      - {each: roster(), shape: hexagon, size: 30mm, label: "{{ item.short_name }}"}
