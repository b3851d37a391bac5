# A term in braces is worked out, so that it follows its label.
Ahead: Nearer to the {{ zone_name(0) }} than your rival.
Aloft: Held off the ground by your rival.
Basho: A tournament.
Behind: Further from the {{ zone_name(0) }} than your rival.
Bout: One match between two {{ word("setting.several") }}.
Clash: The charge that opens a bout.
Contest: Your die and stats against your rival's. A tie fails.
Dohyō: The ring of clay and straw.
Drive back: Move both tokens one spot towards the end of your rival's half.
"{{ label('escape') }}": The only action while you are aloft. It resists the {{ label("lift") }}.
"{{ label('flip') }}": An action that uses a grip to throw your rival.
Force-out: A win by driving your rival off the {{ zone_name(-1) }}.
"{{ label('grab') }}": The action that takes a grip.
Grip: A hold on your rival's {{ word("setting.hold") }}.
Level: Both {{ zone_phrase("in", rules.zones[0]) }}.
"{{ label('lift') }}": An action that uses a grip to carry your rival back.
Lost: Of an action, cancelled before it is rolled.
Mawashi: The belt.
Modifier: A bonus or penalty that waits for your first contest die of a later round.
Outweighed: Facing at least {{ rules.stats.outweighed_ratio }} × your {{ label("bulk") }}.
"{{ label('push') }}": An action that drives your rival back, and lets them {{ label("sidestep") }} next round.
Reading: One of the {{ rules.sidestep|length|spelt }} ways to roll a {{ label("sidestep") }}.
Resist: Roll against your rival's action.
Rikishi: A sumo wrestler, or several.
"{{ label('sidestep') }}": An action that slips a charge, in the round after your rival's {{ label("push") }}.
Spot: A place for one token. Each half of the ring has one in each zone.
Stat: One of a {{ schema().label }}'s {{ schema().pools.stats.fields|length|spelt }} scores.
"{{ label('strike') }}": An action that drives your rival back. Succeed or fail, it gives them a modifier.
Throw: A win by bringing your rival down.
Zone: '{% for zone in rules.zones %}{{ "The" if loop.first else " or the" if loop.last else ", the" }} {{ zone_name(loop.index0) }}{% endfor %}.'
