# The words of ../words.yaml in Spanish. A language model wrote them.

grammar:
  and: >-
    {% set word = next|lower|replace("í", "i") %}{{ "e" if word.startswith(("i", "hi")) and not word.startswith(("hia", "hie")) else "y" }}
  or: >-
    {{ "u" if (next|lower).startswith(("o", "ó", "ho", "8")) or next == "11" else "o" }}
  to: a
  plural: >-
    {% if noun.endswith("z") %}{{ noun[:-1] }}ces{% elif noun.endswith("ón") %}{{ noun[:-2] }}ones
    {%- else %}{{ noun }}{{ "s" if noun[-1:] in "aeiouáéó" else "es" }}{% endif %}
  endings: s es
  quotes: « » “ ”
  die: D
  cited: capítulo página pág. regla sección secciones versión

keys: {name: Nombre, short_name: Nombre corto, tagline: Lema, portrait: Retrato, red: Rojo, blue: Azul}

book:
  kind: Reglamento para imprimir
  design: Sobre un diseño de {{ game.credits.design }}
  contents: Contenido
  chapter: Capítulo {{ number }}
  page: pág.
  example: Ejemplo
  quote: «{{ text }}»
  overlay: "**Las casillas marcadas son de {{ name }}.**"
  making: Así se crea a {{ name }}
  side: "{{ label(side) }}"
  before: Antes
  after: Después
  appendices: Apéndices
  rulings: Aclaraciones
  rulings_lead: >-
    Donde el diseño original calla o no está claro, decide esta edición. Cada aclaración ya forma parte
    de su regla, marcada con †. Aquí está lo que hemos añadido y por qué.
  glossary: Glosario
  index: Índice alfabético
  credits: Créditos
  notes: Notas
  notes_lead: Para reglas caseras, aclaraciones propias y cuentas pendientes.
  continued: Continuación
  colophon: >-
    {% if game.edition %}{{ game.edition }}. {% endif %}Hecho con Boutbook.{% if not own_type %} Compuesto en Source Serif,
    Source Sans y Fira Sans Condensed, bajo la SIL Open Font License.{% endif %}
  key:
    title: Cómo leer este libro
    order: >-
      **¿Estás aprendiendo?** Lee los capítulos en orden.
      {{ "La contraportada los resume" if format == "standard" else "Las últimas páginas los resumen" }}.
    numbers: "**Las reglas van numeradas** por capítulo, para que puedas citarlas en una discusión."
    examples: "**Los ejemplos los jugó** un programa que sigue estas mismas reglas."
    rulings: "**Una cruz** (†) señala una regla con una aclaración de esta edición."

alt:
  diagram: >-
    Diagrama. {{ pieces }} {{ areas|join(" ") }}{% if origins %} Antes del movimiento: {{ origins|join(" ") }}{% endif %}
  needs: "{{ 'Ninguna tirada tiene éxito' if needs > faces else 'Éxito con %s'|format(needs) }}{{ ' o más' if needs < faces }}"
  ruling: La aclaración sobre {{ rule }}
  defined: "{{ term }}, se define en la página {{ first }}"
  used: "{{ term }}, en {{ 'la página' if first == last else 'las páginas %s a'|format(first) }} {{ last }}"

procedures:
  turn:
    heading: "{% if opens_round %}Ronda {{ round }}{% endif %}"
    say: "{% if chosen %}{{ name(seat) }} elige **{{ label(action) }}**.{% endif %}"
  roll:
    say: >-
      {{ label(event) }}: {{ name(seat) }} saca {% if dice %}{{ working(dice) }}, es decir, {% endif %}{{ working(roll) }}
      {%- if against %}, contra {{ working(against) }}{% elif target is not none %}, y necesita {{ (target + must_beat)|number }}{% endif %}
      {%- if target is not none %}: **{{ "lo consigue" if success else "falla" }}**{% endif %}.
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
    then: >-
      {{ word("procedures.set_aside", rerolled=rerolled, dropped=dropped) }}
      {% if target is not none %}{{ total|number }} contra {{ target|number }}:
      {{ name(seat) }} **{{ "lo consigue" if success else "falla" }}**.{% endif %}
  look-up:
    say: En la tabla de {{ label(event) }}, {{ number|number }} es **{{ label(band) }}**.
  change:
    say: >-
      {{ label(event) }}{% if not shared %} de {{ name(seat) }}{% endif +%}
      {% if after == before %}sigue en{% else %}pasa de {{ before|number }} a{% endif %} **{{ after|number }}**.
  match-ended:
    say: >-
      **{% if winner == "draw" %}Empate{% elif winner == "nobody" %}{{ name(fighters|first) }} ha perdido
      {%- else %}Gana {{ name(winner) }}{% endif %}.**
  set_aside: >-
    {% if rerolled %}Se repiten: {{ rerolled|join(", ") }}.{% endif +%}
    {% if dropped %}Se descartan: {{ dropped|join(", ") }}.{% endif %}
  counting: "{{ needs }} o más"
  against: Contra
  terms:
    die: tirada
    dice: en total
    successes: "{{ 'éxito' if term.value == 1 else 'éxitos' }}"
    modifier: ajuste

charts:
  won: Gana
  drawn: Empata
  lost: Pierde
  interval: "{{ share }}, probablemente entre {{ low }} y {{ high }}"
  simulated: Estas cifras proceden de jugadores automáticos, en {{ matches }} partidas. Las personas juegan de otro modo, y una diferencia de pocos puntos puede ser azar.
  rough: Algunas son aproximadas, con menos partidas de las previstas.

odds:
  chance: Probabilidad
  average: De media
  result: Resultado
  nothing: Nada
  rivals: "{{ what }} del rival"

sheet:
  yes: Sí
  no: No
  kind: "{{ game.short_title }} · {{ schema().label }}"
  house_ruled: Regla casera
  noun: personaje
  budget: "{{ pool }} {{ spent }} de {{ points }}"
  range: "de {{ least|number }} a {{ most|number }}"
  derived: Valores calculados
  notes: Notas
  share: "Reparte {{ points|counted('punto', 'puntos') }} entre {{ among|in_words if among else 'estos valores' }}."
  pick: >-
    {% if most is none %}Elige {{ "cuantos quieras" if not least else least ~ " o más" }}
    {%- elif least == most %}Elige {{ most }}
    {%- elif not least %}Elige hasta {{ most }}
    {%- else %}Elige de {{ least }} a {{ most }}{% endif %}
  optional: Opcional
  spare: Tacha las casillas que te sobren.
  rounded_down: "{{ formula }}, redondeando hacia abajo"
  form:
    more: Y además
    worked: Para tus cuentas y marcas

cards:
  rule: Regla
  backs: dorsos (voltear por el borde {{ "largo" if layout == "long-edge" else "corto" }})
  blank: sin dorsos
  fold: dobla por la línea discontinua, pega y después corta
  layouts:
    long-edge: Una copia, a doble cara, **volteando por el borde largo**.
    short-edge: Una copia, a doble cara, **volteando por el borde corto**.
    fold: Una copia, a una cara. **Dobla por la línea discontinua**, pega y corta cuando esté seco.
    fronts: Una copia, a una cara.
  flip: Voltea por el **borde {{ "largo" if layout == "long-edge" else "corto" }}**.
  from_the_front: Corta por el anverso.
  bleed: El color sobresale {{ bleed|round(1)|number }} mm de cada corte.

tokens:
  bleed: Corta justo por dentro de la línea de puntos.
  standees: "**Figuras de pie:** dobla por arriba, pega dorso con dorso y abre la base."

calibration:
  title: Alinea los dorsos
  note: Calibración de la impresora
  intro: Casi todas las impresoras desplazan un poco la segunda cara. Mídelo una vez y Boutbook lo corrige.
  alt: Dos escalas de flechas, con una línea en la otra cara de la hoja por cada par
  x: Izquierda y derecha
  y: Arriba y abajo
  overleaf: Lee esta hoja por la otra cara
  print:
    title: Imprime a doble cara
    text: >-
      Usa una hoja de papel normal, a **tamaño real**, volteando por el **borde largo**. Cárgala como
      cargarás las cartas.
  hold:
    title: Mírala al trasluz
    text: Mira esta cara con una ventana o una lámpara detrás. Junto a cada par de flechas se ve una línea.
  read:
    title: Busca la mejor línea
    text: >-
      En cada escala, una línea va de punta a punta. Su número es tu medida, en milímetros. Si dos
      encajan igual, toma el valor intermedio.
    alt: Tres pares de flechas. La línea solo toca las puntas del par central
    hit: Esta
    miss: Esta no
  save:
    title: Guarda los dos números
    text: Con su signo menos y punto decimal, sin espacios junto a la coma.
  check:
    title: Compruébalo, si quieres
    text: >-
      Ejecuta otra vez **boutbook calibrate** e imprime la hoja. La cruz que hay tras esta diana tocará
      las cuatro puntas. Las escalas no cambian. La cruz de esta copia corrige **{{ offset }}**.

map:
  plain: "{{ size }}, {{ 'hexágonos' if grid == 'hex' else 'casillas' }} de {{ cell }}"
  round: {title: Ronda, note: "Empate tras la ronda {{ last }}.", ones: Unidades, tens: Decenas}
  tile: >-
    {% if tile.column and tile.row %}Corta los bordes izquierdo y superior
    {%- elif tile.column %}Corta el borde izquierdo{% elif tile.row %}Corta el borde superior
    {%- else %}Deja entera esta pieza{% endif %}{{ " por las marcas" if tile.column or tile.row }}.
  key:
    title: "{{ tiling.tiles|length }} piezas: {{ tiling.columns }} a lo ancho y {{ tiling.rows }} a lo alto"
    text: >-
      Imprime las páginas siguientes a tamaño real. Se solapan {{ overlap|number }} mm. Coloca A1 entera.
      Corta las demás por sus marcas de corte, por el centro de las marcas redondas de registro, y pon
      cada una sobre sus vecinas de modo que las mitades coincidan. Pega con cinta, fila por fila.

ruler:
  alt: Una regla de 10 centímetros y 4 pulgadas
  note: Arriba, centímetros; abajo, pulgadas. Si tu regla no coincide, imprime de nuevo a tamaño real (100 %).

parts:
  rulebook:
    name: Reglamento
    print: Una copia, a doble cara si quieres. O léelo en pantalla{{ " e imprime su última página" if summary }}.
    stock: Papel
  sheet:
    name: Hoja en blanco
    print: Una por cada {{ schema().label }} que crees.
    stock: Papel
  roster:
    name: Hojas ya hechas
    print: Solo las que vayas a usar.
    stock: Papel
  map:
    name: Tablero
    print: Una copia.
    stock: Cartulina
  cards:
    name: Cartas
    print: Una copia, a {{ "doble cara" if two_sided else "una cara" }}.
    stock: Cartulina
    cut: >-
      **Cartas.** Pon una regla metálica entre dos marcas de corte y corta de una a otra. Deja el margen
      entero hasta el último corte, para no perder las marcas.
  tokens:
    name: Fichas
    print: Una copia, a una cara.
    stock: Cartulina
    cut: >-
      **Fichas.** Recorta cada forma.{% if folds %} Si hay dos unidas, no las separes: dobla por la línea
      discontinua y pega, y la ficha tendrá dorso.{% endif %}
  kit:
    name: Juego para imprimir

guide:
  title: Qué imprimir
  pages: Páginas
  part: Parte
  print: Cuántas
  stock: En
  scale:
    title: Imprime a tamaño real
    text: >-
      Este archivo es para papel {{ "carta" if paper == "Letter" else paper }}. Elige **Tamaño real** o
      **100 %**, nunca "Ajustar a la página", para que las piezas encajen. Imprime primero esta página y
      comprueba la regla.
  cutting: Cómo cortarlo
  formats:
    booklet: >-
      Una copia, a doble cara, **volteando por el borde corto**. Dobla las hojas por la mitad y grapa el
      pliegue: mira la página 2.
    large-print: Una copia, a doble cara si quieres. O lee en pantalla el archivo del reglamento.
  binding:
    title: Monta el cuadernillo
    note: Imprime, dobla, grapa
    print:
      title: Imprime a doble cara
      text: >-
        Imprime las **páginas {{ first }} a {{ last }}** a tamaño real y a doble cara, **volteando por el
        borde corto**. Ocupan {{ sheets|counted("hoja") }}. Ya están ordenadas para doblarlas, así que no
        actives el modo folleto de tu impresora.
    stack:
      title: Revisa las hojas
      text: >-
        Mantén las hojas en orden, con las cubiertas debajo y boca abajo. La de arriba muestra el centro
        del libro, las **páginas {{ sheets * 2 }} y {{ sheets * 2 + 1 }}**. Si están al revés que las
        cubiertas, imprime de nuevo volteando por el otro borde.
    fold:
      title: Dobla por la mitad
      text: >-
        Iguala los bordes y dobla la mitad izquierda sobre la derecha, de modo que la portada quede
        arriba. Aplana el pliegue con una regla.
    staple:
      title: Grapa el pliegue
      text: >-
        Ábrelo por el centro, con las cubiertas hacia arriba, y pon **dos grapas** en el pliegue. Si tu
        grapadora no llega, ábrela, grapa sobre una goma de borrar y dobla las patas.
  also_title: También necesitas
  spacer: Esta página está en blanco para que las cartas empiecen en una hoja nueva.

errata:
  title: Fe de erratas
  old: "{{ old or since }}{% if old and old == new %} ({{ since }}){% endif %}"
  new: "{{ new or 'Esta edición' }}{% if new and old == new %}, revisada{% endif %}"
  intro: Qué ha cambiado y qué hay que volver a imprimir.
  from: Si tienes
  to: Con esto pasas a
  key:
    old: Lo tachado
    gone: se elimina.
    new: Lo subrayado
    come: es nuevo.
  unchanged: No ha cambiado nada. Sigue jugando.
  closing: Guarda esta hoja con tu reglamento.
  was: Antes
  now: Ahora
  none: Nada
  why: "{{ field ~ ': las' if field else 'Las' }} nuevas reglas ya no lo permiten."
  mended: "La hoja nueva tiene:"
  cover_and_credits: Portada y créditos
  topics:
    values: Valores
    rules: Reglas
    text: Tablas y otros textos
    rulings: Aclaraciones
    glossary: Glosario
    cards: Cartas que reimprimir
    maps: Mapas que reimprimir
    tokens: Fichas que reimprimir
    illegal: Ya no se permiten
    sheets: Hojas que reimprimir
    parts: Páginas modificadas
    examples: Ejemplos
    uncompared: Sin comparar
  how: {added: Novedad, removed: Se elimina, reordered: Nuevo orden, illegal: Ilegal}
  notes:
    renumbered: >-
      **Nueva numeración.** Esta página usa los números nuevos.
      {% for old, new in items %}{{ old }} {{ "son" if "–" in old else "es" }} ahora {{ new }}{{ "." if loop.last else ";" }} {% endfor %}
    old_numbers: "**Hay números de regla antiguos** en {{ items|in_words }}."
    reprint: >-
      **{{ items|in_words }}** {{ "conservan" if items[1:] else "conserva" }} sus valores, pero las
      reglas o las cuentas de la hoja han cambiado.
    parts: "**Hay páginas distintas** en: {{ items|in_words }}."
    files: "**Hay imágenes o estilos distintos** en: {{ items|in_words }}."
    part: "**Imágenes y maquetación** que no se pudieron dibujar, en: {{ items|in_words }}."
    file: "**Texto** que no se pudo leer: {{ items|in_words }}."
    passage: "**Tablas o figuras** que no se pudieron dibujar, en {{ items|in_words }}."
    example: >-
      **Ejemplos** que no se desarrollan como estaba previsto, y que solo se comparan hasta donde llegan:
      {% for item in items %}*{{ item }}*{{ " · " if not loop.last }}{% endfor %}
    fighter: "**Ilegales** desde el principio, o en su nueva versión: {{ items|in_words }}."
    sheet: "**Hojas** que no se pudieron dibujar: {{ items|in_words }}."
    parent: "**Todo lo que procede de** {{ items|in_words }}."

playtest:
  title: Prueba de juego
  intro: Lo que hallaron los jugadores automáticos.
  closing: Ahora pruébalo con personas.
  caveat: >-
    Todas estas cifras proceden de jugadores automáticos. No saben qué es divertido ni qué es claro, y las personas
    hallarán planes que a ellos se les escapan, así que comprueba cada hallazgo en la mesa.
  scores: >-
    El rendimiento es la parte de las partidas que se gana{{ "; un empate vale media" if sides == 2 else "; los empates se reparten" if sides > 2 }}.
  changed: >-
    Jugado con {{ changes }}{{ "; " if changes and test.a_side > 1 }}{{ test.a_side ~ " por bando" if test.a_side > 1 }}.
  usual_length: "{{ length|counted(unit|lower) }}"
  glance:
    findings: "{{ 'Hallazgo' if test.findings|length == 1 else 'Hallazgos' }}"
    matches: Partidas jugadas
    length: Duración habitual
    drawn: Empates
  topics:
    found: Qué hallaron
    checks: Qué buscaron
    match_ups: "{{ 'Quién gana a quién' if sides > 1 else 'A quién le va mejor' }}"
    sides: "{{ 'Qué bando gana' if sides > 1 else 'Cuántas veces ganas' }}"
    endings: Cómo acaban las partidas
    length: Cuánto duran
    stats: Qué aporta un punto más
    choices: Cuánto vale cada opción
    builds: Los diseños más fuertes
    rules: Reglas poco usadas
    method: Cómo se hizo
  between: "{{ low }} a {{ high }}"
  certainty: La cifra real está probablemente entre {{ low }} y {{ high }}, según {{ matches|grouped }} partidas.
  see: "Compruébalo:"
  clear:
    headline: Nada llamó la atención
    evidence: >-
      En {{ test.matches|grouped }} partidas, ninguno de los defectos siguientes fue a la vez importante y demasiado
      claro para ser azar. Una muestra mayor puede revelar otros menores.
  findings:
    never-loses:
      headline: Quien siempre elige {{ name }} nunca pierde
      evidence: >-
        Quien eligió {{ name }} siempre que pudo no perdió ninguna de {{ evidence.matches|grouped }}
        partidas{{ ", jugaran como jugaran sus rivales" if sides > 1 }}.
        {% if details.proved %}El cálculo exacto lo demuestra para {{ details.proved|in_words }}{{ ", contra sus iguales" if sides > 1 }}.{% endif %}
      caption: de partidas perdidas
    dominant-choice:
      headline: Elegir siempre {{ name }} vale tanto como cualquier plan
      evidence: >-
        Quien eligió {{ name }} siempre que pudo logró un {{ figure }}{% if sides > 1 %} contra quien nunca lo hizo, y un
        {{ share(details.against_sensible.value) }} contra un jugador sensato{% else %}, mucho más que quien nunca lo hizo{% endif %}.
        Ninguna otra forma de jugar fue claramente mejor.
      caption: eligiéndolo siempre
    side-edge:
      headline: El bando {{ name }} tiene ventaja
      evidence: Con los mismos personajes turnándose en cada bando, {{ name }} logró un {{ figure }}. Lo justo sería un {{ share(1 / sides) }}.
      caption: rendimiento de ese bando
    many-draws:
      headline: Muchas partidas acaban en empate
      evidence: Los jugadores sensatos empataron el {{ figure }} de sus partidas.{% if names %} El final más común de esas fue {{ name }}.{% endif %}
      caption: de partidas empatadas
    useless-stat:
      headline: "{% if names[3:] %}{{ names|length|spelt|capitalize }} atributos no aportan{% else %}Un punto de {{ names|in_words('or') }} no aporta{% endif %} casi nada"
      evidence: >-
        Un punto más de {{ names|in_words("or") }}
        {% if details.changed %}cambió el resultado en {{ "no más del" if names[1:] else "el" }} {{ share(details.changed) }} de las series de tiradas, y supuso
        {{ figure }} victorias en 100 partidas{{ " como mucho" if names[1:] }}.{% else %}nunca cambió quién ganaba.{% endif %}
        {%- if details.used_at_random %} Quienes juegan al azar sí aprovechan {{ details.used_at_random|in_words }}: quizá a los sensatos se les escapa algo.{% endif %}
      caption: victorias en 100 por punto
    harmful-stat:
      headline: Tener más {{ name }} perjudica
      evidence: Un punto más de {{ name }}, sin cambiar nada más, supuso {{ figure }} victorias en 100 partidas.
      caption: victorias en 100 por punto
    strong-stat:
      headline: "{{ name }} es, con mucho, la mejor compra"
      evidence: >-
        Un punto más de {{ name }} valió {{ figure }} victorias en 100 partidas. Otro punto de
        {{ details.pool }} valió {{ wins(details.others) }}, de media.
      caption: victorias en 100 por punto
    strong-build:
      headline: Un diseño legal supera a todos los participantes
      evidence: >-
        El diseño {{ name }}, el mejor de una búsqueda, logró un {{ figure }}. A la cabeza de los demás,
        {{ details.best_entrant }} logró un {{ share(details.entrant_score.value) }}.
      caption: rendimiento del mejor diseño
    strong-entrant:
      headline: "{{ name }} es más fuerte que el resto"
      evidence: "{{ name }} logró un {{ figure }}{% if sides > 1 %} contra los demás, cuando lo justo sería un {{ share(1 / sides) }}{% else %}, muy por encima de la media{% endif %}."
      caption: rendimiento total
    weak-entrant:
      headline: "{{ name }} es más débil que el resto"
      evidence: "{{ name }} logró un {{ figure }}{% if sides > 1 %} contra los demás, cuando lo justo sería un {{ share(1 / sides) }}{% else %}, muy por debajo de la media{% endif %}."
      caption: rendimiento total
    poor-choice:
      headline: "{{ names|length|spelt|capitalize ~ ' opciones' if names[3:] else name }} rara vez {{ 'compensan' if names[1:] else 'compensa' }}"
      evidence: >-
        Elegir una vez {{ names|in_words("or") }} supuso {{ figure }} victorias en 100 partidas{{ " como mucho" if names[1:] }}.
        Los jugadores sensatos lo hicieron en {{ "no más del" if names[1:] else "el" }} {{ share(details.taken) }} de sus ocasiones.
      caption: victorias en 100 al elegirlo
    unseen-rule:
      headline: "{{ names|length|spelt|capitalize ~ ' reglas nunca se usaron' if names[1:] else 'La regla ' ~ name ~ ' nunca se usó' }}"
      evidence: >-
        Ninguna partida necesitó {{ names|in_words("or") }}, ni con jugadores sensatos ni al azar.
        Quizá hagan falta otros personajes u opciones, o quizá no ocurra nunca.
      caption: de las partidas
  checks:
    strategies: Una opción invencible si se elige siempre
    sides: Un bando que gana más de la cuenta
    draws: Demasiados empates
    stats: Un atributo que no aporta nada, perjudica o rinde mucho más que el resto
    builds: Un diseño legal que supera a todos
    entrants: Alguien mucho más fuerte o más débil que el resto
    choices: Una opción que rara vez compensa
    rules: Una regla que nunca se usa
  verdict: "{% if numbers %}{{ 'Hallazgos' if numbers[1:] else 'Hallazgo' }} {{ numbers|in_words }}{% else %}Nada{% endif %}"
  match_ups:
    lead: >-
      Cada casilla es el rendimiento, en porcentaje, de su fila contra su columna, en negrita si la ventaja es amplia. Se basa en unas
      {{ matches|grouped }} partidas, y el azar puede subirla o bajarla en {{ (reach * 100)|round|int }}.
    alone: La parte de las partidas que ganó cada cual, con el margen en que probablemente está la cifra real.
    overall: Total
  sides:
    edge: >-
      Jugar con {{ side }} vale {{ wins(edge.value) }} victorias en 100 partidas
      (de {{ wins(edge.low) }} a {{ wins(edge.high) }}){{ ", lo que puede ser azar" if edge.is_noise }}.
    lead: Los jugadores sensatos jugaron {{ test.match_ups.matches|grouped }} partidas.
    won: Victoria
    drawn: Empate
    lost: Derrota
  endings:
    lead: La regla que puso fin a esas partidas. La línea fina de cada barra indica dónde está probablemente la cifra real.
  length:
    lead: >-
      La mitad no pasó de {{ length.median|counted(unit|lower) }}. La más corta duró {{ length.shortest }},
      la más larga {{ length.longest }}, y la media fue {{ length.mean|round(1)|number }}.
  stats:
    lead: >-
      Victorias de más en 100 partidas, frente al mismo personaje sin ese punto. Un margen que incluye el cero puede ser
      azar. Cada uno se basa en al menos {{ matches|grouped }} partidas.
  choices:
    lead: >-
      **Elegida** es cuántas veces la eligieron los jugadores sensatos cuando podían. **Valor** es lo que añade elegirla una vez, en victorias por 100
      partidas, frente a echarlo a suertes. **Siempre** y **nunca** son las victorias, los empates, las derrotas y el rendimiento
      de quien tiene esa costumbre{{ " contra un jugador sensato" if sides > 1 }}. El azar puede mover esos rendimientos en {{ (reach * 100)|round|int }}.
    choice: Opción
    taken: Elegida
    worth: Valor
    always: Siempre
    never: Nunca
    rare: Demasiado rara para medirla
  builds:
    lead: >-
      Los mejores de {{ test.builds.tried|grouped }} diseños legales, y su rendimiento en partidas nuevas{{ " contra los participantes" if sides > 1 }}.
      {{ "Puede haberlos mejores." if test.builds.budgeted else "Aquí ninguna reserva de puntos limita un diseño, así que los mejores se lo llevan todo." }}
      {{ "Se subraya lo que difiere del primero." if test.builds.best[1:] }}
    name: Diseño {{ name }}
    certainty: "{{ share(score.low) }} a {{ share(score.high) }}, {{ score.matches|grouped }} partidas"
    with: sí
    without: "no"
  rules:
    never: >-
      En {{ (test.rules.sensible + test.rules.random)|grouped }} partidas
      {% if names %}nunca se usó: {{ names|in_words }}.{% else %}se usaron todas las reglas de juego.{% endif %}
    by_chance: Solo quienes juegan al azar llegaron a {{ names|in_words }}.
    rarest: Las más raras
    share: De las partidas
    unwatched: "No se cuentan, porque nada las cita durante el juego: {{ names|in_words }}."
  method:
    players: >-
      {% if test.skill %}Un jugador sensato sigue las pautas del propio juego, y uno al azar elige cualquier opción legal. El
      sensato logró un {{ share(test.skill.score.value) }}{{ " contra el otro" if sides > 1 }}, una ventaja de {{ wins(test.skill.edge.value) }} victorias en 100
      partidas.{% else %}Este juego no tiene pautas propias, así que sus jugadores «sensatos» eligen al azar. Las personas lo harán mejor.{% endif %}
    intervals: >-
      Cada margen contiene la cifra real 19 veces de cada 20. Entre tantas cifras alguna es casual, así que
      un hallazgo debe pasar una prueba más estricta y notarse en la mesa.
    again: >-
      La semilla fue {{ test.seed }} y la muestra {{ test.sample|grouped }}, con {{ test.matches|grouped }} partidas en total.
      Con las mismas dos sale el mismo informe. El JSON que acompaña a este archivo tiene todas las cifras.

pictures:
  title: "{{ game.title }}: imágenes"
  cards:
    title: Cartas, para una imprenta
    text: >-
      Cada imagen mide {{ width }} × {{ height }} píxeles a {{ dpi }} ppp, en RGB. Es una carta de tamaño
      {{ label(size) }}, con ⅛ de pulgada de sangrado por cada lado. Compáralo con la plantilla de tu imprenta.
    card: "{{ copies }} × {{ face }}, con el dorso {{ back }}"
  tabletop:
    title: Mazos, para Tabletop Simulator
    text: >-
      Elige Objects > Components > Custom > Deck, y rellena el cuadro una vez por cada hoja de abajo.
      Una hoja ya tiene todas las copias de sus cartas, y su último hueco es lo que los demás ven de una
      carta de tu mano. Apila juntas las hojas de un mismo mazo.
    sheet: "{{ deck }}{% if sheets > 1 %}, hoja {{ number }} de {{ sheets }}{% endif %}"
    # The program's own names for its boxes are in brackets.
    face: "Anverso (Face): {{ file }}"
    unique: "Dorsos distintos (Unique Backs): {{ 'sí' if unique else 'no' }}"
    back: "Dorso (Back): {{ file }}"
    width: "Ancho (Width): {{ columns }}"
    height: "Alto (Height): {{ rows }}"
    number: "Cantidad (Number): {{ cards }}"
  maps:
    title: Tableros, para una mesa virtual
    square: >-
      {{ columns }} × {{ rows }} casillas de {{ pixels }} píxeles, en una imagen de {{ width }} × {{ height }}.
      La cuadrícula empieza en la esquina de la imagen.
    hex: >-
      {{ columns }} × {{ rows }} hexágonos con un lado arriba, de {{ pixels }} píxeles de lado a lado, en una
      imagen de {{ width }} × {{ height }}. La primera columna toca los bordes izquierdo e inferior, y la
      segunda está medio hexágono más arriba.
    mat: "Sin cuadrícula que alinear. {{ width }} × {{ height }} píxeles a {{ dpi }} ppp."

release:
  start:
    title: Por dónde empezar
    text: >-
      Abre la carpeta de tu papel: "letter" para tamaño carta, y "a4" para A4. Las carpetas "low-ink"
      tienen el mismo juego en dibujo de línea sobre blanco.
    kit: >-
      Este archivo lo contiene todo, y su primera página dice qué imprimir. Los demás archivos son sus
      partes, una por una.
  files: En la carpeta {{ folder }}, e igual en las demás
  part: "{{ name }}, en {{ stock|lower }}. {{ how }}"
  booklet: >-
    El reglamento otra vez, como cuadernillo. Imprímelo a doble cara, volteando por el borde corto;
    después dobla las hojas por la mitad y grapa el pliegue.
  large-print: El reglamento otra vez, en letra grande.
  errata: Lo que ha cambiado desde la edición anterior, para quien ya la haya impreso.
  printing:
    title: Cómo imprimir
    text: >-
      Elige Tamaño real o 100 %, nunca "Ajustar a la página", para que todo salga a su verdadero tamaño.
  also: También incluye
  pictures: Imágenes para una imprenta de cartas o una mesa virtual, con sus propias notas.
  shop: La portada y algunas páginas de muestra, como imágenes.
  licences: Las licencias del juego y de sus tipos de letra.
  licence: Licencia
  extended: "Este juego se basa en {{ title }}, cuya licencia es:"

fighter_cards:
  name: Hojas de tamaño naipe
  house_ruled: Regla casera
  house_rules: "**Regla casera:** {{ phrases }}."
  abridged: Los lemas y las notas no cabían en {{ cards|counted("carta") }}.

event:
  title: "Torneo de {{ game.short_title }}"
  kind: "{{ game.short_title }} · Material de torneo"
  summary: >-
    {{ entrants }} participantes{% if groups > 1 %} en {{ groups }} grupos{% endif %}:
    {{ rounds|counted("ronda") }} en {{ tables|counted("mesa") }}.
  scale: >-
    En papel {{ "carta" if paper == "Letter" else paper }} a **tamaño real** (100 %), para que las fichas
    encajen.
  format: >-
    {% if groups == 1 %}**Todos contra todos, una vez.**
    {%- else %}**Hay {{ groups }} grupos de {{ ([least, most] if most > least else [least])|in_words("or") }},**
    en los que juegan todos contra todos una vez. {{ "Quienes los ganen disputan una final, en las últimas páginas del cuadro." if final else "Quienes los ganen pueden jugar su propio torneo." }}
    {%- endif %} Lleva dados y el resto del material del juego para cada mesa.
  entrants: Participantes
  entrants_note: >-
    Cada número está en el cuadro, las fichas y la hoja.{{ " La letra es el grupo." if groups > 1 }}
    {% if house_ruled %}**RC** es regla casera.{% endif %}
  house_ruled: RC
  entrant: Participante {{ number }}{{ " · Grupo " ~ group if group }}
  parts:
    front:
      name: Quién participa
    chart:
      name: Cuadro
      print: Una copia, para colgarla a la vista de todos.
      stock: Papel
    tokens:
      name: Fichas con nombre
      print: Una copia, a una cara.
      stock: Cartulina
    sheets:
      name: Hojas
      print: Una copia, a una cara. Siguen el orden de la lista.
      stock: Papel
  tokens:
    name: Participantes
    note: Recorta cada una. Si hay dos formas unidas, dobla por la línea discontinua y pega.
  chart:
    whole: Todos contra todos
    group: Grupo {{ letter }}
    final: Final
    rounds: "{{ 'Ronda' if first == last else 'Rondas %s a'|format(first) }} {{ last }}"
    results: Resultados
    results_note: En tu fila, escribe **G**, **E** o **P** bajo cada rival. El número pequeño es la ronda.
    won: Gan.
    drawn: Emp.
    lost: Perd.
    place: Pos.
    ranking: "**Gana quien tenga más victorias.** Si hay empate, se juega un desempate."
    onward: Este es uno de {{ groups }} grupos{{ ", y quien lo gane pasa a la final" if final }}.
    winner: Gana el grupo {{ letter }}
    winner_of: Primero del {{ letter }}
    champion: Gana el torneo
    schedule: Orden de juego
    schedule_note: En cada pareja, arriba va el rojo y abajo el azul. Rodea a quien gane.
    round: Ronda
    table: Mesa
    bye: Descansa
