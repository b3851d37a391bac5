"""Declaring gameplans, and the roll that says whose is played."""

from boutbook_engine import SIDES, Table

from .events import Declared, MinuteBegun, Will
from .minute import Minute, Roll
from .modifiers import form_of
from .rules import Effect
from .state import Fight


def declare(fight: Fight, table: Table) -> Minute:
    fight.minute += 1
    if table.listening:
        within = (fight.minute - 1) % fight.rules.time.minutes + 1
        table.note(MinuteBegun(round=fight.round, minute=within))
    forms, legal = {}, {}
    for side in SIDES:
        fighter = fight.figures[side]
        forms[side] = form_of(fight, fighter)
        legal[side] = forms[side].declarations(fight.position, fighter.gas)
    picks = table.choose_in_secret({side: tuple(legal[side]) for side in SIDES}, "gameplan")
    declared = {side: legal[side][picks[side]] for side in SIDES}

    for side, (name, gameplan, hard) in declared.items():
        fighter, paid = fight.figures[side], fight.rules.hard.cost * hard
        fighter.change_gas(-paid)
        # Its bonus lives on in the fighter's form, for this minute only.
        fighter.set_up = False
        if table.listening:
            rule = "hard" if hard else "declare" if gameplan else "hang-on"
            gassed = forms[side].gassed
            table.note(
                Declared(rule=rule, side=side, gameplan=name, hard=hard, gassed=gassed, paid=paid)
            )
    return Minute(fight, table, forms, declared)


def impose_will(minute: Minute) -> Roll | None:
    """The will roll of the fighter who acts, if either does."""
    takedown = Effect.TAKEDOWN in [each.effect for each in minute.declared.values()]
    red, blue = [
        minute.roll(side, minute.forms[side].will(declared, takedown), "will")
        for side, declared in minute.declared.items()
    ]
    figures = minute.fight.figures
    lead = red.total - blue.total or figures[red.side].gas - figures[blue.side].gas
    high, low = (red, blue) if lead >= 0 else (blue, red)
    winner = high if lead else None
    if minute.table.listening:
        minute.table.note(
            Will(
                rule="tie" if high.total == low.total else "will",
                high=high.working(),
                low=low.working(),
                actor=winner.side if winner else None,
                gas=figures[high.side].gas,
                rival_gas=figures[low.side].gas,
            )
        )
    return winner
