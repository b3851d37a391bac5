# Moments of play whose odds the book and the cards print. The engine works them out.

# Red acts while blue grabs. With no stats on either side, the modifier is the whole lead.
contest:
  takes:
    action: push
    lead: 0
    you: &nobody {strength: 0, height: 0, bulk: 0, technique: 0}
    rival: *nobody
  fighters: {red: "{{ you }}", blue: "{{ rival }}"}
  start:
    clashed: true
    red.modifier: "{{ lead }}"
    red.grip: "{{ rules.actions[action].effect != 'shove' }}"
  choices: {red: ["{{ action }}"], blue: [grab]}

sidestep:
  takes: {reading: "{{ rules.sidestep|first }}", lead: 0}
  options: {sidestep: "{{ reading }}"}
  fighters: {red: *nobody, blue: *nobody}
  start: {clashed: true, round: 1, red.modifier: "{{ lead }}", blue.pushed: true}
  choices: {red: [sidestep], blue: [grab]}
