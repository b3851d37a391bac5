"""All that `verify` finds in one game."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from ..examples.approved import approved_name
from ..examples.example import RULES
from ..faults import ContentError, Fault, Faults
from ..fighters.schema import read_schema
from ..load.command_line import command_line
from ..load.game import Game
from ..load.versions import NewerFormat
from ..progress import Progress, quietly
from .content import source_faults
from .coverage import Coverage
from .experiments import Review, experiment_names, reviews
from .findings import Finding, explain, is_shown
from .values import Change, approved_snapshot, changes_since
from .verdict import Mend, Verdict, verdicts


@dataclass(frozen=True, slots=True)
class Unapproved:
    change: Change
    shown_by: Sequence[str]

    @classmethod
    def of(cls, game: Game, change: Change, judged: Sequence[Verdict]) -> Unapproved:
        return cls(change, [verdict.name for verdict in judged if is_shown(game, verdict, change)])


@dataclass(frozen=True, slots=True)
class Report:
    id: str
    faults: Sequence[Fault]
    """Errors and warnings that no command can mend."""
    game: Game | None = None
    """None if it is too faulty to be played."""
    approval: Fault | None = None
    """Why it isn't known which rule values were approved."""
    changes: Sequence[Unapproved] = ()
    findings: Sequence[Finding] = ()
    experiments: Sequence[Review] = ()
    """Their errors are among the faults."""
    coverage: Coverage | None = None

    @property
    def stale(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.verdict.current]

    @property
    def passed(self) -> bool:
        return not (self.needs_its_author or self.stale or self.changes or self.approval)

    @property
    def needs_its_author(self) -> bool:
        """Whether something must be decided, and mended by hand."""
        return bool(Faults(self.faults).errors) or any(not f.verdict.mend for f in self.stale)

    @property
    def command(self) -> str | None:
        """The one command that would make it pass, if there is one."""
        if self.passed or self.needs_its_author:
            return None
        searches = any(finding.verdict.mend is Mend.REGENERATE for finding in self.stale)
        return self.command_to(Mend.REGENERATE if searches else Mend.ACCEPT)

    def command_to(self, mend: Mend | None, *names: str) -> str | None:
        game = self.game
        if mend is None or game is None or game.overrides:
            return None
        return command_line(f"examples {mend}", game, *names)

    def to_json(self) -> dict[str, object]:
        faults = [*self.faults, *filter(None, [self.approval])]
        found: dict[str, object] = {
            "game": self.id,
            "passed": self.passed,
            "command": self.command,
            "errors": [fault.to_json() for fault in faults if not fault.warning],
            "warnings": [fault.to_json() for fault in faults if fault.warning],
            "changes": [c.change.to_json() | {"examples": c.shown_by} for c in self.changes],
            "examples": [self._example(finding) for finding in self.findings],
            "experiments": [review.to_json() for review in self.experiments],
        }
        return found | ({"coverage": asdict(self.coverage)} if self.coverage else {})

    def _example(self, finding: Finding) -> dict[str, object]:
        verdict = finding.verdict
        return {
            "name": verdict.name,
            "where": str(verdict.where),
            "status": verdict.status.value,
            "used_at": [str(where) for where in finding.uses],
            "changes": [change.to_json() for change in finding.causes],
            "narration": [line.to_json() for line in finding.narration],
            "details": finding.details,
            "errors": [fault.to_json() for fault in verdict.faults],
            "command": self.command_to(verdict.mend, verdict.name),
        }


def verify_game(game: Game, *, progress: Progress = quietly) -> Report:
    """Check a game's examples, rule values and text against each other. It writes nothing."""
    try:
        game.once(read_schema)
        changes, approval = unapproved_changes(game)
    except ContentError as error:
        return Report(game.id, error.faults)
    judged = verdicts(game)
    return Report(
        game.id,
        source_faults(game, progress),
        game,
        approval,
        [Unapproved.of(game, change, judged) for change in changes],
        [explain(game, verdict, changes) for verdict in judged],
        reviews(game, experiment_names(game)),
    )


def unapproved_changes(game: Game) -> tuple[list[Change], Fault | None]:
    """The changes since the rule values were approved, or why there is no telling."""
    try:
        snapshot = approved_snapshot(game)
    except NewerFormat:
        raise
    except ContentError as error:
        return [], error.faults[0]
    if snapshot:
        return changes_since(snapshot, game), None
    problem = f"its values have never been approved, so there is no {approved_name(RULES)}"
    return [], Fault(game.rules_document.where(), problem) if game.rules else None
