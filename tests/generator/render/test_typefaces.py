import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boutbook.load.folders import SHARED
from boutbook.render.fonts.font_file import open_font
from boutbook.render.fonts.typefaces import SMALLEST, Typefaces
from boutbook.render.paper import POINT


@pytest.fixture(scope="module")
def fit(deathslam):
    return Typefaces(deathslam).fit


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("WЖΩi -", max_size=60).map(lambda text: " ".join(text.split())))
def test_any_name_fits_a_box_that_can_hold_it_and_loses_no_letter(fit, name):
    fitted = fit(name, 60, 30, height=14)
    assert "".join(line.text for line in fitted.lines).replace(" ", "") == name.replace(" ", "")
    assert max(line.width for line in fitted.lines) <= 60
    assert SMALLEST <= fitted.size <= 14 / POINT / len(fitted.lines)


def test_a_word_is_broken_only_when_nothing_else_would_do(fit):
    name = "Maximilian Wolfgang von Hammersmith-Oberhausen"
    lines = [line.text for line in fit(name, 32, 30, height=20).lines]
    assert lines[-2:] == ["Hammersmith-", "Oberhausen"]


def test_an_accent_stays_with_its_letter(fit):
    lines = fit("Ж\u0301" * 30, 25, 30, "Label", height=20).lines
    assert len(lines) > 1
    assert not any(unicodedata.combining(line.text[0]) for line in lines)


def test_an_open_font_outlasts_a_change_to_its_file(tmp_path):
    original, file = SHARED / "fonts/SourceSans3-Bold.ttf", tmp_path / "title.ttf"
    file.write_bytes(original.read_bytes())
    font = open_font(file)
    file.write_bytes(bytes(file.stat().st_size))
    assert font.outline("Slam") == open_font(original).outline("Slam") != ""
