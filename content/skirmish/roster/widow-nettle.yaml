name: Widow Nettle
short_name: Nettle
tagline: Is never quite where the blow lands. Ask her five husbands.
combat: 4
toughness: 3
skill: master
weapon: light
arms: Herb sickle
weapon_skill: 1
armour: none
shield: false
helmet: false
movement: 4
initiative: 1
