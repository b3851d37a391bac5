"""A report in plain lines, for a terminal or a failed test."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from ..faults import Fault, Faults, listed
from ..render.templating.numerals import counted
from .coverage import Coverage
from .experiments import rough_notice
from .findings import Finding
from .report import Report, Unapproved
from .values import How

INDENT = "    "
_MOST_LINES = 8
"""Of one example's narration or details. `--json` has them all."""
_MOST_CHANGES_BEFORE_ERRORS = 3
"""A few may be why there are errors. More would only bury them."""


def report_lines(report: Report) -> Iterator[str]:
    if report.coverage:
        yield from _coverage(report.id, report.coverage)
    many = len(report.changes) > _MOST_CHANGES_BEFORE_ERRORS
    put_off = many and bool(Faults(report.faults).errors)
    if not put_off:
        yield from value_lines(report)
    held_up = [each for each in report.stale if _only_repeats(each, report.faults)]
    for finding in report.stale:
        if finding not in held_up:
            yield from finding_lines(finding)
    yield from map(str, report.faults)
    if held_up:
        names = listed(finding.verdict.name for finding in held_up)
        yield from _wrapped(f"Broken by those errors: {names}.")
    if put_off:
        yield from _in_brief(report.changes)
    if report.game and (rough := rough_notice(report.game)):
        yield f"{rough.where}: {rough.message}"
    yield f"{report.id}: {_summary(report)}."
    yield from advice(report)


def value_lines(report: Report) -> Iterator[str]:
    if report.approval:
        yield str(report.approval)
    yield from _in_full(report.changes)


def finding_lines(finding: Finding) -> Iterator[str]:
    verdict = finding.verdict
    yield f"{verdict.where}: {verdict.name}: {verdict.status}"
    lines = [
        *map(str, finding.causes),
        *_shortened(finding.details),
        *_shortened([f"| {line}" for line in finding.narration]),
        *map(str, verdict.faults),
        f"Used at {listed(finding.uses)}." if finding.uses else "Not used in the book.",
    ]
    yield from (INDENT + line for line in lines)


def advice(report: Report) -> Iterator[str]:
    if report.command:
        yield f"Run: {report.command}"
    elif report.game and report.game.overrides and not report.passed:
        yield "To keep the change, make it in rules.yaml and verify again."
    elif report.game and report.needs_its_author:
        yield "No command can decide this for you: edit the lines named above, and verify again."


def _in_full(changes: Sequence[Unapproved]) -> Iterator[str]:
    for each in changes:
        yield f"{each.change.where}: {each.change}"
        yield f"{INDENT}Not approved. {_shown_by(each)}".rstrip()


def _in_brief(changes: Sequence[Unapproved]) -> Iterator[str]:
    """Values are only named. Stats are told in full, since that says how to rename one."""
    yield from _in_full([each for each in changes if each.change.stat])
    if keys := listed(each.change.key for each in changes if not each.change.stat):
        yield from _wrapped(f"Not approved, and told in full once those errors are mended: {keys}.")


def _only_repeats(finding: Finding, faults: Sequence[Fault]) -> bool:
    own = finding.verdict.faults
    return bool(own) and all(fault in faults for fault in own)


def _shown_by(unapproved: Unapproved) -> str:
    if unapproved.change.stat:
        renamed = unapproved.change.how is How.REMOVED
        return "To rename a stat, keep its key and give it a `label`." if renamed else ""
    if not unapproved.shown_by:
        return "No example shows this value, so read the text that tells of it."
    if len(unapproved.shown_by) > _MOST_LINES:
        return f"{len(unapproved.shown_by)} examples show it."
    return f"Shown by {listed(unapproved.shown_by)}."


def _wrapped(sentence: str) -> list[str]:
    """Names stay whole, so that they can be searched for."""
    return wrap(
        sentence, 100, subsequent_indent=INDENT, break_long_words=False, break_on_hyphens=False
    )


def _shortened(lines: Sequence[str]) -> Sequence[str]:
    if len(lines) <= _MOST_LINES + 1:
        return lines
    return [*lines[:_MOST_LINES], f"... and {len(lines) - _MOST_LINES} more"]


def _summary(report: Report) -> str:
    total, warnings = len(report.findings), sum(fault.warning for fault in report.faults)
    parts = [f"{total - len(report.stale)} of {total} examples are current"] if total else []
    counts = {
        "unapproved change": len(report.changes),
        "error": len(report.faults) - warnings,
        "warning": warnings,
    }
    parts += [counted(count, noun) for noun, count in counts.items() if count]
    return "; ".join(parts) or "its text and values agree, and it has no examples to replay"


def _coverage(game: str, coverage: Coverage) -> Iterator[str]:
    tables: Mapping[str, Mapping[str, list[str]]] = {
        "numbered rules": coverage.rules,
        "kinds of choice": coverage.choices,
        "rule values": coverage.values,
    }
    for title, table in tables.items():
        yield f"{game}: examples show {sum(map(bool, table.values()))} of {len(table)} {title}"
        width = max(map(len, table), default=0)
        for name, examples in table.items():
            yield f"{INDENT}{name:{width}}  {', '.join(examples) or '-'}"
        yield ""
