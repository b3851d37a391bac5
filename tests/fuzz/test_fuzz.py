"""The seeded, quick run; and proof that the judge can say no. `make fuzz` is the long run."""

from pathlib import Path

import pytest

from boutbook import load_game
from boutbook.faults import ContentError, Fault, Location, UsageError
from boutbook.fighters import meaning
from boutbook.load.folders import SHARED
from boutbook.load.sandbox import fill
from boutbook.load.text import Source
from boutbook.render.studio import Studio
from boutbook_engine import Engine

from .judge import outcome_of
from .targets import TARGETS
from .workshop import Mutant, open_workshop

pytestmark = pytest.mark.xdist_group("fuzz")

SEED = 0
GAMES = ("starter", "saltwick", "basho")


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    with open_workshop(tmp_path_factory.mktemp("fuzz"), GAMES) as opened:
        yield opened


def failures(workshop, target):
    mutants = (workshop.mutant(target, SEED, number) for number in range(target.quick))
    flaws = ((mutant, workshop.outcome(target, mutant).flaw) for mutant in mutants)
    return [f"{flaw}\n{mutant.change()}" for mutant, flaw in flaws if flaw]


@pytest.mark.parametrize("target", TARGETS.values(), ids=list(TARGETS))
@pytest.mark.slow
def test_a_real_file_is_accepted_and_a_mutant_is_too_or_gets_a_located_error(workshop, target):
    path, raw = next(iter(workshop.files(target).items()))
    assert workshop.outcome(target, Mutant(path, raw, raw)).accepted
    assert not failures(workshop, target)


def test_a_seed_gives_the_same_mutants_and_another_gives_others(workshop):
    first, again, other = (
        [workshop.mutant(TARGETS["rosters"], seed, n) for n in range(5)] for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_planted_crash_is_caught(workshop, monkeypatch):
    target = TARGETS["rosters"]
    for path, raw in workshop.files(target).items():
        assert workshop.outcome(target, Mutant(path, raw, raw)).accepted
    monkeypatch.setattr(meaning, "_NUMBER", None)
    flaws = (workshop.outcome(target, workshop.mutant(target, SEED, n)).flaw for n in range(300))
    assert any("crash: AttributeError" in str(flaw) for flaw in flaws)


def test_a_crash_in_an_engine_is_caught_though_a_chapter_gets_the_blame(workshop, monkeypatch):
    monkeypatch.setattr(Engine, "advance", None)
    text = '{{ example("clash") }}'
    names = load_game("basho").once(Studio).environment.names
    flaw = outcome_of(lambda: fill(Source(text, Location("basho/game.yaml", 1)), names), text).flaw
    assert flaw.kind == "our crash is blamed on the author"


def refusing(file, line, message):
    def read():
        raise ContentError(Fault(Location(str(file), line), message))

    return read


def dressed_up():
    try:
        return 1 // 0
    except ZeroDivisionError as error:
        refusing("two-lines.yaml", 1, f"oh dear: {error}")()


def misused():
    raise UsageError("there is no such fighter")


def for_ever():
    while True:
        pass


@pytest.mark.parametrize(
    ("read", "kind"),
    [
        (refusing("two-lines.yaml", 2, "b is too large"), None),
        (refusing("two-lines.yaml", 3, "b is too large"), "no such line"),
        (refusing("two-lines.yaml", None, "b is too large"), "no line"),
        (refusing("other.yaml", 1, "b is too large"), "no such file"),
        (refusing(SHARED / "words.yaml", 1, "b is too large"), "our own file is blamed"),
        (refusing("two-lines.yaml", 1, "b is {'c': 1}"), "a Python repr"),
        (dressed_up, "Python's own words"),
        (misused, "a file's fault has no place"),
        (for_ever, "hang"),
    ],
)
def test_only_a_located_error_in_words_will_do(workshop, read, kind):
    Path("two-lines.yaml").write_text("a: 1\nb: 2\n")
    flaw = outcome_of(read, "", patience=0.05 if read is for_ever else 10).flaw
    assert (flaw and flaw.kind) == kind
