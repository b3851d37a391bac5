"""Every value of rules.yaml is really read: change it, and play changes as the rule says."""

import json
from pathlib import Path

import pytest

from boutbook import ContentError, load_game
from boutbook.examples.replay import run_script
from boutbook.examples.script import Script
from boutbook.faults import Location
from boutbook.load.document import Document
from boutbook.load.rules import flat

REFUSED = "refused"

# Both start with 5 × 4 + 5 = 25 Crowd Support, or 20 as a Heel.
WRESTLER = {
    "name": "Test",
    "alignment": "face",
    "speed": 3,
    "strikes": 2,
    "slams": 5,
    "submissions": 3,
    "aerials": 3,
    "crowd_support": 4,
    "finisher": {"name": "Last Call", "move": "strike"},
}
FAST = {"speed": 4, "aerials": 2}
SLOW = {"speed": 2, "aerials": 4}
HEEL = {"alignment": "heel"}
CLINCH = {"round": 1, "attacker": "red", "stamina": 5, "blue.square": "c3"}


def managed(archetype):
    traits = dict.fromkeys(["strikes", "slams", "submissions", "aerials", "crowd_support"], 2)
    return {"manager": {"name": "Doc", "archetype": archetype, "speed": 3, **traits}}


def script(choices="", dice=(), start=None, *, red=None, blue=None, answers=("", ()), bouts=1):
    """Red's choices and dice, and blue's `answers`."""
    piles = {"red": (choices, dice), "blue": answers}
    return {
        "fighters": {"red": WRESTLER | (red or {}), "blue": WRESTLER | (blue or {})},
        "options": {"bouts": bouts},
        "start": start or {},
        "choices": {seat: said.split(", ") for seat, (said, _) in piles.items() if said},
        "dice": {seat: list(rolled) for seat, (_, rolled) in piles.items()},
    }


def attack(choices, dice=(), start=None, **rest):
    """Red, on the turnbuckle b2, has 5 SP and faces blue on c3."""
    return script(choices, dice, CLINCH | (start or {}), **rest)


def initiative(start=None, *, rolls=(4, 2), **rest):
    return script("", rolls[:1], start, answers=("", rolls[1:]), **rest)


STRIKE = attack("strike", [2])
SLAM = attack("slam, land c3", [4])
SLAM_OUT = attack("slam, land a1", [4])
HOLD = attack("submission", [3, 1])
AERIAL = attack("aerial, land c4", [4])
AERIAL_ON_PRONE = attack("aerial, land c4", [3], {"blue.prone": True})
LONG_AERIAL = attack("aerial, land d3", [4], {"blue.square": "d4"})
CRASH_OUT = attack("aerial", [2, 1, 3], {"blue.square": "d4"})
KICK_OUT = attack("pin", [2], {"blue.crowd": 4})
FINISHER = attack("finisher, wait", [2], {"red.momentum": 5})
FREE_PIN = attack("finisher, pin", [2, 4], {"red.momentum": 5, "blue.crowd": 10})
DIRTY = attack("move b2 east", blue=HEEL, answers=("dirty", [6]))
HYPE = attack("hype", [], {"red.manager_square": "a1"}, red=managed("hype-man"))
DOC = {"blue.manager_square": "a1", "blue.crowd": 4}
MEDIC = attack("pin", [2], DOC, blue=managed("medic"), answers=("medic", []))
BYSTANDER = attack("slam, land a1", [4], DOC, blue=managed("medic"), answers=("dodge a2", []))
AT_DOC = attack("strike-manager", [6], DOC | {"red.facing": "south"}, blue=managed("medic"))

# The rule, its new value, a script, a state key, and that key's value before and after.
CHANGES = [
    ("die", 8, initiative(rolls=(8, 2)), "stamina", REFUSED, 6),
    ("fumble", 2, STRIKE, "attacker", "red", "blue"),
    ("crowd.per_point", 10, script(), "red.crowd", 25, 45),
    ("crowd.face_bonus", 1, script(), "red.crowd", 25, 21),
    ("traits.points", 21, script(red={"speed": 4}, blue={"speed": 4}), "round", REFUSED, 0),
    ("traits.manager_points", 14, HYPE, "round", 1, REFUSED),
    ("traits.min", 1, script(red={"speed": 1, "strikes": 4}), "round", REFUSED, 0),
    ("traits.max", 6, script(red={"speed": 2, "slams": 6}), "round", REFUSED, 0),
    ("arena.ring", 4, script(), "blue.square", "d4", "e5"),
    ("arena.ringside", 2, script(), "red.square", "b2", "c3"),
    ("initiative.side", 4, initiative({"blue.facing": "north-west"}), "stamina", 2 + 1, 2 + 4),
    ("initiative.rear", 4, initiative({"blue.facing": "north"}), "stamina", 2 + 2, 2 + 4),
    ("initiative.prone", 4, initiative({"blue.prone": True}), "stamina", 2 + 2, 2 + 4),
    ("initiative.faster", 4, initiative(red=FAST), "stamina", 2 + 1, 2 + 4),
    ("initiative.much_faster", 4, initiative(red=FAST, blue=SLOW), "stamina", 2 + 2, 2 + 4),
    ("initiative.much_faster_ratio", 3, initiative(red=FAST, blue=SLOW), "stamina", 2 + 2, 2 + 1),
    ("initiative.tie_stamina", 3, initiative(red=FAST, rolls=(2, 3)), "stamina", 1, 3),
    ("costs.step", 2, attack("move b3 east"), "stamina", 4, 3),
    ("costs.stand", 2, attack("stand", [], {"red.prone": True}), "stamina", 4, 3),
    ("moves.strike.cost", 3, STRIKE, "stamina", 4, 2),
    ("moves.strike.to_hit", 3, STRIKE, "blue.crowd", 25 - 2, 25),
    ("moves.strike.trait", "slams", STRIKE, "blue.crowd", 25 - 2, 25 - 5),
    ("moves.strike.damage", 1, STRIKE, "blue.crowd", 25 - 2, 25 - 3),
    ("moves.slam.cost", 6, SLAM, "stamina", 3, REFUSED),
    ("moves.slam.to_hit", 5, attack("slam", [4]), "blue.crowd", REFUSED, 25),
    ("moves.slam.trait", "speed", SLAM, "blue.crowd", 25 - 5 - 3, 25 - 3 - 3),
    ("moves.slam.damage", 4, SLAM, "blue.crowd", 25 - 5 - 3, 25 - 5 - 4),
    ("moves.slam.effect", "dive", attack("slam, land b3", [4]), "red.square", "b2", "b3"),
    ("moves.submission.cost", 1, HOLD, "stamina", 3, 4),
    ("moves.submission.to_hit", 4, attack("submission", [3]), "blue.crowd", REFUSED, 25),
    ("moves.submission.trait", "slams", HOLD, "blue.crowd", 25 - 3 - 1, 25 - 5 - 1),
    ("moves.submission.damage", 2, HOLD, "blue.crowd", 25 - 3 - 1, 25 - 3 - 2),
    ("moves.submission.effect", "throw", HOLD, "stamina", 3, REFUSED),
    ("moves.aerial.cost", 1, AERIAL, "stamina", 3, 4),
    ("moves.aerial.to_hit", 3, attack("aerial, land c4", [3]), "red.square", REFUSED, "c4"),
    ("moves.aerial.to_hit_prone", 4, AERIAL_ON_PRONE, "red.square", "c4", REFUSED),
    ("moves.aerial.trait", "slams", AERIAL, "blue.crowd", 25 - 3 - 3, 25 - 5 - 3),
    ("moves.aerial.damage", 1, AERIAL, "blue.crowd", 25 - 3 - 3, 25 - 3 - 1),
    ("moves.aerial.effect", "throw", attack("aerial, land b3", [4]), "blue.square", "c3", "b3"),
    ("throw.outside", 3, SLAM_OUT, "blue.crowd", 25 - 8 - 1, 25 - 8 - 3),
    ("throw.bystander", 3, BYSTANDER, "blue.manager_crowd", 10 - 1, 10 - 3),
    ("dive.range", 1, LONG_AERIAL, "red.square", "d3", REFUSED),
    ("dive.crash_die", 2, CRASH_OUT, "red.crowd", 25 - 3 - 1, REFUSED),
    ("dive.outside", 4, CRASH_OUT, "red.crowd", 25 - 3 - 1, 25 - 3 - 4),
    ("pin.cost", 6, KICK_OUT, "blue.crowd", 4 + 5, REFUSED),
    ("pin.below", 4, KICK_OUT, "blue.crowd", 4 + 5, REFUSED),
    ("pin.recovery", 2, KICK_OUT, "blue.crowd", 4 + 5, 4 + 2),
    ("momentum.per_hit", 2, STRIKE, "red.momentum", 1, 2),
    ("finisher.momentum", 3, FINISHER, "red.momentum", 5 - 5 + 1, 5 - 3 + 1),
    ("finisher.damage", 6, FINISHER, "blue.crowd", 25 - 2 - 3, 25 - 2 - 6),
    ("finisher.pin_bonus", 1, FREE_PIN, "by", "pinfall", None),
    ("dirty.move", "slam", DIRTY, "red.crowd", 25 - 2, 25 - 5 - 3),
    ("managers.hype", 3, HYPE, "red.momentum", 1, 3),
    ("managers.medic", 1, MEDIC, "blue.crowd", 4 + 5 + 3, 4 + 5 + 1),
    ("managers.struck_with", "slam", AT_DOC, "blue.manager_crowd", 10 - 2, 10 - 5 - 3),
    ("bouts.most", 6, script(bouts=6), "bout", REFUSED, 1),
    ("bouts.bonus", 2, attack("strike", [2], {"blue.crowd": 1}, bouts=2), "red.crowd", 30, 27),
    ("time.rounds", 1, attack("end"), "by", None, "time"),
]


def outcome(game, entries, key):
    document = Document.of(entries, Location("script"))
    replay = run_script(game, Script.of(Path("script"), document))
    return replay.match.state[key] if replay.passed else REFUSED


@pytest.mark.parametrize(
    ("rule", "value", "entries", "key", "before", "after"), CHANGES, ids=[row[0] for row in CHANGES]
)
def test_a_changed_rule_value_changes_play(deathslam, rule, value, entries, key, before, after):
    assert outcome(deathslam, entries, key) == before
    assert outcome(load_game("deathslam", overrides={rule: value}), entries, key) == after


def test_every_rule_value_has_its_row(deathslam):
    assert {row[0] for row in CHANGES} == set(flat(deathslam.rules_document))


def test_negative_damage_never_heals():
    assert (
        outcome(load_game("deathslam", overrides={"moves.strike.damage": -9}), STRIKE, "blue.crowd")
        == 25
    )


@pytest.fixture
def add_move(copy, edit):
    def add(name):
        row = f"  {name}: {{cost: 3, to_hit: 5, trait: speed, damage: 4}}\n"
        edit(copy / "rules.yaml", "\nmoves:\n", f"\nmoves:\n{row}")
        return load_game(copy)

    return add


def test_a_fifth_move_needs_only_a_row_of_the_table(add_move):
    game = add_move("headbutt")
    assert outcome(game, attack("headbutt", [5]), "blue.crowd") == 25 - 3 - 4
    assert outcome(game, attack("headbutt", [4]), "blue.crowd") == 25
    assert outcome(game, attack("headbutt", [5]), "stamina") == 5 - 3


def test_a_fifth_move_can_be_a_finisher(add_move):
    nutter = {"finisher": {"name": "Glasgow Kiss", "move": "headbutt"}}
    entries = attack("finisher, wait", [5], {"red.momentum": 5}, red=nutter)
    assert outcome(add_move("headbutt"), entries, "blue.crowd") == 25 - 3 - 4 - 3


def test_a_fifth_move_is_narrated(add_move, copy, run):
    add_move("headbutt")
    (copy / "try.yaml").write_text(json.dumps(attack("headbutt", [5])))
    result = run("replay", copy / "try.yaml")
    assert result.exit_code == 0, result.output
    assert "headbutt" in result.stdout.lower()


@pytest.mark.parametrize("name", ["pin", "low blow"])
def test_a_move_needs_a_name_that_a_script_can_tell_apart(add_move, name):
    with pytest.raises(
        ContentError, match=r"rules\.yaml:\d+: .*one-word name that no other choice has"
    ):
        add_move(name)
