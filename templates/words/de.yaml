# The words of ../words.yaml in German. A language model wrote them.

grammar:
  and: und
  or: oder
  to: bis
  plural: "{{ noun }}{{ 'n' if noun.endswith('e') }}"
  endings: e en er ern es n s
  quotes: „ “ ‚ ‘
  die: W
  cited: Kapitel Seite S. Regel Abschnitt Version

keys: {name: Name, short_name: Kurzname, tagline: Motto, portrait: Porträt, red: Rot, blue: Blau}

book:
  kind: Regelheft zum Ausdrucken
  design: Nach einem Entwurf von {{ game.credits.design }}
  contents: Inhalt
  chapter: Kapitel {{ number }}
  page: S.
  example: Beispiel
  quote: „{{ text }}“
  overlay: "**Die markierten Felder gehören zu {{ name }}.**"
  making: So entsteht {{ name }}
  side: "{{ label(side) }}"
  before: Vorher
  after: Nachher
  appendices: Anhang
  rulings: Regelentscheide
  rulings_lead: >-
    Wo der ursprüngliche Entwurf schweigt oder unklar ist, entscheidet diese Ausgabe. Jeder Entscheid
    steht schon in seiner Regel, die mit † markiert ist. Hier steht, was wir ergänzt haben und warum.
  glossary: Glossar
  index: Register
  credits: Mitwirkende
  notes: Notizen
  notes_lead: Für Hausregeln, eigene Entscheide und offene Rechnungen.
  continued: Fortsetzung
  colophon: >-
    {% if game.edition %}{{ game.edition }}. {% endif %}Erstellt mit Boutbook.{% if not own_type %} Gesetzt in Source Serif,
    Source Sans und Fira Sans Condensed, unter der SIL Open Font License.{% endif %}
  key:
    title: So liest du dieses Heft
    order: >-
      **Neu hier?** Lies die Kapitel der Reihe nach.
      Die {{ "Rückseite fasst" if format == "standard" else "letzten Seiten fassen" }} sie zusammen.
    numbers: "**Die Regeln sind nummeriert,** damit du dich im Streitfall auf eine berufen kannst."
    examples: "**Die Beispiele** hat ein Programm gespielt, das genau diesen Regeln folgt."
    rulings: "**Ein Kreuz** (†) markiert eine Regel mit einem Entscheid dieser Ausgabe."

alt:
  diagram: >-
    Diagramm. {{ pieces }} {{ areas|join(" ") }}{% if origins %} Vor dem Zug: {{ origins|join(" ") }}{% endif %}
  needs: "{{ 'Kein Wurf gelingt' if needs > faces else 'Gelingt bei %s'|format(needs) }}{{ ' oder mehr' if needs < faces }}"
  ruling: Der Entscheid zu {{ rule }}
  defined: "{{ term }}, erklärt auf Seite {{ first }}"
  used: "{{ term }}, auf {{ 'Seite' if first == last else 'den Seiten %s bis'|format(first) }} {{ last }}"

procedures:
  turn:
    heading: "{% if opens_round %}Runde {{ round }}{% endif %}"
    say: "{% if chosen %}{{ name(seat) }} wählt **{{ label(action) }}**.{% endif %}"
  roll:
    say: >-
      {{ label(event) }}: {{ name(seat) }} hat {% if dice %}{{ working(dice) }}, also {% endif %}{{ working(roll) }}
      {%- if against %} gegen {{ working(against) }}{% elif target is not none %} und braucht {{ (target + must_beat)|number }}{% endif %}
      {%- if target is not none %}: **{{ "geschafft" if success else "misslungen" }}**{% endif %}.
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
    then: >-
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
      {% if target is not none %}{{ total|number }} gegen {{ target|number }}:
      {{ name(seat) }} **{{ "hat Erfolg" if success else "scheitert" }}**.{% endif %}
  look-up:
    say: "In der Tabelle {{ label(event) }} ergibt {{ number|number }}: **{{ label(band) }}**."
  change:
    say: >-
      {{ label(event) }}{% if not shared %} von {{ name(seat) }}{% endif +%}
      {% if after == before %}bleibt bei{% else %}{{ "steigt" if after > before else "sinkt" }} von {{ before|number }} auf{% endif %} **{{ after|number }}**.
  match-ended:
    say: >-
      **{% if winner == "draw" %}Unentschieden{% elif winner == "nobody" %}{{ name(fighters|first) }} hat verloren
      {%- else %}{{ name(winner) }} gewinnt{% endif %}.**
  set_aside: >-
    {% if rerolled %}Neu gewürfelt: {{ rerolled|join(", ") }}.{% endif +%}
    {% if dropped %}Verworfen: {{ dropped|join(", ") }}.{% endif %}
  counting: "{{ needs }} oder mehr"
  against: Gegen
  terms:
    die: Wurf
    dice: gesamt
    successes: "{{ 'Erfolg' if term.value == 1 else 'Erfolge' }}"
    modifier: Zuschlag

charts:
  won: Sieg
  drawn: Remis
  lost: Verlust
  interval: "{{ share }}, wahrscheinlich zwischen {{ low }} und {{ high }}"
  simulated: Diese Zahlen stammen von Computerspielern, aus {{ matches }} Partien. Menschen spielen anders, und ein Abstand von wenigen Punkten kann Zufall sein.
  rough: Einige sind nur grob, aus weniger Partien als vorgesehen.

odds:
  chance: Chance
  average: Im Schnitt
  result: Ergebnis
  nothing: Nichts
  rivals: "{{ what }} des Gegners"

sheet:
  yes: Ja
  no: Nein
  kind: "{{ game.short_title }} · {{ schema().label }}"
  house_ruled: Hausregel
  noun: Figur
  budget: "{{ pool }} {{ spent }} von {{ points }}"
  range: "{{ least|number }} bis {{ most|number }}"
  derived: Berechnet
  notes: Notizen
  share: "Verteile {{ points|counted('Punkt', 'Punkte') }} auf {{ among|in_words if among else 'diese Werte' }}."
  pick: >-
    {% if most is none %}Wähle {{ "beliebig viele" if not least else "mindestens " ~ least }}
    {%- elif least == most %}Wähle {{ most }}
    {%- elif not least %}Wähle bis zu {{ most }}
    {%- else %}Wähle {{ least }} bis {{ most }}{% endif %}
  optional: Freiwillig
  spare: Streiche überzählige Kästchen durch.
  rounded_down: "{{ formula }}, abgerundet"
  form:
    more: Außerdem
    worked: Für eigene Rechnungen und Notizen

cards:
  rule: Regel
  backs: Rückseiten (über die {{ "lange" if layout == "long-edge" else "kurze" }} Kante wenden)
  blank: keine Rückseiten
  fold: an der Strichlinie falten, kleben, dann schneiden
  layouts:
    long-edge: Einmal, beidseitig, **über die lange Kante gewendet**.
    short-edge: Einmal, beidseitig, **über die kurze Kante gewendet**.
    fold: Einmal, einseitig. **An der Strichlinie falten,** kleben und nach dem Trocknen schneiden.
    fronts: Einmal, einseitig.
  flip: Über die **{{ "lange" if layout == "long-edge" else "kurze" }} Kante** wenden.
  from_the_front: Schneide von der Vorderseite.
  bleed: Die Farbe reicht {{ bleed|round(1)|number }} mm über jeden Schnitt hinaus.

tokens:
  bleed: Schneide knapp innerhalb der Punktlinie.
  standees: "**Aufsteller:** oben falten, Rücken an Rücken kleben und die Füße spreizen."

calibration:
  title: Rückseiten ausrichten
  note: Druckerkalibrierung
  intro: Die meisten Drucker versetzen die Rückseite ein wenig. Miss einmal nach, und Boutbook gleicht es aus.
  alt: Zwei Skalen aus Pfeilen, mit einer Linie auf der Rückseite des Blatts für jedes Paar
  x: Links und rechts
  y: Oben und unten
  overleaf: Lies dieses Blatt von der anderen Seite
  print:
    title: Beidseitig drucken
    text: >-
      Nimm ein Blatt Normalpapier, in **tatsächlicher Größe**, über die **lange Kante** gewendet. Lege
      es ein wie später die Karten.
  hold:
    title: Gegen das Licht halten
    text: Halte diese Seite vor ein Fenster oder eine Lampe. Bei jedem Pfeilpaar scheint eine Linie durch.
  read:
    title: Die beste Linie finden
    text: >-
      Auf jeder Skala läuft eine Linie von Spitze zu Spitze. Ihre Zahl ist dein Wert in Millimetern.
      Passen zwei gleich gut, nimm die Mitte.
    alt: Drei Pfeilpaare. Nur beim mittleren trifft die Linie die Spitzen
    hit: So
    miss: So nicht
  save:
    title: Beide Zahlen speichern
    text: Mit Minuszeichen und Dezimalpunkt, ohne Leerzeichen am Komma.
  check:
    title: Wenn du magst, prüfe es
    text: >-
      Starte **boutbook calibrate** noch einmal und drucke die Seite. Das Kreuz hinter diesem Ziel
      sollte dann alle vier Spitzen treffen. Die Skalen bleiben gleich. Dieses Kreuz gleicht
      **{{ offset }}** aus.

map:
  plain: "{{ size }}, {{ 'Sechsecke' if grid == 'hex' else 'Quadrate' }} zu {{ cell }}"
  round: {title: Runde, note: "Remis nach Runde {{ last }}.", ones: Einer, tens: Zehner}
  tile: >-
    {% if tile.column and tile.row %}Linken und oberen Rand
    {%- elif tile.column %}Linken Rand{% elif tile.row %}Oberen Rand
    {%- else %}Dieses Teil ganz lassen{% endif %}{{ " an den Marken abschneiden" if tile.column or tile.row }}.
  key:
    title: "{{ tiling.tiles|length }} Teile, {{ tiling.columns }} nebeneinander und {{ tiling.rows }} untereinander"
    text: >-
      Drucke die folgenden Seiten in tatsächlicher Größe. Sie überlappen um {{ overlap|number }} mm. Lege
      A1 ganz hin. Schneide jedes andere Teil an seinen Schnittmarken ab, mitten durch die runden
      Passmarken, und lege es so auf seine Nachbarn, dass sich die Hälften treffen. Klebe Reihe für Reihe.

ruler:
  alt: Ein Lineal von 10 Zentimetern und 4 Zoll
  note: Oben Zentimeter, unten Zoll. Weicht dein Lineal ab, drucke noch einmal in tatsächlicher Größe (100 %).

parts:
  rulebook:
    name: Regelheft
    print: Einmal, gern beidseitig. Oder lies es am Bildschirm{{ " und drucke nur die letzte Seite" if summary }}.
    stock: Papier
  sheet:
    name: Leerer Bogen
    print: Einer pro {{ schema().label }}.
    stock: Papier
  roster:
    name: Fertige Bögen
    print: Nur die, mit denen du spielst.
    stock: Papier
  map:
    name: Spielplan
    print: Einmal.
    stock: Karton
  cards:
    name: Karten
    print: Einmal, {{ "beidseitig" if two_sided else "einseitig" }}.
    stock: Karton
    cut: >-
      **Karten.** Lege ein Stahllineal an zwei Schnittmarken und schneide von der einen zur anderen.
      Lass den Rand bis zum letzten Schnitt ganz, damit die Marken bleiben.
  tokens:
    name: Marker
    print: Einmal, einseitig.
    stock: Karton
    cut: >-
      **Marker.** Schneide jede Form aus.{% if folds %} Hängen zwei zusammen, falte sie an der
      Strichlinie und klebe sie: So hat der Marker eine Rückseite.{% endif %}
  kit:
    name: Spiel zum Ausdrucken

guide:
  title: Was du druckst
  pages: Seiten
  part: Teil
  print: Wie oft
  stock: Auf
  scale:
    title: In tatsächlicher Größe drucken
    text: >-
      Diese Datei ist für das Format {{ paper }}. Wähle **Tatsächliche Größe** oder **100 %**, nie "An
      Seite anpassen", damit alle Teile passen. Drucke zuerst diese Seite und prüfe das Lineal.
  cutting: So schneidest du
  formats:
    booklet: >-
      Einmal, beidseitig, **über die kurze Kante gewendet**. Falte den Stapel und hefte ihn im Falz:
      siehe Seite 2.
    large-print: Einmal, gern beidseitig. Oder lies die eigene Datei des Regelhefts am Bildschirm.
  binding:
    title: So entsteht das Heft
    note: Drucken, falten, heften
    print:
      title: Beidseitig drucken
      text: >-
        Drucke die **Seiten {{ first }} bis {{ last }}** in tatsächlicher Größe, beidseitig, **über die
        kurze Kante gewendet**. Du brauchst {{ sheets }} Blatt. Die Seiten sind schon zum Falten
        geordnet: Lass den Broschürendruck deines Druckers aus.
    stack:
      title: Den Stapel prüfen
      text: >-
        Lass die Blätter in ihrer Reihenfolge, mit dem Umschlag nach unten. Das oberste Blatt zeigt nun
        die Heftmitte, die **Seiten {{ sheets * 2 }} und {{ sheets * 2 + 1 }}**. Stehen sie zum Umschlag
        auf dem Kopf, drucke noch einmal und wende über die andere Kante.
    fold:
      title: In der Mitte falten
      text: >-
        Richte die Kanten aus und falte die linke Hälfte über die rechte, sodass die Titelseite oben
        liegt. Streiche den Falz mit einem Lineal glatt.
    staple:
      title: Im Falz heften
      text: >-
        Schlage das Heft in der Mitte auf, mit dem Umschlag nach oben, und setze **zwei Klammern** in
        den Falz. Reicht dein Hefter nicht so weit, klappe ihn auf, hefte in einen Radiergummi und biege
        die Enden um.
  also_title: Außerdem brauchst du
  spacer: Diese Seite ist leer, damit die Karten auf einem neuen Blatt beginnen.

errata:
  title: Errata
  old: "{{ old or since }}{% if old and old == new %} ({{ since }}){% endif %}"
  new: "{{ new or 'Diese Ausgabe' }}{% if new and old == new %}, überarbeitet{% endif %}"
  intro: Was sich geändert hat und was du neu druckst.
  from: Du hast
  to: Hiermit wird daraus
  key:
    old: Gestrichenes
    gone: entfällt.
    new: Unterstrichenes
    come: ist neu.
  unchanged: Nichts hat sich geändert. Spiel weiter.
  closing: Lege dieses Blatt in dein Regelheft.
  was: Bisher
  now: Jetzt
  none: Nichts
  why: "{{ field ~ ': nach' if field else 'Nach' }} den neuen Regeln so nicht mehr erlaubt."
  mended: "Auf dem neuen Bogen steht:"
  cover_and_credits: Titelseite und Impressum
  topics:
    values: Werte
    rules: Regeln
    text: Tabellen und anderer Text
    rulings: Regelentscheide
    glossary: Glossar
    cards: Neu zu druckende Karten
    maps: Neu zu druckende Spielpläne
    tokens: Neu zu druckende Marker
    illegal: Nicht mehr erlaubt
    sheets: Neu zu druckende Bögen
    parts: Geänderte Seiten
    examples: Beispiele
    uncompared: Nicht verglichen
  how: {added: Neu, removed: Entfällt, reordered: Umgestellt, illegal: Unzulässig}
  notes:
    renumbered: >-
      **Neu nummeriert.** Diese Seite verwendet die neuen Nummern.
      {% for old, new in items %}{{ old }} {{ "sind" if "–" in old else "ist" }} jetzt {{ new }}{{ "." if loop.last else ";" }} {% endfor %}
    old_numbers: "**Alte Regelnummern** stehen auf {{ items|in_words }}."
    reprint: >-
      **{{ items|in_words }}** {{ "behalten" if items[1:] else "behält" }} dieselben Werte, aber Regeln
      oder Rechnungen auf dem Bogen haben sich geändert.
    parts: "**Seiten unterscheiden sich** in: {{ items|in_words }}."
    files: "**Bilder oder Stile unterscheiden sich** in: {{ items|in_words }}."
    part: "**Bilder und Layout,** die sich nicht zeichnen ließen, in: {{ items|in_words }}."
    file: "**Text,** der sich nicht lesen ließ: {{ items|in_words }}."
    passage: "**Tabellen oder Abbildungen,** die sich nicht zeichnen ließen, in {{ items|in_words }}."
    example: >-
      **Beispiele,** die nicht wie geplant ablaufen und nur so weit verglichen sind, wie sie kommen:
      {% for item in items %}*{{ item }}*{{ " · " if not loop.last }}{% endfor %}
    fighter: "**Nicht erlaubt,** von Anfang an oder in der neuen Fassung: {{ items|in_words }}."
    sheet: "**Bögen,** die sich nicht zeichnen ließen: {{ items|in_words }}."
    parent: "**Alles aus** {{ items|in_words }}."

playtest:
  title: Spieltest
  intro: Was Computerspieler im Spiel gefunden haben.
  closing: Und jetzt mit Menschen.
  caveat: >-
    Alle Zahlen hier stammen von Computerspielern. Was Spaß macht oder verständlich ist, merken sie nicht, und Menschen
    finden Pläne, die ihnen entgehen. Probiere deshalb jeden Befund am Tisch aus.
  scores: >-
    Die Quote ist der Anteil gewonnener Partien{{ ", ein Remis zählt halb" if sides == 2 else ", ein Remis wird geteilt" if sides > 2 }}.
  changed: >-
    Gespielt mit {{ changes }}{{ "; " if changes and test.a_side > 1 }}{{ test.a_side ~ " je Seite" if test.a_side > 1 }}.
  usual_length: "{{ length|counted(unit) }}"
  glance:
    findings: "{{ 'Befund' if test.findings|length == 1 else 'Befunde' }}"
    matches: Partien gespielt
    length: Übliche Dauer
    drawn: Remis
  topics:
    found: Die Befunde
    checks: Wonach gesucht wurde
    match_ups: "{{ 'Wer wen schlägt' if sides > 1 else 'Wer am besten abschneidet' }}"
    sides: "{{ 'Welche Seite gewinnt' if sides > 1 else 'Wie oft du gewinnst' }}"
    endings: Wie Partien enden
    length: Wie lange sie dauern
    stats: Was ein Punkt mehr bringt
    choices: Was jede Wahl wert ist
    builds: Die stärksten Entwürfe
    rules: Seltene Regeln
    method: Zur Methode
  between: "{{ low }} bis {{ high }}"
  certainty: Der wahre Wert liegt wahrscheinlich zwischen {{ low }} und {{ high }}, nach {{ matches|grouped }} Partien.
  see: "Zum Nachprüfen:"
  clear:
    headline: Nichts ist aufgefallen
    evidence: >-
      In {{ test.matches|grouped }} Partien war keiner der folgenden Mängel zugleich spürbar und zu
      deutlich für einen Zufall. Eine größere Stichprobe kann kleinere zeigen.
  findings:
    never-loses:
      headline: Wer immer {{ name }} wählt, verliert nie
      evidence: >-
        Wer bei jeder Gelegenheit {{ name }} wählte, verlor keine von {{ evidence.matches|grouped }}
        Partien{{ ", gleich wie die Gegner spielten" if sides > 1 }}.
        {% if details.proved %}Für {{ details.proved|in_words }} ist es exakt bewiesen{{ ", jeweils gegen ihresgleichen" if sides > 1 }}.{% endif %}
      caption: der Partien verloren
    dominant-choice:
      headline: Immer {{ name }} zu wählen ist so gut wie jeder Plan
      evidence: >-
        Wer bei jeder Gelegenheit {{ name }} wählte, kam auf {{ figure }}{% if sides > 1 %} gegen jemanden, der es nie tat, und auf
        {{ share(details.against_sensible.value) }} gegen einen vernünftigen Spieler{% else %}, weit mehr als jemand, der es nie tat{% endif %}.
        Keine andere Spielweise war klar besser.
      caption: Quote, wenn immer gewählt
    side-edge:
      headline: "{{ name }} ist im Vorteil"
      evidence: Mit denselben Figuren abwechselnd auf jeder Seite kam {{ name }} auf {{ figure }}. Ausgeglichen wären {{ share(1 / sides) }}.
      caption: Quote dieser Seite
    many-draws:
      headline: Viele Partien enden remis
      evidence: Vernünftige Spieler trennten sich in {{ figure }} der Partien remis.{% if names %} Das häufigste Ende war dabei {{ name }}.{% endif %}
      caption: der Partien remis
    useless-stat:
      headline: "{% if names[3:] %}{{ names|length|spelt|capitalize }} Werte bringen{% else %}Ein Punkt {{ names|in_words('or') }} bringt{% endif %} so gut wie nichts"
      evidence: >-
        Ein Punkt mehr in {{ names|in_words("or") }}
        {% if details.changed %}änderte das Ergebnis bei {{ "höchstens " if names[1:] }}{{ share(details.changed) }} der Würfelfolgen und machte
        {{ "bestenfalls " if names[1:] }}{{ figure }} Siege in 100 Partien aus.{% else %}änderte nie, wer gewann.{% endif %}
        {%- if details.used_at_random %} Zufallsspieler profitieren aber von {{ details.used_at_random|in_words }}: Vielleicht übersehen die vernünftigen nur etwas.{% endif %}
      caption: Siege in 100 je Punkt
    harmful-stat:
      headline: Mehr {{ name }} schadet
      evidence: Ein Punkt mehr in {{ name }} machte, bei sonst gleichen Werten, {{ figure }} Siege in 100 Partien aus.
      caption: Siege in 100 je Punkt
    strong-stat:
      headline: "{{ name }} lohnt sich mit Abstand am meisten"
      evidence: >-
        Ein Punkt mehr in {{ name }} war {{ figure }} Siege in 100 Partien wert. Ein anderer Punkt aus
        {{ details.pool }} brachte im Mittel {{ wins(details.others) }}.
      caption: Siege in 100 je Punkt
    strong-build:
      headline: Ein erlaubter Entwurf übertrifft das ganze Feld
      evidence: >-
        Entwurf {{ name }}, der beste einer Suche, kam auf {{ figure }}. An der Spitze des Feldes kam
        {{ details.best_entrant }} auf {{ share(details.entrant_score.value) }}.
      caption: Quote des besten Entwurfs
    strong-entrant:
      headline: "{{ name }} ist stärker als der Rest"
      evidence: "{{ name }} kam auf {{ figure }}{% if sides > 1 %} gegen alle anderen. Ausgeglichen wären {{ share(1 / sides) }}{% else %}, weit über dem Mittel{% endif %}."
      caption: Quote insgesamt
    weak-entrant:
      headline: "{{ name }} ist schwächer als der Rest"
      evidence: "{{ name }} kam auf {{ figure }}{% if sides > 1 %} gegen alle anderen. Ausgeglichen wären {{ share(1 / sides) }}{% else %}, weit unter dem Mittel{% endif %}."
      caption: Quote insgesamt
    poor-choice:
      headline: "{{ names|length|spelt|capitalize ~ ' Möglichkeiten' if names[3:] else name }} {{ 'lohnen' if names[1:] else 'lohnt' }} sich selten"
      evidence: >-
        Einmal {{ names|in_words("or") }} zu wählen machte {{ "bestenfalls " if names[1:] }}{{ figure }} Siege in 100 Partien aus.
        Vernünftige Spieler nutzten {{ "höchstens " if names[1:] }}{{ share(details.taken) }} der Gelegenheiten dazu.
      caption: Siege in 100, wenn gewählt
    unseen-rule:
      headline: "{{ names|length|spelt|capitalize ~ ' Regeln kamen' if names[1:] else 'Die Regel ' ~ name ~ ' kam' }} nie vor"
      evidence: >-
        Keine Partie brauchte {{ names|in_words("or") }}, weder mit vernünftigen noch mit Zufallsspielern.
        Vielleicht braucht es andere Figuren oder Optionen, vielleicht geschieht es nie.
      caption: der Partien
  checks:
    strategies: Eine Wahl, die unschlagbar ist, wenn man sie immer trifft
    sides: Eine Seite, die zu oft gewinnt
    draws: Zu viele Remis
    stats: Ein Wert, der nichts bringt, schadet oder sich weit mehr lohnt als andere
    builds: Ein erlaubter Entwurf, der alle übertrifft
    entrants: Jemand, der viel stärker oder schwächer ist als der Rest
    choices: Eine Wahl, die sich selten lohnt
    rules: Eine Regel, die nie vorkommt
  verdict: "{% if numbers %}{{ 'Befunde' if numbers[1:] else 'Befund' }} {{ numbers|in_words }}{% else %}Nichts gefunden{% endif %}"
  match_ups:
    lead: >-
      Jedes Feld zeigt in Prozent die Quote der Zeile gegen die Spalte, fett bei deutlichem Vorsprung. Ein Feld beruht auf etwa
      {{ matches|grouped }} Partien, und der Zufall kann es um {{ (reach * 100)|round|int }} nach oben oder unten verschieben.
    alone: Der Anteil gewonnener Partien, mit der Spanne, in der der wahre Wert wahrscheinlich liegt.
    overall: Gesamt
  sides:
    edge: >-
      {{ side }} zu spielen ist {{ wins(edge.value) }} Siege in 100 Partien wert
      ({{ wins(edge.low) }} bis {{ wins(edge.high) }}){{ ", was Zufall sein kann" if edge.is_noise }}.
    lead: Vernünftige Spieler spielten {{ test.match_ups.matches|grouped }} Partien.
    won: Sieg
    drawn: Remis
    lost: Niederlage
  endings:
    lead: Die Regel, die diese Partien beendete. Die dünne Linie am Balken zeigt, wo der wahre Wert wahrscheinlich liegt.
  length:
    lead: >-
      Die Hälfte dauerte höchstens {{ length.median|counted(unit) }}. Die kürzeste brauchte {{ length.shortest }},
      die längste {{ length.longest }}, das Mittel war {{ length.mean|round(1)|number }}.
  stats:
    lead: >-
      Zusätzliche Siege in 100 Partien, gegenüber derselben Figur ohne den Punkt. Eine Spanne, die die Null einschließt, kann
      Zufall sein. Jede beruht auf mindestens {{ matches|grouped }} Partien.
  choices:
    lead: >-
      **Gewählt** ist, wie oft vernünftige Spieler die Gelegenheit nutzten. **Wert** ist, was eine einzelne Wahl gegenüber dem Los bringt, in Siegen
      je 100 Partien. **Immer** und **nie** sind Siege, Remis, Niederlagen und Quote
      eines Spielers mit dieser Gewohnheit{{ " gegen einen vernünftigen" if sides > 1 }}. Der Zufall kann diese Quoten um {{ (reach * 100)|round|int }} verschieben.
    choice: Wahl
    taken: Gewählt
    worth: Wert
    always: Immer
    never: Nie
    rare: Zu selten zum Messen
  builds:
    lead: >-
      Die besten von {{ test.builds.tried|grouped }} erlaubten Entwürfen, mit ihrer Quote in neuen Partien{{ " gegen das Feld" if sides > 1 }}.
      {{ "Es kann bessere geben." if test.builds.budgeted else "Kein Punktevorrat begrenzt hier einen Entwurf, also nehmen die besten einfach am meisten." }}
      {{ "Unterstrichen ist, was vom ersten abweicht." if test.builds.best[1:] }}
    name: Entwurf {{ name }}
    certainty: "{{ share(score.low) }} bis {{ share(score.high) }}, {{ score.matches|grouped }} Partien"
    with: ja
    without: nein
  rules:
    never: >-
      In {{ (test.rules.sensible + test.rules.random)|grouped }} Partien
      {% if names %}kam nie vor: {{ names|in_words }}.{% else %}kam jede Spielregel vor.{% endif %}
    by_chance: Nur Zufallsspieler erreichten {{ names|in_words }}.
    rarest: Die seltensten
    share: Der Partien
    unwatched: "Nicht gezählt, weil sich im Spiel nichts auf sie beruft: {{ names|in_words }}."
  method:
    players: >-
      {% if test.skill %}Ein vernünftiger Spieler folgt den Faustregeln des Spiels, ein Zufallsspieler wählt irgendetwas Erlaubtes. Der
      vernünftige kam auf {{ share(test.skill.score.value) }}{{ " gegen den Zufallsspieler" if sides > 1 }}, ein Vorsprung von {{ wins(test.skill.edge.value) }} Siegen in 100
      Partien.{% else %}Dieses Spiel hat keine eigenen Faustregeln, also wählen auch seine „vernünftigen“ Spieler zufällig. Menschen spielen besser.{% endif %}
    intervals: >-
      Jede Spanne enthält den wahren Wert in 19 von 20 Fällen. Unter so vielen Zahlen sind ein paar Ausreißer, deshalb
      muss ein Befund eine strengere Prüfung bestehen und am Tisch spürbar sein.
    again: >-
      Der Startwert war {{ test.seed }} und die Stichprobe {{ test.sample|grouped }}, zusammen {{ test.matches|grouped }} Partien.
      Dieselben beiden ergeben denselben Bericht. Die JSON-Datei daneben enthält alle Zahlen.

pictures:
  title: "{{ game.title }}: Bilder"
  cards:
    title: Karten, für eine Druckerei
    text: >-
      Jedes Bild hat {{ width }} × {{ height }} Pixel bei {{ dpi }} dpi, in RGB. Das ist das Kartenformat
      {{ label(size) }}, mit ⅛ Zoll Beschnitt auf jeder Seite. Vergleiche es mit der Vorlage deiner Druckerei.
    card: "{{ copies }} × {{ face }}, mit der Rückseite {{ back }}"
  tabletop:
    title: Decks, für Tabletop Simulator
    text: >-
      Wähle Objects > Components > Custom > Deck und fülle das Fenster für jeden Bogen unten einmal
      aus. Ein Bogen enthält schon alle Exemplare seiner Karten, und sein letzter Platz zeigt, was andere
      von einer Karte auf deiner Hand sehen. Staple die Bögen eines Decks aufeinander.
    sheet: "{{ deck }}{% if sheets > 1 %}, Bogen {{ number }} von {{ sheets }}{% endif %}"
    # The program's own names for its boxes are in brackets.
    face: "Vorderseite (Face): {{ file }}"
    unique: "Eigene Rückseiten (Unique Backs): {{ 'an' if unique else 'aus' }}"
    back: "Rückseite (Back): {{ file }}"
    width: "Breite (Width): {{ columns }}"
    height: "Höhe (Height): {{ rows }}"
    number: "Anzahl (Number): {{ cards }}"
  maps:
    title: Spielpläne, für einen virtuellen Tisch
    square: >-
      {{ columns }} × {{ rows }} Felder zu {{ pixels }} Pixeln, in einem Bild von {{ width }} × {{ height }}.
      Das Raster beginnt in der Ecke des Bilds.
    hex: >-
      {{ columns }} × {{ rows }} Sechsecke mit flacher Oberseite, {{ pixels }} Pixel von Kante zu Kante, in
      einem Bild von {{ width }} × {{ height }}. Die erste Spalte berührt den linken und den unteren Rand,
      die zweite liegt ein halbes Feld höher.
    mat: "Kein Raster auszurichten. {{ width }} × {{ height }} Pixel bei {{ dpi }} dpi."

release:
  start:
    title: Wo du anfängst
    text: >-
      Öffne den Ordner für dein Papier: Letter in Nordamerika, A4 fast überall sonst. Die Ordner mit
      "low-ink" enthalten dasselbe Spiel als Strichzeichnung auf Weiß.
    kit: >-
      Diese Datei enthält alles, und ihre erste Seite sagt, was du druckst. Die anderen Dateien sind ihre
      einzelnen Teile.
  files: Im Ordner {{ folder }}, und ebenso in den anderen
  part: "{{ name }}, auf {{ stock }}. {{ how }}"
  booklet: >-
    Das Regelheft noch einmal, als Broschüre. Drucke es beidseitig, über die kurze Kante gewendet, falte
    den Stapel und hefte ihn im Falz.
  large-print: Das Regelheft noch einmal, in Großdruck.
  errata: Was sich seit der früheren Ausgabe geändert hat, für alle, die sie gedruckt haben.
  printing:
    title: So druckst du
    text: >-
      Wähle Tatsächliche Größe oder 100 %, nie "An Seite anpassen", damit alles in seiner wahren Größe
      herauskommt.
  also: Außerdem enthalten
  pictures: Bilder für eine Kartendruckerei oder einen virtuellen Tisch, mit eigenen Hinweisen.
  shop: Die Titelseite und einige Beispielseiten, als Bilder.
  licences: Die Lizenzen des Spiels und seiner Schriften.
  licence: Lizenz
  extended: "Dieses Spiel baut auf {{ title }} auf, dessen eigene Lizenz lautet:"

fighter_cards:
  name: Bögen im Kartenformat
  house_ruled: Hausregel
  house_rules: "**Hausregel:** {{ phrases }}."
  abridged: Für Motto und Notizen war auf {{ cards|counted("Karte", "Karten") }} kein Platz.

event:
  title: "Turnier: {{ game.short_title }}"
  kind: "{{ game.short_title }} · Turnierpaket"
  summary: >-
    {{ entrants }} Teilnehmende{% if groups > 1 %} in {{ groups }} Gruppen{% endif %}:
    {{ rounds|counted("Runde", "Runden") }} an {{ tables|counted("Tisch", "Tischen") }}.
  scale: Auf {{ paper }} in **tatsächlicher Größe** (100 %), damit die Marker passen.
  format: >-
    {% if groups == 1 %}**Alle spielen einmal gegen alle.**
    {%- else %}**Das Feld ist in {{ groups }} Gruppen zu je {{ least }}{{ " oder %s"|format(most) if most > least }} geteilt,**
    in denen alle einmal gegen alle spielen. {{ "Die Gruppenersten treffen sich im Finale, auf den letzten Seiten des Plans." if final else "Die Gruppenersten können ein eigenes Turnier austragen." }}
    {%- endif %} Bring für jeden Tisch Würfel und das übrige Spielmaterial mit.
  entrants: Teilnehmende
  entrants_note: >-
    Die Nummer steht auf Plan, Markern und Bogen.{{ " Der Buchstabe ist die Gruppe." if groups > 1 }}
    {% if house_ruled %}**HR** heißt Hausregel.{% endif %}
  house_ruled: HR
  entrant: Startnummer {{ number }}{{ " · Gruppe " ~ group if group }}
  parts:
    front:
      name: Wer mitspielt
    chart:
      name: Turnierplan
      print: Einmal, zum Aushängen, wo alle ihn sehen.
      stock: Papier
    tokens:
      name: Namensmarker
      print: Einmal, einseitig.
      stock: Karton
    sheets:
      name: Bögen
      print: Einmal, einseitig. Sie folgen der Liste.
      stock: Papier
  tokens:
    name: Teilnehmende
    note: Ausschneiden. Hängen zwei Formen zusammen, an der Strichlinie falten und kleben.
  chart:
    whole: Rundenturnier
    group: Gruppe {{ letter }}
    final: Finale
    rounds: "{{ 'Runde' if first == last else 'Runden %s bis'|format(first) }} {{ last }}"
    results: Ergebnisse
    results_note: Trage in deiner Zeile **S**, **U** oder **N** ein. Die kleine Zahl ist die Runde.
    won: Sieg
    drawn: Unent.
    lost: Nied.
    place: Platz
    ranking: "**Die meisten Siege gewinnen.** Bei Gleichstand gibt es ein Stechen."
    onward: Dies ist eine von {{ groups }} Gruppen{{ ", und wer sie gewinnt, kommt ins Finale" if final }}.
    winner: Sieg in Gruppe {{ letter }}
    winner_of: Platz 1 aus {{ letter }}
    champion: Turniersieg
    schedule: Spielfolge
    schedule_note: In jedem Paar steht Rot oben und Blau unten. Kreise ein, wer gewinnt.
    round: Runde
    table: Tisch
    bye: Spielfrei
