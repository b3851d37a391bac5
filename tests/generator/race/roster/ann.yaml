{name: ann, legs: 2, lungs: 4}
