sets:
  - name: Lamplighters
    tokens:
      - {each: roster(), shape: hexagon, size: 31mm, label: "{{ item.short_name }}", art: "{{ item.portrait }}", portrait: true, colour: accent}
      - {shape: hexagon, size: 31mm, label: You, art: lamp, colour: accent}
  - name: Salt
    note: "Take one for each :salt: that you win."
    tokens:
      - {shape: octagon, size: 18mm, art: salt, colour: ink, copies: "{{ rules.bell.price + 4 }}"}
  - name: Chalk marks
    note: Leave one in each hex where you have drawn a card.
    tokens:
      - {shape: round, size: 14mm, art: star, colour: third, copies: "{{ rules.lamp.oil + 6 }}"}
