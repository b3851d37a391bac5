Adjacent: In any of the eight squares round you. This book also says "next to".
Aerial: A dive from a turnbuckle, or out of the ring.
Arc: Your front, your rear or one of your sides.
Attacker: The wrestler who is spending SP.
Botch: A roll that misses.
Bout: One part of a longer match.
Cheat: A manager who rerolls a Dirty Tactic.
Crash: How an aerial ends when it misses.
Crowd Support: Your health. Damage takes it away.
Defender: Whoever isn't the Attacker.
Dirty Tactic: A Heel's one chance to steal the attack.
Face: A hero. With a small f, you face whoever is in your front.
Finisher: Your own move, bought with Momentum.
Front: The way that you point, and the two beside it.
Heel: A villain.
Hype Man: A manager who gives you Momentum.
Initiative: The roll that picks the Attacker.
Kick-out: The escape from a pin.
Knockout: A finisher that would go below 0.
Manager: Your help at ringside.
Medic: A manager who adds to a kick-out.
Momentum: What hits earn, and finishers spend.
Move: A wrestling move. Walking is a step.
Natural: The die itself, before any bonus.
Pass: To give up your SP.
Pin: A roll to win the match.
Pinfall: A win by a pin.
Prone: Lying down, until you stand.
Rear: The three directions behind you.
Reversal: The Defender takes over the attack.
Side: Either direction between front and rear.
Slam: A throw that leaves them prone.
SP: Stamina Points, which pay for actions.
Step: A walk of one square, or a turn.
Submission: A hold that may make them tap out.
Tap-out: A win by submission.
Trait: One of a wrestler's {{ schema().pools.traits.fields|length|spelt }} scores.
Turn to: To point your token exactly at somebody.
Turnbuckle: A corner square of the ring.
