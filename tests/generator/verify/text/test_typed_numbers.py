import re

import pytest

from boutbook import built_in_games, load_game
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.render.studio import Studio
from boutbook.verify.text.typed_numbers import typed_numbers

RULES = """
    die: 6
    time: {rounds: 3}
    zones: [high, mid, low, floor]
    stamina: {step: 0.5}
    moves:
      slam: {cost: 2, to_hit: 4, bonus: 3}
      leg-drop: {cost: 1, to_hit: 5, bonus: -1}
"""


@pytest.fixture
def book(write):
    """A small game, with this text on the fourth line of its chapter."""
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/rules.yaml", RULES)
    write("g/fighter.yaml", "fields: {speed: {type: number, max: 7}}\n")

    def with_text(text, heading="Play"):
        write("g/book/1.md", f"# Rules\n## {heading}\n\n{text}\n")
        return load_game("g")

    return with_text


def offer(fault):
    return re.search(r"\{\{.*\}\}", fault.message)[0]


def printed(game, text):
    return game.once(Studio).environment.prose.inline(Source(text, Location("a.md", 1)))


@pytest.mark.parametrize("game", built_in_games())
def test_a_built_in_book_has_no_warning(game):
    assert typed_numbers(load_game(game)) == []


@pytest.mark.parametrize(
    ("text", "typed", "expression"),
    [
        ("A slam costs 2 SP.", "2", "rules.moves.slam.cost"),
        ("It costs 2 SP.", "2", "rules.moves.slam.cost"),
        ("A slam costs two SP.", "two", "rules.moves.slam.cost|spelt"),
        ("It hits on 4+.", "4", "rules.moves.slam.to_hit"),
        ("A leg drop hits on **5+**.", "5", 'rules.moves["leg-drop"].to_hit'),
        ("A fight has three rounds.", "three", "rules.time.rounds|spelt"),
        ("Three rounds make a fight.", "Three", "rules.time.rounds|spelt|capitalize"),
        ("Roll a D6.", "6", "rules.die"),
        ("A slam adds +3.", "+3", "rules.moves.slam.bonus|signed"),
        ("A leg drop adds −1.", "−1", 'rules.moves["leg-drop"].bonus|signed'),
        ("Stamina moves in steps of ½.", "½", "rules.stamina.step|number"),
        ("There are four zones.", "four", "rules.zones|length|spelt"),
        ("Speed is at most 7.", "7", "schema().fields.speed.max"),
    ],
)
def test_the_warning_offers_an_expression_that_prints_the_same(book, text, typed, expression):
    game = book(text)
    (fault,) = typed_numbers(game)
    assert (str(fault.where), fault.warning) == ("g/book/1.md:4", True)
    assert offer(fault) == f"{{{{ {expression} }}}}"
    assert printed(game, offer(fault)) == typed
    assert f"[{typed}]{{.meant}}" in fault.message


@pytest.mark.parametrize(
    ("heading", "text", "problem"),
    [
        ("Play", "A slam costs 9 SP.", '"9 SP" looks like rules.moves.slam.cost, but that is 2'),
        ("Slams", "It hits on 5+.", '"5+" looks like rules.moves.slam.to_hit, but that is 4'),
        ("Play", "Roll a D8.", '"D8" looks like rules.die, but that is 6'),
        ("Play", "A slam costs three SP.", "rules.moves.slam.cost, but that is 2"),
        ("Play", "A fight lasts five rounds.", "rules.time.rounds, but that is 3"),
        ("Play", "Pick among the three zones.", "rules.zones|length, but that is 4"),
    ],
)
def test_a_number_that_the_value_has_left_behind_is_warned_of(book, heading, text, problem):
    (fault,) = typed_numbers(book(text, heading))
    assert problem in fault.message


@pytest.mark.parametrize(
    "text",
    [
        "Two players slam each other, and one of them wins.",
        "1. Slam.\n2. Pay the cost.\n3. End the round.",
        "The slam's cost is in rule 2.1, in chapters 2 to 4, and on page 2.",
        "A slam lands on c3, in the 2nd round.",
        "A slam costs [2]{.meant} SP, and [hits on 4+]{.meant}. Roll a [D6]{.meant}.",
        "A slam costs {{ rules.moves.slam.cost }} SP. {# It costs 2 SP. #}",
    ],
)
def test_other_numbers_are_left_alone(book, text):
    assert typed_numbers(book(text)) == []


def test_cards_terms_and_rulings_are_judged_by_their_titles(book, write):
    write("g/glossary.yaml", "Leg drop: It costs 2 SP.\n")
    write("g/rulings.yaml", "slam:\n  ruling: It costs 1 SP.\n  why: So.\n")
    write(
        "g/cards.yaml",
        """
        decks:
          - name: Moves
            cards:
              - {title: Slam, text: Hits on 5+.}
              - {each: rules.moves, title: Move, text: Costs 2 SP.}
        """,
    )
    assert [(str(fault.where), offer(fault)) for fault in typed_numbers(book(""))] == [
        ("g/cards.yaml:4", "{{ rules.moves.slam.to_hit }}"),
        ("g/cards.yaml:5", "{{ rules.moves[item].cost }}"),
        ("g/glossary.yaml:1", '{{ rules.moves["leg-drop"].cost }}'),
        ("g/rulings.yaml:2", "{{ rules.moves.slam.cost }}"),
    ]


def test_a_values_unit_is_learnt_from_its_expression_elsewhere(book):
    assert typed_numbers(book("Find 2 Pep.")) == []
    (fault,) = typed_numbers(book("Find 2 Pep.\n\nA slam is {{ rules.moves.slam.cost }} Pep."))
    assert offer(fault) == "{{ rules.moves.slam.cost }}"


@pytest.mark.parametrize(
    "text", ["Pay [2]{.meant} SP.", "**No [D8]{.meant}?** Use [a [die]{.term}'s 6]{.meant}."]
)
def test_marking_a_number_as_meant_changes_nothing_that_is_printed(deathslam, text):
    plain = re.sub(r"\[((?:[^][]|\[.*?\])*)\]\{\.meant\}", r"\1", text)
    assert "meant" not in plain
    assert printed(deathslam, text) == printed(deathslam, plain)
