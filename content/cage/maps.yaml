maps:
  - {name: The cage, template: mat.html}
  - {name: Judges’ scorecards, template: scorecards.html, ruler: false}
