"""Folk Skirmish's player, roster, examples, tables and schema."""

import json
import shutil
from collections import Counter

import pytest

from boutbook import ContentError, load_fighters, load_game, play, replay
from boutbook.examples.example import example_names, run_example
from boutbook.examples.play import line_up
from boutbook.examples.players import seat_players
from boutbook.fighters.roster import roster
from boutbook.load.folders import BUILT_IN
from boutbook_engine import kind_of
from boutbook_engine.tables import Pick, RandomTable

PLAIN = {"name": "Alder", "combat": 3, "toughness": 4}


@pytest.fixture(scope="module")
def skirmish():
    return load_game("skirmish")


def winners(game, sides, players, seeds):
    opening = line_up(game, sides, {}).position
    for seed in seeds:
        state = opening.copy()
        game.engine.play_out(state, RandomTable(state, seat_players(game, players), seed))
        yield state.winner


@pytest.mark.slow
def test_sensible_beats_random_between_equal_warbands(skirmish):
    figures, wins = roster(skirmish), Counter()
    for index in range(len(figures)):
        band = (figures * 2)[index : index + 6]
        for side, players in (("red", ["sensible", "random"]), ("blue", ["random", "sensible"])):
            seeds = range(index * 60, (index + 1) * 60)
            wins.update(each == side for each in winners(skirmish, [band, band], players, seeds))
    # Two standard errors above an even chance, for 960 matches.
    assert wins[True] / wins.total() > 0.533


def test_the_roster_uses_every_skill_and_piece_of_gear(skirmish):
    rules, figures = skirmish.rules, [figure.values for figure in roster(skirmish)]
    offered = {
        "skill": rules["skills"],
        "weapon": rules["weapons"],
        "armour": rules["armours"],
        "weapon_skill": (0, 1, 2),
        "shield": (True, False),
        "helmet": (True, False),
    }
    for key, values in offered.items():
        assert {figure[key] for figure in figures} == set(values), key


def test_diagrams_can_tell_the_ready_mades_apart_by_their_initials(skirmish):
    assert len({figure.values["short_name"][0] for figure in roster(skirmish)}) == 8


def test_the_examples_show_every_kind_of_choice_and_whole_warbands(skirmish):
    matches = [run_example(skirmish, name).match for name in example_names(skirmish)]
    answers = [answer for match in matches for step in match.steps for answer in step.answers]
    kinds = {kind_of(answer.choice) for answer in answers if isinstance(answer, Pick)}
    assert kinds == {"advance", "move", "face", "hold", "fight"}
    assert any(
        match.position.winner and {"red2", "blue2"} <= set(match.fighters) for match in matches
    )


def test_events_round_positions_but_the_state_does_not(skirmish):
    band = roster(skirmish)[:3]
    match = play(skirmish, [band, band], seed=1, players=["random"])
    told = [value for event in match.events for value in event.get("place", ())]
    kept = [figure.x for step in match.steps for figure in step.after.figures.values()]
    assert told
    assert all(value == round(value, 2) for value in told)
    assert any(abs(value - round(value, 2)) > 1e-6 for value in kept)


def run(folder, game="skirmish", red=PLAIN, **script):
    path = folder / "script.yaml"
    fighters = {"red": red, "blue": PLAIN}
    path.write_text(json.dumps({"title": "Test", "game": game, "fighters": fighters} | script))
    (result,) = replay(path)
    return result


def test_a_new_pace_and_a_new_weapon_need_only_their_rows(tmp_path, edit):
    rules = shutil.copytree(BUILT_IN / "skirmish", tmp_path / "mine") / "rules.yaml"
    stride = "{dice: 4, faces: 8}"
    edit(rules, "\npaces:\n", f"\npaces:\n  gallop: {{rolled: {stride}, by_stat: {stride}}}\n")
    edit(rules, "\nweapons:\n", "\nweapons:\n  lance: {dice: 3, shield: true}\n")
    # Red throws 3 + 3 + 1 for a bare head, and all hit. Blue throws 3 + 1, and saves nothing.
    result = run(
        tmp_path,
        "mine",
        PLAIN | {"weapon": "lance"},
        start={"round": 1, "order": ["red"]},
        choices={"red": ["advance blue gallop", "fight blue"]},
        dice={"red": [8, 8, 1, 1] + [6] * 7, "blue": [1] * (4 + 7)},
        expect={"red.y": 18, "blue.hits": 7},
    )
    assert result.faults == ()


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ({"red.x": 23.6}, "red.x is 23.6"),
        ({"red.heading": 360}, "red.heading is 360"),
        ({"order": ["red2"]}, "no figure has that seat"),
        ({"order": ["red", "red"]}, "more than once"),
        ({"red.out": True}, "fewer hits than its toughness"),
        ({"red.out": True, "red.hits": 5}, "nobody in action"),
        ({"red.out": True, "red.hits": 5, "order": ["red"]}, "order names red, but it is out"),
    ],
)
def test_an_impossible_start_is_refused(tmp_path, start, complaint):
    assert complaint in "\n".join(map(str, run(tmp_path, start=start).faults))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"weapon": "great", "shield": True}, "both hands"),
        ({"combat": 11}, "combat is 11"),
        ({"initiative": -3}, "initiative is -3"),
        ({"armour": "hevy"}, "heavy"),
    ],
)
def test_an_illegal_figure_is_refused(skirmish, tmp_path, change, complaint):
    path = tmp_path / "figure.yaml"
    path.write_text(json.dumps(PLAIN | change))
    with pytest.raises(ContentError, match=complaint):
        load_fighters(skirmish, [str(path)])


def test_a_table_too_small_for_the_starting_places_is_refused():
    with pytest.raises(ContentError, match="wholly on the table"):
        play(load_game("skirmish", overrides={"table.size": 20}), seed=1)
