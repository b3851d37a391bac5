"""A build as a whole: its files, its streams, and how it fails."""

import gc
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image
from pypdf import PdfReader

from boutbook import build, load_game
from boutbook.print import pango, proof


def files():
    return {path: path.read_bytes() for path in Path("build").rglob("*") if path.is_file()}


@pytest.fixture
def earlier(tiny):
    folder = Path("build/tiny")
    folder.mkdir(parents=True)
    for part in ("rulebook", "kit"):
        (folder / f"tiny-{part}-a4.pdf").write_text(f"The earlier {part}.")
    return files()


def test_a_kit_keeps_every_part_when_their_names_are_alike(tiny):
    Path("tiny/book/1.md").unlink()
    tiny.write("maps.yaml", "maps: [{name: Moor}]")
    tiny.write("tokens.yaml", "sets: [{name: Coins, tokens: [{label: One}]}]")
    tiny.write("words.yaml", "parts: {map: {name: Pieces}, tokens: {name: Pieces}}")
    _, moor, coins = tiny.build("kit").pages
    assert "moor" in moor.lower()
    assert "Coins" in coins


def test_a_failed_build_leaves_the_earlier_files_whole(tiny, earlier, run):
    tiny.write("cards.yaml", "decks: [{name: Deck, cards: [{title: One, text: 力}]}]")
    assert run("build", "tiny").exit_code == 1
    assert files() == earlier


def test_a_build_interrupted_while_printing_leaves_the_earlier_files_whole(earlier):
    thresholds = gc.get_threshold()

    def interrupt(what, done, total):
        if what == "kit" and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(load_game("tiny"), progress=interrupt)
    assert files() == earlier
    assert gc.get_threshold() == thresholds


def test_a_build_interrupted_while_writing_leaves_the_earlier_files_whole(earlier, monkeypatch):
    written = []

    def interrupt_the_second(descriptor):
        if written:
            raise KeyboardInterrupt
        written.append(descriptor)

    monkeypatch.setattr(os, "fsync", interrupt_the_second)
    with pytest.raises(KeyboardInterrupt):
        build(load_game("tiny"))
    assert files() == earlier


def test_an_interruption_is_not_swallowed_while_a_drawing_is_drawn(tiny, monkeypatch):
    tiny.write("art/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    tiny.chapter("![A dot](art/dot.svg)")
    monkeypatch.setattr("weasyprint.svg.SVG.draw", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        tiny.build()


def test_progress_goes_to_stderr_and_the_files_to_stdout(tiny, run):
    result = run("build", "tiny")
    assert result.stderr.splitlines() == ["tiny: rulebook", "tiny: kit"]
    assert set(map(Path, result.stdout.splitlines())) == files().keys()
    assert len(files()) == 2


@pytest.mark.slow
def test_two_builds_in_different_places_give_the_same_bytes(tiny, cache):
    (first,) = build(load_game("tiny"), only=["kit"])
    shutil.rmtree(cache / "parts")
    command = [sys.executable, "-m", "boutbook", "build", ".", "--only", "kit"]
    subprocess.run(command, cwd="tiny", capture_output=True, check=True)
    assert Path("tiny", first).read_bytes() == first.read_bytes()


def test_a_block_taller_than_a_page_flows_on_and_loses_nothing(tiny):
    items = [f"Item{number}" for number in range(130)]
    tiny.chapter("\n".join(f"- {item}" for item in items) + "\n\nThe end.")
    pdf = tiny.build()
    assert re.findall(r"Item\d+|The end", pdf.text) == [*items, "The end"]
    assert sum("Item" in page for page in pdf.pages) > 1


def test_a_page_reference_may_lead_forwards_or_back(tiny):
    tiny.chapter("Go to [](#chapter-later) now.")
    tiny.write("book/2.md", "# Later\n\nBack to [](#chapter-rules) now.\n")
    # The cover and the contents come first.
    _, _, rules, later, *_ = tiny.build().pages
    assert "Go to p. 4 now." in rules
    assert "Back to p. 3 now." in later


def test_without_pango_a_build_says_how_to_get_it(tiny):
    # This is what importing WeasyPrint does when it finds no Pango.
    Path("weasyprint.py").write_text("print('See our site.')\nraise OSError('no library')\n")
    command = [sys.executable, "-m", "boutbook", "build", "tiny"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert line.endswith(f"Pango, which is missing. To get it: {pango.how_to_install()}")


@pytest.mark.parametrize("tool", ["apt-get", "dnf", "pacman", "apk", "zypper"])
def test_the_advice_on_linux_is_for_the_package_manager_at_hand(monkeypatch, tool):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pango.shutil, "which", lambda name: name == tool)
    assert re.match(f"sudo {tool} .*pango", pango.how_to_install())


def test_on_a_mac_homebrew_s_libraries_are_searched_after_the_user_s_own(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "mine")
    pango.look_in_homebrew()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "mine:/opt/homebrew/lib"


def test_a_proof_shows_every_page_on_contact_sheets(tiny, run, monkeypatch):
    deck = "{name: Deck, back: {title: Tiny}, cards: [{title: Jab, text: Hit., copies: 9}]}"
    tiny.write("cards.yaml", f"decks: [{deck}]")
    monkeypatch.setattr(proof, "COLUMNS", 2)
    monkeypatch.setattr(proof, "ROWS", 1)
    pdf, *sheets = run("build", "tiny", "--only", "cards", "--proof").stdout.split()
    assert len(sheets) == len(PdfReader(pdf).pages) / 2 == 2
    assert sheets[0] == "build/tiny/proof/tiny-cards-a4-1.png"
    with Image.open(sheets[0]) as sheet:
        assert sheet.width > 2 * 640
        assert len(sheet.getcolors(2**24)) > 100


def test_a_proof_of_pages_that_are_gone_is_removed(tiny, write):
    lost, other = (
        write(f"build/tiny/proof/tiny-{it}-2.png", "") for it in ("rulebook-a4", "map-a4")
    )
    _, sheet = build(load_game("tiny"), only="rulebook", proof=True, workers=0)
    assert [path.exists() for path in (sheet, lost, other)] == [True, False, True]
