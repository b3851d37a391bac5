format: 1
When: skip
"Who are you?": name
Motto: tagline
Called: short_name
"Lungs?": puff
"Cord?": wick
"Fuel?": oil
"Hood?": hooded
Mate: helper.name
column M: helper.eyes
