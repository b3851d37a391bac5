"""A playtest's report, from made-up figures, and the command that writes it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from boutbook import ContentError, load_game, write_playtest
from boutbook.faults import Fault, Location
from boutbook.fighters.roster import roster
from boutbook.lab.evidence import Estimate
from boutbook.playtest import run as studies
from boutbook.playtest.page import bars
from boutbook.playtest.report import (
    Build,
    Builds,
    Choice,
    Concern,
    Entrant,
    Finding,
    Length,
    MatchUps,
    Playtest,
    Record,
    Rule,
    Rules,
    Stat,
)
from boutbook.playtest.telling import Teller
from boutbook.print import playtest as printing

ODD = "<b>{{ 7 * 7 }} *Ann* & Co"
SHORT = ("troopers", "zipwire", "snapjaw", "-n", 100, "--workers", 1)


def about(value):
    return Estimate(value, value - 0.03, value + 0.03, 1200)


def record(score):
    return Record(1000, 1000, 1000, about(score), about(score - 0.5))


def made_up(names=("Ann", "Bob"), sides=("red", "blue"), **changes):
    entrants = [
        Entrant(
            name,
            record(0.5),
            [
                record(0.5 + (column - row) / 25) if row != column and sides[1:] else None
                for column in range(len(names))
            ],
        )
        for row, name in enumerate(names)
    ]
    winners = [*sides, "draw", *["nobody"] * (len(sides) == 1)]
    match_ups = MatchUps(
        1200,
        entrants,
        wins=dict.fromkeys(winners, about(1 / len(winners))),
        edges=dict.fromkeys(sides if sides[1:] else (), about(0.04)),
        endings={"bell": about(0.9)},
        draws={},
        length=Length("round", 3, 3, 3, 3, {3: 1200}),
    )
    bare = Playtest(
        game="tiny",
        seed=0,
        sample=600,
        matches=12345,
        a_side=1,
        options={},
        set={},
        match_ups=match_ups,
        skill=None,
        choices=[],
        stats=[],
        builds=Builds(0, False, []),
        rules=Rules(0, 0, [], []),
    )
    return replace(bare, **changes)


def with_everything(**changes):
    details = {
        "proved": [ODD],
        "against_sensible": about(0.6),
        "changed": 0.004,
        "used_at_random": ["k0"],
        "pool": "Body",
        "others": 0.012,
        "best_entrant": ODD,
        "entrant_score": about(0.55),
        "taken": 0.002,
    }
    kinds = [f"k{at}" for at in range(30)]
    everything = {
        "findings": [Finding(concern, ["k0"], about(0.25), details) for concern in Concern],
        "skill": record(0.8),
        "choices": [
            Choice(kind, 1, 0.5, at, about(at / 50 - 0.2) if at else None, record(0.4), record(0.6))
            for at, kind in enumerate(kinds)
        ],
        "stats": [Stat("k0", "Grit", "Body", about(-0.125), 0.2)],
        "builds": Builds(9, True, [Build({"name": "A"}, {ODD: [1, True, "axe"]}, record(0.7))]),
        "rules": Rules(
            100, 20, [Rule("k0", ODD, 0, 0), Rule("b", "Trip", 0, 2), Rule("c", "Hit", 7, 2)], [ODD]
        ),
        "set": {"motto": ODD},
    }
    return made_up(**everything | changes)


@pytest.fixture
def duel(tiny):
    """Load the tiny game, which has duellists, in a language."""
    tiny.write("fighter.yaml", "noun: duellist\nfields:\n  grit: {type: number}\n")
    tiny.write("words.yaml", "labels: {k0: Duck}\n")

    def load(language="en"):
        tiny.write("game.yaml", f"format: 1\ntitle: Tiny\nlanguage: {language}\n")
        return load_game("tiny")

    return load


@pytest.fixture
def printed(duel, read_pdf):
    def print_report(test, language="en", paper="a4", low_ink=False):
        warnings = []
        files = printing.ReportFiles(duel(language), (), "build", paper, low_ink, ())
        pdf = read_pdf(files.write_pdf(test, warnings.append, lambda *_: None))
        assert warnings == []
        return pdf

    return print_report


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("sides", [("red", "blue"), ("you",)])
def test_every_concern_has_words_of_its_own_in_every_language(duel, language, sides):
    test = with_everything(sides=sides)
    english = Teller(duel(), test).findings()
    teller = Teller(duel(language), test)
    told = teller.findings()
    assert len({each.headline for each in told}) == len(Concern)
    for ours, theirs in zip(english, told, strict=True):
        assert (ours.evidence == theirs.evidence) == (language == "en")
        assert re.search(r"22.*28.*1\D200", theirs.certainty)
    assert sorted(at for found in teller.checks().values() for at in found) == [
        at for at, concern in enumerate(Concern, 1) if sides[1:] or concern != Concern.SIDE_EDGE
    ]


def test_a_finding_uses_the_games_noun_and_labels(duel):
    told = dict(zip(Concern, Teller(duel(), with_everything()).findings(), strict=True))
    assert told[Concern.NEVER_LOSES].headline == "A duellist who always chooses Duck never loses"
    assert told[Concern.HARMFUL_STAT].headline == "More Grit does harm"
    assert told[Concern.UNSEEN_RULE].headline == f"The rule “{ODD}” never came up"


def test_a_share_is_rounded_to_nothing_or_everything_only_if_it_is(duel):
    shares = map(Teller(duel(), made_up()).share, [0, 0.00001, 0.004, 0.554, 0.99999, 1])
    assert list(shares) == ["0%", "0.1%", "0.4%", "55%", "99.9%", "100%"]


def test_a_histogram_of_long_matches_gathers_lengths_into_bars():
    found = bars(Length("round", 30, 2, 1, 64, {1: 1, 2: 2, 64: 1}))
    assert (len(found), found[0], found[1], found[-1]) == (
        32,
        (1, 2, 0.75),
        (3, 4, 0),
        (63, 64, 0.25),
    )


@pytest.mark.slow
def test_a_crowded_report_leads_with_findings_and_keeps_text_as_text(printed):
    names = [ODD, *(f"Baroness Wilhelmina Featherstonehaugh the {n}th of Ely" for n in range(11))]
    pdf = printed(with_everything(names=names), paper="letter", low_ink=True)
    assert "Computer players made every figure" in pdf.pages[0]
    assert "always chooses Duck never loses" in pdf.pages[0]
    assert f"motto = {ODD}" in pdf.pages[0]
    # Each row of the matrix falls by 4 a column, from the 50 that it would have against itself.
    assert f"{ODD} – 54 58 62 66 70 74 78 82 86 90 94" in pdf.text
    assert all(f"K{at} " in pdf.text for at in range(1, 30))
    assert "Grit −12.5 −15.5 to −9.5" in pdf.text
    assert "Only random players reached “Trip”" in pdf.text
    assert "Hit 7%" in pdf.text


def test_with_no_findings_it_says_so_and_lists_only_what_could_be_looked_for(
    duel, read_pdf, monkeypatch
):
    monkeypatch.setattr(printing, "playtest", lambda *_, **__: made_up(["Ann"], ["you"]))
    saved, pdf = write_playtest(duel(), out="here", low_ink=True)
    assert (saved.name, pdf.name) == ("tiny-playtest.json", "tiny-playtest-a4-low-ink.pdf")
    text = read_pdf(pdf).text
    assert "Nothing stood out" in text
    assert "Too many draws None found" in text
    assert not re.search("A side that|A stat that|each choice is worth|strongest builds", text)


@pytest.mark.parametrize(("language", "length"), [("de", "Wie lange"), ("es", "Cuánto duran")])
@pytest.mark.slow
def test_the_whole_report_prints_in_other_languages(printed, language, length):
    test = with_everything(findings=[], sides=["red", "blue", "green"], names="ABC")
    text = printed(replace(test, choices=test.choices[:2]), language).text
    assert length in text
    assert "matches" not in text


@pytest.mark.slow
def test_the_command_tells_and_writes_the_same_findings(run, read_pdf):
    result = run("playtest", *SHORT, "--paper", "letter")
    saved, pdf = result.stdout.splitlines()[-2:]
    assert Path(pdf) == Path("build/troopers/troopers-playtest-letter.pdf")
    assert json.loads(Path(saved).read_text())["findings"][0]["subjects"] == ["defend"]
    headline = "A trooper who always chooses Defend never loses"
    assert f"1. {headline}" in result.stdout
    assert headline in read_pdf(pdf).pages[0]


def test_a_finding_about_the_roster_comes_with_a_command_that_shows_it(run):
    game = load_game("troopers")
    names = [each.name for each in roster(game)]
    findings = [Finding(Concern.NEVER_LOSES, ["defend"], about(0), {"proved": []})]
    (told,) = Teller(game, made_up(names, findings=findings)).findings()
    wins = json.loads(run(*told.command.split()[1:], "-n", 56, "--json").stdout)["wins"]
    assert wins["blue"] == 0 < wins["red"]
    assert Teller(game, made_up(names[:2], findings=findings)).findings()[0].command is None


def test_the_json_is_kept_and_printed_if_the_pdf_fails(run, monkeypatch):
    def fail(*_):
        raise ContentError(Fault(Location("style.css"), "spoils the page"))

    monkeypatch.setattr(studies, "playtest", lambda *_, **__: made_up())
    monkeypatch.setattr(printing, "playtest_page", fail)
    result = run("playtest", *SHORT, "--json")
    assert (result.exit_code, json.loads(result.stdout)["matches"]) == (1, 12345)
    assert Path("build/troopers/troopers-playtest.json").read_text() == result.stdout


@pytest.mark.parametrize(
    ("file", "text", "problem"),
    [("build", "", "must be a folder"), ("tiny/style.css", "p { colour: red }", "colour")],
)
def test_what_would_stop_the_printing_is_found_before_any_match(
    duel, monkeypatch, file, text, problem
):
    monkeypatch.setattr(printing, "playtest", lambda *_, **__: pytest.fail("it played"))
    Path(file).write_text(text)
    with pytest.raises(ContentError, match=problem):
        write_playtest(duel())
