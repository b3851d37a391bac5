Dare: A roll of {{ rules.dice }} plus a stat, against a peril.
Lamplighter: Your character.
Oil: What your lamp burns. It is the game's clock.
Peril: A card that calls for a dare.
Salt: What you win from perils, and pay for the bell.
