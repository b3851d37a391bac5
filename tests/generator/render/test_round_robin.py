"""Groups and schedules, for every size of field that a chart can hold."""

from collections import Counter
from itertools import combinations

import pytest

from boutbook import UsageError
from boutbook.render.event.round_robin import GROUP_SIZES, groups_of, round_robin

FIELDS = pytest.mark.parametrize("members", [range(5, 5 + n) for n in range(2, 25)], ids=len)


def bouts_of(members):
    return [bout for each in round_robin(members) for bout in each.bouts]


@FIELDS
def test_everybody_meets_everybody_once(members):
    met = sorted(tuple(sorted((bout.red, bout.blue))) for bout in bouts_of(members))
    assert met == list(combinations(members, 2))


@FIELDS
def test_in_each_round_everybody_is_at_one_table_or_has_the_bye(members):
    for each in round_robin(members, first_table=3):
        seated = [member for bout in each.bouts for member in (bout.red, bout.blue)]
        assert sorted(seated + [each.bye] * (len(members) % 2)) == list(members)
        assert [bout.table for bout in each.bouts] == list(range(3, 3 + len(members) // 2))


@FIELDS
def test_an_odd_field_has_a_bye_each_and_an_even_one_none(members):
    byes = [each.bye for each in round_robin(members)]
    assert byes == (list(members) if len(members) % 2 else [None] * (len(members) - 1))


@FIELDS
def test_everybody_is_red_for_half_of_their_bouts(members):
    reds = Counter(bout.red for bout in bouts_of(members))
    assert {reds[member] for member in members} == {(len(members) - 1) // 2, len(members) // 2}


@pytest.mark.parametrize("most", GROUP_SIZES)
def test_groups_are_even_and_as_few_as_can_be(most):
    for entrants in range(2, 201):
        groups = groups_of(entrants, most)
        sizes = [len(group) for group in groups]
        assert [number for group in groups for number in group] == list(range(1, entrants + 1))
        assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= most
        assert (len(groups) - 1) * most < entrants


@pytest.mark.parametrize(
    ("entrants", "sizes"), [(13, [13]), (16, [16]), (17, [6, 6, 5]), (40, [8] * 5)]
)
def test_only_a_large_field_is_split_unasked(entrants, sizes):
    assert [len(group) for group in groups_of(entrants)] == sizes


@pytest.mark.parametrize(
    ("entrants", "most", "message"),
    [(1, None, "two entrants or more"), (8, 2, "3 to 24 entrants, not 2"), (40, 25, "not 25")],
)
def test_what_cannot_be_charted_is_refused(entrants, most, message):
    with pytest.raises(UsageError, match=message):
        groups_of(entrants, most)
