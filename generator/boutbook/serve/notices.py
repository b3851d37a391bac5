"""Mistakes, stale examples and warnings, as the viewer lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..faults import BoutbookError, Cell, ContentError, Fault, Location, listed
from ..load.text import read_text
from ..verify.experiments import rough_notice
from ..verify.findings import Finding
from ..verify.report import Report

_AROUND = 2
"""How many lines are quoted on each side of a faulty one."""
_LONGEST_LINE = 400


@dataclass(frozen=True, slots=True)
class Notice:
    where: str
    message: str
    excerpt: tuple[tuple[int, str, bool], ...] = ()
    """Each line's number and text, and whether it is the one at fault."""
    details: tuple[str, ...] = ()
    diff: tuple[tuple[tuple[str, str], ...], ...] = ()
    """Lines of narration, each as the old and the new words of its stretches."""
    command: str | None = None
    """What would mend it."""

    def to_json(self) -> dict[str, object]:
        return asdict(self)

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


def of_fault(fault: Fault, folders: Sequence[Path]) -> Notice:
    """Its lines are quoted only if they are within one of the folders."""
    return Notice(str(fault.where), fault.message, _excerpt(fault.where, folders))


def of_error(error: Exception, folders: Sequence[Path]) -> list[Notice]:
    if isinstance(error, ContentError):
        return [of_fault(fault, folders) for fault in error.faults if not fault.warning]
    if isinstance(error, BoutbookError):
        return [Notice("", str(error))]
    if isinstance(error, OSError) and error.filename:
        return [Notice(str(Location.of(Path(error.filename))), str(error.strerror))]
    return [Notice("", f"Boutbook failed: {error!r}. `boutbook build --debug` shows where.")]


def stoppers(report: Report, folders: Sequence[Path]) -> Iterator[Notice]:
    """The errors, and each stale example that doesn't merely repeat them."""
    yield from (of_fault(fault, folders) for fault in report.faults if not fault.warning)
    for finding in report.stale:
        own = finding.verdict.faults
        if not own or any(fault not in report.faults for fault in own):
            yield _stale(finding, report)


def remarks(report: Report, folders: Sequence[Path]) -> Iterator[Notice]:
    """All that `verify` has to say of a game whose examples are current."""
    faults = [*report.faults, *filter(None, [report.approval])]
    if report.game and (rough := rough_notice(report.game)):
        faults.append(rough)
    yield from (of_fault(fault, folders) for fault in faults)
    for each in report.changes:
        message = f"{each.change} (not approved)"
        yield Notice(str(each.change.where), message, command=report.command)


def _stale(finding: Finding, report: Report) -> Notice:
    verdict = finding.verdict
    uses = [f"Used at {listed(finding.uses)}."] if finding.uses else []
    return Notice(
        str(verdict.where),
        f'the example "{verdict.name}" is stale: {verdict.status}',
        details=(*map(str, finding.causes), *finding.details, *map(str, verdict.faults), *uses),
        diff=tuple(tuple(line.stretches()) for line in finding.narration),
        command=report.command or report.command_to(verdict.mend, verdict.name),
    )


def _excerpt(where: Location, folders: Sequence[Path]) -> tuple[tuple[int, str, bool], ...]:
    if where.line is None or isinstance(where, Cell):
        return ()
    try:
        path = Path(where.file).resolve()
        if not (any(map(path.is_relative_to, folders)) and path.is_file()):
            return ()
        lines = read_text(path).rstrip("\n").split("\n")
    except ContentError, OSError, ValueError:
        return ()
    return tuple(
        (number, line[:_LONGEST_LINE], number == where.line)
        for number, line in enumerate(lines, 1)
        if abs(number - where.line) <= _AROUND
    )
