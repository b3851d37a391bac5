name: Granite Gran
short_name: Gran
tagline: Come and give your old gran a hug.
alignment: face
speed: 3
strikes: 4
slams: 2
submissions: 5
aerials: 2
crowd_support: 4
finisher:
  name: The Bedtime Hug
  move: submission
manager:
  name: Nurse Pebble
  archetype: medic
  speed: 2
  strikes: 2
  slams: 3
  submissions: 2
  aerials: 2
  crowd_support: 2
