"""Which of a playtest's figures a designer should hear of.

A hundred figures hold a few flukes. So a finding must be large enough to matter at the table,
even at the kinder end of an interval that is widened for all the questions asked.
"""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from boutbook_engine import DRAW

from ..examples.players import ALWAYS, NEVER, SENSIBLE
from ..lab.evidence import Estimate
from .choices import AS_GOOD, USUALLY_OFFERED
from .report import NEXT_TO_NOTHING, Choice, Concern, Finding, Playtest, Stat

type Prover = Callable[[str], Sequence[str]]
"""The entrants who provably can't lose if they always take this kind of choice."""

_QUESTIONS = 50

_SIDE_EDGE = 0.02
_ENTRANT_EDGE = 0.08
_DOMINANT_EDGE = 0.1
_BUILD_EDGE = 0.1
_MANY_DRAWS = 0.15
_TIMES_THE_OTHERS = 2
_HARDLY_EVER = 0.01
_BETTER_WITHOUT = 0.05


def findings(test: Playtest, prover: Prover) -> list[Finding]:
    one_notes = [finding for each in test.choices for finding in _of_strategy(test, each, prover)]
    found = [
        *one_notes,
        *_of_match_ups(test),
        *_of_stats(test.stats),
        *_of_builds(test),
        # Beside a choice that is always right, all the others are poor.
        *(() if one_notes else _of_poor_choices(test.choices)),
        *_of_rules(test),
    ]
    return sorted(found, key=lambda finding: list(Concern).index(finding.concern))


def _least(estimate: Estimate) -> float:
    return estimate.among(_QUESTIONS).low


def _most(estimate: Estimate) -> float:
    return estimate.among(_QUESTIONS).high


def _of_strategy(test: Playtest, choice: Choice, prover: Prover) -> Iterator[Finding]:
    if not choice.challenges:
        return
    records = [choice.always, *choice.challenges.values()]
    others_lose = any(each.record.lost for each in test.match_ups.entrants)
    if others_lose and not any(record.lost for record in records):
        evidence = Estimate.of_count(0, sum(record.matches for record in records))
        yield Finding(Concern.NEVER_LOSES, [choice.kind], evidence, {"proved": prover(choice.kind)})
    elif _dominates(choice, test.choices):
        details = {"against_sensible": choice.challenges[SENSIBLE].score}
        evidence = choice.challenges[NEVER + choice.kind].score
        yield Finding(Concern.DOMINANT_CHOICE, [choice.kind], evidence, details)


def _dominates(choice: Choice, every: Sequence[Choice]) -> bool:
    """Nobody beats always taking it, no other kind does as well, and shunning it loses soundly."""
    edges = {rival: record.edge for rival, record in choice.challenges.items()}
    unbeaten = all(edge.value > AS_GOOD and _most(edge) > 0 for edge in edges.values())
    habits = {ALWAYS + each.kind for each in every if each.offered >= USUALLY_OFFERED}
    alone = all(edges[rival].low > 0 for rival in habits & edges.keys())
    return unbeaten and alone and _least(edges[NEVER + choice.kind]) > _DOMINANT_EDGE


def _of_match_ups(test: Playtest) -> Iterator[Finding]:
    found = test.match_ups
    for side, edge in found.edges.items():
        if _least(edge) > _SIDE_EDGE:
            yield Finding(Concern.SIDE_EDGE, [side], edge.less(-1 / len(found.edges)))
    if _least(found.wins[DRAW]) > _MANY_DRAWS:
        yield Finding(Concern.MANY_DRAWS, list(found.draws)[:1], found.wins[DRAW])
    for each in found.entrants:
        if _least(each.record.edge) > _ENTRANT_EDGE:
            yield Finding(Concern.STRONG_ENTRANT, [each.name], each.record.score)
        elif _most(each.record.edge) < -_ENTRANT_EDGE:
            yield Finding(Concern.WEAK_ENTRANT, [each.name], each.record.score)


def _of_stats(stats: Sequence[Stat]) -> Iterator[Finding]:
    useless = []
    for stat in stats:
        others = [each.worth.value for each in stats if each.pool == stat.pool and each is not stat]
        if _most(stat.worth) < -NEXT_TO_NOTHING:
            yield Finding(Concern.HARMFUL_STAT, [stat.key], stat.worth)
        elif stat.buys_nothing:
            useless.append(stat)
        elif stat.pool and others:
            usual = fmean(others)
            if _least(stat.worth) > _TIMES_THE_OTHERS * max(usual, NEXT_TO_NOTHING):
                details = {"pool": stat.pool, "others": usual}
                yield Finding(Concern.STRONG_STAT, [stat.key], stat.worth, details)
    if useless:
        best = max((stat.worth for stat in useless), key=lambda worth: worth.high)
        used = [stat.key for stat in useless if stat.at_random and stat.at_random.low > 0]
        facts = {"changed": max(stat.changed for stat in useless), "used_at_random": used}
        yield Finding(Concern.USELESS_STAT, [stat.key for stat in useless], best, facts)


def _of_builds(test: Playtest) -> Iterator[Finding]:
    entrant = test.match_ups.entrants[0]
    for build in test.builds.best[:1] if test.builds.budgeted else ():
        if _least(build.record.edge) > max(_BUILD_EDGE, entrant.record.edge.value):
            details = {"best_entrant": entrant.name, "entrant_score": entrant.record.score}
            subject = str(build.fighter["name"])
            yield Finding(Concern.STRONG_BUILD, [subject], build.record.score, details)


def _of_poor_choices(choices: Sequence[Choice]) -> Iterator[Finding]:
    """They do harm when taken, and players either know it or would do better if they did."""
    poor = {
        each.kind: (each.worth, each.taken)
        for each in choices
        if each.worth and _most(each.worth) < 0
        if each.taken < _HARDLY_EVER or _least(each.never.edge) > _BETTER_WITHOUT
    }
    if poor:
        best = max((worth for worth, _ in poor.values()), key=lambda worth: worth.value)
        taken = {"taken": max(taken for _, taken in poor.values())}
        yield Finding(Concern.POOR_CHOICE, list(poor), best, taken)


def _of_rules(test: Playtest) -> Iterator[Finding]:
    rules = test.rules
    if unseen := [rule.id for rule in rules.played if not rule.sensible + rule.random]:
        evidence = Estimate.of_count(0, rules.sensible + rules.random)
        yield Finding(Concern.UNSEEN_RULE, unseen, evidence)
