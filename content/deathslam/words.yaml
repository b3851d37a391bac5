labels:
  crowd: Crowd Support
  hype-man: Hype Man


# What a move does besides damage, by its effect: for the move tables, and for its card.
effects:
  plain:
    brief: Nothing more. It is the damage that counts.
  throw:
    brief: They land prone beside you, with {{ rules.throw.outside }} more damage outside the ring.
  hold:
    brief: Roll again. Beat their Crowd Support, and they tap out.
  dive:
    brief: Range {{ rules.dive.range }}, from a turnbuckle, or from the ring to outside it. A miss crashes.

archetypes:
  hype-man: While you attack, gain {{ rules.managers.hype }} Momentum, for no SP.
  cheat: Reroll your Dirty Tactic if it fails.
  medic: >-
    When you kick out, recover {{ rules.pin.recovery + rules.managers.medic }} instead of
    {{ rules.pin.recovery }}.

book:
  side: In the {{ side }} corner
  overlay: "**The labels show {{ name }}'s arcs.**"
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Bowlby One, Source Serif, Source Sans and Fira
    Sans Condensed, under the SIL Open Font License.

parts:
  roster:
    name: Ready-made wrestlers
    print: Two of the {{ roster()|length }}, to play tonight.
  map:
    name: The arena

guide:
  also: >-
    One D{{ rules.die }} for each player, a pencil, scissors or a knife, and glue.
    {% if rules.die != 8 %}A [D8]{.meant} is {{ "handy, but not needed" if rules.die >= 4 else "needed too" }}. {% endif %}For a first match, print the arena, the tokens, the cards and two ready-made wrestlers.
