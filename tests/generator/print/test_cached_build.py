"""A build from the cache gives the bytes of a cold one.

To try more edits, set `BOUTBOOK_TEST_SEEDS=20`.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
from PIL import Image

from boutbook import ContentError, build, load_game
from boutbook.load.folders import SHARED

TOKENS = """
sets:
  - name: Flags
    tokens: [{size: 26mm, label: "{{ rules.rounds }}", art: art/flag.png, colour: red}]
"""
CHAPTER = (
    "# Rules\n\nRun {{ rules.rounds }} rounds, {{ cheer() }}, as {{ side_of('red') }}. WORDS\n"
)
FONTS = sorted((SHARED / "fonts").glob("Source*-Bold.ttf"))


class Designer:
    """A variant, `child`, of a race with its own engine. Each edit changes what is printed."""

    def __init__(self, chance):
        self._chance, self._fonts = chance, list(FONTS)
        shutil.copytree(Path(__file__).parents[1] / "race", "parent")
        shutil.rmtree("parent/roster")
        self._write("parent/tokens.yaml", TOKENS)
        manifest = "format: 1\ntitle: Child\nextends: ../parent\nparts: [rulebook, tokens, kit]\n"
        self._write("child/game.yaml", manifest + "theme: {display_font: title.ttf}\n")
        for edit in (self.chapter, self.template, self.font, self.picture, self.parent):
            edit()
        self.edits = [self.chapter, self.template, self.font, self.picture, self.parent]
        self.edits += [self.rule_value, self.engine]

    def chapter(self):
        self._write("child/book/1.md", CHAPTER.replace("WORDS", self._word()))

    def rule_value(self):
        self._write("child/rules.yaml", f"rounds: {self._chance.randrange(10, 10_000)}\n")

    def template(self):
        macro = f"{{% macro cheer() %}}{self._word()}{{% endmacro %}}\n"
        self._write(self._either("templates/macros.html"), macro)

    def font(self):
        self._fonts.reverse()
        self._write("child/title.ttf", self._fonts[0].read_bytes())

    def picture(self):
        (path := self._either("art/flag.png")).parent.mkdir(exist_ok=True)
        Image.new("RGB", (300, 300), tuple(self._chance.randbytes(3))).save(path)

    def parent(self):
        name = f"parent/book/{self._chance.choice('23')}.md"
        self._write(name, f"# On {self._word()}\n\nMind the tape.\n")

    def engine(self):
        path = Path("parent/engine/__init__.py")
        renamed = f'sides={{side + "{self._word()}":'
        path.write_text(re.sub("sides={side.*?:", renamed, path.read_text()))

    def _either(self, name):
        """The parent's file, until the child has one that hides it."""
        hidden = Path("child", name).exists() or self._chance.random() < 0.5
        return Path("child" if hidden else "parent", name)

    def _word(self):
        return "".join(self._chance.choices("abcdehknorsuvz", k=8))

    def _write(self, name, content):
        (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def built(game, **options):
    """Each file's bytes by its name, and the parts that had to be printed."""
    printed = set()
    game = load_game(game, allow_code=True)
    paths = build(game, progress=lambda what, *_: printed.add(what), **options)
    return {path.name: path.read_bytes() for path in paths}, printed


@pytest.fixture
def cold(monkeypatch, tmp_path):
    def build_cold(game, **options):
        with monkeypatch.context() as patch:
            patch.setenv("BOUTBOOK_CACHE_DIR", mkdtemp(dir=tmp_path))
            return built(game, **options)[0]

    return build_cold


@pytest.fixture
def small(tiny):
    """It is quick to print, and has a warning."""
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\nparts: [rulebook, tokens, kit]\n")
    tiny.write("rules.yaml", "rounds: 3\n")
    tiny.write("tokens.yaml", TOKENS)
    Path("tiny/art").mkdir()
    Image.new("RGB", (8, 8), "blue").save("tiny/art/flag.png")
    return tiny


@pytest.mark.parametrize("seed", range(int(os.environ.get("BOUTBOOK_TEST_SEEDS", 1))))
@pytest.mark.slow
def test_after_any_edits_a_cached_build_is_a_cold_one(seed, cold, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    designer = Designer(chance := random.Random(seed))
    before, _ = built("child")
    for edit in chance.sample(designer.edits, len(designer.edits)):
        edit()
        after, _ = built("child")
        assert after != before, edit.__name__
        assert after == cold("child"), edit.__name__
        before = after


def test_only_what_an_edit_touches_is_printed_again_and_damage_is_made_good(small, cache):
    first, printed = built("tiny")
    assert printed == {"rulebook", "tokens", "kit"}
    assert built("tiny") == (first, set())

    small.chapter("Roll two dice.")
    second, printed = built("tiny")
    assert printed == {"rulebook", "kit"}

    for entry in (cache / "parts").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9] + b"scribbled")
    assert built("tiny") == (second, {"rulebook", "tokens", "kit"})
    assert built("tiny") == (second, set())


def test_a_warning_is_told_from_the_cache_too_and_still_fails_a_strict_build(small):
    told = [[], []]
    for warnings in told:
        built("tiny", only=["tokens"], warn=warnings.append)
    assert told[0] == told[1] != []
    with pytest.raises(ContentError) as caught:
        built("tiny", only=["tokens"], strict=True)
    assert list(caught.value.faults) == told[0]


@pytest.mark.slow
def test_a_build_from_the_cache_imports_nothing_that_renders_or_prints(small):
    script = "import sys, boutbook as b; b.build(b.load_game('tiny'), only=['tokens']); "
    script += "print(*(name in sys.modules for name in ('weasyprint', 'boutbook.render.studio')))"
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert [run.split() for run in runs] == [["True", "True"], ["False", "False"]]


@pytest.mark.slow
def test_every_file_that_a_build_opens_in_a_game_is_one_that_the_cache_knows_of(tmp_path):
    """A reader that went round `within` would leave stale pages. Python hears every `open`."""
    script = """if True:
        import os, sys, boutbook
        from boutbook.print.stock import _found

        boutbook.new_game("game")
        opened, known = set(), set()
        def hear(event, given):
            if event == "open" and isinstance(given[0], str) and given[1] == "r":
                looker = sys._getframe(1)
                while looker and looker.f_code is not _found.__code__:
                    looker = looker.f_back
                (known if looker else opened).add(os.path.realpath(given[0]))
        game = boutbook.load_game("game")
        sys.addaudithook(hear)
        boutbook.build(game)
        own = {path for path in opened if path.startswith(os.path.realpath("game") + os.sep)}
        print(len(own), *(own - known))
    """
    said = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path)
    count, *unknown = said.split()
    assert int(count) > 20
    assert unknown == []
