"""Where chance ends up when it flows through a graph that may have loops.

Nothing is ever subtracted, so rounding can't make the impossible possible, or the reverse.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from .budget import Budget


@dataclass(slots=True)
class Fork[N: Hashable]:
    onward: dict[N, float]
    length: float
    """The mean cost of going on from here."""

    def skip(self, node: N, fork: Fork[N]) -> None:
        """Lead straight to wherever that node leads."""
        share, onward = self.onward.pop(node), self.onward
        self.length += share * fork.length
        for to, chance in fork.onward.items():
            onward[to] = onward.get(to, 0.0) + share * chance


def drain[N: Hashable](
    source: Fork[N], fork_at: Callable[[N], Fork[N] | None], trap: N, budget: Budget
) -> None:
    """Make the source lead only to nodes with no fork. What never gets there goes to `trap`."""
    forks = _forks_from(source.onward, fork_at)
    leading_to: defaultdict[N, list[N]] = defaultdict(list)
    for node, fork in forks.items():
        for to in fork.onward:
            if to in forks:
                leading_to[to].append(node)
    while forks:
        node, fork = forks.popitem()
        if node in fork.onward:
            _unloop(node, fork, trap)
        earlier = [each for each in leading_to.pop(node, ()) if each in forks]
        budget.spend(sums=(1 + len(earlier)) * len(fork.onward))
        source.skip(node, fork)
        for each in earlier:
            for to in fork.onward:
                if to in forks and to not in forks[each].onward:
                    leading_to[to].append(each)
            forks[each].skip(node, fork)


def _unloop[N: Hashable](node: N, fork: Fork[N], trap: N) -> None:
    del fork.onward[node]
    if leaving := sum(fork.onward.values()):
        fork.onward = {to: chance / leaving for to, chance in fork.onward.items()}
        fork.length /= leaving
    else:
        fork.onward = {trap: 1.0}


def _forks_from[N: Hashable](
    starts: Iterable[N], fork_at: Callable[[N], Fork[N] | None]
) -> dict[N, Fork[N]]:
    """Each comes after all that it leads to, as far as loops allow."""
    met: dict[N, Fork[N] | None] = {}
    finished: dict[N, Fork[N]] = {}
    path: list[tuple[N, Fork[N]]] = []
    ahead: list[Iterator[N]] = [iter(starts)]
    while ahead:
        for node in ahead[-1]:
            if node not in met:
                fork = met[node] = fork_at(node)
                if fork:
                    path.append((node, fork))
                    ahead.append(iter(fork.onward))
                    break
        else:
            ahead.pop()
            if path:
                node, fork = path.pop()
                finished[node] = fork
    return finished
