import pytest

from boutbook import ContentError
from boutbook.faults import Location
from boutbook.load.sandbox import evaluate, fill
from boutbook.load.text import Source

NAMES = {"rules": {"items": 3, "moves": {"slam": 2}, "die": [1, 2]}}


def source(text):
    return Source(text, Location("f.yaml", 7))


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("rules.items * rules.moves.slam", 6),
        ("rules.moves.keys()", ["slam"]),
        ("range(3)", [0, 1, 2]),
        ("rules.die|reverse", [2, 1]),
    ],
)
def test_a_key_wins_over_a_method_and_sequences_come_out_as_lists(expression, value):
    assert evaluate(source(expression), NAMES) == value


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("rules.moves.slan", 'did you mean "slam"'),
        ("luck", "'luck' is undefined"),
        ("[1, {'a': luck}]", "'luck' is undefined"),
        ("1 / 0", "divides by zero"),
        ("1 +", "not valid Jinja"),
        ("''.__class__", "unsafe"),
        ("rules.die.append(3)", "unsafe"),
        ("range(10 ** 9)", "too big"),
        ("rules.die|random", "No filter named 'random'"),
    ],
)
def test_what_an_expression_may_not_do_is_a_fault_at_its_line(expression, message):
    with pytest.raises(ContentError, match=rf"^f\.yaml:7: .*{message}"):
        evaluate(source(expression), NAMES)


@pytest.mark.parametrize("slip", ["{{ luck }}", "{% if %}"])
def test_a_fault_within_a_template_has_its_own_line(slip):
    with pytest.raises(ContentError, match=r"^f\.yaml:9: "):
        fill(source(f"one\ntwo\n{slip}"), NAMES)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("[1, luck]", "'luck' is undefined"),
        ("(1, {'a': luck})", "'luck' is undefined"),
        ("rules.die|map('string')", r"end it with \|join"),
        ("rules.moves.keys()", r"end it with \|join"),
        ("'slam'.upper", r"put \(\) after it"),
        ("rules.moves['values']", r"put \(\) after it"),
    ],
)
def test_pythons_own_names_for_things_are_never_printed(slip, message):
    with pytest.raises(ContentError, match=rf"^f\.yaml:8: .*{message}"):
        fill(source(f"one\n{{{{ {slip} }}}}"), NAMES)


def test_a_template_cannot_change_a_set():
    with pytest.raises(ContentError, match="unsafe"):
        evaluate(source("held.intersection_update([1])"), {"held": {1, 2}})


def test_keys_keep_their_order_when_some_are_taken_away():
    names = {"table": dict.fromkeys("boutkeys")}
    assert evaluate(source("(table.keys() - ['k'])|join"), names) == "bouteys"


def test_a_value_is_never_read_again_as_a_template():
    assert fill(source("{{ name }}!"), {"name": "{{ 1 + 1 }}"}) == "{{ 1 + 1 }}!"
