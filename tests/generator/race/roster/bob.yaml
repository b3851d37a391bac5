{name: bob, legs: 3, lungs: 3}
