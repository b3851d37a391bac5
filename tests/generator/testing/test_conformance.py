"""Faults planted in a copied engine, each of which its own check must catch and explain."""

import shutil

import pytest

from boutbook import BoutbookError, load_game, new_game
from boutbook.testing.conformance import CHECKS
from boutbook.testing.conformance.sample import Sample

ROUND = "    duel.round += 1\n"
FINISH = '        duel.finish(table, standing[0] if standing else DRAW, "exhaustion")\n'
PICKS = '    picks = table.choose_in_secret(offers, "card")\n'
ENDS = "matches end without a flaw"

# The check, what it must say, and the edits: a module, its old text and its new.
FAULTS = {
    "an impossible state": (
        ENDS,
        "but this trooper's runs from 0 to",
        ("rounds", "left if left > 0 else 0.0", "left"),
    ),
    "no end": (
        ENDS,
        "not over after 5,000 steps: give the engine a `clock`",
        ("rounds", ROUND, "    return\n"),
    ),
    "a player that cheats": (
        ENDS,
        '`sensible` answered "flee"',
        ("__init__", "sensible=sensible", "sensible=lambda *_: 'flee'"),
    ),
    "nothing to choose": (ENDS, "from nothing", ("rounds", "tuple(hand)", "()")),
    "a winner who is no side": (
        ENDS,
        'won by "green", but a winner is red, blue or draw',
        ("rounds", "standing[0] if", "'green' if"),
    ),
    "a side that can't win": (
        ENDS,
        "blue won none of",
        ("rounds", "standing[0] if standing", "'red' if 'red' in standing"),
    ),
    "no reason for the end": (
        ENDS,
        "has a winner, but no `by`",
        ("rounds", FINISH, "        duel.winner = DRAW\n"),
    ),
    "a silent end": (
        "the end is the last event",
        "end a match with `state.finish",
        ("rounds", FINISH, "        duel.winner, duel.by = DRAW, 'exhaustion'\n"),
    ),
    "play after the end": (
        "the end is the last event",
        '"standoff" happened after the match had ended',
        ("rounds", FINISH, f"{FINISH}        table.note(Standoff())\n"),
    ),
    "an undeclared choice": (
        "choices are declared",
        '"defend", which is not among the engine\'s `choice_kinds`',
        ("__init__", "tuple(Stance)", "('attack',)"),
    ),
    "a choice offered twice": (
        "offered choices are accepted",
        "more than once",
        ("rounds", "tuple(hand)", "tuple(hand) * 2"),
    ),
    "a choice that breaks the state": (
        "offered choices are accepted",
        '"rest" is offered, but leaves a state that `flaws` refuses',
        (
            "rounds",
            ROUND,
            f"{ROUND}    if table.choose('red', ('go', 'rest'), 'x') == 'rest':\n"
            "        duel.figures['red'].stamina += 1000\n        return\n",
        ),
        ("__init__", "sensible=sensible", "sensible=lambda _, asked, __: asked.choices[0]"),
    ),
    "a swallowed refusal": (
        "other choices are refused",
        "must not catch what the table raises",
        (
            "rounds",
            PICKS,
            f"    try:\n    {PICKS}    except Exception:\n"
            "        picks = dict.fromkeys(SIDES, next(iter(hand)))\n",
        ),
    ),
    "an undeclared event": (
        "events are declared",
        "notes Revealed, which is not among the engine's `events`",
        ("__init__", "=EVENTS", "=[each for each in EVENTS if each.kind != 'revealed']"),
    ),
    "a rule that isn't written": (
        "events cite numbered rules",
        "write `::: rule truce Its name`",
        ("rounds", "Standoff()", "Standoff(rule='truce')"),
    ),
    "a field that narration needs": (
        "events are told",
        "narration.yaml:",
        ("events", "    capped:", "    full:"),
        ("rounds", "capped=", "full="),
    ),
    "an event for nobody": (
        "listening changes nothing",
        "put it under `if table.listening:`",
        ("rounds", ROUND, f"{ROUND}    table.note(Standoff())\n"),
    ),
    "a roll only for listeners": (
        "listening changes nothing",
        "change nothing, and roll nothing",
        ("rounds", ROUND, f"{ROUND}    table.listening and table.roll('red', 6, 'flourish')\n"),
    ),
    "a shared list": (
        "a step keeps to its own state",
        "changed log in the state that its own was copied from",
        (
            "state",
            "    round: Count",
            "    log: list = field(default_factory=list)\n    round: Count",
        ),
        ("__init__", '("round",)', '("round", "log")'),
        ("rounds", ROUND, f"{ROUND}    duel.log.append(1)\n"),
    ),
    "dice of its own": (
        "a step keeps to its own state",
        "Take every die and choice from the table",
        (
            "rounds",
            "table.roll(red.side, red.dice[red_card.stance], red_card.stance)",
            "OWN.roll(6)",
        ),
        (
            "rounds",
            "def play_round",
            "from boutbook_engine import Stream\nOWN = Stream(0, '')\ndef play_round",
        ),
    ),
    "a memory": (
        "saved matches replay",
        "keep all that changes in the state",
        ("rounds", "round=duel.round", "round=next(ROUNDS)"),
        ("rounds", "def play_round", "ROUNDS = iter(range(10**9))\ndef play_round"),
    ),
    "the order of a set": (
        "the hash seed changes nothing",
        "sort it, or use a list",
        ("rounds", "tuple(hand)", "tuple(set(hand))"),
    ),
}

SOLO = """
from dataclasses import dataclass
from boutbook_engine import Engine, MatchEnded, State, random_player

@dataclass
class Nothing:
    pass

def step(state, table):
    won = table.roll("hero", 6, "leap") > 3
    state.finish(table, "hero" if won else "the pit", "leap")

ENGINE = Engine(
    rules=Nothing, fighter=Nothing, sides={"hero": ["hero"]}, state_keys=(), figure_keys=(),
    events=[MatchEnded], choice_kinds=lambda rules: (), step=step, flaws=lambda state: (),
    opening=lambda *_: State(figures={"hero": None}), sensible=random_player, scene=None,
)
"""


def complaint(check, folder):
    try:
        return "\n".join(CHECKS[check](Sample(load_game(folder, allow_code=True), 20)))
    except BoutbookError as error:
        return str(error)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound") / "own"
    new_game(folder, copy=load_game("troopers"))
    return folder


@pytest.fixture
def planted(sound, edit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def plant(*edits):
        shutil.copytree(sound, "own")
        for module, old, new in edits:
            edit(tmp_path / f"own/engine/{module}.py", old, new)
        return tmp_path / "own"

    return plant


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_a_planted_fault_is_caught_and_explained(planted, fault):
    check, lesson, *edits = FAULTS[fault]
    assert lesson in complaint(check, planted(*edits))


def test_every_check_is_seen_to_fail():
    assert {check for check, *_ in FAULTS.values()} == set(CHECKS)


@pytest.mark.parametrize("slip", ["duel.round += 1000", "1 / 0"])
def test_the_step_to_blame_is_shown(planted, slip):
    fault = ("rounds", PICKS, f"{PICKS}    if duel.round == 2: {slip}\n")
    told = complaint(ENDS, planted(fault))
    assert 'red chose "' in told
    assert 'start: {"winner": null, "by": null, "round": 1, ' in told


def test_a_flaw_is_told_and_not_the_crash_that_follows_from_it(planted):
    fault = ("rounds", ROUND, "    assert duel.round < 1000\n    duel.round += 1000\n")
    no_clock = ("__init__", "clock=", "# clock=")
    assert "round is 1000" in complaint(ENDS, planted(fault, no_clock))


def test_a_solo_game_with_no_book_roster_choice_or_scene_conforms(write):
    write("solo/game.yaml", "format: 1\ntitle: Leap\nengine: ./engine")
    write("solo/fighter.yaml", "fields: {}")
    write("solo/engine/__init__.py", SOLO)
    assert [told for check in CHECKS if (told := complaint(check, "solo"))] == []
