format: 1
paper: "letter"
low-ink: true
cards: "fold"
offset: "1.5,-1"
