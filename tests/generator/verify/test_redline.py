import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boutbook.verify.redline import Redline


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("takes 9 damage.", "takes 10 damage.", "takes [-9-]{+10+} damage."),
        ("moves 2.5 inches", "moves 2.7 inches", "moves [-2.5-]{+2.7+} inches"),
        ("rolls: a hit.", "rolls: no luck.", "rolls: [-a hit-]{+no luck+}."),
        ("", "A reversal!", "{+A reversal!+}"),
        ("Gone.", "", "[-Gone.-]"),
    ],
)
def test_whole_words_are_marked(old, new, marked):
    assert str(Redline(old, new)) == marked


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab .\n"), st.text("ab .\n"))
def test_the_stretches_make_up_both_texts(old, new):
    stretches = list(Redline(old, new).stretches())
    assert ["".join(each[side] for each in stretches) for side in (0, 1)] == [old, new]
