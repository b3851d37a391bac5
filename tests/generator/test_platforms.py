"""What Windows and macOS do differently, as far as it can be brought about here."""

import mimetypes
import sys
import unicodedata

import pytest

from boutbook import ContentError, load_fighters, load_game
from boutbook.load.folders import Folders
from boutbook.print.resources import Resources
from boutbook.shell import as_typed


def apart(name):
    return unicodedata.normalize("NFD", name)


@pytest.mark.parametrize(
    ("word", "posix", "windows"),
    [
        (r"games\duel", r"'games\duel'", r"games\duel"),
        ("Zoë's game", "'Zoë'\"'\"'s game'", '"Zoë\'s game"'),
        ("a,b", "a,b", '"a,b"'),
        ('by="pin"', "'by=\"pin\"'", '"by=""pin"""'),
        ("my games\\", "'my games\\'", '"my games\\\\"'),
    ],
)
def test_a_suggested_command_is_quoted_for_the_system_s_shell(monkeypatch, word, posix, windows):
    for platform, typed in (("linux", posix), ("win32", windows)):
        monkeypatch.setattr(sys, "platform", platform)
        assert as_typed(["check", word]) == f"check {typed}"


def test_a_name_is_found_however_its_accents_are_stored(write, brick, trust):
    write(apart("père/game.yaml"), "extends: deathslam")
    write(apart("père/roster/josé.yaml"), brick.read_text())
    trust("fils")
    write("fils/game.yaml", "extends: ../père")
    (fighter,) = load_fighters(load_game("fils"), "josé")
    assert (fighter.id, fighter.name) == ("josé", "Brick")


def test_a_link_under_the_other_spelling_leads_out_of_a_game_no_more_than_any_does(write, tmp_path):
    secret = write("far/away/game.yaml", "extends: deathslam")
    write("games/mine/game.yaml", "extends: ../père")
    (tmp_path / apart("games/père")).symlink_to(secret.parent)
    (tmp_path / apart("games/mine/é.md")).symlink_to(secret)
    with pytest.raises(ContentError, match="leads through a link"):
        load_game("games/mine")
    with pytest.raises(ContentError, match="outside the game's folder"):
        Folders((tmp_path / "games/mine",)).find("é.md")


def test_a_file_that_was_read_is_not_overwritten_under_another_name(run, brick):
    # Where case doesn't count, these two are one file too.
    brick.with_name("BRICK.pdf").hardlink_to(brick)
    result = run("sheet", "deathslam", "brick.yaml", "-o", "BRICK.pdf")
    assert "would overwrite a file that was read" in result.stderr


def test_a_stylesheet_is_one_whatever_the_registry_says(write, tmp_path, monkeypatch):
    write("more.css", "p {}")
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".css", "text/plain")
    assert Resources(Folders((tmp_path,))).get("file:///more.css").kind.startswith("text/css")
