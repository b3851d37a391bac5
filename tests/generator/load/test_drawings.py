import pytest

from boutbook.load.drawings import DrawingError, parse_drawing


def test_a_drawing_that_is_cut_short_is_blamed_at_its_last_line():
    with pytest.raises(DrawingError, match="it is cut short") as caught:
        parse_drawing(b"<svg>\n<g/>\n")
    assert caught.value.line == 2
