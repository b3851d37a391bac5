zones:
  art: art/zones.svg
  size: [292, 182]
  piece: 200
  # A trooper stands still: its picture holds a fist or a shield in the card's zone.
  places:
    red-high: &left [75, 94]
    red-mid: *left
    red-low: *left
    blue-high: &right [217, 94]
    blue-mid: *right
    blue-low: *right

pieces:
  attack-high: &card
    art: art/pieces/{{ piece.seat }}-{{ piece.kind }}.svg
    bare: true
    badge: "{{ fighter.short_name }}"
    says: "{{ fighter.short_name }} plays {{ piece.kind|replace('-', ' ', 1) }}."
  attack-mid: *card
  attack-low: *card
  defend-high: *card
  defend-mid: *card
  defend-low: *card

gauges: [stamina]
