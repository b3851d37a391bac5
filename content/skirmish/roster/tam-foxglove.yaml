name: Tam Foxglove
short_name: Tam
tagline: Has never poached in his life. The pheasants follow him home.
combat: 4
toughness: 4
skill: expert
weapon: light
arms: Skinning knife
weapon_skill: 2
armour: light
shield: false
helmet: false
movement: 7
initiative: 2
