import pytest

from boutbook.render.colours import mix, tint
from boutbook.render.templating.filters import star
from boutbook.render.templating.numerals import counted, number, plus, signed


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (3.0, "3"),
        (-2, "−2"),
        (0.5, "½"),
        (-1.5, "−1½"),
        (1.25, "1¼"),
        (1 / 3, "0.3"),
        (-0.01, "0"),
        (1_234_567, "1234567"),
    ],
)
def test_a_number_is_set_as_a_book_would(value, printed):
    assert number(value) == printed


def test_a_bonus_has_its_sign_but_zero_has_none():
    assert [signed(value) for value in (2, 0, -2)] == ["+2", "0", "−2"]


def test_a_modifier_of_zero_is_left_out():
    assert [f"STR{plus(value)}" for value in (2, 0, -2)] == ["STR + 2", "STR", "STR − 2"]


def test_only_one_of_a_thing_is_singular():
    assert [counted(value, "point") for value in (0, 1, 2)] == ["0 points", "1 point", "2 points"]
    assert counted(2, "die", "dice") == "2 dice"


def test_colours_mix_channel_by_channel():
    assert mix("#000000", "#804020", 0.5) == "#402010"
    assert (tint("#123456", 0), tint("#123456", 1)) == ("#ffffff", "#123456")


def test_a_star_starts_at_the_top_and_alternates_its_radii():
    points = [tuple(map(float, point.split(","))) for point in star(2, 10, 4).split()]
    assert points == [(0, -10), (4, 0), (0, 10), (-4, 0)]
