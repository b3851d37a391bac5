"""What a rikishi may choose."""

from collections.abc import Sequence

from boutbook_engine import remembered

from .rules import Choice, Effect, Rules
from .state import Bout, Rikishi

_ESCAPE = (Choice.ESCAPE,)


def legal_choices(bout: Bout, rikishi: Rikishi, rival: Rikishi) -> Sequence[str]:
    if rikishi.lifted:
        return _ESCAPE
    if rival.lifted:
        return _carries(bout.rules)
    if rikishi.grip:
        return holds(bout.rules)
    return _with_no_grip(bout.rules, rival.pushed)


@remembered
def shoves(rules: Rules) -> Sequence[str]:
    return _actions(rules, Effect.SHOVE)


@remembered
def holds(rules: Rules) -> Sequence[str]:
    return _actions(rules, Effect.CARRY, Effect.THROW)


@remembered
def _carries(rules: Rules) -> Sequence[str]:
    return _actions(rules, Effect.CARRY)


@remembered
def _with_no_grip(rules: Rules, invited: bool) -> Sequence[str]:
    return (*shoves(rules), Choice.GRAB, *([Choice.SIDESTEP] * invited))


def _actions(rules: Rules, *effects: Effect) -> Sequence[str]:
    return tuple(name for name, action in rules.actions.items() if action.effect in effects)
