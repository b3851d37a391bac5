# Moments of play whose odds the book and the cards print. The engine works them out.

# Red has `lead` more to add than blue, in each of the first three.
will:
  takes: {lead: 0, gas: 9}
  fighters:
    red: &fighter
      {power: 0, finesse: 0, conditioning: 20, heart: 0, damage_pool: 20, backgrounds: [],
       striking: "{{ lead }}", counters: 0, clinch: 0, takedowns: 0, submissions: 0, scrambling: 0}
    blue: &plain {<<: *fighter, striking: 0}
  start: {red.gas: "{{ gas }}", blue.gas: 9}
  choices: {red: [stick-and-move], blue: [stick-and-move]}

knockout:
  takes: {lead: 0}
  fighters:
    red: {<<: *plain, power: "{{ 20 + lead }}"}
    blue: {<<: *plain, heart: 20}
  start: {blue.pool: 0}
  choices: &a-swing {red: [swing-for-the-fences], blue: [stick-and-move]}
  dice: &red-succeeds
    red: {will: &best "{{ rules.die }}", test: *best}
    blue: {will: 1}
  holds: >-
    knockout_test and knockout_test.attack.terms[1:]|sum("value") - knockout_test.defence.terms[1:]|sum("value") == lead

submission:
  takes: {lead: 0}
  fighters:
    red: {<<: *plain, finesse: 20, submissions: "{{ 20 + lead }}"}
    blue: {<<: *plain, submissions: 20}
  start: &on-the-ground {position: ground}
  choices: &an-attempt {red: [go-for-the-submission], blue: [lay-and-pray]}
  dice: *red-succeeds
  holds: >-
    submission_test and submission_test.attack.terms[1:]|sum("value") - submission_test.defence.terms[1:]|sum("value") == lead

# The same finishes, between any two fighters.
knockout-between:
  takes: &any-two {you: {<<: *plain, power: 20}, rival: *plain}
  fighters: &those-two {red: "{{ you }}", blue: "{{ rival }}"}
  start: {blue.pool: 0}
  choices: *a-swing
  dice: *red-succeeds

submission-between:
  takes: *any-two
  fighters: *those-two
  start: *on-the-ground
  choices: *an-attempt
  dice: *red-succeeds
