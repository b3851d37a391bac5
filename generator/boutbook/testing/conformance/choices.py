"""The choices that a step offers are just those that it can play."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boutbook_engine import kind_of
from boutbook_engine.tables import BadChoice, Pick, Roll, ScriptError, ScriptTable

from ...examples.match import Step, answers_of
from ...examples.players import kinds_of_choice, seat_players
from ...faults import listed
from ...load.game import Game
from .sample import Sample
from .umpire import Foul, Umpire, told


class _Branch(Umpire):
    """Plays a step again up to one of its choices, makes that as told, and goes on at random."""

    def __init__(self, game: Game, step: Step, index: int, choice: str) -> None:
        state = step.before.copy()
        super().__init__(state, seat_players(game, ["random"]), seed=0, listening=True)
        self._pending, self._choice = list(step.answers[:index]), choice
        self.offered: list[str] = []
        game.engine.advance(state, self)
        answers = [*step.answers[:index], *self.answers]
        self.step = Step(step.before, state, self.events, answers)

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        if not self._pending:
            return super().roll(seat, faces, purpose)
        if isinstance(answer := self._pending.pop(0), Roll):
            return answer.value
        raise Foul("a step asked for other things when it was played again")

    def choose(self, seat: str, choices: Sequence[str], purpose: str) -> str:
        if self._pending:
            if isinstance(answer := self._pending.pop(0), Pick):
                return answer.choice
            raise Foul("a step asked for other things when it was played again")
        if self.offered:
            return super().choose(seat, choices, purpose)
        self.offered = list(choices)
        self.answers.append(Pick(seat, self._choice))
        return self._choice


def are_declared(sample: Sample) -> Iterator[str]:
    declared = kinds_of_choice(sample.game)
    made = {kind_of(pick.choice) for _, _, pick in sample.decisions}
    for kind in sorted(made.difference(declared)):
        yield (
            f'A step offers "{kind}", which is not among the engine\'s `choice_kinds`: add it '
            "there, so that `verify` can ask for its rule text."
        )


def offered_are_accepted(sample: Sample) -> Iterator[str]:
    game = sample.game
    for step, index, made in sample.decisions:
        offered = _Branch(game, step, index, made.choice).offered
        if twice := [choice for choice, count in Counter(offered).items() if count > 1]:
            yield f'A step offers "{twice[0]}" more than once: list each choice once.'
            yield from told(game, step)
            return
        for choice in offered:
            branch = _Branch(game, step, index, choice).step
            if flaws := list(game.engine.flaws(branch.after)):
                yield f'"{choice}" is offered, but leaves a state that `flaws` refuses:'
                yield f"{listed(flaws)}. Offer it only where it is legal, or mend what it does."
                yield from told(game, branch)
                return


def others_are_refused(sample: Sample) -> Iterator[str]:
    game, known = sample.game, {made.choice for _, _, made in sample.decisions}
    for step, index, (seat, made) in sample.decisions:
        offered = _Branch(game, step, index, made).offered
        earlier = sum(isinstance(a, Pick) and a.seat == seat for a in step.answers[:index])
        for choice in sorted(known.difference(offered) | {"", f"{made} twice"}):
            script = answers_of([step], list(step.before.figures))
            script["choices"][seat][earlier] = choice
            try:
                game.engine.advance(step.before.copy(), ScriptTable(**script))
            except ScriptError as error:
                if isinstance(error, BadChoice) and (error.seat, error.given) == (seat, choice):
                    continue
            yield (
                f'A script had {seat} choose "{choice}", which was not offered, and was not '
                "stopped there: a step must not catch what the table raises."
            )
            yield from told(game, step)
            return
