name: Old Mossback
short_name: Mossback
tagline: It was his bridge long before it was your road.
combat: 6
toughness: 10
skill: untrained
weapon: great
arms: Uprooted signpost
weapon_skill: 0
armour: light
shield: false
helmet: false
movement: 2
initiative: -2
