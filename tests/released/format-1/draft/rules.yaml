points: 6
oils:
  whale: {text: Burns slowly.}
  seal: {text: Smokes., cost: 3}
gusts:
  gale: {harm: 3}
