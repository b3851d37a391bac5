opening: The lamps are lit.
closing: The smoke clears.
terms: {breath: lungs}
events:
  gust:
    heading: A gust
    say: ["{{ name(seat) }} blows {{ working(roll) }}."]
    call: What a puff!
    rows:
      - {label: Gust, sum: roll, note: out loud, verdict: Blown, burst: true, when: total > 0}
    then: "{{ name(seat) }} draws breath."
