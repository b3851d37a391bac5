name: Joan Barleycorn
short_name: Joan
tagline: She mows an acre before breakfast. Mind your ankles.
combat: 6
toughness: 8
skill: trained
weapon: great
arms: Harvest scythe
weapon_skill: 0
armour: none
shield: false
helmet: false
movement: 5
initiative: 0
