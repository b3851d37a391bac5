"""Which files a game reads, under which spellings, and in which order."""

import random
import shutil
import time
from pathlib import Path

import pytest

from boutbook import ContentError, load_game
from boutbook.fighters.roster import roster_files
from boutbook.load.file_collections import YAML_FILES
from boutbook.load.folders import Folders
from boutbook.print.release.source import Original
from boutbook.print.stock import Order, Survey
from boutbook.progress import quietly
from boutbook.render.book.text import CHAPTERS
from boutbook.scaffold.copied import copied_files
from boutbook.scaffold.formats import FORMATS
from boutbook.scaffold.schemas import newly_wired
from boutbook.spellings import get_sort_key
from boutbook.verify.mend import regenerate

MANIFEST = "format: 1\ntitle: Mine\n"


@pytest.fixture
def create_game(write):
    def write_and_load(files, manifest_name="game.yaml"):
        write(f"mine/{manifest_name}", MANIFEST)
        for name in files:
            write(f"mine/{name}", files[name] if isinstance(files, dict) else "# Title")
        return load_game("mine")

    return write_and_load


@pytest.fixture
def create_variant(write):
    def write_and_load(manifest, files):
        write("variant/game.yaml", f"extends: ../mine\n{manifest}")
        for name, text in files.items():
            write(f"variant/{name}", text)
        return load_game("variant", allow_code=True)

    return write_and_load


def list_chapters(game):
    return [name.partition("/")[2] for name in game.folders.glob(CHAPTERS)]


@pytest.mark.parametrize(
    "expected",
    [
        ["1-c.md", "2-c.md", "10-c.md", "summary.md"],
        ["1.md", "1-intro.md", "1.1-a.md", "1.2-a.md", "1.10-a.md", "2.md"],
        ["1. Intro.md", "1.1 Dice.md", "02_moves.md", "2a-more.md", "3 End.md"],
        ["chapter 1.md", "Chapter2.md", "chapter-10.md"],
        ["actions.md", "Bouts.md", "éclair.md", "Zones.markdown"],
        ["README.md", "1.md", "2/index.md", "2/1.md", "2/10.md", "3.md", "10/readme.MD", "10/1.md"],
        ["combat.md", "combat/melee.md", "combat-extras.md", "part2/9.md", "part10/1.md"],
    ],
)
def test_get_sort_key_orders_naturally(expected):
    shuffled = random.Random(1).sample(expected, len(expected))
    assert sorted(shuffled, key=get_sort_key) == expected


def test_glob_lists_chapters_in_any_spelling_and_subdirectory(create_game):
    expected = ["1-a.md", "2-b.markdown", "3-c.MD", "10-e.Markdown", "part2/4-d.md"]
    game = create_game([f"Book/{name}" for name in expected])
    assert list_chapters(game) == expected


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("cards.yaml", "cards.yml"),
        ("cards.yaml", "Cards.YAML"),
        ("style.css", "STYLE.CSS"),
        ("fonts/Lora-Bold.ttf", "Fonts/lora-bold.TTF"),
        ("templates/sheet.html", "Templates/Sheet.htm"),
        ("art/école.svg", "art/E\u0301cole.SVG"),
    ],
)
def test_find_resolves_any_spelling(create_game, name, spelling):
    assert create_game([spelling]).folders.find(name) == Path("mine", spelling).resolve()


@pytest.mark.parametrize("name", ["game.yml", "Game.yaml", "GAME.YML"])
def test_load_game_reads_any_spelling_of_manifest(create_game, create_variant, name):
    assert create_game([], name).title == load_game(f"mine/{name}").title == "Mine"
    assert create_variant("", {}).title == "Mine"


@pytest.mark.parametrize(
    ("first", "second"),
    [("game.yaml", "game.yml"), ("Rules.yaml", "rules.yaml"), ("book/1.markdown", "book/1.md")],
)
def test_lookup_rejects_two_spellings_of_one_file(create_game, first, second):
    with pytest.raises(ContentError, match=f"{second}: has the same name as {Path(first).name}"):
        list_chapters(create_game(dict.fromkeys((first, second), MANIFEST)))


def test_glob_counts_linked_file_once(create_game):
    game = create_game(["book/1.markdown", "book/part/2.md"])
    Path("mine/book/1.md").symlink_to("1.markdown")
    Path("mine/book/2.md").symlink_to("part/2.md")
    assert [path.stem for path in game.folders.glob(CHAPTERS).values()] == ["1", "2"]


def test_find_rejects_link_out_of_game_under_other_spelling(create_game, write):
    game = create_game([])
    Path("mine/Cards.yml").symlink_to(write("secret.yaml", "decks: []"))
    with pytest.raises(ContentError, match="outside the game's folder"):
        game.has("cards.yaml")


@pytest.mark.parametrize(
    "name",
    [
        ".2.md",
        ".git/2.md",
        "_later/2.md",
        "part/_2.md",
        "_2.markdown",
        "Drafts/2.md",
        "images/README.md",
    ],
)
def test_glob_skips_excluded_chapter(create_game, name):
    assert list_chapters(create_game(["book/1.md", f"book/{name}"])) == ["1.md"]


def test_glob_keeps_underscore_file_directly_in_collection(create_game):
    game = create_game(["book/_intro.md", "book/rules.md", "roster/_ann.yml"])
    assert list_chapters(game) == ["_intro.md", "rules.md"]
    assert list(roster_files(game)) == ["_ann"]


@pytest.mark.parametrize(
    "statement",
    [
        '{% include "book/parts/jab.md" %}',
        "{% for move in ['jab'] %}{% include 'book/parts/' ~ move ~ '.md' %}{% endfor %}",
        '{% include "book/parts/%s.md"|format("jab") %}',
    ],
)
def test_glob_skips_included_fragment(create_game, create_variant, statement):
    files = {"book/1.md": statement, "book/parts/jab.md": "Jab.", "book/two/2.md": "# Two"}
    assert list_chapters(create_game(files)) == ["1.md", "two/2.md"]
    assert list_chapters(create_variant("remove: [book/1.md]", {})) == ["two/2.md"]


def test_by_stem_skips_fighter_file_named_by_example(create_game):
    game = create_game(
        {
            "examples/jab.yaml": "fighters: {red: cast/bob.yaml, blue: ann}",
            "examples/cast/bob.yaml": "name: Bob",
            "examples/advanced/hook.YML": "fighters: {}",
        }
    )
    assert list(game.folders.by_stem("examples/*.yaml")) == ["hook", "jab"]


def test_by_stem_rejects_same_stem_in_two_subdirectories(create_game):
    game = create_game(["roster/faces/ann.yaml", "roster/heels/Ann.yml"])
    with pytest.raises(ContentError, match=r"Ann\.yml: has the same name as roster/faces/ann"):
        roster_files(game)


def test_variant_file_hides_parent_file_in_any_spelling(create_game, create_variant):
    create_game(["book/1-a.md", "book/2-b.md", "roster/faces/ann.yaml"])
    game = create_variant("", {"Book/1-A.markdown": "# New", "roster/ann.YML": "name: New"})
    assert list(game.folders.glob(CHAPTERS).values()) == [
        Path("variant/Book/1-A.markdown").resolve(),
        Path("mine/book/2-b.md").resolve(),
    ]
    assert roster_files(game) == {"ann": Path("variant/roster/ann.YML").resolve()}


@pytest.mark.parametrize("pattern", ["book/2-*.md", "book/2-b.md", "Book/2-B.markdown", "book/2*"])
def test_remove_matches_any_spelling(create_game, create_variant, pattern):
    create_game(["Book/1-a.md", "Book/2-B.markdown", "cards.yml"])
    game = create_variant(f"remove: ['{pattern}', cards.yaml]", {})
    assert list_chapters(game) == ["1-a.md"]
    assert not game.has("cards.yaml")


@pytest.mark.parametrize("name", ["Cards.yml", "book/part/2.MARKDOWN", "Book/3.md"])
def test_build_cache_is_invalidated_by_new_spelling(create_game, write, name):
    def count_files(game, _):
        return len(list_chapters(game)) + game.has("cards.yaml")

    order = Order.of(create_game(["book/1.md"]), "count", count_files)
    assert order.filled(Survey(), quietly) == 1
    write(f"mine/{name}", "# New")
    assert order.filled(Survey(), quietly) == 2


def test_copy_and_snapshot_hold_each_file_under_one_name(create_game):
    game = create_game({"Rules.YML": "die: 6", "Book/1.markdown": "# One"}, "Game.yml")
    original = Original.of(game)
    list_chapters(original.load())
    expected = {"Game.yml", "Rules.YML", "Book/1.markdown"}
    assert set(copied_files(game)) == set(original.snapshot()) == expected


def test_newly_wired_covers_other_spellings_and_subdirectories(create_game):
    create_game({"Roster/faces/ann.YML": "name: Ann"}, "game.yml")
    first_lines = {path.name: text.split(b"\n")[0] for path, text in newly_wired(Path("mine"))}
    assert first_lines == {
        "game.yml": b"# yaml-language-server: $schema=./.schemas/game.json",
        "ann.YML": b"# yaml-language-server: $schema=../../.schemas/roster.json",
    }


def test_find_sees_new_file_in_directory_with_cached_index(create_game, write, monkeypatch):
    create_game([])
    monkeypatch.setattr("boutbook.spellings._MTIME_RESOLUTION_NS", 10**7)
    folders = Folders((Path("mine").resolve(),))
    time.sleep(0.03)
    assert folders.find("cards.yaml") is None
    path = write("mine/cards.yml", "decks: []")
    time.sleep(0.03)
    assert folders.find("cards.yaml") == path


def test_yaml_files_lists_every_top_level_format():
    names = {each.files for each in FORMATS.values() if each.files and "/" not in each.files}
    assert names == YAML_FILES


def test_regenerate_rewrites_nested_example_in_place(tmp_path):
    root = shutil.copytree(Path(__file__).parents[3] / "samples/saltwick", tmp_path / "saltwick")
    (root / "examples/basic").mkdir()
    example = (root / "examples/scrape.yaml").rename(root / "examples/basic/scrape.YML")
    (root / "approved").rename(root / "Approved")
    paths_before = set(root.rglob("*"))
    example.write_text(example.read_text("utf-8").partition("\ndice:")[0], "utf-8")
    assert regenerate(load_game(root), ["scrape"]).found == ["scrape"]
    assert "\ndice:" in example.read_text("utf-8")
    assert set(root.rglob("*")) == paths_before
