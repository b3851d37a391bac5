name: Sergeant Kettle
short_name: Kettle
tagline: Forty years on the town gate, and it has not been stolen once.
combat: 4
toughness: 3
skill: trained
weapon: hand
arms: Watchman's mace
weapon_skill: 0
armour: heavy
shield: true
helmet: true
movement: 3
initiative: -1
