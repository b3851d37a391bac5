"""The conversation with the people who play a match: what they are shown, and what they type."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import click
from rich.table import Table
from rich.text import Text

from boutbook_engine import kind_of

from ..examples.match import Match
from ..examples.players import kinds_of_choice
from ..examples.sitting import Sitting, Turn
from ..faults import BoutbookError, listed, shortened
from ..render.terminal.commentary import narrate_from
from ..render.terminal.view import TextView
from .menu import Menu
from .screen import Screen
from .terminal import ask, ask_unseen, is_attended

_COMMANDS = {
    "undo": "Take back the last choice. The dice will be the same.",
    "look": "Show the position and the choices again.",
    "stats": "Show the fighters' numbers, and every state key.",
    "rule": "Quote the book on the choices, or on the one that you name after it.",
    "mark": "Have the saved script begin here.",
    "cut": "Stop, and have the saved script end with the step of the last choice.",
    "quit": "Stop. So do Ctrl-C and the end of input, and --save keeps the match so far.",
    "help": "Show this.",
}
_SHORT = {"?": "help", "u": "undo", "q": "quit"}


class _Stopped(Exception):
    """Somebody has had enough."""


class Host:
    """Commentary goes to stdout, as it does when computers play, and all else to stderr."""

    def __init__(self, sitting: Sitting, *, saving: bool) -> None:
        self._sitting, self._saving, self._game = sitting, saving, sitting.match.game
        self._commentary, self._screen = Screen(stderr=False), Screen(stderr=True)
        self._view = TextView(sitting.match, plain=self._screen.plain)
        self._told = 0
        self._drawn: object = None
        self._listed: Sequence[str] = ()

    def run(self, title: str) -> None:
        """Until the match is over or somebody stops it. A step that is under way is finished."""
        self._commentary.show(Text(title, "bold"))
        self._note("Choose by number, by name or by its first letters. For more, type help.")
        try:
            with suppress(_Stopped, click.Abort):
                self._play()
        except KeyboardInterrupt:
            self._screen.show("")
        if self._saving and self._sitting.round_off():
            self._note("A script holds whole steps, so the computer has finished this one.")
            self._tell(self._sitting.match)
        elif self._saving and self._sitting.made_in_this_step():
            self._note("The secret choice that was never shown is left out of the script.")

    def _play(self) -> None:
        sitting = self._sitting
        while True:
            self._tell(sitting.match)
            if sitting.match.position.winner is not None:
                self._draw(sitting.match)
                if not self._goes_back():
                    return
            elif turn := sitting.advance():
                self._tell(turn.match)
                self._take(turn)

    def _goes_back(self) -> bool:
        """Once the match is over, it can still be taken back, or cut short."""
        if not self._sitting.can_undo:
            self._note("The match is over, and left you no choice to make.")
            return False
        if not (self._saving or is_attended()):
            return False
        self._screen.show("")
        offer = "undo or cut" if self._saving else "undo"
        typed = self._read(f"The match is over. Press Enter to leave, or type {offer}").casefold()
        command = _SHORT.get(typed, typed.removeprefix("/"))
        if command == "cut":
            self._sitting.cut()
        return command == "undo" and self._undo()

    def _tell(self, match: Match) -> None:
        if news := narrate_from(match, self._told):
            self._commentary.show_commentary(news)
            self._told, self._listed = self._told + len(news), ()

    def _draw(self, match: Match) -> None:
        if (position := (len(match.steps), match.state)) != self._drawn:
            view, self._drawn = self._view, position
            self._screen.show_position(view.board(match.position), view.legend(match.position))

    def _take(self, turn: Turn) -> None:
        """Ask until a choice is made, or one is taken back."""
        menu = whole = Menu(list(turn.question.choices), self._view.words_for, flat=turn.hidden)
        self._draw(turn.match)
        self._list(menu)
        prompt = self._view.name(turn.question.seat).plain + ", in secret" * turn.hidden
        while True:
            typed = self._read(prompt, hidden=turn.hidden)
            command, about = self._command(typed, whole, menu)
            if command == "undo" and menu is whole:
                if self._undo():
                    return
            elif command == "undo" or not typed:
                self._list(menu := whole, again=True)
            elif command:
                self._obey(command, about, turn, menu)
            elif len(meant := menu.meant(typed) or self._by_name(typed, whole)) == 1:
                self._sitting.choose(meant[0])
                return
            elif turn.hidden:
                self._note("That isn't exactly one of the choices. Try its number.")
            elif meant:
                self._list(menu := whole.narrowed(meant), again=True)
                self._note("Which? An empty line goes back.")
            else:
                self._note(self._correction(typed, whole))

    @staticmethod
    def _by_name(typed: str, whole: Menu) -> list[str]:
        """While a group is open, a number is one of the group's."""
        return [] if typed.isdecimal() else whole.meant(typed)

    def _list(self, menu: Menu, *, again: bool = False) -> None:
        if again or menu.choices != self._listed:
            self._listed = menu.choices
            self._screen.show("", menu.listing(), indent=1)

    def _read(self, prompt: str, *, hidden: bool = False) -> str:
        typed = (ask_unseen if hidden else ask)(self._screen.writable(f"{prompt}> "))
        if not sys.stdin.isatty():
            # No terminal has echoed it, or ended the line.
            self._screen.show("" if hidden else typed)
        return typed

    def _command(self, typed: str, whole: Menu, menu: Menu) -> tuple[str | None, str]:
        """A game's own choice wins over a command of its name, unless that has a / before it."""
        word, _, about = typed.casefold().partition(" ")
        own = {
            name.casefold() for c in whole.choices for name in (kind_of(c), whole.words_for(c)[0])
        }
        if word in own or (word in _SHORT and (menu.meant(word) or whole.meant(word))):
            return None, ""
        word = _SHORT.get(word, word.removeprefix("/"))
        return word if word in _COMMANDS and (word == "rule" or not about) else None, about.strip()

    def _correction(self, typed: str, whole: Menu) -> str:
        kinds = Menu(kinds_of_choice(self._game), self._view.words_for)
        legal = set(map(kind_of, whole.choices))
        for kind in kinds.choices:
            if kind not in legal and typed.casefold() in (kind, kinds.name(kind).casefold()):
                return f"{kinds.name(kind)} isn't allowed now. To see why, type: rule {kind}"
        meant = whole.nearest(typed, _COMMANDS)
        hint = f'did you mean "{meant}"?' if meant else "an empty line lists them."
        return f'"{shortened(typed)}" isn\'t one of the choices: {hint}'

    def _undo(self) -> bool:
        if not (taken := self._sitting.undo()):
            self._note("There is no choice to take back.")
            return False
        turn, choice, _ = taken[0]
        who = listed(self._view.name(made.turn.question.seat).plain for made in taken)
        what = (
            "what was chosen in secret" if turn.hidden else " ".join(self._view.words_for(choice))
        )
        self._note(f"Taken back for {who}: {what}.")
        self._told = sum(len(step.events) for step in turn.match.steps)
        self._drawn, self._listed = None, ()
        return True

    def _obey(self, command: str, about: str, turn: Turn, menu: Menu) -> None:
        actions: dict[str, Callable[[], None]] = {
            "look": lambda: self._look(turn, menu),
            "stats": lambda: self._stats(turn.match),
            # To quote one rule would show what somebody has in mind.
            "rule": lambda: self._quote("" if turn.hidden else about, menu),
            "mark": self._mark,
            "cut": self._cut,
            "help": self._help,
        }
        if command == "quit":
            raise _Stopped
        actions[command]()

    def _look(self, turn: Turn, menu: Menu) -> None:
        self._drawn = None
        self._draw(turn.match)
        self._list(menu, again=True)

    def _stats(self, match: Match) -> None:
        for seat, fighter in match.fighters.items():
            self._screen.show(self._view.name(seat))
            self._screen.show(_pairs(fighter.as_written() | dict(fighter.derived)), indent=2)
        self._screen.show(Text("State", "bold"))
        self._screen.show(_pairs(match.state), indent=2)

    def _quote(self, about: str, menu: Menu) -> None:
        from ..verify.text.explanations import explanations

        every = Menu(kinds_of_choice(self._game), self._view.words_for)
        choices = (menu.meant(about) or self._by_name(about, every)) if about else menu.choices
        try:
            found = explanations(self._game, {*map(kind_of, choices), about})
        except BoutbookError as error:
            self._note(f"The book can't be read:\n{error}")
            return
        self._screen.show(*found, indent=2)
        if not found:
            self._note("The book has no rule for that.")

    def _mark(self) -> None:
        if self._is_saving():
            self._sitting.mark()
            self._note("The saved script will begin with this step.")

    def _cut(self) -> None:
        if self._is_saving():
            self._sitting.cut()
            raise _Stopped

    def _is_saving(self) -> bool:
        if not self._saving:
            self._note("Nothing is being saved: that takes --save FILE.")
        return self._saving

    def _help(self) -> None:
        rows = Table.grid(padding=(0, 2))
        for command, meaning in _COMMANDS.items():
            rows.add_row(Text(command, "cyan"), meaning)
        self._screen.show(
            "Type a choice's number, its name, or the start of each of its words. Or else:"
        )
        self._screen.show(rows, indent=2)
        self._screen.show("If the game has a choice of the same name, put / before the command.")

    def _note(self, text: str) -> None:
        self._screen.show(Text(text, "italic"))


def _pairs(values: object) -> str:
    if not isinstance(values, dict):
        return ", ".join(map(str, values)) if isinstance(values, tuple | list) else str(values)
    return ", ".join(
        f"{key} ({_pairs(value)})" if isinstance(value, dict) else f"{key} {_pairs(value)}"
        for key, value in values.items()
        if value is not None
    )
