# The figures of "Notes from the simulator".

# The ready-made fighters, as designed and under the optional counter.
card:
  vary: set
  over: [{}, {gameplans.standing.look-for-the-counter.drain: 1}]
  matches: 2240
  shows:
    - rows[0].by("decision").low < 0.5
    - rows[0].wins.red.low < 0.53 and rows[0].wins.blue.low < 0.53
    - rows[1].fighters[0].won.low < 0.65

# Each ready-made with level stats meets its twin, and has one point more.
point:
  mirror: true
  stats: &level {power: 3, finesse: 3, conditioning: 3, heart: 3}
  rival_stats: *level
  vary: stats
  over: [{power: 4}, {finesse: 4}, {conditioning: 4}, {heart: 4}]
  matches: 1120
  shows:
    - rows|map(attribute="won.high")|min > rows|map(attribute="lost.low")|max

# Legal builds with all that they can put into one skill. Every field is given, so each row is one
# fighter, who meets all the ready-made ones.
specialists:
  vary: stats
  over:
    - &artist
      power: 1
      finesse: 4
      conditioning: 4
      heart: 3
      striking: 1
      counters: 1
      clinch: 1
      takedowns: 1
      submissions: 3
      scrambling: 1
      backgrounds: [brazilian-jiu-jitsu, brazilian-jiu-jitsu]
      ability: submission-artist
    - &boxer
      <<: *artist
      power: 4
      finesse: 1
      conditioning: 3
      heart: 4
      striking: 3
      submissions: 1
      backgrounds: [boxing, boxing]
      ability: crazy-strong
    - {<<: *boxer, striking: 1, clinch: 3, backgrounds: [muay-thai, muay-thai]}
    - {<<: *boxer, striking: 1, takedowns: 3, backgrounds: [wrestling, wrestling]}
    - &counter-puncher
      <<: *artist
      power: 2
      conditioning: 3
      counters: 3
      submissions: 1
      backgrounds: [karate, karate]
      ability: great-counters
  matches: 840
  shows:
    - rows[0].won.high > 0.7 and rows[1].won.high > 0.7 and rows[2].won.high > 0.6
    - rows[0].length.mean < rows[1].length.mean
    - rows[-1].lost.high > rows[-1].won.low

# That artist without the ability's bonus.
no-bonus:
  stats: *artist
  set: {submission_artist.bonus: 0}
  matches: 840
  shows: [won.high > 0.7]

# Artists whose Submissions, with backgrounds, are no higher than a ready-made artist's.
capped:
  stats: *artist
  vary: stats
  over:
    - {submissions: 2, striking: 2, backgrounds: [brazilian-jiu-jitsu, boxing]}
    - {submissions: 2, clinch: 2, backgrounds: [brazilian-jiu-jitsu, muay-thai]}
    - {submissions: 1, striking: 3, backgrounds: [brazilian-jiu-jitsu, sambo]}
  matches: 840
  shows: ['rows|map(attribute="won.low")|max < 0.75', 'rows|map(attribute="won.high")|max > 0.55']

# That counter-puncher, once Look for the Counter stops handing gas to the rival.
counter:
  stats: *counter-puncher
  vary: set.gameplans.standing.look-for-the-counter.drain
  over: [1, 2]
  matches: 840
  shows: ["row(1).won.high > 0.4 and row(1).won.low < 0.6", "row(2).won.high > 0.6"]
