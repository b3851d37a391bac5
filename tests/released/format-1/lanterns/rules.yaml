dice: 2D6
points: 5
flame: {base: 2, per_wick: 1}
target: 7
oils:
  whale: {text: Burns long., cost: 2}
  olive: {text: Burns bright., cost: 1}
gusts:
  breeze: {up_to: 1, harm: 1}
  gale: {harm: 2}
