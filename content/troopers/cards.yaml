size: poker
decks:
  - name: Red's cards
    back: &back {title: "{{ game.short_title }}", art: art/hero.svg}
    cards:
      - &attack
        each: rules.zones
        title: Attack {{ item }}
        kicker: Red · play face down
        colour: "#9E1630"
        art: art/icons/attack.svg
        rule: attack
        text: '{{ choice_card("attack", item) }}'
      - &defend
        <<: *attack
        title: Defend {{ item }}
        art: art/icons/defend.svg
        rule: defend
        text: '{{ choice_card("defend", item) }}'
      - &outcomes
        title: Outcomes
        kicker: Keep face up
        art: art/icons/clash.svg
        rule: damage
        covers: [clash, trade, counter, block]
        text: "{{ outcome_card() }}"
      - &round
        title: The round
        kicker: Keep face up
        art: art/icons/round.svg
        rule: round
        covers: [exhaustion]
        text: |
          1. **Choose** a card, and reveal together.
          2. **Pay {{ rules.attack.cost|number }}** to attack, or **recharge {{ rules.defend.recharge|number }}** to defend, up to your maximum.
          3. **Roll,** unless you both defend.
          4. **Take damage,** both at once.
          5. **Check** for the end. Take your card back, and move the round marker.

          ### The end

          End a round with no Stamina, and you **lose.** It's a **draw** if you both do, or if you both last through
          round {{ rules.time.rounds }}.

  - name: Blue's cards
    back: *back
    cards:
      - {<<: *attack, kicker: Blue · play face down, colour: "#17479E"}
      - {<<: *defend, kicker: Blue · play face down, colour: "#17479E"}
      - *outcomes
      - *round
