import pytest

from boutbook import built_in_games, load_game
from boutbook.verify.text.references import dangling, mentions

RULES = """
    pin: {cost: 1}
    moves:
      slam: {cost: 2, effect: throw}
      leg-drop: {cost: 1}
"""
SCHEMA = """
    fields:
      speed: {type: number}
      finisher: {type: record, fields: {move: {type: text}}}
    derived:
      pace: 2 * speed
"""
MACROS = """
    {% macro cost_of(key) %}{{ rules.moves[key].cost }}{% endmacro %}
    {% macro shown(name) %}{{ example(name) }}{% endmacro %}
"""


@pytest.fixture
def book(write):
    """A small game, with this text from the second line of its chapter."""
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/rules.yaml", RULES)
    write("g/fighter.yaml", SCHEMA)
    write("g/templates/macros.html", MACROS)
    write("g/roster/brick.yaml", "name: Brick\n")
    write("g/examples/slam.yaml", "title: A slam\n")

    def with_text(text):
        write("g/book/1.md", f"# Moves\n{text}\n\n## Big slams\n\n::: rule hit Hit\nHit.\n:::\n")
        return load_game("g")

    return with_text


def said(faults):
    return [str(fault) for fault in faults]


@pytest.mark.parametrize("game", built_in_games())
def test_nothing_dangles_in_a_built_in_game(game):
    assert dangling(load_game(game)) == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{{ rules.pin.costs }}", 'rules.pin has no "costs": did you mean "cost"?'),
        ('{{ rules.moves["leg-drops"] }}', 'did you mean "leg-drop"?'),
        ("{{ rules.pin.cost.most }}", 'rules.pin.cost has no "most"'),
        ("{% if false %}{{ rules.dive.range }}{% endif %}", 'rules has no "dive"'),
        ("{% set p = rules.pin %}{{ p.below }}", 'rules.pin has no "below"'),
        ("{% set a, b = rules.pin, rules.moves %}{{ b.cost }}", 'rules.moves has no "cost"'),
        ("{% with p = rules.pin %}{{ p.below }}{% endwith %}", 'rules.pin has no "below"'),
        (
            "{% for key, move in rules.moves.items() %}{{ move.to_hit }}{% endfor %}",
            'no row of rules.moves has "to_hit"',
        ),
        ("{% for k in rules.moves %}{{ rules.moves[k].hit }}{% endfor %}", "no row of rules.moves"),
        ('{{ rules.moves.values()|map(attribute="sp")|min }}', 'no row of rules.moves has "sp"'),
        ('{{ cost_of("slam") }} {{ cost_of("aerial") }}', 'rules.moves has no "aerial"'),
        ("{{ rules.dive.range is defined }}", 'rules has no "dive"'),
        ('{{ rules.pin.get("below") }}{{ rules.pin.below }}', 'rules.pin has no "below"'),
        ('{{ ready_made("brick").sped }}', 'a fighter has no "sped": did you mean "speed"?'),
        ("{% for f in roster() %}{{ f.finisher.name }}{% endfor %}", 'finisher has no "name"'),
        ("{% call(f) roster_table([]) %}{{ f.gas }}{% endcall %}", 'a fighter has no "gas"'),
        ('{{ cast("slam").red.gas }}', 'a fighter has no "gas"'),
        ("{{ schema().fields.power.max }}", 'schema().fields has no "power"'),
        ('{{ ready_made("brik").name }}', 'the roster has no "brik": did you mean "brick"?'),
        ('{{ example("slams") }}', 'there is no example "slams": did you mean "slam"?'),
        ('{{ shown("slam") }} {{ shown("pin") }}', 'there is no example "pin"'),
        ('{{ example("slam", rule="hits") }}', 'no rule or heading "hits": did you mean "hit"?'),
        ("See [](#about-big-slam).", 'did you mean "about-big-slams"?'),
        ('{{ ref("miss") }}', 'the book has no rule or heading "miss"'),
        ('{{ label("sped") }}', 'there is no stat, row or label "sped": did you mean "speed"?'),
        ('{{ word("book.nothing") }}', 'words.yaml has no "book.nothing"'),
        ("{{ rules.pin. }}", "this is not valid Jinja"),
    ],
)
def test_a_reference_to_nothing_is_one_located_error(book, text, problem):
    (fault,) = dangling(book(text))
    assert (str(fault.where), fault.warning) == ("g/book/1.md:2", False)
    assert problem in fault.message


@pytest.mark.parametrize(
    "text",
    [
        "{% for move in rules.moves.values() %}{{ move.effect }}{% endfor %}",
        '{% if rules.pin.get("below") %}{{ rules.pin.below }}{% endif %}',
        '{% if "dive" in rules %}{{ rules.dive.range }}{% endif %}',
        '{% set has = rules.get("dive") %}{{ rules.dive.range if has }}',
        "{{ rules.pin.below if rules.pin.below is defined }} {{ rules.pin.most|default(3) }}",
        "{% set x = rules.pin %}{% if y %}{% set x = rules.moves %}{% endif %}{{ x.slam }}",
        "{% for rules in unknown %}{{ rules.anything }}{% endfor %}",
        "{% macro loops(n) %}{{ loops(n - 1) }}{% endmacro %}{{ loops(3) }}",
        '{{ ready_made("brick").pace }} {{ label("leg-drop") }} {{ label("pace") }}',
        "[](#hit), [](#chapter-moves), [](#about-big-slams), `[](#code)` {# [](#gone) #}",
        "[Pins]{.term term=pin} and [holds]{.term}: [](#term-pin), [](#term-holds)",
        "{% for k in unknown %}\n::: rule x-{{ k }} X\nX\n:::\n{% endfor %}[](#x-ray)",
    ],
)
def test_text_that_may_well_render_is_left_alone(book, text):
    assert dangling(book(text)) == []


def test_ids_made_in_a_loop_are_those_of_its_rows(book):
    loop = "{% for k in rules.moves %}\n## {{ label(k) }}\n::: rule {{ k }} X\nX\n:::\n{% endfor %}"
    (fault,) = dangling(book(f"[](#slam) [](#about-leg-drop) [](#aerial)\n{loop}"))
    assert 'the book has no rule or heading "aerial"' in fault.message


def test_an_included_file_is_read_too(book, write):
    write("g/parts/pin.md", "::: rule pin Pin\n{{ rules.pin.below }}\n:::\n")
    (fault,) = dangling(book('[](#pin)\n{% include "parts/pin.md" %}'))
    assert str(fault.where) == "g/parts/pin.md:2"


def test_a_chapter_that_cant_be_read_doesnt_break_the_links_to_it(book, write):
    write("g/book/2.md", "# Pins\n::: rule pin Pin\n{% if %}\n:::\n")
    assert [str(fault.where) for fault in dangling(book("[](#pin)"))] == ["g/book/2.md:3"]


def test_cards_and_rulings_must_be_about_rules_of_the_book(book, write):
    write("g/rulings.yaml", "hit: {ruling: A., why: B.}\nmiss: {ruling: A., why: B.}\n")
    write(
        "g/cards.yaml",
        """
        decks:
          - name: Moves
            cards:
              - each: rules.moves
                title: Move
                rule: hitt
                text: "{{ rules.moves[item].cost }} {{ rules.moves[item].range }}"
        """,
    )
    places = [str(fault.where) for fault in dangling(book(""))]
    assert places == ["g/cards.yaml:6", "g/cards.yaml:7", "g/rulings.yaml:2"]


def test_a_left_over_label_doesnt_hide_a_retired_row(book, write):
    write("g/words.yaml", "labels: {aerial: High Flying}\n")
    game = book('{{ label("aerial") }}')
    assert dangling(game) == []
    assert said(dangling(game, retired=["aerial"])) == [
        'g/book/1.md:2: the game no longer has "aerial": reword this, or put it back'
    ]


def test_a_removed_derived_value_is_found_on_the_sheet_and_in_macros(copy, edit):
    edit(copy / "fighter.yaml", "starting_crowd:", "first_crowd:")
    faults = dangling(load_game(copy))
    files = {fault.where.file.rpartition("/")[2] for fault in faults}
    assert {"macros.html", "sheet.html"} <= files
    assert all('a wrestler has no "starting_crowd"' in fault.message for fault in faults)


def test_typed_words_that_name_a_retired_row_are_warned_of(book, write):
    write("g/words.yaml", "labels: {aerial: High Flying}\n")
    game = book("Sprawl and\nbrawl, or try high flying.\nAerials! [](#aerial) Aerialist.")
    faults = mentions(game, ["sprawl-and-brawl", "aerial"])
    assert all(fault.warning for fault in faults)
    assert [(fault.where.line, fault.message.split('"')[1]) for fault in faults] == [
        (2, "Sprawl and brawl"),
        (3, "high flying"),
        (4, "Aerials"),
    ]
