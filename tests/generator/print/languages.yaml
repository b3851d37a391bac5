# One small game of every part. Each $name in its files is filled from a language's texts.
files:
  game.yaml: |
    format: 1
    title: $title
    tagline: $tagline
    edition: $edition
    licence: $licence
    language: $language
    facts: [$players]
    credits: {design: $designer}
  rules.yaml: "{a1: 6, a2: 1.2, a3: [1, 2], a4: true}"
  words.yaml: "labels: {a1: $die, a2: $factor, a3: $steps, a4: $armoured, p1: $traits, c1: $first, c2: $last}"
  book/1.md: |
    ---
    intro: $tagline
    tailpiece: {quote: $tagline, by: $designer}
    ---
    # $chapter

    $prose "$tagline"

    ## $heading

    ::: rule r1 $rule
    $prose [$last]{.term}, [$accented]{.term}, [$first]{.term}: {{ rules.a1|dice(2) }} × {{ rules.a2 }}.
    :::

    ::: rule r2 $heading
    {{ ["$first", "$accented", "$last"]|in_words }}, {{ 21|spelt }} ({{ ref("r1", page=true) }}). $prose
    :::

    ::: tip $rule
    $prose {{ dice_strip(4) }}
    :::

    | $speed | $traits | $armoured | $factor |
    |---|---|---|---|
    | $first | $rule | $accented | $last |

    {{ stat_row(["s1"], roster()[0]) }}
  book/2.md: |
    ---
    back_cover: true
    ---
    # $summary

    $prose
  glossary.yaml: "{$last: $tagline, $accented: $tagline, $first: $tagline}"
  rulings.yaml: "r1: {ruling: $tagline, why: $tagline}"
  fighter.yaml: |
    fields:
      s1: {type: number, label: $speed, min: 0, max: 5}
      s2: {type: number, label: $factor, min: -2, max: 5}
      s3: {type: flag, label: $armoured, default: false}
      s4: {type: choice, label: $steps, choices: [c1, c2], default: c1}
    pools:
      p1: {points: 6, fields: [s1, s2]}
  roster/1.yaml: "{name: $designer, tagline: $tagline, s1: 5, s2: 1}"
  roster/2.yaml: "{name: $first, s1: 3, s2: 3, s3: true}"
  guest.yaml: "{name: $last, s1: 5, s2: 5}"
  cards.yaml: |
    decks:
    - name: $traits
      back: {title: $title}
      cards: [{title: $rule, kicker: $first, rule: r1, text: $prose}]
  tokens.yaml: |
    sets:
    - name: $traits
      tokens:
      - {shape: round, size: 30mm, label: $last, back: {label: $first}}
      - {shape: round, size: 30mm, label: $last, standee: 30mm}
  maps.yaml: |
    maps:
    - {name: $field, grid: square, size: 2x2, cell: 100mm}

de:
  title: Drachenflugmeisterschaft
  tagline: Größer als jeder Straßenkampf.
  edition: Erste Ausgabe
  licence: Alle Rechte vorbehalten.
  players: Zwei bis vier Mitspielende
  designer: Jürgen Weißmüller
  die: Würfelseiten
  factor: Rückenwindzuschlag
  steps: Bewegungsschritte
  armoured: Schuppenpanzerung
  traits: Grundeigenschaften
  speed: Höchstgeschwindigkeit
  first: Angriff
  accented: Ärger
  last: Zug
  chapter: Spielvorbereitung und Rundenablauf
  heading: Geschwindigkeitsbegrenzungsüberschreitungen
  rule: Verteidigungswurfwiederholung
  summary: Kurzspielregel
  field: Wettkampfgelände
  prose: >-
    Jede Mitspielerin bestimmt ihre Anfangsgeschwindigkeit und vergleicht das Würfelergebnis mit der
    Schadenswiderstandsfähigkeit des gegnerischen Drachens. Überzählige Bewegungspunkte verfallen nach
    allen Zügen. Ausrüstungsgegenstände verändern die Trefferwahrscheinlichkeit.

es:
  title: Campeonato de dragones
  tagline: ¡Más rápido que el mismísimo viento!
  edition: Primera edición
  licence: Todos los derechos reservados.
  players: De dos a cuatro personas
  designer: Íñigo Muñoz
  die: Caras del dado
  factor: Multiplicador aerodinámico
  steps: Desplazamientos
  armoured: Acorazamiento
  traits: Características
  speed: Maniobrabilidad
  first: Nube
  accented: Ñandú
  last: Iniciativa
  chapter: Preparación y desarrollo de la partida
  heading: Contraataques extraordinariamente desproporcionados
  rule: Reposicionamiento
  summary: Resumen de las reglas
  field: Campo de entrenamiento
  prose: >-
    Cada participante determina simultáneamente su velocidad y compara el resultado correspondiente con
    la invulnerabilidad del contrincante. Los desplazamientos desaprovechados desaparecen inmediatamente.
    Las características sobrenaturales modifican considerablemente las probabilidades.
