size: poker
decks:
  - name: Oils
    text_size: 9
    back: {title: Lanterns, art: art/lamp.svg}
    cards:
      - each: rules.oils
        title: "{{ label(item) }}"
        kicker: Oil
        art: art/lamp.svg
        portrait: true
        picture: art/lamp.svg
        colour: accent
        rule: gutter
        covers: [tend, trim]
        copies: 1
        stats: {Cost: "{{ rules.oils[item].cost }}"}
        text: "{{ rules.oils[item].text }}"
        flavour: It smells.
        back: {title: Oil}
  - name: Gusts
    template: gust-card.html
    spreadsheet: cards.xlsx
    sheet: Gusts
    each_row:
      title: "{{ item.name }}"
      kicker: Gust
      art: wisp
      portrait: false
      picture: art/lamp.svg
      colour: ink
      rule: blow
      covers: [blow]
      stats: {Might: "{{ item.might }}"}
      text: "{{ item.effect }}"
      flavour: Whoosh.
      back: {title: Gust}
