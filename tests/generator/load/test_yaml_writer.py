import pytest

from boutbook.faults import Location
from boutbook.load.part import Part
from boutbook.load.text import Source
from boutbook.load.yaml_reader import parse_document
from boutbook.load.yaml_writer import one_line


@pytest.mark.parametrize(
    "value", ["1", "null", "", "a, b", "a: b", "two\nlines", "# x", "Zoë", 1.5, [{"1": [None]}], {}]
)
def test_a_value_on_one_line_reads_back_the_same(value):
    line = one_line(value)
    assert "\n" not in line
    assert parse_document(Source(f"it: [{line}]", Location("test"))).data == {"it": [value]}


def test_words_need_no_quotes_and_an_engines_enums_and_tuples_are_plain():
    assert one_line({"at": (Part.MAP, "top rope", True)}) == "{at: [map, top rope, true]}"
