"""Which saves are heard."""

import shutil
import time
from contextlib import closing

import pytest
import watchfiles

from boutbook.load.lineage import chain_of
from boutbook.serve.watcher import Watcher, is_scratch


@pytest.fixture
def watcher(small):
    with closing(Watcher(small)) as watcher:
        yield watcher


def hears(watcher):
    """It returns as soon as there is news. The limit only keeps a failure from hanging."""
    limit = time.monotonic() + 20
    while not watcher.has_news():
        if time.monotonic() > limit:
            return False
        time.sleep(0.02)
    watcher.wait()
    return True


@pytest.mark.slow
def test_it_hears_a_write_an_atomic_save_a_delete_and_a_new_folder(watcher, small, write):
    write("small/book/1.md", "# Rules")
    assert hears(watcher)
    write("small/book/.1.md.tmp", "# Laws").replace(small / "book/1.md")
    assert hears(watcher)
    (small / "book/2.md").unlink()
    assert hears(watcher)
    write("small/engine/moves/__init__.py", "")
    assert hears(watcher)
    write("small/engine/moves/__init__.py", "SLAM = 1")
    assert hears(watcher)


def test_it_hears_nothing_of_reading_or_of_an_editors_own_files(watcher, small, write):
    write("small/book/.1.md.swp", "").unlink()
    write("small/.git/index", "")
    (small / "book/1.md").read_text()
    time.sleep(0.4)
    assert not watcher.has_news()


@pytest.mark.parametrize(
    "name", ["1.md~", "#1.md#", ".#1.md", "4913", "1.md___jb_tmp___", "~$cards.xlsx", "1.md.TMP"]
)
def test_an_editors_file_is_scratch(name):
    assert is_scratch(name)
    assert not is_scratch("1.md")


def test_it_follows_the_chain_as_that_grows(watcher, write):
    write("small/game.yaml", "extends: ../parent")
    assert hears(watcher)
    write("parent/game.yaml", "extends: ../.grandparent")
    assert hears(watcher)
    write(".grandparent/game.yaml", "title: [")
    assert hears(watcher)
    write(".grandparent/rules.yaml", "die: 8")
    assert hears(watcher)


def test_it_polls_where_the_system_has_no_watch_to_give(small, write, monkeypatch):
    watch = watchfiles.watch

    def refusing(*folders, force_polling, **options):
        if not force_polling:
            raise OSError("OS file watch limit reached")
        return watch(*folders, force_polling=True, **options)

    monkeypatch.setattr(watchfiles, "watch", refusing)
    with closing(Watcher(small)) as watcher:
        write("small/book/3.md", "# More")
        assert hears(watcher)


def test_a_chain_that_loops_ends(small, write):
    write("small/game.yaml", "extends: ../small")
    assert chain_of(small) == [small]


def test_it_outlasts_the_folder_being_deleted_and_made_again(watcher, small, write):
    shutil.rmtree(small)
    assert hears(watcher)
    write("small/game.yaml", "format: 1")
    assert hears(watcher)
    write("small/book/1.md", "# Rules")
    assert hears(watcher)
