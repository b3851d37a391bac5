"""What is on the easel after each save."""

import shutil
from io import BytesIO

import pytest
from PIL import Image

from boutbook import build, load_game
from boutbook.faults import Fault, Location
from boutbook.load.folders import BUILT_IN
from boutbook.print.press import Press
from boutbook.render.setup import BookFormat, Setup
from boutbook.serve.builder import Builder
from boutbook.serve.notices import of_fault


def builder_of(folder, book=BookFormat.STANDARD):
    return Builder(folder, lambda: load_game(folder, allow_code=True), Setup(book=book))


def built(builder):
    assert builder.build()
    assert not builder.easel.view.busy
    return builder.easel.view


@pytest.fixture
def coins(small):
    """A game that is only its token, which is quick to print."""
    shutil.rmtree(small / "book")
    (small / "game.yaml").write_text("format: 1\ntitle: Small\nparts: [tokens]\n")
    return small


@pytest.fixture
def written(monkeypatch):
    """The parts whose PDFs are drawn."""
    parts, write = [], Press._write

    def counted(press, printable, formes, *rest):
        parts.append(formes[0].copy.place)
        return write(press, printable, formes, *rest)

    monkeypatch.setattr(Press, "_write", counted)
    return parts


@pytest.mark.slow
def test_a_save_renews_only_its_own_part_and_page_as_build_would(small, edit, written, files_in):
    builder = builder_of(small)
    before = built(builder)
    edit(small / "book/2.md", "hands.", "hands,")
    written.clear()
    files = files_in(small)
    after = built(builder)

    assert written == ["rulebook"]
    assert files_in(small) == files
    old, new = (view.parts["rulebook"].pages for view in (before, after))
    # The cover, the contents and the first chapter come before it.
    assert [page.index for page, was in zip(new, old, strict=True) if page.id != was.id] == [3]
    assert {shown.file: shown.pdf for shown in after.parts.values()} == {
        path.name: path.read_bytes() for path in build(load_game(small))
    }


def test_a_booklet_is_shown_as_its_sheets_and_a_picture_is_as_wide_as_asked(small, edit):
    edit(small / "game.yaml", "Small", "Small\nparts: [rulebook]")
    shown = built(builder_of(small, BookFormat.BOOKLET)).parts["rulebook"]
    assert (shown.file, shown.facing) == ("small-rulebook-a4-booklet.pdf", False)
    assert Image.open(BytesIO(shown.pages[0].png(297 * 4))).size == (297 * 4, 210 * 4)


def test_a_mistake_keeps_the_last_good_pages_and_quotes_its_line(coins, edit):
    builder = builder_of(coins)
    good = built(builder)
    line = edit(coins / "tokens.yaml", "label:", "lable:")
    (mistake,) = (view := built(builder)).mistakes
    assert view.parts == good.parts
    assert mistake.where == f"small/tokens.yaml:{line}"
    assert (line, "  - {lable: One, size: 25}", True) in mistake.excerpt

    edit(coins / "tokens.yaml", "lable:", "label:")
    assert built(builder).mistakes == []


def test_a_game_may_be_broken_from_the_start_and_lose_its_manifest_later(coins, edit):
    edit(coins / "game.yaml", "title: Small", "title: [Small")
    builder = builder_of(coins)
    view = built(builder)
    assert (view.title, view.parts) == ("small", {})
    assert view.mistakes[0].where.startswith("small/game.yaml:")

    edit(coins / "game.yaml", "[Small", "Small")
    good = built(builder)
    assert (list(good.parts), good.mistakes) == (["tokens"], [])

    (coins / "game.yaml").unlink()
    view = built(builder)
    assert view.parts == good.parts
    assert "has no game.yaml" in view.mistakes[0].message


def test_one_parts_mistake_holds_up_no_other_and_goes_with_its_file(small, edit):
    edit(small / "book/1.md", "a die", "{{ dye }}")
    view = built(builder := builder_of(small))
    assert (list(view.parts), [each.where for each in view.mistakes]) == (
        ["tokens"],
        ["small/book/1.md:5"],
    )
    shutil.rmtree(small / "book")
    view = built(builder)
    assert (list(view.names), list(view.parts), view.mistakes) == (*[["tokens", "kit"]] * 2, [])


def test_a_warning_is_listed_for_as_long_as_it_is_true(coins, write):
    style = write("small/style.css", ".token, h2, p { font-size: 4pt !important }")
    builder = builder_of(coins)
    for _ in range(2):
        view = built(builder)
        assert (view.mistakes, list(view.parts)) == ([], ["tokens"])
        assert any("at least 7 pt" in each.message for each in view.warnings)
    style.unlink()
    assert built(builder).warnings == []


def test_a_build_that_is_overtaken_stops_and_the_next_one_finishes(coins):
    builder = builder_of(coins)
    assert not builder.build(is_overtaken=lambda: True)
    assert (builder.easel.view.parts, builder.easel.view.busy) == ({}, True)
    assert list(built(builder).parts) == ["tokens"]


def test_the_part_that_is_open_comes_first(small):
    builder = builder_of(small)
    builder.easel.looked_at = "tokens"
    builder.build(is_overtaken=lambda: bool(builder.easel.view.parts))
    assert list(builder.easel.view.parts) == ["tokens"]


def test_an_own_engine_is_read_afresh(coins, write, edit, files_in):
    edit(coins / "game.yaml", "Small", "Small\nengine: ./engine")
    engine, builder = write("small/engine/__init__.py", "1 / 0"), builder_of(coins)
    assert "ZeroDivisionError" in built(builder).mistakes[0].message
    engine.write_text("\n[][0]")
    files = files_in(coins)
    (mistake,) = built(builder).mistakes
    assert (mistake.where, "IndexError" in mistake.message) == ("small/engine/__init__.py:2", True)
    assert files_in(coins) == files


@pytest.mark.slow
def test_a_stale_example_shows_its_diff_and_the_command_that_mends_it(write, edit, tmp_path):
    folder = shutil.copytree(BUILT_IN / "troopers", tmp_path / "duel")
    edit(folder / "rules.yaml", "counter: {higher: 1,", "counter: {higher: 2,")
    view = built(builder_of(folder))
    (stale,) = (each for each in view.mistakes if '"counter"' in each.message)
    assert stale.where == "duel/examples/counter.yaml:1"
    assert ("1", "2") in [stretch for line in stale.diff for stretch in line]
    assert stale.command.startswith("boutbook examples ")
    assert view.parts == {}


def test_only_the_games_own_files_are_quoted(small, write):
    (small / "link.md").symlink_to(write("diary.md", "Private.\n"))
    for name, quoted in [("diary.md", False), ("small/link.md", False), ("small/book/1.md", True)]:
        assert bool(of_fault(Fault(Location(name, 1), "is wrong"), [small]).excerpt) == quoted


@pytest.mark.slow
def test_a_claim_that_would_stop_a_build_is_a_mistake_and_no_mere_warning(race, write):
    folder = race().folders.own
    write("race/book/1.md", "# Rules\n\nRun.\n")
    write("race/experiments.yaml", 'even: {matches: 20, shows: ["1 == 2"]}')
    view = built(builder_of(folder))
    assert ["does not hold" in each.message for each in view.mistakes] == [True]
    assert not any("does not hold" in each.message for each in view.warnings)
