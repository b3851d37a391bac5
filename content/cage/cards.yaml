size: poker
decks:
  - name: Red’s gameplans
    back: &back {title: Gameplan, art: art/card-back.svg}
    cards: &gameplans
      - each: rules.gameplans.standing
        title: "{{ label(item) }}"
        kicker: Standing
        art: art/icons/standing.svg
        colour: "{{ plain_word('positions.standing.colour') }}"
        rule: "{{ gameplan_rule('standing', item) }}"
        text: "{{ gameplan_card('standing', item) }}"

      - title: Go hard
        kicker: Play with a gameplan
        art: art/icons/hard.svg
        rule: hard
        text: |
          {{ large_symbol("hard") }}

          **Pay {{ rules.hard.cost }} gas at once,** whoever acts. **Add {{ rules.hard.will }} to your will roll.**

          You must have the gas for this and your gameplan together.

      - each: rules.gameplans.clinch
        title: "{{ label(item) }}"
        kicker: Clinch
        art: art/icons/clinch.svg
        colour: "{{ plain_word('positions.clinch.colour') }}"
        rule: "{{ gameplan_rule('clinch', item) }}"
        covers: [moving]
        text: "{{ gameplan_card('clinch', item) }}"

      - title: Steady
        kicker: Play with a gameplan
        art: art/icons/steady.svg
        rule: hard
        text: |
          {{ large_symbol("steady") }}

          **No cost, and no bonus.**

          Lay this when you don't go hard, so that your rival always sees two cards.

      - each: rules.gameplans.ground
        title: "{{ label(item) }}"
        kicker: Ground
        art: art/icons/ground.svg
        colour: "{{ plain_word('positions.ground.colour') }}"
        rule: "{{ gameplan_rule('ground', item) }}"
        text: "{{ gameplan_card('ground', item) }}"

      - title: Hang on
        kicker: When all else fails
        art: art/icons/hang-on.svg
        rule: hang-on
        text: |
          {{ large_symbol("hang-on") }}

          **Only if you can declare nothing else.** You can't go hard.

          Your will roll adds no skill, though modifiers still count. If you win, nothing happens.

  - name: Blue’s gameplans
    back: *back
    cards: *gameplans

  - name: Quick reference
    cards:
      - title: The minute
        kicker: "{{ rules.time.minutes }} to a round"
        art: art/icons/minute.svg
        rule: minute
        text: |
          1. **Declare** in secret. Reveal, and pay to go hard.
          2. **Will:** both roll, and add their skill. A tie goes to more gas; if level, nobody acts.
          3. **Test:** the actor pays, rolls and adds the linked stat, for {{ rules.test.needs }}+. A {{ natural(rules.test.fumble) }} fails.
          4. **Land it:** damage and drain, any knockout test, then the effect.
          5. **Score** the minute.

      - title: Modifiers
        kicker: On top of your sheet
        art: art/icons/dominant.svg
        rule: dominant
        text: |
          **Going hard:** {{ rules.hard.will|signed }} to will.

          **Dominant:** {{ rules.modifiers.dominant|signed }} to will, to your gameplan's test, and on either side of a submission test.

          **Set up** last minute, in this round: {{ rules.modifiers.set_up|signed }} to will, and to attack in a submission test.

          **Gassed,** if you began the minute on 0 gas: {{ rules.modifiers.gassed|signed }} to every roll but a breather's D{{ rules.breather_die }}.

          **You act,** by your lead, at level gas:

          {{ lead_strip("will", "will.actor == 'red'") }}

      - title: Knockout
        kicker: Power against Heart
        art: art/icons/pool.svg
        rule: knockout
        text: |
          Test whenever you **deal damage and their Pool is left at 0,** except with a submission attempt.

          Roll and add your **Power.** They roll and add their **Heart.**

          **Higher?** You win. By your lead:

          {{ lead_strip("knockout", "knockout_test.finished") }}

          **If not,** they are knocked down, and you are dominant. Skip your gameplan's effect.

      - title: Submission
        kicker: Tap or escape
        art: art/icons/skill-submissions.svg
        rule: submission
        text: |
          Roll and add your **Submissions.** They roll and add their **Submissions or Power,** whichever is higher.

          Whoever is dominant adds {{ rules.modifiers.dominant }}. If you are set up, add {{ rules.modifiers.set_up }}.

          **Higher?** You win. By your lead:

          {{ lead_strip("submission", "submission_test.finished") }}

          **If not,** they escape. Unless you were standing, stay put: it is a success.

      - title: The judges
        kicker: "{{ rules.time.rounds|counted('round') }}"
        art: art/icons/judges.svg
        rule: score
        text: |
          **A success** takes the minute. With none, it is even. Great Counters can change this.

          **A breather** overrides that: one gives the minute away, and two make it even.

          **More minutes** win the round, and **more rounds** the fight.

          **In the break,** stand up, and regain gas equal to your Conditioning.

      - each: schema().fields.ability.choices
        title: "{{ label(item) }}"
        kicker: Ability
        art: art/icons/{{ item }}.svg
        rule: "{{ item }}"
        covers: [wait, flying-submission]
        text: |
          {% if item != "great-counters" %}{{ large_symbol(item, 22) }}{% endif %}


          {{ word("abilities." ~ item) }}

          {% if item == "great-counters" %}
          Decide after their test. If you knock them down, their gameplan fails.

          **Once you counter,** the minute is theirs, unless they fail and you succeed. A breather still gives it away.
          {% endif %}
