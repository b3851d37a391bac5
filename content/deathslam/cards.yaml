size: poker
decks:
  - name: Quick reference
    cards:
      - title: The round
        kicker: Again and again
        art: art/icons/round.svg
        rule: round
        text: |
          1. **Roll for initiative.** The higher attacks, with the difference as SP.
          2. **The Attacker acts,** one action at a time, and pays first.
          3. **The round ends** at 0 SP, or when a pin fails.

          ### Win by

          **Pinfall** or **tap-out:** roll above their Crowd Support.

          **Knockout:** a finisher goes below 0.

          **Disqualification:** they get caught.

      - title: Initiative
        kicker: One die each
        art: art/icons/initiative.svg
        rule: initiative
        text: |
          {{ initiative_table() }}

          **Tie:** the faster attacks with {{ rules.initiative.tie_stamina }} SP. Equal Speed?
          Roll off, with no bonuses.

      - title: Facing
        kicker: Eight ways to look
        art: art/hero.svg
        portrait: true
        rule: arcs
        text: |
          {{ both_arcs(24) }}

          You **face** whoever is in your front.

          **Further off?** Anyone who is not in your row or column counts as diagonal.

          Whoever stands up turns to their rival.

      - title: Actions
        kicker: On your attack
        art: art/icons/step.svg
        rule: actions
        covers: [strike-manager]
        text: |
          | Action | SP |
          |---|--:|
          | **Step** [one]{.meant} square or none, then turn | {{ rules.costs.step }} |
          | **Stand** up | {{ rules.costs.stand }} |
          {% set costs = rules.moves.values()|map(attribute="cost")|list %}
          | **Move** or **finisher** | {{ costs|min }}{{ "–%s"|format(costs|max) if costs|max > costs|min }} |
          | **Pin** | {{ rules.pin.cost }} |
          | **{{ label(rules.managers.struck_with) }} their manager** | {{ rules.moves[rules.managers.struck_with].cost }} |
          | **Hype** | 0 |
          | **Pass,** and end the round | all |

          **Prone?** You can only stand, use your Hype Man, or pass.

      - title: Moves
        kicker: On your attack
        art: art/portraits/rustjaw.svg
        portrait: true
        rule: hit
        text: |
          {{ move_list() }}

          **Hit:** {{ rules.momentum.per_hit|signed }} Momentum.\
          **A {{ natural() }}:** reversal.

      - each: rules.moves
        title: "{{ label(item) }}"
        kicker: Move
        art: "{{ art('art/icons/%s.svg'|format(item), 'art/icons/move.svg') }}"
        rule: >-
          {{ {"throw": "slam", "hold": "tap-out", "dive": "aerial"}.get(rules.moves[item].get("effect"), "hit") }}
        covers: [dodge, bystander, landing]
        text: |
          {% set move = rules.moves[item] %}
          {% set effect = move.get("effect") %}
          {{ move_facts(item) }}

          {% if effect == "dive" %}
          **Needs** them within {{ rules.dive.range|counted("square") }}. Be on a turnbuckle, or in
          the ring with them outside. No facing.
          {% else %}
          **Needs** them next to you, in your front.
          {% endif %}

          {% if move.get("to_hit_prone") %}
          **Prone rival:** hits on {{ move.to_hit_prone }}+.
          {% endif %}

          {% if effect == "throw" %}
          **Hit:** lay them prone on any square next to you. Outside the ring, add
          {{ rules.throw.outside }} damage.

          **A manager there** takes {{ rules.throw.bystander }} damage, and dodges to a free square outside the ring.
          {% elif effect == "hold" %}
          **Hit:** deal the damage, then roll again. Beat their Crowd Support, and they
          **tap out**.

          {{ winning_rolls("tap-out", rules.die - 1) }}
          {% elif effect == "dive" %}
          **Hit:** land on a free square next to them, and turn to them.

          **Miss:** you crash.
          {% else %}
          **Hit:** deal the damage, and earn {{ rules.momentum.per_hit }} Momentum.

          **Botch:** the SP stay spent.

          **A {{ natural() }}:** reversal. They attack, with the SP that you had left.
          {% endif %}

      - title: Crash
        kicker: An aerial misses
        art: art/portraits/madame-moth.svg
        portrait: true
        rule: crash
        text: |
          1. **Number** the free squares next to them, clockwise from north. Yours counts as free.
          2. **Roll a [D8]{.meant},** again if it has no square. Land prone there.
          3. **Take** D{{ rules.dive.crash_die }} damage, and {{ rules.dive.outside }} more outside the ring.
          4. **Lose** all your SP. On a {{ natural() }}, your rival takes them.

          {% if rules.die >= 4 and rules.die != 8 %}
          {% set rerolled = range(5, rules.die + 1)|in_words if rules.die <= 6 else "the rest" %}
          **No [D8]{.meant}?** Roll a die for [1–4]{.meant}{{ ", rerolling " ~ rerolled if rerolled }}; add [4]{.meant} if a second die is even
          {{- ", rerolling a %s"|format(rules.die) if rules.die is odd }}.
          {% endif %}

      - title: Pins
        kicker: One! Two!
        art: art/icons/pin.svg
        rule: pinfall
        text: |
          **For {{ rules.pin.cost }} SP,** if they are next to you, in your front, with less than
          {{ rules.pin.below }} Crowd Support.

          **Roll above** that to win. A {{ natural() }} always fails, but is no reversal.

          {{ winning_rolls("pin", rules.pin.below - 1) }}

          ### Kick-out

          If you fail, they recover {{ rules.pin.recovery }}, anyone who is prone stands, and the round ends.

      - title: Finishers
        kicker: The big one
        art: art/icons/finisher.svg
        rule: finisher
        covers: [wait]
        text: |
          **Spend** {{ rules.finisher.momentum }} Momentum, hit or miss, and the SP of its move.

          **Roll** as for that move, with {{ rules.finisher.damage|signed }} damage. A hit earns
          {{ rules.momentum.per_hit }} Momentum.

          ### Knockout

          If it would take them below 0, you win.

          ### Free pin

          If it hits without one, you may pin at once: no SP, {{ rules.finisher.pin_bonus|signed }} to the roll, at any
          Crowd Support. It replaces a tap-out roll.

      - title: Dirty Tactics
        kicker: Heels, once a match
        art: art/icons/dirty.svg
        rule: dirty
        text: |
          {% set move = rules.moves[rules.dirty.move] %}
          **When** you are the Defender, next to the Attacker, and they still have SP after an action other than hype.
          You may be prone, and need no facing.

          **Roll** {{ move.to_hit }}+ to deal {{ label(move.trait) }}{{ move.damage|plus }}, and become the
          Attacker with their SP. It costs nothing, and earns no Momentum.

          ### Caught!

          On a {{ natural() }} you are disqualified, and lose the match.

      - title: Managers
        kicker: Once a match
        art: art/cast/mister-graves.svg
        portrait: true
        rule: managers
        text: |
          {{ archetype_list(7) }}

          **{{ label(rules.managers.struck_with) }} their manager** as you would a wrestler, but for no
          Momentum. At 0 Crowd Support, a manager counts as used.

      - title: Set-up
        kicker: Before the bell
        art: art/cast/announcer.svg
        portrait: true
        rule: set-up
        covers: [place]
        text: |
          {{ figure(diagram("set-up", 35, after=true)) }}

          Wrestlers turn to each other. Managers go outside, next to them: red first.

      - title: Bouts
        kicker: Optional
        art: art/icons/belt.svg
        rule: bouts
        text: |
          Agree on 2 to {{ rules.bouts.most }} bouts.

          **Before the last bout** there are no pins, tap-outs or knockouts. At 0 Crowd Support, you lose the bout.

          **Between bouts,** go back to your corners with 0 Momentum and your starting Crowd Support,
          {{ rules.bouts.bonus|signed }} for each bout that you have won.

          **The last bout** alone decides the match.
