maps:
  The dohyō: {name: The rug, template: rug.html}
