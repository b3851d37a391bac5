"""Releases of tiny games, opened as a buyer would and remade as their author would."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from fontTools.fontBuilder import addFvar
from fontTools.ttLib import TTFont, newTable
from PIL import Image
from pypdf import PdfReader

from boutbook import ContentError, UsageError, load_game, release
from boutbook.load.folders import BUILT_IN, SHARED, built_in_games
from boutbook.load.yaml_reader import read_document
from boutbook.print.release.licences import font_licences, game_licences, licence_faults
from boutbook.print.release.source import Original

MANIFEST = "format: 1\ntitle: Tiny\nedition: First\nlicence: Print it & <share> it.\n"
MAP = "maps: [{name: Field, grid: square, size: 2x2}]\n"
CARDS = """\
decks:
- name: Deck
  back: {title: Tiny, art: photos/dot.png}
  cards: [{title: Jab, text: Hit once.}]
"""
FONT = SHARED / "fonts/FiraSansCondensed-Bold.ttf"
FOLDERS = ("a4", "a4-low-ink", "letter", "letter-low-ink")


def unzipped(path):
    """By their names within the zip's one folder."""
    with ZipFile(path) as archive:
        assert len({name.partition("/")[0] for name in archive.namelist()}) == 1
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def words(content):
    if content.startswith(b"%PDF"):
        content = " ".join(p.extract_text() for p in PdfReader(BytesIO(content)).pages).encode()
    return " ".join(content.decode().split())


def variable_font():
    """WeasyPrint rewrites such a font, which stamps it with the time."""
    font, file = TTFont(FONT), BytesIO()
    addFvar(font, [("wght", 100, 400, 900, "Weight")], [])
    font["gvar"] = newTable("gvar")
    font["gvar"].variations = {}
    font.save(file)
    return file.getvalue()


@cache
def every_kind_of_source():
    dot = BytesIO()
    Image.linear_gradient("L").resize((1200, 300)).convert("RGBA").save(dot, "png")
    texts = {
        "game.yaml": f"{MANIFEST}theme: {{display_font: fonts/Wobbly.ttf}}\n"
        "credits: {design: Ann O'Nym, notes: [Drawn by **Bo**.]}\n",
        "book/1.md": "# Rules\n\nSit down.\n\n![A dot](photos/dot.png)\n",
        "cards.yaml": CARDS,
        "maps.yaml": MAP.replace("}]", ", template: field.html}]"),
        "templates/field.html": '{% extends "boutbook/map.html" %}'
        "{% block body %}<p>Mind the mud.</p>{% endblock %}",
        "fonts/OFL.txt": "Wobbly is free.",
    }
    binary = {"photos/dot.png": dot.getvalue(), "fonts/Wobbly.ttf": variable_font()}
    return {name: text.encode() for name, text in texts.items()} | binary


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    """The folders that two unlike processes wrote, each from its own copy of one source."""
    top, source = tmp_path_factory.mktemp("twice"), every_kind_of_source()
    here, there = top / "tiny", top / "far" / "away" / "Renamed (copy)"
    clutter = ["build/tiny/a.pdf", "x/pictures/a.png", ".git/HEAD", "art/.DS_Store", "private.yaml"]
    clutter += ["art/Thumbs.db", "art/logo.svg~", "art/PROOF.PDF", "fonts/receipt.txt"]
    for folder, files in ((here, source), (there, dict(reversed(source.items())))):
        for name, content in (files | dict.fromkeys(clutter * (folder == there), b"a: 1")).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            if folder == there:
                os.utime(folder / name, (10**9, 10**9))
                (folder / name).chmod(0o700)

    command = [sys.executable, "-m", "boutbook"]
    usual = {"TZ": "UTC", "PYTHONHASHSEED": "1", "LC_ALL": "C", "BOUTBOOK_CONFIG_DIR": str(top)}
    unusual = {"TZ": "XXX-14", "PYTHONHASHSEED": "2", "LC_ALL": "C.UTF-8", "LANGUAGE": "tr"}
    unusual |= {"SOURCE_DATE_EPOCH": "1234567890", "BOUTBOOK_CONFIG_DIR": str(top / "far")}
    saving = ["defaults", "--paper", "letter", "--cards", "fold", "--offset", "2,1"]
    subprocess.run([*command, *saving], env=os.environ | unusual, check=True)
    alone = [sys.executable, "-c", "import boutbook as b; b.release(b.load_game('tiny'))"]
    with (
        subprocess.Popen(alone, cwd=top, env=os.environ | usual, umask=0o022) as first,
        subprocess.Popen(
            [*command, "release", "."], cwd=there, env=os.environ | unusual, umask=0o077
        ) as second,
    ):
        assert (first.wait(), second.wait()) == (0, 0)
    return top / "releases", there / "releases"


@pytest.mark.slow
@pytest.mark.xdist_group("release")
class TestAWholeRelease:
    @pytest.fixture
    def files(self, twice):
        return unzipped(twice[0] / "tiny-first.zip")

    @pytest.mark.parametrize("name", ["tiny-first.zip", "tiny-first-source.zip"])
    def test_the_same_source_gives_the_same_bytes_anywhere(self, twice, name):
        one, other = (unzipped(folder / name) for folder in twice)
        assert [name for name in one | other if one.get(name) != other.get(name)] == []
        assert (twice[0] / name).read_bytes() == (twice[1] / name).read_bytes()

    def test_nothing_in_it_has_todays_date(self, twice, files):
        with ZipFile(twice[0] / "tiny-first.zip") as archive:
            assert {entry.date_time[0] for entry in archive.infolist()} == {2000}
        for reader in (PdfReader(BytesIO(files[name])) for name in files if name.endswith(".pdf")):
            assert not {"/CreationDate", "/ModDate"} & set(reader.metadata)

    def test_it_has_every_part_on_both_papers_in_both_inks(self, files):
        expected = set()
        for folder in FOLDERS:
            paper, ink = folder.removesuffix("-low-ink"), "-low-ink" * ("ink" in folder)
            parts = [f"{part}-{paper}" for part in ("rulebook", "map", "cards", "kit")]
            parts += [f"rulebook-{paper}-{book}" for book in ("booklet", "large-print")]
            expected |= {f"{folder}/tiny-{part}{ink}.pdf" for part in parts}
        assert {name for name in files if name.endswith(".pdf")} == expected
        page = PdfReader(BytesIO(files["letter/tiny-map-letter.pdf"])).pages[0]
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx((8.5 * 72, 11 * 72))

    def test_it_has_pictures_for_printers_tables_and_a_shop(self, files):
        pictures = {"pictures/cards/1-deck/01-jab.png", "pictures/maps/1-field-140px.png"}
        assert pictures | {"shop/cover.png", "shop/preview-01-rulebook.png"} <= files.keys()
        cover = Image.open(BytesIO(files["shop/cover.png"]))
        assert cover.getpixel((3, 3)) != (255, 255, 255)

    def test_its_notes_name_its_files_and_give_the_credits_and_licences(self, files):
        notes = words(files["README.txt"])
        for name in files:
            assert not name.startswith("a4/") or name.removeprefix("a4/") in notes
        for phrase in ("Actual size", "Ann O'Nym", "Drawn by Bo.", "Print it & <share> it."):
            assert phrase in notes
        assert "Print it & <share> it." in words(files["licences/game.txt"])
        assert files["licences/fonts/wobbly.txt"] == b"Wobbly is free."
        ours = {path.read_bytes() for path in SHARED.glob("fonts/*LICENSE.txt")}
        assert ours < {files[name] for name in files if name.startswith("licences/fonts/")}

    def test_its_snapshot_is_the_source_and_no_more(self, twice):
        assert unzipped(twice[1] / "tiny-first-source.zip") == every_kind_of_source()


@pytest.fixture
def mapped(tiny):
    """The quickest game to release: one small map."""
    shutil.rmtree("tiny/book")
    tiny.write("game.yaml", MANIFEST + "parts: [map]\n")
    tiny.write("maps.yaml", MAP)
    return tiny


def refusal(**options):
    with pytest.raises(ContentError) as caught:
        release(load_game("tiny"), **options)
    return str(caught.value)


@pytest.mark.slow
def test_an_edition_can_be_released_again_only_as_it_was(mapped, files_in):
    out = Path("tiny")
    archive, _ = release(load_game("tiny"), out)
    release(load_game("tiny"), out)

    mapped.write("maps.yaml", MAP.replace("2x2", "3x3"))
    before = files_in(out)
    assert 'game.yaml:3: "First" is already released' in refusal(out=out)
    assert files_in(out) == before

    mapped.write("maps.yaml", MAP)
    archive.write_bytes(b"As another version of Boutbook made it")
    before = files_in(out)
    assert "already released" in refusal(out=out)
    assert files_in(out) == before


@pytest.mark.slow
def test_a_snapshot_outlives_the_games_that_it_extends_and_gives_errata(mapped, run, trust):
    mapped.write("rules.yaml", "reach: 2\n")
    Path("tiny").rename("base")
    trust("tiny")
    child = "format: 1\nextends: ../base\nedition: First\nlicence: Mine.\n"
    mapped.write("game.yaml", child)
    assert run("examples", "accept", "tiny").exit_code == 0
    archive, snapshot = release(load_game("tiny"))
    assert not [name for name in unzipped(archive) if "errata" in name]
    assert "Mine. This game builds on Tiny" in words(unzipped(archive)["licences/game.txt"])

    Path("base/rules.yaml").write_text("reach: 3\n")
    assert run("examples", "accept", "tiny").exit_code == 0
    assert "a name of its own" in refusal(out="elsewhere", since=snapshot)
    mapped.write("game.yaml", child.replace("First", "Second"))
    second = unzipped(release(load_game("tiny"), since=snapshot)[0])
    for folder in FOLDERS:
        assert "Reach 2 3" in words(second[f"{folder}/tiny-errata-{folder}.pdf"])
    assert "tiny-errata-a4.pdf" in words(second["README.txt"])

    Path("base").rename("successor")
    (change,) = json.loads(run("diff", "successor", "--since", snapshot, "--json").stdout)["values"]
    assert (change["key"], change["old"], change["new"]) == ("reach", 2, 3)
    assert "is not a snapshot" in run("diff", "successor", "--since", archive).stderr


@pytest.mark.parametrize(
    "manifest",
    [
        "format: 1\nextends: troopers  # Ōta's\ntitle: Mine\n",
        "{title: Mine, format: 1, 'extends': 'troopers'}",
        "format: 1\nextends: >-\n  troopers\ntitle: Mine\n",
        "---\n---\nformat: 1\nextends:\xa0troopers\ntitle: Mine\n---\n",
    ],
)
def test_a_snapshot_holds_a_built_in_parent_however_it_is_named(tiny, manifest):
    tiny.write("game.yaml", manifest)
    for name, content in Original.of(load_game("tiny")).snapshot().items():
        Path("old", name).parent.mkdir(parents=True, exist_ok=True)
        Path("old", name).write_bytes(content)
    old = load_game("old")
    assert (old.title, old.rules) == ("Mine", load_game("troopers").rules)
    assert BUILT_IN / "troopers" not in old.folders.chain


def test_a_snapshot_holds_all_of_a_games_own_engine(tiny):
    shutil.copytree(BUILT_IN.parent / "engine/boutbook_engine/games/troopers", "tiny/engine")
    tiny.write("engine/table.csv", "1,2")
    tiny.write("engine/__pycache__/a.pyc", "")
    tiny.write("game.yaml", "format: 1\nextends: troopers\nengine: ./engine\n")
    kept = Original.of(load_game("tiny", allow_code=True)).snapshot()
    python = {f"engine/{path.name}" for path in Path("tiny/engine").glob("*.py")}
    assert {name for name in kept if name.startswith("engine/")} == {*python, "engine/table.csv"}


@pytest.mark.slow
def test_release_stops_if_snapshot_lacks_fighter_file(tiny, edit, run):
    tiny.write("game.yaml", "format: 1\nextends: base\nlicence: Mine.\n")
    shutil.rmtree("tiny/book")
    base = shutil.copytree(BUILT_IN / "troopers", Path("tiny/base"))
    scripts = {path: read_document(path).data for path in sorted(base.glob("examples/*.yaml"))}
    script, data = next((p, d) for p, d in scripts.items() if isinstance(d["fighters"]["red"], str))
    (base / "guest").mkdir()
    shutil.copy(base / "roster" / f"{data['fighters']['red']}.yaml", base / "guest")
    edit(script, f"red: {data['fighters']['red']}", "red: ../guest")
    accept = run("examples", "accept", "tiny")
    assert accept.exit_code == 0, accept.output
    assert re.search(r"snapshot would lack a file.*guest", refusal(), re.S)


@pytest.mark.parametrize(
    ("content", "code", "message"), [(None, 2, "no file old.zip"), (b"PK", 1, "can't be read")]
)
def test_a_missing_or_damaged_snapshot_is_named(tiny, run, content, code, message):
    if content:
        Path("old.zip").write_bytes(content)
    result = run("diff", "tiny", "--since", "old.zip")
    assert result.exit_code == code
    assert message in result.stderr


def test_all_that_a_release_lacks_is_told_at_once(tiny):
    shutil.copy(FONT, tiny.write("fonts/Wobbly-Bold.ttf", ""))
    tiny.write("fonts/Other-LICENSE.txt", "For another font.")
    licence, edition, font = refusal().splitlines()
    assert 'add a line such as "licence: ' in licence
    assert 'add a line such as "edition: ' in edition
    assert font.startswith(str(Path("tiny/fonts/Wobbly-Bold.ttf")))
    assert font.endswith("as Wobbly-LICENSE.txt")
    assert not Path("releases").exists()


def test_a_licence_is_not_inherited(tiny):
    tiny.write("game.yaml", "format: 1\nextends: troopers\n")
    assert '"licence: ' in refusal()


def test_a_games_licence_file_goes_out_but_covers_no_font(mapped):
    mapped.write("LICENSE", "The long text.\nIn full.")
    assert b"The long text.\nIn full." in game_licences(load_game("tiny"))["licences/game.txt"]
    shutil.copy(FONT, "tiny/Wobbly.ttf")
    with pytest.raises(ContentError, match=r"Wobbly-LICENSE\.txt"):
        font_licences(load_game("tiny"), ["Wobbly.ttf"])


@pytest.mark.parametrize("name", built_in_games())
def test_every_built_in_game_has_its_licences(name):
    game = load_game(name)
    assert list(licence_faults(game)) == []
    (own,) = game.folders.glob("fonts/*LICENSE.txt").values()
    assert own.read_bytes() in font_licences(game, ()).values()


def test_a_game_that_fails_verify_is_not_released(mapped):
    mapped.write("rules.yaml", "reach: 2\n")
    assert "Run: boutbook examples accept tiny" in refusal()
    with pytest.raises(UsageError, match=r"change rules\.yaml"):
        release(load_game("tiny", overrides={"reach": 3}))
    assert not Path("releases").exists()


def test_a_warning_in_any_one_printing_fails_the_release_and_says_which(mapped, run):
    faint = (
        "{% if paper.name == 'letter' and not low_ink %}<p style='color: #eee'>Psst</p>{% endif %}"
    )
    block = f"{{% block body %}}{faint}{{% endblock %}}"
    mapped.write("templates/map.html", '{% extends "boutbook/map.html" %}' + block)
    result = run("release", "tiny")
    assert result.exit_code == 1
    assert "tiny: a4 (1 of 5)" in result.stderr
    assert "warning" in result.stderr
    assert result.stderr.endswith("[letter]\n")
    assert not Path("releases").exists()
