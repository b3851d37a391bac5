"""Sturdy Shapeshifting Electric Troopers: a duel of one stat. From a design by catwargames."""

from boutbook_engine import Clock, Engine, Option

from . import scene
from .events import EVENTS
from .player import sensible
from .rounds import play_round
from .rules import Profile, Rules, Stance
from .state import Duel, flaws, opening

ENGINE: Engine[Rules, Profile, Duel] = Engine(
    rules=Rules,
    fighter=Profile,
    options=lambda rules: {"die": Option(rules.die.usual, range(rules.die.min, rules.die.max + 1))},
    state_keys=("round",),
    figure_keys=("stamina",),
    events=EVENTS,
    endings=("exhaustion",),
    choice_kinds=lambda rules: tuple(Stance),
    clock=Clock(limit=lambda duel: duel.rules.time.rounds),
    opening=opening,
    step=play_round,
    flaws=flaws,
    sensible=sensible,
    scene=scene.draw,
)
