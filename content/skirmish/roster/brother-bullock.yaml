name: Brother Bullock
short_name: Bullock
tagline: Swore never to lift a blade, and has not missed it.
combat: 9
toughness: 11
skill: untrained
weapon: unarmed
arms: Two good fists
weapon_skill: 1
armour: none
shield: false
helmet: false
movement: 4
initiative: -1
