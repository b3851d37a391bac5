"""The strongest legal fighters that a search can find: it breeds from those that win most."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from operator import itemgetter
from string import ascii_uppercase

from boutbook_engine import Stream

from ..faults import BoutbookError
from ..fighters.fighter import Fighter
from ..fighters.making.chance import Chance
from ..fighters.making.form import Answers, Form, Slot
from ..fighters.schema import Kind
from .ground import Corner, Ground
from .report import Build, Builds, Record, Stat

_GENERATIONS, _FOUNDERS, _BROOD, _PARENTS, _SHOWN = 6, 48, 24, 6, 3
_SHARE_OF_A_HEAT, _SHARE_OF_THE_SEMIFINAL, _SHARE_OF_THE_FINAL = 1 / 64, 1 / 8, 1 / 4
_BENEFIT_OF_THE_DOUBT = 30
"""So many even matches are added to each record, lest a lucky newcomer oust a proven one."""


@dataclass(slots=True)
class _Candidate:
    answers: Answers
    fighter: Fighter
    points: float = 0
    matches: int = 0

    @property
    def standing(self) -> float:
        return self.points / (self.matches + _BENEFIT_OF_THE_DOUBT)


def builds(ground: Ground, stats: Sequence[Stat]) -> Builds:
    form = ground.game.once(Form)
    stud = _Stud(form, stats, Stream(ground.fresh_seed(), "builds"))
    if not stud.traits:
        return Builds(0, budgeted=False, best=[])
    entrants = [form.answers_of(each) for each in ground.entrants]
    leaders: list[_Candidate] = []
    for generation in range(1, _GENERATIONS + 1):
        if leaders:
            brood = stud.raised(stud.offspring(leaders), _BROOD)
        else:
            brood = stud.raised(stud.founders(entrants), _FOUNDERS)
        what = f"builds ({generation} of {_GENERATIONS})"
        _race(ground, what, field := [*leaders, *brood], _SHARE_OF_A_HEAT)
        leaders = sorted(field, key=lambda each: -each.standing)[:_PARENTS]
    _race(ground, "the best builds", leaders, _SHARE_OF_THE_SEMIFINAL)
    best = sorted(leaders, key=lambda each: -each.standing)[:_SHOWN]
    # Whatever came first did so partly by luck, so only new matches say how good it is.
    records = _race(ground, "the best builds again", best, _SHARE_OF_THE_FINAL)
    ranked = sorted(zip(best, records, strict=True), key=lambda each: -each[1].score.value)
    shown = [
        Build(
            form.fighter(each.answers | {form.name: letter}).as_written(),
            {s.label: each.answers[s] for s in stud.traits if stud.tells(s, each.answers)},
            record,
        )
        for letter, (each, record) in zip(ascii_uppercase, ranked, strict=False)
    ]
    return Builds(stud.tried, bool(form.budgets), shown)


def _race(ground: Ground, what: str, field: Sequence[_Candidate], share: float) -> list[Record]:
    contests = [[(Corner(each.fighter), Corner(e)) for e in ground.entrants] for each in field]
    records = [showing.record for showing in ground.hold(what, contests, share)]
    for each, record in zip(field, records, strict=True):
        each.points += record.edge.value * record.matches
        each.matches += record.matches
    return records


class _Stud:
    """Thinks of builds. An idea may be partial or illegal, until it is `raised`."""

    def __init__(self, form: Form, stats: Sequence[Stat], stream: Stream) -> None:
        self._form, self._stream = form, stream
        self._chance = Chance(form.game, stream, tasteful=False)
        self._worth = {stat.key: stat.worth.value for stat in stats}
        self._harmful = {stat.key for stat in stats if stat.worth.high < 0}
        self._known: set[str] = set()
        self.traits = [
            slot
            for slot in form.slots
            if slot.field.kind is not Kind.TEXT and not slot.field.is_free_list
        ]

    @property
    def tried(self) -> int:
        return len(self._known)

    def tells(self, slot: Slot, answers: Answers) -> bool:
        return slot.field.kind is not Kind.RECORD and answers.get(slot) is not None

    def founders(self, entrants: Sequence[Answers]) -> Iterator[Answers]:
        """The entrants as they are, with points where those buy most, and as specialists."""
        yield from entrants
        yield from map(self._greedy, entrants)
        # One point in a stat may buy little, and all of them much.
        for slot in (slot for budget in self._form.budgets for slot in budget.slots):
            if holders := [each for each in entrants if each[slot] is not None]:
                yield self._greedy(max(holders, key=itemgetter(slot)), forte=slot)
        yield from [{}] * (4 * _BROOD)

    def offspring(self, parents: Sequence[_Candidate]) -> Iterator[Answers]:
        for _ in range(4 * _BROOD):
            answers = self._stream.pick(parents).answers
            for _ in range(self._stream.roll(2)):
                answers = self._varied(answers)
            yield answers

    def raised(self, ideas: Iterator[Answers], count: int) -> list[_Candidate]:
        """A brood of legal fighters that haven't been tried. Chance fills in what an idea lacks."""
        brood: list[_Candidate] = []
        while len(brood) < count and (idea := next(ideas, None)) is not None:
            given = {slot: idea[slot] for slot in self.traits if slot in idea}
            given = {slot: value for slot, value in given.items() if slot.applies(given)}
            with suppress(BoutbookError):
                answers = self._chance.complete(given | {self._form.name: "A"})
                key = repr([_in_order(answers.get(slot)) for slot in self.traits])
                if key not in self._known:
                    brood.append(_Candidate(answers, self._form.fighter(answers)))
                    self._known.add(key)
        return brood

    def _greedy(self, entrant: Answers, forte: Slot | None = None) -> Answers:
        answers = dict(entrant)
        for slot in self.traits:
            if slot.key in self._worth and not self._form.budgets_of(slot):
                bound = slot.field.min if slot.key in self._harmful else slot.field.max
                answers[slot] = answers[slot] if bound is None else bound
        for budget in self._form.budgets:
            ranked = sorted(budget.slots, key=lambda s: (s is forte, self._worth.get(s.key, 0)))
            for poorer, richer in combinations(ranked, 2):
                for _ in range(abs(budget.points)):
                    answers = _moved(answers, poorer, richer)
        return answers

    def _varied(self, answers: Answers) -> Answers:
        """Move a point within a pool, or leave something else to chance."""
        slot = self._stream.pick([each for each in self.traits if each.applies(answers)])
        for budget in self._form.budgets_of(slot):
            return _moved(answers, self._stream.pick(budget.slots), slot)
        return {other: value for other, value in answers.items() if other is not slot}


def _in_order(answer: object) -> object:
    """The order of a list doesn't make a new build."""
    return sorted(answer) if isinstance(answer, list) else answer


def _moved(answers: Answers, source: Slot, target: Slot) -> Answers:
    """With a point taken from one stat and given to another, if both have room."""
    has, gets = answers.get(source), answers.get(target)
    if source is target or has is None or gets is None:
        return answers
    fits = source.field.allows(has - 1) and target.field.allows(gets + 1)
    return answers | {source: has - 1, target: gets + 1} if fits else answers
