"""The two tests that can stop a fight. The defender wins a tie in both."""

from boutbook_engine import Side

from .events import KnockedDown, KnockoutTest, SubmissionTest
from .minute import Minute
from .rules import Position


def knockout_test(minute: Minute, side: Side, *, by_counter: bool) -> None:
    fight, table = minute.fight, minute.table
    attack = minute.roll(side, minute.forms[side].knockout_attack(), "knockout")
    defence = minute.roll(side.other, minute.forms[side.other].knockout_defence(), "chin")
    finished = attack.total > defence.total
    if table.listening:
        table.note(
            KnockoutTest(
                side=side, attack=attack.working(), defence=defence.working(), finished=finished
            )
        )
    if finished:
        fight.finish(table, side, "knockout")
        return
    fight.go_to(Position.GROUND, side)
    if table.listening:
        table.note(KnockedDown(side=side.other, by_counter=by_counter))


def submission_test(minute: Minute, side: Side) -> None:
    attack = minute.roll(side, minute.forms[side].submission_attack(), "submission")
    defence = minute.roll(side.other, minute.forms[side.other].submission_defence(), "escape")
    finished = attack.total > defence.total
    if minute.table.listening:
        minute.table.note(
            SubmissionTest(
                side=side, attack=attack.working(), defence=defence.working(), finished=finished
            )
        )
    if finished:
        minute.fight.finish(minute.table, side, "submission")
