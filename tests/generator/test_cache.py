import os
from pathlib import Path

import pytest

from boutbook import cache, stopping
from boutbook.cache import Shelf, cache_folder, digest


def test_what_is_put_on_a_shelf_is_found_there_and_on_no_other():
    Shelf("jam").put("plum", b"\0sweet")
    assert Shelf("jam").get("plum") == b"\0sweet"
    assert Shelf("jam").get("pear") is None
    assert Shelf("pickle").get("plum") is None


def test_a_digest_tells_where_each_part_ends():
    assert digest("ab", "c") != digest("a", "bc")


@pytest.mark.parametrize(
    "damaged", [lambda entry: b"", lambda entry: entry[:-1], lambda entry: entry[:-1] + b"!"]
)
def test_a_damaged_entry_is_missing_and_can_be_put_again(damaged):
    shelf, path = Shelf("jam"), cache_folder() / "jam" / "plum"
    shelf.put("plum", b"sweet")
    path.write_bytes(damaged(path.read_bytes()))
    assert shelf.get("plum") is None
    shelf.put("plum", b"sweet")
    assert shelf.get("plum") == b"sweet"


def test_an_entry_under_another_s_name_is_missing():
    Shelf("jam").put("plum", b"sweet")
    (cache_folder() / "jam" / "plum").rename(cache_folder() / "jam" / "pear")
    assert Shelf("jam").get("pear") is None


def test_a_cache_that_cannot_be_written_keeps_nothing_and_says_nothing(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BOUTBOOK_CACHE_DIR", str(tmp_path / "file" / "cache"))
    Shelf("jam").put("plum", b"sweet")
    assert Shelf("jam").get("plum") is None


def test_a_full_shelf_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(cache, "ROOM", 2_500)
    shelf = Shelf("jam")
    for age, name in enumerate(["plum", "pear"]):
        shelf.put(name, bytes(1_000))
        os.utime(cache_folder() / "jam" / name, (age, age))
    shelf.get("plum")
    shelf.put("fig", bytes(1_000))
    assert [name for name in ("plum", "pear", "fig") if shelf.get(name)] == ["plum", "fig"]


def test_a_file_in_a_shelf_s_place_is_left_alone():
    cache_folder().mkdir(parents=True, exist_ok=True)
    (cache_folder() / "jam").write_text("mine")
    Shelf("jam").put("plum", b"sweet")
    assert Shelf("jam").get("plum") is None
    assert (cache_folder() / "jam").read_text() == "mine"


def test_a_folder_in_an_entry_s_place_does_not_keep_a_shelf_from_being_cleared():
    shelf, folder = Shelf("jam", room=25_000), cache_folder() / "jam"
    (folder / "plum").mkdir(parents=True)
    for name in ("plum", "pear"):
        shelf.put(name, bytes(10_000))
    os.utime(folder / "pear", (0, 0))
    os.utime(folder / "plum", (1, 1))
    shelf.put("fig", bytes(22_400))
    assert shelf.get("plum") is None
    assert sorted(path.name for path in folder.iterdir()) == ["fig", "plum"]


def test_a_shelf_with_room_is_counted_only_once(monkeypatch):
    counts, count = [], Shelf._cut_down_to
    monkeypatch.setattr(Shelf, "_cut_down_to", lambda *given: counts.append(1) or count(*given))
    for name in ("plum", "pear", "fig"):
        Shelf("jam").put(name, b"sweet")
    assert len(counts) == 1


def test_a_process_that_is_stopped_leaves_no_draft(monkeypatch):
    left = []

    def stop(draft, _):
        stopping.tidy_up()
        left.append(list(draft.parent.iterdir()))

    monkeypatch.setattr(Path, "replace", stop)
    monkeypatch.setattr(stopping, "_chores", [])
    Shelf("jam").put("plum", b"sweet")
    assert left == [[]]
