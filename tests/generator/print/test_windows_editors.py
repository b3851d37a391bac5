"""A game is the same game however its text files were saved."""

import codecs
import shutil
from pathlib import Path

import pytest

from boutbook import ContentError, build, load_game
from boutbook.examples.approved import read_approved
from boutbook.examples.record import Record
from boutbook.load.folders import BUILT_IN
from boutbook.verify.mend import regenerate

SAVES = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}
DRAWING = """\
<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">
<title>Olé</title>{}
</svg>
"""
SCRIPT = """\
# Olé: keep this.
title: A strike
fighters: {red: brick, blue: brick}
shows:
  - {event: attack, where: outcome == 'hit'}
start: {round: 1, attacker: red, stamina: 3, blue.square: c3}
choices:
  red: [strike]
dice:
  red: [4]
"""
FILES = {
    "game.yaml": "format: 1\ntitle: Café\nengine: deathslam\ntagline: |\n  Two\n  lines\n",
    "book/1.md": "---\nintro: Olé\n---\n# Règles\n\n"
    '{% include "more.md" %}\n\n\n![Sign](art/a.svg)\n',
    "more.md": "Roll a D{{ rules.die }},\nsí. {{ cheer() }}\n\n{{ face('brick') }}\n",
    "style.css": '@import "more.css";\nh1 { letter-spacing: 1pt }\n',
    "more.css": 'b::after {\n  content: " ¡sí!" }\n',
    "templates/macros.html": "{% macro cheer() %}\n<b>Olé</b>\n{% endmacro %}\n"
    '{% macro face(name) %}<img alt="Face" src="{{ ready_made(name).portrait }}">{% endmacro %}\n',
    "art/a.svg": DRAWING.format('<text y="20" font-family="Label">Entrée</text>'),
    "roster/me.svg": DRAWING.format('<circle cx="9" cy="9" r="9"/>'),
    "examples/strike.yaml": SCRIPT,
}


@pytest.fixture
def clean(write, brick):
    for name, text in FILES.items():
        write(f"cafe/{name}", text)
    write("cafe/roster/brick.yaml", brick.read_text() + "portrait: me.svg\n")
    for name in ("rules.yaml", "fighter.yaml"):
        shutil.copy(BUILT_IN / "deathslam" / name, "cafe")
    regenerate(load_game("cafe"))
    return Path("cafe")


def saved(folder, how):
    copy = shutil.copytree(folder, how / folder, dirs_exist_ok=True)
    for path in copy.rglob("*.*"):
        path.write_bytes(SAVES[how](path.read_text(encoding="utf-8")))
    return copy


def rulebook(folder):
    (pdf,) = build(load_game(folder), "out", only=["rulebook"])
    return pdf


@pytest.mark.slow
def test_the_pdf_is_the_same_to_the_byte(clean, read_pdf):
    wanted = read_pdf(rulebook(clean))
    assert "Olé ¡sí!" in wanted.text
    assert "Entrée" in wanted.text
    assert [how for how in SAVES if rulebook(saved(clean, how)).read_bytes() != wanted.bytes] == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.yaml", "engine:", "engin:"),
        ("book/1.md", "art/a.svg", "art/b.svg"),
        ("more.md", "cheer()", "jeer()"),
        ("templates/macros.html", "Olé", "{{ ole }}"),
        ("style.css", "letter-spacing", "letter-spacin"),
    ],
)
def test_a_fault_is_at_the_same_line(clean, edit, name, old, new):
    line = edit(clean / name, old, new)
    with pytest.raises(ContentError) as caught:
        rulebook(saved(clean, "utf-16"))
    assert f"{Path('utf-16', clean, name)}:{line}: " in str(caught.value)


def test_so_is_damage_to_an_approval(clean, edit):
    line = edit(clean / "approved/strike.json", '"rolls":', "rolls:")
    with pytest.raises(ContentError, match=rf"strike\.json:{line}: is damaged"):
        read_approved(load_game(saved(clean, "utf-16")), "strike", Record)


@pytest.mark.parametrize("how", SAVES)
@pytest.mark.slow
def test_regenerate_changes_only_the_dice_and_keeps_how_files_were_saved(clean, edit, how):
    edit(clean / "rules.yaml", "to_hit: 2", "to_hit: 6")
    copy = saved(clean, how)
    for folder in (clean, copy):
        assert regenerate(load_game(folder)).found == ["strike"]
    assert (copy / "examples/strike.yaml").read_bytes() == SAVES[how](SCRIPT.replace("[4]", "[6]"))
    for name in ("approved/strike.json", "approved/rules.json"):
        assert (copy / name).read_bytes() == SAVES[how]((clean / name).read_text(encoding="utf-8"))
