maps:
  - {name: The dohyō, template: dohyo.html}
  - {name: Tournament chart, template: chart.html, ruler: false}
