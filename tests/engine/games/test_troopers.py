"""Troopers: its players, its roster, its rule values and its schema."""

import re
from collections import Counter
from itertools import product

import pytest
from ruamel.yaml import YAML

from boutbook import ContentError, load_fighters, load_game, replay
from boutbook.examples.example import example_names, run_example
from boutbook.examples.match import Match
from boutbook.fighters.roster import ready_made, roster
from boutbook.render.studio import page_studio
from boutbook.render.templating.numerals import number
from boutbook_engine import kind_of, random_player
from boutbook_engine.tables import RandomTable

TROOPERS = load_game("troopers")
SENSIBLE = TROOPERS.engine.sensible
STANDARD = ready_made(TROOPERS, "major-ampere")


def always(stance):
    def player(duel, question, stream):
        return stream.pick([choice for choice in question.choices if kind_of(choice) == stance])

    return player


def duels(count, red, blue, fighters=(STANDARD, STANDARD)):
    opening = Match.set_up(TROOPERS, dict(zip(("red", "blue"), fighters, strict=True)), {}).position
    for seed in range(count):
        duel = opening.copy()
        TROOPERS.engine.play_out(duel, RandomTable(duel, {"red": red, "blue": blue}, seed))
        yield duel


def written(folder, data):
    path = folder / "written.yaml"
    YAML().dump(data, path)
    return path


def test_sensible_wins_twice_as_often_as_it_loses_against_random():
    winners = Counter(duel.winner for duel in duels(600, SENSIBLE, random_player))
    assert winners["red"] > 0.6 * winners.total()
    assert winners["red"] > 2 * winners["blue"]


def test_most_sensible_duels_have_a_winner():
    winners = Counter(duel.winner for duel in duels(400, SENSIBLE, SENSIBLE))
    assert winners["draw"] < 0.25 * winners.total()


@pytest.mark.parametrize("rival", [SENSIBLE, random_player, always("attack")])
def test_a_standard_trooper_that_always_defends_never_loses(rival):
    assert "blue" not in {duel.winner for duel in duels(150, always("defend"), rival)}


def test_a_trooper_with_one_stamina_can_lose_while_it_defends(tmp_path):
    (frail,) = load_fighters(TROOPERS, [written(tmp_path, {"name": "Frail", "stamina": 1})])
    played = duels(20, always("defend"), always("attack"), (frail, STANDARD))
    assert "blue" in {duel.winner for duel in played}


def test_the_roster_has_standard_troopers_and_uses_every_field():
    troopers = roster(TROOPERS)
    assert len({trooper.name for trooper in troopers}) == 8
    assert {trooper.derived["custom"] for trooper in troopers} == {True, False}
    for field in ("stamina", "attack_die", "defend_die"):
        assert len({trooper.values[field] for trooper in troopers} - {None}) > 1


def one_round(folder, red, blue, dice, overrides=None, **script):
    """Two standard troopers on 3 Stamina each, unless the script says otherwise."""
    script = {
        "game": "troopers",
        "fighters": {"red": {"name": "Ember"}, "blue": {"name": "Tide"}},
        "start": {"red.stamina": 3, "blue.stamina": 3},
        "choices": {"red": [red], "blue": [blue]},
        "dice": {"red": list(dice[:1]), "blue": list(dice[1:])},
    } | script
    (result,) = replay(written(folder, script), overrides=overrides)
    return result


def stamina_after(*arguments, **script):
    result = one_round(*arguments, **script)
    assert result.faults == ()
    return result.match.state["red.stamina"], result.match.state["blue.stamina"]


@pytest.mark.parametrize(("roll", "die"), [("higher", 5), ("equal", 4), ("lower", 3)])
@pytest.mark.parametrize(
    ("exchange", "red", "blue", "unhurt"),
    [
        ("clash", "attack low", "attack low", 3 - 1),
        ("trade", "attack low", "attack mid", 3 - 1),
        ("counter", "defend low", "attack low", 3 - 1),
        ("block", "attack low", "defend mid", 3 + 1),
    ],
)
def test_every_cell_of_the_damage_table_is_read(tmp_path, exchange, red, blue, unhurt, roll, die):
    _, left = stamina_after(tmp_path, red, blue, (die, 4), {f"damage.{exchange}.{roll}": 1.5})
    assert left == unhurt - 1.5


@pytest.mark.parametrize("macro", ["outcome_card", "outcome_table"])
def test_the_printed_matrix_says_what_the_engine_plays(tmp_path, macro):
    cells = product(("clash", "trade", "counter", "block"), ("higher", "equal", "lower"))
    changed = {f"damage.{row}.{roll}": (index + 1) / 2 for index, (row, roll) in enumerate(cells)}
    changed |= {"attack.cost": 0, "defend.recharge": 0, "stamina.usual": 10}

    played = []
    stances = [("attack", "attack"), ("attack", "defend"), ("defend", "attack")]
    for (mine, theirs), zone in product(stances, ("low", "mid")):
        for die in (5, 4, 3):
            cards = (f"{mine} low", f"{theirs} {zone}")
            me, them = stamina_after(tmp_path, *cards, (die, 4), changed, start={})
            lost = {"dealt": 10 - them, "taken": 10 - me}
            played.append({key: number(amount) for key, amount in lost.items() if amount})

    markup = load_game("troopers", overrides=changed).once(page_studio).environment.call(macro)
    printed = [
        dict(re.findall(r'class="(dealt|taken)">[a-z ]*<b>(.+?)</b>', cell))
        for cell in re.findall(r'<td[^>]* class="cell">(.*?)</td>', markup, re.DOTALL)
    ]
    assert printed == played


def test_the_cost_and_the_recharge_are_read(tmp_path):
    changed = {"attack.cost": 0.5, "defend.recharge": 2}
    assert stamina_after(tmp_path, "attack low", "defend mid", (4, 4), changed) == (2.5, 5)


def test_a_recharge_at_the_maximum_is_lost_before_the_damage(tmp_path):
    assert stamina_after(tmp_path, "attack low", "defend mid", (5, 4), start={}) == (4, 4)


def test_exhaustion_in_the_last_round_is_no_draw(tmp_path):
    start = {"round": 29, "red.stamina": 0.5}
    state = one_round(tmp_path, "attack low", "defend mid", (5, 4), start=start).match.state
    assert (state["winner"], state["by"]) == ("blue", "exhaustion")


def test_a_new_zone_is_a_new_pair_of_cards(tmp_path):
    folder = tmp_path / "tails"
    folder.mkdir()
    (folder / "game.yaml").write_text("format: 1\nextends: troopers\ntitle: Tails\n")
    (folder / "rules.yaml").write_text("zones: [high, mid, low, tail]\n")
    cards = ("attack tail", "defend tail", (2, 6))
    assert stamina_after(tmp_path, *cards, game="tails") == (3 - 1 - 1, 3 + 1)
    assert not one_round(tmp_path, *cards).passed


def test_the_duels_die_is_rolled_wherever_a_trooper_has_none_of_its_own(tmp_path):
    fighters = {"red": {"name": "Ember", "attack_die": 4}, "blue": {"name": "Tide"}}
    script = {"fighters": fighters, "options": {"die": 20}}
    assert one_round(tmp_path, "defend low", "attack low", (20, 20), **script).passed
    assert not one_round(tmp_path, "attack low", "attack low", (5, 20), **script).passed


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ({"red.stamina": 5.5}, "runs from 0 to 5"),
        ({"red.stamina": 2.25}, "steps of 0.5"),
        ({"red.stamina": 0}, "exhausted"),
        ({"round": 30}, "over when round 30 ends"),
    ],
)
def test_a_start_that_could_not_occur_is_refused(tmp_path, start, complaint):
    (fault,) = one_round(tmp_path, "defend low", "defend low", (), start=start).faults
    assert complaint in fault.message


@pytest.mark.parametrize(
    ("key", "value"),
    [("damage.trade.lower", 0.25), ("stamina.step", 0.1), ("die.usual", 101), ("attack.cost", -1)],
)
def test_a_rule_value_that_cannot_be_played_is_refused(key, value):
    with pytest.raises(ContentError, match=key.rpartition(".")[2]):
        _ = load_game("troopers", overrides={key: value}).engine_rules


@pytest.mark.parametrize(
    ("field", "value"),
    [("stamina", 0), ("stamina", 21), ("stamina", 4.5), ("attack_die", 1), ("defend_die", 101)],
)
def test_a_trooper_outside_the_limits_is_refused(tmp_path, field, value):
    with pytest.raises(ContentError, match=f"{field} is {value}"):
        load_fighters(TROOPERS, [written(tmp_path, {"name": "Ember", field: value})])


def test_the_examples_show_every_card_exchange_and_ending():
    matches = [run_example(TROOPERS, name).match for name in example_names(TROOPERS)]
    events = [event for match in matches for event in match.events]
    reveals = [event for event in events if event["event"] == "revealed"]
    cards = {(e[f"{side}_stance"], e[f"{side}_zone"]) for e in reveals for side in ("red", "blue")}
    assert len(cards) == 6
    assert {e["exchange"] for e in reveals} == {"clash", "trade", "counter", "block", "standoff"}
    endings = {(e["by"], e["winner"] == "draw") for e in events if e["event"] == "match-ended"}
    assert endings == {("exhaustion", False), ("exhaustion", True), ("time", True)}
