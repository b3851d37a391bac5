"""D6 Sided Cage: mixed martial arts, a minute at a time. From a design by weemadando."""

from boutbook_engine import Engine

from . import scene
from .events import EVENTS
from .player import sensible
from .rules import Profile, Rules
from .state import Fight, flaws, opening
from .steps import step

ENGINE: Engine[Rules, Profile, Fight] = Engine(
    rules=Rules,
    fighter=Profile,
    state_keys=("minute", "position", "dominant"),
    figure_keys=("gas", "pool", "set_up", "minutes", "rounds"),
    events=EVENTS,
    endings=("knockout", "submission", "decision"),
    choice_kinds=Rules.choice_kinds,
    counter="minute",
    opening=opening,
    step=step,
    flaws=flaws,
    sensible=sensible,
    scene=scene.draw,
)
