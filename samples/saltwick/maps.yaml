maps:
  - name: The mine
    grid: hex
    cell: 29mm
    layout: |
      # . R . ~ ~ B
      . . # . R ~ .
      . R . W . # .
      ~ ~ . # . R .
      . ~ R . . ~ ~
      S . . . R . #
    terrain:
      .: {name: Gallery, note: Safe going.}
      "#": {name: Rock, colour: ink 60%, note: No way through.}
      R: {name: Rubble, art: pick, colour: third 40%, note: "Burn {{ rules.lamp.burn }} more :drop:."}
      "~": {name: Brine, colour: accent 25%, note: "Lose 1 :heart:."}
      W: {name: Lamp room, art: lamp, colour: second 50%, note: "Once, regain 3 :drop:."}
      S: {name: Shaft, art: rope, colour: second 50%, note: Start here.}
      B: {name: Belfry, art: bell, colour: second, note: "Pay {{ rules.bell.price }} :salt: to win."}
    labels: {a1: Old Shaft, d4: Lamp Room, g6: Tide Bell, b3: The Sump}
