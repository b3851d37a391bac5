dark:
  takes: {breath: 1}
  options: {}
  fighters:
    red: {puff: "{{ breath }}", wick: 1, glow: 3}
    blue: bo
  start: {wind: 0}
  choices: {red: [blow]}
  dice: {blue: {against gust: 3}}
  steps: 1
  holds: gust.seat == "red"
