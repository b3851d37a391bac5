import pytest

from boutbook.faults import ContentError, Faults, Location, suggest


def test_faults_are_raised_once_each_in_order_of_file_and_line():
    faults = Faults()
    for file, line in [("b", 10), ("a", 1), ("b", 9), ("b", 10)]:
        faults.add(Location(file, line), "wrong")
    with pytest.raises(ContentError) as caught:
        faults.raise_any()
    assert str(caught.value).splitlines() == ["b:9: wrong", "b:10: wrong", "a:1: wrong"]


@pytest.mark.parametrize(
    ("name", "known", "ending"),
    [
        ("AERIAL", ["slams", "aerials"], ': did you mean "aerials"?'),
        ("luck", ["speed", "slams", "aerials"], ": use speed, slams or aerials"),
        ("luck", map(str, range(40)), ""),
    ],
)
def test_a_suggestion_is_the_nearest_name_or_else_a_short_list(name, known, ending):
    assert suggest(name, known) == ending


def test_a_file_has_a_place_though_the_working_folder_is_gone(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert Location.of(gone / "a.md", 3) == Location(str(gone / "a.md"), 3)
