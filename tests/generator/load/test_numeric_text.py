"""Expressions on rule values give the result that the author expects, or a located error."""

import pickle

import pytest

from boutbook import ContentError, load_game
from boutbook.faults import Location
from boutbook.fighters.schema import read_schema
from boutbook.load.procedures.formulas import Condition, Formula
from boutbook.load.sandbox import Sandbox, evaluate, fill, located
from boutbook.load.text import Source
from boutbook.render.book.text import Book
from boutbook.render.templating import numerals

RULES = """
die: "6"
share: 0,5
costs: ["9", "10"]
moves: {jab: {cost: "9", ranged: no}, hook: {cost: "10", ranged: yes}}
table: {1: miss, 2: graze, 10: hit}
advanced: no
basic: yes
answer: "no"
reach: 25mm
agent: 007
version: 1.10
bonus: +2
malus: −2
limit: None
"""
WHERE = Location("1.md", 3)


@pytest.fixture
def game(write):
    write("g/game.yaml", "format: 1\ntitle: G")
    write("g/rules.yaml", RULES)
    return load_game("g")


def render_expression(game, expression):
    return fill(Source(f"{{{{ {expression} }}}}", WHERE), {"rules": game.rules})


@pytest.mark.parametrize(
    ("expression", "value", "line"),
    [
        *((f"rules.die {symbol} 2", "6", 1) for symbol in ("*", "+", "-", "/", "//", "%", "**")),
        *((f"rules.die {symbol} 6", "6", 1) for symbol in ("<", ">=", "==", "!=")),
        ("2 * rules.share", "0,5", 2),
        ("rules.die + rules.die", "6", 1),
        ("-rules.die", "6", 1),
        ("1 < rules.die < 9", "6", 1),
        ("rules.die in [5, 6]", "6", 1),
        ("9 in rules.costs", "9", 3),
        ("rules.die is eq(6)", "6", 1),
        ("rules.die is even", "6", 1),
        ("rules.costs[0] < rules.costs[1]", "9", 3),
        ("rules.share|int", "0,5", 2),
        ("rules.share|float", "0,5", 2),
        ("rules.die|round", "6", 1),
        ("rules.die|abs", "6", 1),
        ("range(rules.die)|list", "6", 1),
        ("rules.costs|sum", "9", 3),
        ("rules.costs|max", "10", 3),
        ("[1, rules.die]|min", "6", 1),
        ("rules.costs|sort", "10", 3),
        ("rules.moves.values()|sum(attribute='cost')", "9", 4),
        ("rules.moves.values()|sort(attribute='cost')|length", "10", 4),
        ("rules.moves.values()|selectattr('cost', 'gt', 2)|list", "9", 4),
        ("rules.basic == true", "yes", 7),
        ("rules.advanced is false", "no", 6),
        ("rules.reach * 2", "25mm", 9),
        ("rules.reach|int", "25mm", 9),
    ],
)
def test_operation_on_text_names_value_and_both_lines(game, expression, value, line):
    pattern = rf'^1\.md:3: .* "{value}" \(\S+, g/rules\.yaml:{line}\) is text'
    with pytest.raises(ContentError, match=pattern):
        render_expression(game, expression)


@pytest.mark.parametrize(
    "text",
    ["6", "1,000", "1 000", "1_000", "0x10", "12:30", "50%", "1/2", "1½", "“6”", "2D6", "$5"],
)
def test_multiplication_rejects_literal_numeric_text(text):
    with pytest.raises(ContentError, match=r'^1\.md:3: "\*" needs a number'):
        evaluate(Source(f"'{text}' * 2", WHERE), {})


def test_dictsort_rejects_numeric_keys_that_it_would_misorder(game):
    with pytest.raises(ContentError, match='dictsort needs a number, but "10" is text'):
        render_expression(game, "rules.table|dictsort")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("'★' * 3", "★★★"),
        ("'1fr ' * 2", "1fr 1fr "),
        ("'D' + rules.die", "D6"),
        ("'2D6' + '+1'", "2D6+1"),
        ("rules.die ~ rules.die", "66"),
        ("'%d%%' % 5", "5%"),
        ("rules.die|int * 2", "12"),
        ("rules.share|int(1)", "1"),
        ("'X'|int", "0"),
        ("rules.die == '6'", "True"),
        ("rules.die == 5", "False"),
        ("rules.die.zfill(2)", "06"),
        ("rules.share", "0,5"),
        ("['2', '1']|sort|join", "12"),
        ("['b', '10', '9']|sort|join", "109b"),
        ("'2026-01-02' < '2026-01-10'", "True"),
        ("rules.table[10] ~ rules.table.get(2) ~ (1 in rules.table)", "hitgrazeTrue"),
        ("3 not in rules.table", "True"),
        ("'on' if rules.basic", "on"),
        ("'quoted' if rules.answer", "quoted"),
        ("rules.advanced == 'no'", "True"),
        ("rules.agent ~ ' ' ~ (rules.agent + 1)", "007 8"),
        ("rules.version ~ ' ' ~ rules.version * 2", "1.10 2.2"),
        ("rules.malus ~ ' ' ~ (rules.malus + rules.bonus)", "−2 0"),
        ("0.1 + 0.2", "0.3"),
        ("10.1 - 10", "0.1"),
        ("[0.1, 0.7]|sum", "0.8"),
        ("0.1 * 3 == 0.3", "True"),
        ("(0.3 / 0.1)|int", "3"),
        ("1 // 0.1 ~ ' ' ~ 1 % 0.1", "10.0 0.0"),
        ("(1 / 3 + 1 / 3) * 3", "2.0"),
        ("-7 // 2 ~ ' ' ~ -7 % 2", "-4 1"),
        ("2.5|round", "3.0"),
        ("(-2.5)|round", "-3.0"),
        ("(-0.2)|round", "0.0"),
        ("2.675|round(2)", "2.68"),
        ("25|round(-1)", "30"),
        ("1.1|round(2, 'ceil')", "1.1"),
        ("2.9|round(method='floor')", "2.0"),
    ],
)
def test_expression_gives_expected_result(game, expression, expected):
    assert render_expression(game, expression) == expected


@pytest.mark.parametrize(
    ("format_number", "value", "expected"),
    [
        (numerals.number, 0.15, "0.2"),
        (numerals.number, -0.35, "−0.4"),
        (numerals.number, 0.7 - 0.2, "½"),
        (numerals.tenths, 0.25, "0.3"),
        (numerals.signed, 1.45, "+1.5"),
        (numerals.percent, 0.285, "29%"),
    ],
)
def test_number_filter_rounds_half_away_from_zero(format_number, value, expected):
    assert format_number(value) == expected


@pytest.mark.parametrize(
    ("expression", "line"),
    [
        ("1 if rules.advanced else 2", 6),
        ("not rules.advanced", 6),
        ("rules.advanced and 1", 6),
        ("rules.limit or 9", 14),
        ("rules.moves.values()|selectattr('ranged')|list", 4),
    ],
)
def test_condition_rejects_word_that_means_false(game, expression, line):
    with pytest.raises(ContentError, match=rf"^g/rules\.yaml:{line}: .*write false"):
        render_expression(game, expression)


def test_procedure_condition_rejects_word_that_means_false(game):
    with pytest.raises(ContentError, match=r"^g/rules\.yaml:6: advanced is the text"):
        Condition(Formula(Source("rules.advanced", WHERE)))({"rules": game.rules})


@pytest.mark.parametrize(
    "call", ["number", "tenths", "grouped", "percent", "spelt", "signed", "plus", "counted('hit')"]
)
def test_chapter_number_filter_rejects_numeric_text(game, write, call):
    write("g/book/1.md", f"# One\n\n{{{{ rules.share|{call} }}}}\n")
    with pytest.raises(ContentError, match=r'1\.md:3: .*"0,5" \(share, g/rules\.yaml:2\)'):
        Book(game)


def test_schema_expression_rejects_numeric_text(game, write):
    write("g/fighter.yaml", "fields:\n  grit: {type: number, max: rules.die * 2}")
    with pytest.raises(ContentError, match=r'fighter\.yaml:2: .*"6" \(die, g/rules\.yaml:1\)'):
        read_schema(game)


def test_schema_accepts_rule_value_with_leading_zeros(game, write):
    write("g/fighter.yaml", "fields:\n  grit: {type: number, max: rules.agent}")
    assert read_schema(game).record.fields["grit"].max == 7


def test_rule_values_survive_pickling(game):
    rules = pickle.loads(pickle.dumps(game.rules))
    assert (str(rules["agent"]), rules["die"].where.line) == ("007", 1)


def test_rules_reject_point_as_thousands_separator_in_german(write):
    write("g/game.yaml", "format: 1\ntitle: G\nlanguage: de")
    write("g/rules.yaml", "share: 0.125\ngold: 1.000")
    with pytest.raises(ContentError, match=r"^g/rules\.yaml:2: .* write 1000, or 1$"):
        load_game("g")


def call_planted_function(body, arguments):
    """Render a call to a function that appears to be one of Boutbook's."""
    namespace = {"__name__": "boutbook.planted"}
    exec(f"def planted(count: int = 0):\n    return {body}", namespace)
    with located(WHERE):
        Sandbox().snippet(Source(f"{{{{ planted({arguments}) }}}}", WHERE)).render(namespace)


@pytest.mark.parametrize(
    ("body", "arguments", "error_type"),
    [
        ("undefined_name", "1", NameError),
        ("{}['key']", "", KeyError),
        ("count.missing", "1", AttributeError),
        ("count + None", "count=1", TypeError),
    ],
)
def test_sandbox_propagates_bug_in_our_function(body, arguments, error_type):
    with pytest.raises(error_type):
        call_planted_function(body, arguments)


@pytest.mark.parametrize(("body", "arguments"), [("count + 1", "'a'"), ("1 / count", "0")])
def test_sandbox_attributes_wrong_argument_to_author(body, arguments):
    with pytest.raises(ContentError, match=r"^1\.md:3: planted can't be called with"):
        call_planted_function(body, arguments)


def test_sandbox_attributes_missing_argument_of_wrapped_function_to_author(write):
    write("g/game.yaml", "extends: troopers")
    write("g/book/0.md", "# One\n\n{{ whole_match() }}\n")
    with pytest.raises(ContentError, match=r"0\.md:3: whole_match can't be called with no values"):
        Book(load_game("g"))


@pytest.mark.parametrize(
    "template", ["{{ 0,5 * 2 }}", "{{ size * 0,5 }}", "{% if size > 0,5 %}large{% endif %}"]
)
def test_template_rejects_decimal_comma(template):
    with pytest.raises(ContentError, match=r'^1\.md:3: .*"0,5" is read as two values'):
        fill(Source(template, WHERE), {"size": 0})


def test_template_accepts_commas_between_arguments():
    assert fill(Source("{{ [0,5]|max }} {{ (size, 5) }}", WHERE), {"size": 0}) == "5 (0, 5)"


def test_template_rejects_printing_bracketed_text_that_yaml_read_as_list(write, game):
    write("g/rules.yaml", "keyword: [Action]")
    with pytest.raises(
        ContentError, match=r"^1\.md:3: this is a list, .* text that starts with \["
    ):
        render_expression(load_game("g"), "rules.keyword")


def test_check_suggests_plain_digits_for_number_with_underscore(write, run):
    write("game/game.yaml", "format: 1\ntitle: Game\n")
    write("game/rules.yaml", "gold: 1_000\n")
    write("game/book/1.md", "# Gold\n\n{{ rules.gold * 2 }}\n")
    assert "write a number like 1.5 or 1000" in run("check", "game").stderr
