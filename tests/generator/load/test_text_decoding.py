"""Text files in legacy code pages."""

import codecs
import subprocess
import sys

import pytest

from boutbook import ContentError, built_in_games, load_fighters, load_game
from boutbook.load.text import encode_like_file, read_text
from boutbook.render.cards.decks import read_decks

SAMPLES = [
    ("en", "cp1252", "Señor’s café"),
    ("de", "cp1252", "Größe"),
    ("ru", "cp1251", "Острый меч"),
    ("uk", "cp1251", "Від"),
    ("pl", "cp1250", "Żółć"),
    ("sr-Latn-RS", "cp1250", "Mač"),
    ("el", "cp1253", "Σπαθί"),
    ("tr", "cp1254", "Kılıç"),
    ("lt", "cp1257", "Ąžuolas"),
    ("ja", "cp932", "剣の能"),
    ("zh", "gbk", "锋利的剑"),
    ("zh-TW", "cp950", "鋒利的劍"),
    ("ko", "cp949", "날카로운 검"),
]


@pytest.fixture
def write_game(tmp_path):
    def write(manifest, files=(), *, name="game", encoding="utf-8"):
        directory = tmp_path / name
        directory.mkdir()
        (directory / "game.yaml").write_bytes(f"format: 1\n{manifest}\n".encode(encoding))
        for file_name, content in dict(files).items():
            (directory / file_name).parent.mkdir(exist_ok=True)
            (directory / file_name).write_bytes(content)
        return directory

    return write


@pytest.mark.parametrize(("language", "encoding", "text"), SAMPLES)
def test_game_files_use_code_page_of_language(write_game, language, encoding, text):
    manifest = f'title: "{text}"\nlanguage: {language}'
    directory = write_game(manifest, {"book/1.md": text.encode(encoding)}, encoding=encoding)
    assert load_game(directory).title == text
    assert read_text(directory / "book/1.md") == text


def test_variant_inherits_code_page_from_parent(write_game):
    write_game("title: Меч\nlanguage: ru", name="parent", encoding="utf-16")
    variant = write_game("extends: ../parent", {"notes.md": "Острый".encode("cp1251")})
    assert read_text(variant / "notes.md") == "Острый"


def test_built_in_games_are_in_default_language():
    assert {load_game(name).manifest.language[:2] for name in built_in_games()} == {"en"}


def test_card_spreadsheet_uses_code_page_of_language(write_game):
    files = {
        "cards.yaml": b"decks: [{name: Items, spreadsheet: cards.csv}]",
        "cards.csv": "Name;Text\nМеч;Острый\n".encode("cp1251"),
    }
    ((card,),) = read_decks(load_game(write_game("title: Tiny\nlanguage: ru", files)))
    assert (card.title, card.text.striptags()) == ("Меч", "Острый")


def test_roster_and_column_map_outside_game_use_its_code_page(write_game, tmp_path):
    game = load_game(write_game("title: Tiny\nlanguage: ru", {"fighter.yaml": b"fields: {}"}))
    (tmp_path / "club.csv").write_bytes("Боец\nИван\n".encode("cp1251"))
    (tmp_path / "map.yaml").write_bytes("Боец: name\n".encode("cp1251"))
    (fighter,) = load_fighters(game, tmp_path / "club.csv", columns=tmp_path / "map.yaml")
    assert fighter.name == "Иван"


def test_read_text_reports_line_that_fits_no_encoding(write_game):
    directory = write_game("title: Tiny", {"a.md": b"First\na\x81b"})
    with pytest.raises(ContentError, match=r"a\.md:2: .*expected UTF-8, or windows-1252"):
        read_text(directory / "a.md")


@pytest.mark.parametrize(
    "content", [codecs.BOM_UTF8 + b"caf\xe9", "Sword".encode("utf-16") + b"\xd8"]
)
def test_read_text_refuses_bytes_that_contradict_byte_order_mark(tmp_path, content):
    (tmp_path / "a.md").write_bytes(content)
    with pytest.raises(ContentError, match=r"a\.md:1: "):
        read_text(tmp_path / "a.md")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-8-sig", "utf-16"])
def test_encode_like_file_keeps_encoding_and_line_ends(write_game, encoding):
    directory = write_game("title: Tiny\nlanguage: ru", {"a.yaml": "Меч\r\n".encode(encoding)})
    assert encode_like_file("Щит\n", directory / "a.yaml") == "Щит\r\n".encode(encoding)


def test_loading_utf8_game_does_not_import_beautiful_soup():
    code = "import sys, boutbook; boutbook.load_game('troopers'); sys.exit('bs4' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
