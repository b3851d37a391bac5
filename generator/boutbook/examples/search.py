"""Finding a script that shows what an example is meant to."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..faults import ContentError, Fault, listed
from ..load.game import Game
from .condition import Condition
from .explorer import LONGEST_EXAMPLE, Explorer, Ground, Progress
from .intent import Intent, Miss
from .match import Match, Step, answers_of
from .opening import Opening, valid_opening, valid_start
from .passage import bulk, cost, start_of
from .script import Script
from .staging import set_up

BUDGET = 12_000
"""How many steps a fresh search plays before it gives up."""
BUDGET_PER_OPENING = 800
"""The same, for each length of the old script's opening that is tried."""
POLISH = 800
"""How many more steps go to looking for a better passage than the first."""


def find_script(
    game: Game, script: Script, *, rolls: Sequence[Mapping[str, Any]] = (), afresh: bool = False
) -> dict[str, object]:
    """The `start`, `choices` and `dice` of a short passage that meets the script's `shows`.

    Unless `afresh`, it keeps as much of the script's opening as it can. `rolls` is the record of
    what each of the script's dice was rolled for. The search is repeatable. If it finds nothing,
    it raises the condition that never came true.
    """
    search = Search(game, script)
    return (None if afresh else search.from_opening(rolls)) or search.afresh()


class Search:
    def __init__(self, game: Game, script: Script) -> None:
        self._game, self._script = game, script
        self._intent, self._usual = Intent(game, script), set_up(game, script)
        if not self._intent.conditions:
            problem = "has no `shows`, so there is nothing to search for: say what it must show"
            raise ContentError(Fault(script.document.where(), problem))
        self._whole = script.says.whole
        self.longest = LONGEST_EXAMPLE if self._whole else 2 + 2 * len(self._intent.conditions)
        """The most steps that a passage may have."""
        self.spent = 0
        """How many steps have been played."""

    def afresh(self) -> dict[str, object]:
        ground = Ground(self._usual.position, self.longest, self._whole, self._whole)
        explorer = Explorer(self._game, self._intent, ground)
        if steps := self._best(explorer, BUDGET):
            return self._entries(start_of(self._usual, steps[0].before), steps)
        raise ContentError(self._failure(explorer.reached))

    def from_opening(self, rolls: Sequence[Mapping[str, Any]]) -> dict[str, object] | None:
        """Keep the script's `start`, and as many of its answers as the intent allows."""
        says = self._script.says
        written = says.start or says.choices or says.dice
        start = valid_start(self._usual, self._script) if written else None
        if start is None:
            return None
        opening = valid_opening(start, self._script, rolls, self._intent)
        played = len(opening.steps) + bool(opening.answers)
        # Rolling a die again makes a clearer example than playing on until the point comes round.
        if played and not self._whole:
            entries = self._entries(says.start, self._after(start, opening, played))
            if entries["choices"] == says.choices and entries["dice"]:
                return entries
        best = self._after(start, opening, max(self.longest, played))
        return self._entries(says.start, best) if best else None

    def _after(self, start: Match, opening: Opening, longest: int) -> Sequence[Step]:
        """The passage that keeps most of the opening, within that many steps."""
        # What can follow an opening can follow any shorter one, so the longest is found by halving.
        best: Sequence[Step] = ()
        works, fails, count = -1, opening.size + 1, opening.size
        while works < count:
            ground = Ground(start.position, longest, True, self._whole, *opening.first(count))
            if steps := self._best(Explorer(self._game, self._intent, ground), BUDGET_PER_OPENING):
                best, works = steps, count
            else:
                fails = count
            count = (works + fails) // 2
        return best

    def _best(self, explorer: Explorer, budget: int) -> Sequence[Step]:
        """The passage that costs a reader least, and of those, that has the shortest `start`."""
        best: Sequence[Step] = ()
        least = (0, 0)
        while explorer.spent < budget:
            for steps in explorer.explore():
                start = len(start_of(self._usual, steps[0].before))
                if best and (bulk(steps), start) >= least:
                    continue
                price = cost(self._usual, steps, self._intent, whole=self._whole)
                if price is not None and (not best or (price, start) < least):
                    budget = budget if best else explorer.spent + POLISH
                    best, least = steps, (price, start)
        self.spent += explorer.spent
        return best

    def _entries(self, start: Mapping[str, object], steps: Sequence[Step]) -> dict[str, object]:
        return {"start": dict(start), **answers_of(steps, list(self._usual.fighters))}

    def _failure(self, reached: Sequence[Progress]) -> Fault:
        conditions, met = self._intent.conditions, max(each.met for each in reached)
        if met == len(conditions):
            problem = (
                "no match that shows all this came to an end: loosen it, or remove `whole`"
                if self._whole
                else "all this came true, but never in a passage that plays from its own `start`: "
                "ask for something with a die or a choice in it, or use `whole: true`"
            )
            return Fault(self._script.document.where("shows"), problem)

        unmet = conditions[met]
        within = "after" if self._whole else f"in a passage of {self.longest} steps, after"
        after = f' {within} "{conditions[met - 1]}"' if met else ""
        misses = [each.miss for each in reached if each.met == met and each.miss]
        return Fault(
            unmet.where,
            f'"{unmet}" never came true{after}, in {BUDGET:,} steps of play. '
            + _diagnosis(unmet, misses),
        )


def _diagnosis(unmet: Condition, misses: Sequence[Miss]) -> str:
    """Which part of a condition is to blame, and what to try."""
    misses = [miss for miss in misses if miss.came or not unmet.subject]
    if not misses:
        absent = "That choice was never offered" if unmet.choice else "That event never happened"
        return f"{absent}: try another cast or other options, or check that the rules allow it"
    parts = [f'"{part.text}"' for part, _ in unmet.parts]
    if never := [part for i, part in enumerate(parts) if not any(m.held[i] for m in misses)]:
        when = "Whenever it came" if unmet.subject else "At every step"
        return f"{when}, {listed(never)} failed: loosen that, or try another cast"
    nearest = max(misses, key=lambda miss: miss.credit)
    lacking = listed(part for part, held in zip(parts, nearest.held, strict=True) if not held)
    return f"Each part held, but never all at once. The nearest miss lacked {lacking}: loosen that"
