"""Folk Skirmish: warbands on an open table. From a design by an unnamed blogger."""

from boutbook_engine import Clock, Engine

from . import scene
from .events import EVENTS
from .player import sensible
from .rules import SEATS, Choice, Profile, Rules, options
from .state import Skirmish, flaws, opening
from .steps import step

ENGINE: Engine[Rules, Profile, Skirmish] = Engine(
    rules=Rules,
    fighter=Profile,
    sides=SEATS,
    options=options,
    state_keys=("round", "order"),
    figure_keys=("x", "y", "heading", "hits", "out"),
    events=EVENTS,
    endings=("out-of-action",),
    choice_kinds=lambda rules: tuple(Choice),
    clock=Clock(limit=lambda match: match.rules.time.rounds, at_rest=lambda match: not match.order),
    opening=opening,
    step=step,
    flaws=flaws,
    sensible=sensible,
    scene=scene.draw,
    overlays={"reach": scene.reach, "helmet-arc": scene.helmet_arc},
)
