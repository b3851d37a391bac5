import pytest

from boutbook import ContentError, load_game
from boutbook.faults import Faults, Location
from boutbook.load.sandbox import evaluate
from boutbook.load.text import Source
from boutbook.render.book.text import Book
from boutbook.render.paper import parse_length
from boutbook.verify.text.references import dangling


def halved(value, rounding="down"):
    return value // 2


NAMES = {"rules": {"die": 6, "word": "six", "zones": ["a", "b"]}, "half": halved}
NAMES["length"] = parse_length


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("rules.word + 1", '"six" + 1 can\'t be worked out: to join text, write ~'),
        ("rules.zones - 1", "a list of 2 - 1 can't be worked out"),
        ("rules.die < 'a'", "a number can't be compared with text"),
        ("rules / 2", "a table / 2 can't be worked out"),
        ("-rules.word", "text can't have a sign before it"),
        ("1 in rules.die", "this needs a list, but has a number"),
        ("rules.zones[::0]", "a slice takes whole numbers, and its step can't be 0"),
        ("6[:2]", "this needs a list or text, but has a number"),
        ("rules.die.faces", '6 has no "faces"'),
        ("rules.zones[2]", "a list of 2 has no item [2]"),
        ("rules['dei']", 'there is no "dei" here: use die, word or zones'),
        ("rules.die()", "6 is not a function: take away the brackets"),
        ("rules.die|sum", "sum can't take 6"),
        ("rules.wrd|abs", 'there is no "wrd" here: did you mean "word"?'),
        ("half('a')", 'half can\'t be called with "a": it takes value and rounding'),
        ("half(2, way=1)", "half can't be called with 2 and way=1: it takes value and rounding"),
        ("length('far')", '"far" is not a length: write it like 25mm or 1in'),
        ("2.0 ** 9999", "a number here is too large to work with"),
        ("rules.die < 1e999", "a number here is too large to work with"),
    ],
)
def test_a_slip_is_told_in_an_authors_words(expression, said):
    with pytest.raises(ContentError) as caught:
        evaluate(Source(expression, Location("f.yaml", 7)), NAMES)
    assert str(caught.value) == f"f.yaml:7: {said}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "{{ pips('a', 'b') }}",
            r'2: pips can\'t be called with "a" and "b": it takes value',
        ),
        ("{% macro m(n) %}\n{{ n + 1 }}\n{% endmacro %}\n{{ m('a') }}", r'3: "a" \+ 1 can'),
        ("{{ 3|counted(noun) }}", "2: 'noun' is undefined"),
    ],
)
def test_our_macro_is_blamed_at_the_call_and_an_authors_own_at_its_line(write, text, said):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/book/1.md", f"# One\n{text}\n")
    with pytest.raises(ContentError, match=rf"1\.md:{said}"):
        Book(load_game("g"))


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ("{{ " + "+".join("1" * 2000) + " }}", "over 80 parts within each other"),
        ("{{ pips(value=1, value=2) }}", '"value" is given twice'),
        ("{% set top = rules.luck + 1 %}", "luck"),
    ],
    ids=["long", "twice", "outside a macro"],
)
@pytest.mark.parametrize("read", [Book, lambda game: Faults(dangling(game)).raise_any()])
def test_a_slip_in_a_file_of_macros_has_its_line(write, read, slip, said):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/templates/macros.html", f"{{# Ours. #}}\n{slip}\n")
    with pytest.raises(ContentError, match=rf"macros\.html:2: .*{said}"):
        read(load_game("g"))
