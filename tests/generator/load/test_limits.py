"""A runaway template or expression stops at a stated limit, and reaches nothing but data."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from boutbook import ContentError, load_game
from boutbook.faults import Location
from boutbook.load import limits
from boutbook.load.sandbox import evaluate, fill
from boutbook.load.text import Source
from boutbook.render.studio import Studio

STEPS, LENGTH, HANDLED = "1,000,000 steps", "128,000,000 characters", "2,000,000,000 characters"
DIGITS, DEPTH = "300 digits", "50 deep"
HUGE = 10**12
"""Unchecked, anything this large would exhaust the memory at once, and so fail its test."""


def source(text):
    return Source(text, Location("f.yaml", 7))


def doubling(start, step):
    return (
        f"{{% set it = namespace(x={start}) %}}"
        f"{{% for _ in range(60) %}}{{% set it.x = {step} %}}{{% endfor %}}"
    )


@pytest.mark.parametrize(
    ("expression", "limit"),
    [
        ("range(100001)", "100,000 numbers"),
        ("range(10 ** 30)", "100,000 numbers"),
        ("9 ** (9 ** 12)", DIGITS),
        ("10 ** 300", DIGITS),
        ("('f' * 300)|int(base=16)", DIGITS),
        (f"1|round(-{HUGE})", DIGITS),
        (f"'x' * {HUGE}", LENGTH),
        (f"{HUGE} * [1]", STEPS),
        ("[[0] * 2000] * 2000", STEPS),
        (f"'%{HUGE}d' % 1", LENGTH),
        (f"'%*d' % ({HUGE}, 1)", LENGTH),
        (f"'%(a).{HUGE}f' % {{'a': 1}}", LENGTH),
        ("('%(a)s' * 100000) % {'a': 'x' * 10000000}", LENGTH),
        (f"'%{HUGE}d'|format(1)", LENGTH),
        (f"'%{HUGE}d' is odd", LENGTH),
        (f"'{{:{HUGE}}}'.format(1)", LENGTH),
        ("'{:{}{}}'.format(1, 999999, 999999)", LENGTH),
        (f"'{{a:{HUGE}}}'.format_map({{'a': 1}})", LENGTH),
        (f"'x'|center(width={HUGE})", LENGTH),
        (f"['x']|map('center', {HUGE})", LENGTH),
        (f"'x'.zfill({HUGE})", LENGTH),
        (f"('x'|safe).ljust({HUGE})", LENGTH),
        (f"'x'|indent({HUGE})", LENGTH),
        (f"[1]|tojson({HUGE})", LENGTH),
        ("range(100000)|join('x' * 10000000)", LENGTH),
        ("('x' * 10000000).join(range(10000)|map('string'))", LENGTH),
        ("('x' * 1000000)|replace('x', 'y' * 1000000)", LENGTH),
        ("('x' * 1000000).replace('', 'y' * 1000000)", LENGTH),
        ("('x ' * 100000)|wordwrap(1, wrapstring='y' * 10000000)", LENGTH),
        (f"[1]|batch({HUGE}, 0)", STEPS),
        (f"[1]|slice(slices={HUGE})", STEPS),
        ("('x' * 2000000)|list", STEPS),
        ("([[0]] * 20000)|sum(start=[])", STEPS),
        ("{}.keys().isdisjoint([range(100000)] * 11)", STEPS),
    ],
)
def test_an_expression_that_would_run_away_names_its_limit(expression, limit):
    with pytest.raises(ContentError, match=rf"^f\.yaml:7: .*{limit}"):
        evaluate(source(expression), {})


@pytest.mark.parametrize(
    ("template", "limit"),
    [
        ("{% for a in range(100000) %}{% for b in range(100000) %}{% endfor %}{% endfor %}", STEPS),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", DEPTH),
        ("{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}", DEPTH),
        ("{% block b %}{{ self.b() }}{% endblock %}", DEPTH),
        (doubling("'x'", "it.x ~ it.x"), LENGTH),
        (doubling("'x'", "it.x + it.x"), LENGTH),
        (doubling("'x'", "[it.x, it.x]|join"), LENGTH),
        (doubling("[0] * 600000", "it.x + it.x"), STEPS),
        (doubling("range(100000)", "[it.x, it.x]"), STEPS),
        (doubling("range(100000)", "dict(a=it.x, b=it.x)"), STEPS),
        (doubling("2", "it.x * it.x"), DIGITS),
        ("{% for a in range(100000) %}" + "x" * 1400 + "{% endfor %}", LENGTH),
        (
            "{% set x %}{% for a in range(99999) %}" + "x" * 1400 + "{% endfor %}{% endset %}",
            LENGTH,
        ),
        ("{% for a in range(100000) if 'y' in long %}{% endfor %}", HANDLED),
        ("{% for a in range(100000) if long[1:] %}{% endfor %}", HANDLED),
    ],
    ids=lambda text: text[:90],
)
def test_a_template_that_would_run_away_names_its_limit_and_its_line(template, limit):
    with pytest.raises(ContentError, match=rf"^f\.yaml:8: .*{limit}"):
        fill(source(f"Fine.\n{template}"), {"long": "x" * 100_000})


def test_calls_that_branch_are_counted(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEPS", 2_000)
    macro = "{% macro f(n) %}{% if n %}{{ f(n - 1) }}{{ f(n - 1) }}{% endif %}{% endmacro %}"
    assert fill(source(macro + "{{ f(8) }}"), {}) == ""
    with pytest.raises(ContentError, match="2,000 steps"):
        fill(source(macro + "{{ f(40) }}"), {})


def test_what_is_just_within_a_limit_works_however_often_it_is_asked():
    for _ in range(3):
        assert evaluate(source("([0] * 400000)|length"), {}) == 400_000
    assert evaluate(source("10 ** 299 + range(100000)|length"), {}) == 10**299 + 100_000
    assert evaluate(source("(-1) ** (10 ** 100) + 0 ** (10 ** 100)"), {}) == 1


def test_a_rendering_pays_for_costly_expressions_but_not_for_trifles(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEPS", 5_000)

    def odds(expression):
        return sum(evaluate(source(expression), {}) for _ in range(1_000))

    assert fill(source("{{ odds('range(9)|sum') }}"), {"odds": odds}) == str(36 * 1_000)
    with pytest.raises(ContentError, match="5,000 steps"):
        fill(source("{{ odds('range(900)|sum') }}"), {"odds": odds})


@dataclass
class Picture:
    title: str
    file: Path


@pytest.mark.parametrize(
    "expression",
    [
        "picture.file",
        "picture['file']",
        "picture|attr('file')",
        "[picture]|map(attribute='file')",
        "'{0.file}'.format(picture)",
        "path.read_text()",
        "bound.args",
        "model.parse_file('game.yaml')",
        "game.folders",
        "document.origins",
        "dict.fromkeys('a')",
        "'x'.encode()",
    ],
)
def test_an_expression_reaches_data_but_nothing_that_finds_files(write, expression):
    path = write("bare/game.yaml", "format: 1\ntitle: Bare\n")
    game = load_game("bare")
    names = {"picture": Picture("Ring", path), "path": path, "bound": partial(str, game)}
    names |= {"model": game.manifest, "game": game, "document": game.manifest_document}
    assert evaluate(source("picture.title ~ model.title"), names) == "RingBare"
    with pytest.raises(ContentError, match=r"^f\.yaml:7: .*unsafe"):
        evaluate(source(expression), names)


@pytest.mark.parametrize(
    ("expression", "problem"),
    [
        (f"star({HUGE}, 1)", STEPS),
        (f"chance_to_beat(0, {HUGE}, 6)", STEPS),
        (f"fit('A name', 1, 12, height={HUGE})", STEPS),
        ("fit('a ' * 100000, 1, 12, height=5)", STEPS),
        ("paint.args[0].parse_file('game.yaml')", "unsafe"),
    ],
)
def test_our_own_functions_are_no_way_round(write, expression, problem):
    write("bare/game.yaml", "format: 1\ntitle: Bare\n")
    names = load_game("bare").once(Studio).environment.names
    with pytest.raises(ContentError, match=rf"^f\.yaml:7: .*{problem}"):
        evaluate(source(expression), names)
