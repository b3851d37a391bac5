import re

import pytest

from boutbook.render.fonts.short_forms import shortened
from boutbook.render.fonts.typefaces import Typefaces


@pytest.fixture(scope="module")
def typefaces(deathslam):
    return Typefaces(deathslam)


@pytest.mark.parametrize(
    ("name", "lines", "form"),
    [
        ("Big Dave", 2, ("Big Dave",)),
        ("Priya Raghunathan", 2, ("Priya", "Raghunathan")),
        ("Priya Raghunathan", 1, ("Priya R.",)),
        ("", 1, ()),
    ],
)
def test_a_name_keeps_as_much_as_there_is_room_for(typefaces, name, lines, form):
    assert shortened(typefaces, name, 15, lines) == form


@pytest.mark.parametrize("name", ["W" * 60, "W " * 30, "Щ" * 30 + " Ω", "<b>&{{" * 10])
@pytest.mark.parametrize("width", [5, 15, 28])
def test_a_short_form_fits_and_shows_that_it_is_short(typefaces, name, width):
    lines = shortened(typefaces, name, width, 2)
    assert all(typefaces.fit(line, width, 7, "Label").lines[0].width <= width for line in lines)
    assert lines[0][0] == name[0]
    assert re.search("[.…]$", lines[-1])
