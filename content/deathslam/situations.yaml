# Moments of play whose odds the book and the cards print. The engine works them out.

pin:
  takes: {crowd: 0}
  fighters:
    red: &wrestler
      alignment: face
      speed: 3
      strikes: 3
      slams: 3
      submissions: 3
      aerials: 3
      crowd_support: 4
      finisher: {name: Finisher, move: strike}
    blue: *wrestler
  start: &face-to-face
    attacker: red
    stamina: 99
    red.facing: north
    blue.square: "{{ 'abcdefghijklm'[rules.arena.ringside] ~ (rules.arena.ringside + 2) }}"
    blue.crowd: "{{ crowd }}"
  choices: {red: [pin]}

# In these two, the move has hit, and its damage has brought blue down to `crowd`.
free-pin:
  takes: {crowd: 0}
  fighters: {red: *wrestler, blue: *wrestler}
  start:
    <<: *face-to-face
    red.momentum: "{{ rules.finisher.momentum }}"
    blue.crowd: "{{ crowd + [0, 3 + rules.moves.strike.damage + rules.finisher.damage]|max }}"
  choices: {red: [finisher, pin]}
  dice: &a-hit {red: {to-hit: "{{ rules.die }}"}}
  holds: not pin or pin.crowd == crowd

tap-out:
  takes: {crowd: 0}
  fighters: {red: *wrestler, blue: *wrestler}
  start:
    <<: *face-to-face
    blue.crowd: "{{ crowd + [0, 3 + rules.moves.submission.damage]|max }}"
  choices: {red: [submission]}
  dice: *a-hit
  holds: not hold or hold.crowd == crowd

# Everybody lands where they stood, and red takes the free pin.
finisher:
  takes: {crowd: 30, move: strike, trait: 3}
  fighters:
    red:
      <<: *wrestler
      strikes: &trait "{{ trait }}"
      slams: *trait
      submissions: *trait
      aerials: *trait
      finisher: {name: Finisher, move: "{{ move }}"}
    blue: *wrestler
  start:
    <<: *face-to-face
    red.momentum: "{{ rules.finisher.momentum }}"
  choices:
    red:
      - finisher
      - >-
        {{ {"throw": "land " ~ "abcdefghijklm"[rules.arena.ringside] ~ (rules.arena.ringside + 2),
            "dive": "land " ~ "abcdefghijklm"[rules.arena.ringside] ~ (rules.arena.ringside + 1)}
           .get(rules.moves[move].get("effect")) }}
      - pin

initiative:
  takes: {speed: 3, rival_speed: 3, prone: false}
  fighters:
    red: {<<: *wrestler, speed: "{{ speed }}"}
    blue: {<<: *wrestler, speed: "{{ rival_speed }}"}
  start: {blue.prone: "{{ prone }}"}
