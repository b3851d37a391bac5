# Moments of play whose odds the book and the cards print. The engine works them out.

# Red attacks a zone that blue has left open, so that the blow is told from red's side.
roll:
  takes: {faces: &usual "{{ rules.die.usual }}", rival_faces: *usual}
  fighters:
    red: {attack_die: "{{ faces }}"}
    blue: {defend_die: "{{ rival_faces }}"}
  choices: {red: ["attack {{ rules.zones|first }}"], blue: ["defend {{ rules.zones|last }}"]}

# Unless red is given less, both have Stamina to spare, and room to recharge.
round:
  takes: {you: attack, they: attack, same_zone: true, stamina: 50}
  fighters: {red: &roomy {stamina: 100}, blue: *roomy}
  start: {red.stamina: "{{ stamina }}", blue.stamina: 50}
  choices:
    red: ["{{ you }} {{ rules.zones|first }}"]
    blue: ["{{ they }} {{ rules.zones[0 if same_zone else -1] }}"]
