name: Dame Ysolt the Unpaid
short_name: Ysolt
tagline: Slew the dragon. Is still waiting for half the kingdom.
combat: 3
toughness: 3
skill: expert
weapon: great
arms: Long sword
weapon_skill: 0
armour: heavy
shield: false
helmet: true
movement: 4
initiative: 0
