"""A playtest in the game's own words, for the page and the terminal alike."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from ..examples.players import ALWAYS, NEVER, SENSIBLE
from ..fighters.roster import roster
from ..fighters.schema import noun_of
from ..file_names import legible
from ..load.command_line import command_line
from ..load.game import Game
from ..render.studio import Studio
from ..render.templating.grammar import Grammar
from ..shell import as_typed
from .report import Concern, Finding, Playtest

_CHECKS = {
    "strategies": (Concern.NEVER_LOSES, Concern.DOMINANT_CHOICE),
    "sides": (Concern.SIDE_EDGE,),
    "draws": (Concern.MANY_DRAWS,),
    "stats": (Concern.USELESS_STAT, Concern.HARMFUL_STAT, Concern.STRONG_STAT),
    "builds": (Concern.STRONG_BUILD,),
    "entrants": (Concern.STRONG_ENTRANT, Concern.WEAK_ENTRANT),
    "choices": (Concern.POOR_CHOICE,),
    "rules": (Concern.UNSEEN_RULE,),
}
_IN_WINS = (*_CHECKS["stats"], Concern.POOR_CHOICE)
"""Their evidence is an edge, and that of the others a share."""


@dataclass(frozen=True, slots=True)
class Told:
    """A finding, in plain text."""

    headline: str
    evidence: str
    figure: str
    caption: str
    """What the figure is of."""
    certainty: str
    """Its interval, and the size of its sample."""
    command: str | None
    """One that shows the same thing."""


class Teller:
    def __init__(self, game: Game, test: Playtest) -> None:
        self._game, self._test = game, test
        self._words, self._grammar = game.once(Studio).words, game.once(Grammar)
        self.noun = noun_of(game)
        self.sides = len(test.match_ups.edges) or 1

    def for_templates(self) -> dict[str, object]:
        """They are given only data and functions."""
        functions = (self.say, self.share, self.wins, self.rule, self.quoted, self.value)
        return {"noun": self.noun, "sides": self.sides} | {f.__name__: f for f in functions}

    def say(self, key: str, /, **names: object) -> str:
        """The words at this key under `playtest`."""
        shared = {"noun": self.noun, "sides": self.sides, "test": self._test}
        figures = {"share": self.share, "wins": self.wins}
        return self._words.plain(f"playtest.{key}", **shared | figures | names)

    def share(self, value: float) -> str:
        """As a percentage, which has a decimal only near nothing and near everything."""
        places = 1 if min(value, 1 - value) < 0.01 else 0
        percent = round(value * 100, places)
        if 0 < value < 1:
            percent = min(max(percent, 0.1), 99.9)
        return self._grammar.digits(f"{percent:g}%")

    def wins(self, edge: float) -> str:
        """An edge, as wins in a hundred matches."""
        amount = round(edge * 100, 1)
        return self._grammar.digits(f"{amount:+.1f}".replace("-", "−")) if amount else "0"

    def rule(self, key: str) -> str:
        """The name of a rule, or of the ending that it brings."""
        named = (each.name for each in self._test.rules.played if each.id == key != each.name)
        return next(named, None) or self._words.label(key)

    def quoted(self, names: Iterable[str]) -> list[str]:
        """A rule's name may be a whole phrase, and so needs marks around it in a sentence."""
        return [self._words.plain("book.quote", text=name) for name in names]

    def value(self, value: object) -> str:
        """Of one of a build's fields."""
        if isinstance(value, bool):
            return self.say("builds.with" if value else "builds.without")
        if isinstance(value, int | float):
            return self._grammar.number(value)
        if isinstance(value, list | tuple):
            return ", ".join(map(self.value, value)) or "–"
        return self._words.label(str(value))

    def findings(self) -> list[Told]:
        return [*map(self._told, self._test.findings)]

    def checks(self) -> dict[str, list[int]]:
        """What could be looked for in this game, with the numbers of the findings of each."""
        test = self._test
        studied = {
            "strategies": test.choices,
            "sides": test.match_ups.edges,
            "stats": test.stats,
            "builds": test.builds.budgeted and test.builds.best,
            "entrants": test.match_ups.entrants[1:],
            "choices": test.choices,
            "rules": test.rules.played,
        }
        return {
            check: [at for at, each in enumerate(test.findings, 1) if each.concern in concerns]
            for check, concerns in _CHECKS.items()
            if studied.get(check, True)
        }

    def _told(self, finding: Finding) -> Told:
        concern, evidence = finding.concern, finding.evidence
        show = self.wins if concern in _IN_WINS else self.share
        names = [self._subject(concern, key) for key in finding.subjects]
        used = [self._subject(concern, key) for key in finding.details.get("used_at_random", ())]
        facts = {
            "names": names,
            "name": self._grammar.in_words(names),
            "figure": show(evidence.value),
            "evidence": evidence,
            "details": {**finding.details, "used_at_random": used},
        }
        headline, sentences, caption = (
            self.say(f"findings.{concern}.{part}", **facts)
            for part in ("headline", "evidence", "caption")
        )
        ends = {"low": show(evidence.low), "high": show(evidence.high)}
        certainty = self.say("certainty", matches=evidence.matches, **ends)
        figure, command = show(evidence.value), self._command(finding)
        return Told(headline, sentences, figure, caption, certainty, command)

    def _subject(self, concern: Concern, key: str) -> str:
        if concern in _CHECKS["stats"]:
            return next(stat.label for stat in self._test.stats if stat.key == key)
        if concern in (Concern.MANY_DRAWS, Concern.UNSEEN_RULE):
            return self.quoted([self.rule(key)])[0]
        if concern in (*_CHECKS["builds"], *_CHECKS["entrants"]):
            return key
        return self._words.label(key)

    def _command(self, finding: Finding) -> str | None:
        """`simulate` plays the roster, one a side, so it shows nothing of any other field."""
        test, players = self._test, self._players(finding)
        entrants = {each.name for each in test.match_ups.entrants}
        if not players or test.a_side > 1 or entrants != {f.name for f in roster(self._game)}:
            return None
        flags = [] if set(players) == {SENSIBLE} else ["--players", ",".join(players)]
        for key, value in test.options.items():
            flags += ["--option", f"{key}={json.dumps(value)}"]
        return legible(f"{command_line('simulate', self._game)} {as_typed(flags)}".strip())

    def _players(self, finding: Finding) -> list[str]:
        kind, rivals = "".join(finding.subjects[:1]), self.sides - 1
        match finding.concern:
            case Concern.NEVER_LOSES | Concern.POOR_CHOICE:
                return [ALWAYS + kind, *[SENSIBLE] * rivals]
            case Concern.DOMINANT_CHOICE:
                return [ALWAYS + kind, *[NEVER + kind] * rivals]
            case concern if concern in (*_CHECKS["sides"], *_CHECKS["draws"], *_CHECKS["entrants"]):
                return [SENSIBLE]
        return []
