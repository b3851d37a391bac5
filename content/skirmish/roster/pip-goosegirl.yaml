name: Pip the Goosegirl
short_name: Pip
tagline: After thirty geese, an army holds no terrors.
combat: 5
toughness: 6
skill: trained
weapon: hand
arms: Blackthorn crook
weapon_skill: 1
armour: none
shield: true
helmet: true
movement: 6
initiative: 1
