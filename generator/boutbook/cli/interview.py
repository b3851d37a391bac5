"""Asking for a fighter, field by field."""

from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill

import click

from ..faults import BoutbookError, ContentError, Location
from ..fighters.fighter import Fighter
from ..fighters.making import Chance
from ..fighters.making.form import Answers, Form
from ..fighters.making.outlook import Outlook
from ..fighters.making.question import Question
from ..fighters.making.wording import how_many, points, shown
from ..fighters.portrait import find_portrait
from ..fighters.schema import Kind
from .summary import show
from .terminal import ask, say

_BACK, _THIS_BY_CHANCE, _REST_BY_CHANCE = "<", "?", "??"


class Interview:
    def __init__(self, form: Form, chance: Chance, seed: int, folder: Path) -> None:
        self._form, self._chance, self._seed, self._folder = form, chance, seed, folder
        self._outlook = Outlook(form)
        self._took_a_chance = False

    def run(self, given: Answers) -> Fighter:
        """Ask for whatever wasn't given, until the player keeps what that makes."""
        self._check_portrait(given)
        say(f"A new {self._form.schema.record.label} for {self._form.game.title}", bold=True)
        say(
            f"Type {_BACK} to go back, {_THIS_BY_CHANCE} to leave one answer to chance, "
            f"or {_REST_BY_CHANCE} to leave the rest. Enter takes what is in [brackets].\n",
            dim=True,
        )
        history = [given]
        while True:
            answers, question = self._next_question(history[-1])
            if question is None and (fighter := self._kept(answers)):
                return fighter
            if question and (step := self._put(question, answers)):
                history.append(answers | step)
            elif len(history) > 1:
                history.pop()
            elif question:
                say("  This is the first question. Ctrl-C stops.", fg="yellow")
            else:
                raise click.Abort

    def _next_question(self, answers: Answers) -> tuple[Answers, Question | None]:
        """Fill in each slot that has only one value left, up to one that has more."""
        answers = dict(answers)
        for slot in self._form.undecided(answers):
            question = Question(self._outlook, slot, answers)
            if question.allowed is None or len(question.allowed) != 1:
                return answers, question
            (value,) = question.allowed
            spent = (
                "all that the points allow" if self._form.budgets_of(slot) else "the only choice"
            )
            why = "; ".join(question.ruled_out) or spent
            say(f"{slot.label}: {shown(self._form, slot.field, value)} ({why})", dim=True)
            answers[slot] = value
        return answers, None

    def _put(self, question: Question, answers: Answers) -> Answers | None:
        """What the reply decides, or None to go back."""
        slot = question.slot
        self._show_menu(question)
        while (reply := ask(self._prompt(question, answers))) != _BACK:
            try:
                self._took_a_chance |= reply in (_THIS_BY_CHANCE, _REST_BY_CHANCE)
                if reply == _REST_BY_CHANCE:
                    return self._chance.complete(answers)
                if reply == _THIS_BY_CHANCE:
                    value = self._chance.decide(slot, answers)
                    say(f"  {shown(self._form, slot.field, value)}", fg="green")
                else:
                    value = question.read(reply)
                self._check_portrait({slot: value})
            except ContentError as error:
                say("\n".join(f"  {fault.message}" for fault in error.faults), fg="yellow")
            except BoutbookError as refusal:
                say(f"  {refusal}", fg="yellow")
            else:
                return {slot: value}
        return None

    def _show_menu(self, question: Question) -> None:
        # No-break spaces keep each entry on one line.
        entries = [
            (choice if number == choice else f"{number}) {self._form.label(choice)}").replace(
                " ", "\xa0"
            )
            for number, choice in question.numbered.items()
            if question.allowed is None or choice in question.allowed
        ]
        if entries:
            menu = fill(
                "   ".join(entries), get_terminal_size().columns - 3, break_on_hyphens=False
            )
            say(
                "\n".join(f"  {line}" for line in menu.replace("\xa0", " ").splitlines()), fg="cyan"
            )

    def _prompt(self, question: Question, answers: Answers) -> str:
        slot, field = question.slot, question.slot.field
        notes = []
        if field.kind is Kind.LIST:
            notes.append(
                f"{'pick' if field.choices else 'list'} {how_many(field)}, with commas between"
            )
        elif slot.key == "portrait":
            notes.append("a picture's file")
        elif field.kind not in (Kind.TEXT, Kind.CHOICE):
            notes.append(question.takes)
        for budget in self._form.budgets_of(slot):
            notes.append(f"{points(budget.left(answers))} left for {budget.label}")
        prompt = click.style(slot.label, bold=True) + f" ({'; '.join(notes)})" * bool(notes)
        if question.takes_blank:
            blank = False if field.kind is Kind.RECORD else question.read("")
            prompt += f" [{shown(self._form, field, blank)}]"
        return f"{prompt}: "

    def _check_portrait(self, answers: Answers) -> None:
        if name := answers.get(self._form.at["portrait",]):
            find_portrait(name, self._folder, Location("--with"))

    def _kept(self, answers: Answers) -> Fighter | None:
        """The finished fighter, unless the player would go back."""
        say()
        try:
            fighter = self._form.fighter(answers, self._folder)
        except ContentError as error:
            say(str(error), fg="yellow")
            ask("Press Enter to go back: ")
            return None
        show(self._form, [fighter])
        while True:
            reply = ask(f"\nKeep {fighter.name}? (yes, or {_BACK} to go back) [yes]: ").lower()
            if reply in (_BACK, "n", "no"):
                return None
            if reply in ("", "y", "yes"):
                if self._took_a_chance:
                    say(f"Left to chance with --seed {self._seed}.", dim=True)
                return fighter
