size: poker
decks:
  - name: Quick reference, a set for each player
    back: {title: "{{ game.short_title }}", art: art/scenes/fire.svg}
    cards:
      - title: The round
        kicker: Again and again
        art: art/icons/round.svg
        rule: round
        covers: [side-initiative]
        copies: 2
        text: |
          **Initiative.** Each figure rolls {{ rules.initiative.dice }}D{{ rules.die }} and adds its Initiative. The highest goes
          first. Ties roll again. Option: one die a side.

          ### Each figure's phase

          1. **Wounded?** Make a wound roll.
          2. **Not in melee?** Advance, move, face or hold.
          3. **In melee now?** Fight one enemy within reach.

          **You win** when no enemy is left in action.

      - title: Moving
        kicker: In a straight line
        art: art/icons/move.svg
        rule: pace
        copies: 2
        text: |
          {{ pace_table(false) }}

          If you use **going,** add it to each die. Take off {{ rules.harm.inches }}″ for every {{ rules.harm.every|counted("hit") }}.

          **Stop** at the table's edge, or {{ rules.melee.reach|number }}″ from any enemy. You can't leave a melee.

          **In a helmet,** set off within {{ (rules.helmet.arc / 2)|number }}° of where you point.

      - title: Attacking
        kicker: Both at once
        art: art/icons/fight.svg
        rule: pool
        copies: 2
        text: |
          **Dice:** Combat + weapon + weapon skill. {{ rules.helmet.bare_head|signed }} if they have no helmet.
          {{ (-rules.harm.dice)|signed }} for every {{ rules.harm.every|counted("hit") }} taken. Always at least {{ rules.melee.fewest_dice }}.

          {{ hits_card() }}

          Decimals are average hits, after saves. Count both handfuls, then mark hits.

      - title: Surviving
        kicker: Saves and wounds
        art: art/icons/shield.svg
        rule: save
        copies: 2
        text: |
          If hit, roll a die for each new hit, and {{ rules.shield.dice }} more for a shield. Each save cancels one.

          {{ armour_table(3.5) }}

          **Wounded** once hits reach Toughness. Start each phase with [one]{.meant} die: roll at least hits − Toughness{{ rules.harm.first_wound_roll|plus }},
          or go out of action.

  - name: Ready-made figures
    back: {title: "{{ game.short_title }}", art: art/hero.svg}
    cards:
      - each: roster()
        title: "{{ item.short_name }}"
        kicker: "{{ item.name }}"
        art: "{{ item.portrait }}"
        portrait: true
        text: |
          *{{ item.tagline }}*

          | Attack dice | Is hit on | Saves on |
          |:-:|:-:|:-:|
          | **{{ [item.attack_dice, rules.melee.fewest_dice]|max }}** | **{{ at_least(item.hit_on) }}** | **{{ at_least(item.save_on) }}** |

          | Toughness | Initiative | Movement |
          |:-:|:-:|:-:|
          | **{{ item.toughness }}** | **{{ item.initiative|signed }}** | **{{ item.movement }}** |

          **{{ item.arms or label(item.weapon) }}.** {{ label(item.skill) }}, with {{ gear(item) }}.
          {% if item.shield %}Rolls {{ item.shield_dice|counted("more save die", "more save dice") }}.{% endif +%}
          {% if not item.helmet %}Bare head: enemies throw {{ rules.helmet.bare_head|counted("more die", "more dice") }}.{% endif %}
