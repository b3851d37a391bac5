size: poker
decks:
  - name: The dark
    spreadsheet: cards.csv
    back: {title: Saltwick, art: lamp}
    each_row:
      rule: "{{ 'dare' if item.dare else 'explore' }}"
      colour: "{{ {'Peril': 'ink', 'Item': 'accent', 'Find': '#8A3B4A'}[item.type] }}"
      stats: {Dare: "{{ item.dare }}"}
