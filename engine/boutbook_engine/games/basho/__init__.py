"""Battle at the Basho: sumo, with actions chosen in secret. From a design by an unnamed author."""

from boutbook_engine import Clock, Engine, Option

from . import scene
from .events import EVENTS
from .player import sensible
from .rules import Choice, Profile, Rules
from .state import Bout, flaws, opening
from .steps import step

ENGINE: Engine[Rules, Profile, Bout] = Engine(
    rules=Rules,
    fighter=Profile,
    options=lambda rules: {"sidestep": Option(next(iter(rules.sidestep)), tuple(rules.sidestep))},
    state_keys=("clashed", "round", "lead"),
    figure_keys=("modifier", "pushed", "grip", "lifted"),
    events=EVENTS,
    endings=("force-out", "throw"),
    choice_kinds=lambda rules: (*rules.actions, *Choice),
    clock=Clock(limit=lambda bout: bout.rules.time.rounds),
    opening=opening,
    step=step,
    flaws=flaws,
    sensible=sensible,
    scene=scene.draw,
)
