"""Battle at the Basho: its player, roster, rule values and pages. Its rules are in `cases/`."""

import re
import shutil
from collections import Counter

import pytest
from pypdf import PdfReader

from boutbook import ContentError, build, load_fighters, load_game, replay, write_sheets
from boutbook.examples.example import example_names, run_example
from boutbook.examples.match import Match
from boutbook.examples.players import seat_players
from boutbook.fighters.roster import roster
from boutbook.load.folders import BUILT_IN
from boutbook_engine.tables import RandomTable

STATS = ("strength", "height", "bulk", "technique")
ACTIONS = ("push", "strike", "sidestep", "grab", "lift", "flip", "escape")


@pytest.fixture(scope="module")
def basho():
    return load_game("basho")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUILT_IN / "basho", tmp_path / "basho")


@pytest.fixture
def bout(tmp_path):
    """Replay a script between Ōkujira (2, 2, 4, 1) as red and Kotsubame (2, 2, 1, 4) as blue."""

    def play(text, game="basho", overrides=None):
        head = f"title: A test\ngame: {game}\nfighters: {{red: okujira, blue: kotsubame}}\n"
        (tmp_path / "bout.yaml").write_text(head + text, encoding="utf-8")
        (result,) = replay(tmp_path / "bout.yaml", overrides=overrides)
        return result

    return play


def winners(game, red, blue, players, seeds):
    opening = Match.set_up(game, {"red": red, "blue": blue}, {}).position
    for seed in seeds:
        state = opening.copy()
        game.engine.play_out(state, RandomTable(state, seat_players(game, players), seed))
        yield state.winner


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize(
    ("side", "players"), [("red", ["sensible", "random"]), ("blue", ["random", "sensible"])]
)
def test_sensible_wins_seven_in_ten_against_random(basho, side, players):
    won = Counter()
    for index, each in enumerate(roster(basho)):
        won.update(winners(basho, each, each, players, range(index * 50, (index + 1) * 50)))
    assert won[side] / won.total() >= 0.7


def test_eight_different_builds_take_every_stat_to_both_its_limits(basho):
    builds = {tuple(each.values[stat] for stat in STATS) for each in roster(basho)}
    assert len(builds) == 8
    assert [(min(column), max(column)) for column in zip(*builds, strict=True)] == [(1, 4)] * 4


def test_the_examples_show_every_action_and_a_sidestep_under_each_reading(basho):
    matches = [run_example(basho, name).match for name in example_names(basho)]
    events = [(match, event) for match in matches for event in match.events]
    reveals = [event for _, event in events if event["event"] == "revealed"]
    assert {event[side] for event in reveals for side in ("red", "blue")} == set(ACTIONS)
    readings = {m.position.reading for m, event in events if event["event"] == "sidestepped"}
    assert readings == {"nimble", "literal"}


def test_a_new_row_is_a_new_action_with_its_own_stats(folder, edit, bout):
    row = "  trip: {effect: shove, attack: {yours: [technique]}, defence: {theirs: [height]}"
    edit(folder / "rules.yaml", "  lift:\n", f"{row}, on_success: -2}}\n  lift:\n")
    # 2 + Technique 4 beats 3 + Height 2.
    script = "start: {clashed: true}\nchoices: {red: [grab], blue: [trip]}\n"
    state = bout(script + "dice: {red: [3], blue: [2]}", game="./basho").match.state
    assert (state["lead"], state["red.modifier"], state["red.grip"]) == (-1, -2, False)


@pytest.mark.parametrize(
    ("overrides", "winner"),
    [({}, None), ({"grip.outweighed": 0}, "blue"), ({"stats.outweighed_ratio": 5}, "blue")],
)
def test_being_outweighed_follows_the_rule_values(bout, overrides, winner):
    # 3 + Technique 4 beats 3 + Technique 1 + Height 2 only without the penalty.
    script = "start: {clashed: true, blue.grip: true}\nchoices: {red: [grab], blue: [flip]}\n"
    result = bout(script + "dice: {red: [3], blue: [3]}", overrides=overrides)
    assert (result.faults, result.match.state["winner"]) == ((), winner)


def test_a_flip_that_has_already_failed_is_not_told_as_lost_to_the_lift(bout):
    result = bout(
        "start: {clashed: true, red.grip: true, blue.grip: true}\n"
        "choices: {red: [lift], blue: [flip]}\ndice: {red: [6, 6], blue: [1, 1]}"
    )
    assert result.match.state["blue.lifted"]
    assert "action-lost" not in [event["event"] for event in result.match.events]


@pytest.mark.parametrize(
    ("start", "flaw"),
    [
        ("clashed: true, lead: 3", "the ring runs from -2 to 2"),
        ("lead: 1", "nothing comes before the clash"),
        ("clashed: true, red.lifted: true", "blue has no grip"),
        ("clashed: true, red.lifted: true, red.grip: true, blue.grip: true", "red is lifted, and"),
        ("clashed: true, red.pushed: true, red.grip: true", "red pushed in the last round"),
    ],
)
def test_an_impossible_start_is_refused(bout, start, flaw):
    assert flaw in str(*bout(f"start: {{{start}}}").faults)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("  lift:\n", "  grab:\n", "needs a one-word name"),
        ("effect: throw\n", "effect: throw\n    on_failure: 1\n", "only a shove"),
        ("{theirs: [bulk]}", "{theirs: [girth]}", "girth"),
    ],
)
def test_a_bad_row_is_refused(folder, edit, old, new, fault):
    edit(folder / "rules.yaml", old, new)
    with pytest.raises(ContentError, match=fault):
        load_game(folder)


@pytest.mark.parametrize(
    ("stats", "fault"),
    [
        ((5, 2, 1, 1), "strength is 5, but a stat runs from 1 to 4"),
        ((4, 4, 0, 1), "bulk is 0"),
        ((2, 2, 2, 2), "spend 1 more"),
        ((3, 3, 2, 2), "take 1 off"),
    ],
)
def test_an_illegal_rikishi_is_refused(basho, tmp_path, stats, fault):
    lines = ["name: Test", *(f"{key}: {value}" for key, value in zip(STATS, stats, strict=True))]
    (tmp_path / "mine.yaml").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(ContentError, match=fault):
        load_fighters(basho, [str(tmp_path / "mine.yaml")])


@pytest.mark.slow
def test_a_sheet_prints_macrons_in_the_display_face_and_does_the_sums(basho, tmp_path):
    write_sheets(basho, load_fighters(basho, ["mogyumaru"]), tmp_path / "sheet.pdf")
    faces = {}

    def note(text, _matrix, _text_matrix, font, _size):
        if font:
            faces[text.strip()] = font["/BaseFont"]

    PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text(visitor_text=note)
    assert "Display" in faces["MŌGYŪMARU"]
    text = text_of(tmp_path / "sheet.pdf")
    assert "Mōgyūmaru" in text
    # Strength 4 + Height 1 to strike, and Height 1 + Bulk 1 to resist one.
    assert re.search(r"Strike ?\+5 ?Strength \+ Height ?\+2 ?Height \+ Bulk", text)


@pytest.mark.slow
def test_the_chart_pairs_everybody_with_everybody_once(basho, tmp_path):
    (path,) = build(basho, tmp_path, only=["map"])
    numbers = [int(each) for each in re.findall(r"v ?(\d)", text_of(path))]
    rivals = {place + 1: numbers[place * 7 : place * 7 + 7] for place in range(8)}
    for place, days in rivals.items():
        assert sorted([place, *days]) == list(range(1, 9))
        assert [rivals[rival][day] for day, rival in enumerate(days)] == [place] * 7


@pytest.mark.slow
def test_labels_alone_rename_every_stat_and_action(tmp_path):
    names = "Might Speed Grit Skill Barge Jab Dodge Clinch Haul Toss Wriggle"
    labels = dict(zip((*STATS, *ACTIONS), names.split(), strict=True))
    (tmp_path / "brawl").mkdir()
    (tmp_path / "brawl/game.yaml").write_text("format: 1\nextends: basho\n")
    (tmp_path / "brawl/words.yaml").write_text(f"labels: {labels}\n")
    parts = ["rulebook", "sheet", "map", "cards", "tokens"]
    text = " ".join(map(text_of, build(load_game(tmp_path / "brawl"), tmp_path, only=parts)))
    assert all(name in text for name in labels.values())
    assert re.findall(rf"\b(?:{'|'.join(labels)})\b", text, re.IGNORECASE) == []
