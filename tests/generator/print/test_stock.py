"""Work is done again just when something that it looked for has changed."""

import os
from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.load.text import read_text
from boutbook.print import installation
from boutbook.print.stock import Order, Survey
from boutbook.progress import quietly


class Reader:
    """Orders the text of the tiny game's notes and motto, and counts how often it is read."""

    def __init__(self):
        self.readings, self.meanwhile = 0, lambda: None

    def _work(self, game, _):
        self.readings += 1
        paths = [*game.folders.glob("notes/*.txt").values(), game.folders.find("motto.txt")]
        self.meanwhile()
        return [read_text(path) for path in paths if path]

    def __call__(self, game=None, what="notes"):
        return Order.of(game or load_game("tiny"), what, self._work).filled(Survey(), quietly)


@pytest.fixture
def read(tiny):
    tiny.write("notes/1.txt", "one")
    return Reader()


def test_files_that_were_not_looked_for_and_saves_that_change_nothing_cost_no_work(tiny, read):
    assert read() == ["one"]
    tiny.chapter("Roll two dice.")
    tiny.write("notes/1.txt", "one")
    assert (read(), read.readings) == (["one"], 1)


def test_an_edit_is_seen_whatever_the_clock_says_and_undoing_it_costs_no_work(tiny, read):
    read()
    before = Path("tiny/notes/1.txt").stat()
    os.utime(tiny.write("notes/1.txt", "two"), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read() == ["two"]
    tiny.write("notes/1.txt", "one")
    assert (read(), read.readings) == (["one"], 2)


@pytest.mark.parametrize("name", ["notes/2.txt", "motto.txt"])
def test_a_file_that_comes_or_goes_is_seen(tiny, read, name):
    read()
    tiny.write(name, "more")
    assert read() == ["one", "more"]
    Path("tiny", name).unlink()
    assert read() == ["one"]


def test_other_work_ink_values_or_code_get_results_of_their_own(tiny, read, monkeypatch):
    tiny.write("rules.yaml", "dice: 1\n")
    read()
    read(what="other notes")
    read(load_game("tiny").inked(True))
    read(load_game("tiny", overrides={"dice": 2}))
    monkeypatch.setattr("boutbook.print.stock.installation", lambda: "a later one")
    read()
    assert read.readings == 5


def test_nothing_is_kept_if_a_file_was_saved_during_the_work(tiny, read):
    read.meanwhile = lambda: tiny.write("notes/1.txt", "two")
    assert read() == ["two"]
    read.meanwhile = lambda: None
    tiny.write("notes/1.txt", "one")
    assert read() == ["one"]


def test_the_installation_changes_with_a_template(tmp_path, monkeypatch):
    monkeypatch.setattr(installation, "SHARED", tmp_path)
    digests = set()
    for text in ("p {}", "q {}"):
        (tmp_path / "base.css").write_text(text)
        digests.add(installation.installation.__wrapped__())
    assert len(digests) == 2


def test_a_linked_file_of_an_engine_is_followed_wherever_it_leads(race):
    def table(game, _):
        assert game.engine
        return Path("race/engine/table.txt").read_text()

    def read():
        return Order.of(race(), "table", table).filled(Survey(), quietly)

    link = Path("race/engine/table.txt")
    for name in ("one", "two"):
        Path("race", name).write_text(name)
    link.symlink_to("../one")
    assert read() == "one"
    Path("race/one").write_text("three")
    assert read() == "three"
    link.unlink()
    link.symlink_to("../two")
    assert read() == "two"
