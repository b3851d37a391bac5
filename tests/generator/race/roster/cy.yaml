{name: cy, legs: 4, lungs: 2}
