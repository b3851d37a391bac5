maps:
  - name: Duel mat
    template: mat.html
    sideways: true
