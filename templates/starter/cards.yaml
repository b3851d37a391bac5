size: poker   # or bridge, mini, tarot
decks:
  - name: Tactics
    back: {title: Tactic, art: art/hero.svg}
    cards:
      # One card for each row of the table, which is known here as `item`.
      - each: rules.tactics
        copies: 2
        title: "{{ label(item) }}"
        kicker: Tactic
        art: art/icons/{{ item }}.svg
        colour: "{{ rules.tactics[item].colour }}"
        rule: choose
        text: |
          {% set tactic = rules.tactics[item] %}
          {{ emblem(item) }}

          Roll, and add your **{{ label(tactic.stat) }}**.

          Against **{{ label(tactic.beats) }}**, you have the edge: add {{ rules.contest.edge }} more.

      - title: The round
        copies: 2
        kicker: Reference
        rule: contest
        back: {title: Reference, art: art/portraits/doctor-moss.svg}
        text: |
          1. **Choose** a tactic in secret.
          2. **Roll,** and add its stat. The edge adds {{ rules.contest.edge }}.
          3. The higher total **goes up** {{ rules.contest.steps|counted("step") }}. On a tie, nobody moves.

          **Surge:** if you are higher by {{ rules.contest.surge_margin }} or more, go up {{ rules.contest.surge_steps|counted("step") }} instead.

          **Win** by reaching the summit first.
