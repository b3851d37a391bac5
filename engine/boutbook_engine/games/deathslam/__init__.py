"""Deathslam: mutant wrestlers, one against one, on a grid. From a design by Deathzap."""

from boutbook_engine import Clock, Engine, Option

from . import scene
from .events import EVENTS
from .player import sensible
from .rules import Choice, Profile, Rules
from .state import Match, flaws, opening
from .steps import step

ENGINE: Engine[Rules, Profile, Match] = Engine(
    rules=Rules,
    fighter=Profile,
    options=lambda rules: {"bouts": Option(1, range(1, rules.bouts.most + 1))},
    state_keys=("round", "bout", "attacker", "stamina"),
    figure_keys=(
        "square",
        "facing",
        "prone",
        "crowd",
        "momentum",
        "bouts_won",
        "dirty_used",
        "manager_used",
        "manager_square",
        "manager_crowd",
    ),
    events=EVENTS,
    endings=("pinfall", "knockout", "tap-out", "disqualification"),
    choice_kinds=lambda rules: (*Choice, *rules.moves),
    clock=Clock(
        limit=lambda match: match.rules.time.rounds,
        at_rest=lambda match: match.attacker is None,
    ),
    opening=opening,
    step=step,
    flaws=flaws,
    sensible=sensible,
    scene=scene.draw,
    overlays={"arcs": scene.arcs, "aerial-range": scene.aerial_range},
)
