# These play the dice and the tracks, for the examples and the odds. They know nothing of the map
# or the deck, so here every step meets a peril of Nerve, and enough salt wins.
sides: [you]
values:
  health: {start: health, max: health}
  oil: {start: rules.lamp.oil, max: rules.lamp.oil}
  salt: 0

procedures:
  explore:
    steps:
      - call: burn
      - call: dare
        with: {stat: nerve}
      - if: health == 0
        then: [{end: lose}]
      - if: salt >= rules.bell.price
        then: [{end: win}]
  dare:
    takes: [stat]
    steps:
      - roll: attempt
        dice: rules.dice
        add: stat
      - look_up: result
        table: rules.results
        number: attempt
      - change: health
        by: -result.harm
      - change: salt
        by: result.salt
  rest:
    when: health <= rules.rest.down_to
    steps:
      - call: burn
      - change: health
        by: rules.rest.heal
  burn:
    steps:
      - if: oil == 0
        then: [{end: lose}]
      - change: oil
        by: -rules.lamp.burn
