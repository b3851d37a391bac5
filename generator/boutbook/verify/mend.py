"""Making stale things current. Only what is stale is written, and all of it or none."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..confinement import resolve_spelling
from ..examples.approved import approved_bytes, approved_name
from ..examples.example import RULES, Example, run_as_example
from ..examples.record import checksum
from ..examples.script import Script, script_text
from ..examples.search import find_script
from ..examples.staging import set_up
from ..faults import ContentError, Fault, Faults, Location, UsageError
from ..fighters.roster import roster
from ..lab.experiments.experiment import read_experiments
from ..lab.experiments.inquiry import inquiry
from ..load.game import Game
from ..load.text import Source, encode_like_file
from ..load.versions import require_replaceable
from ..load.yaml_reader import parse_documents, read_document, read_yaml_text
from ..output import write_files
from ..progress import Progress, quietly
from .experiments import measured_in_full, sorted_out
from .quantities import list_schema_limits
from .report import unapproved_changes
from .text.references import dangling
from .values import Snapshot, approved_snapshot
from .verdict import Mend, Verdict, retired, verdicts


@dataclass(slots=True)
class Mended:
    found: list[str] = field(default_factory=list)
    """The examples that were given new scripts."""
    approved: list[str] = field(default_factory=list)
    """Those that were approved as they were."""
    rules: bool = False
    """Whether the rule values were approved."""
    measured: list[str] = field(default_factory=list)
    """The experiments that were measured in full."""


def accept(
    game: Game,
    names: Iterable[str] = (),
    *,
    measure: bool = False,
    workers: int = 1,
    progress: Progress = quietly,
) -> Mended:
    """Approve stale examples as they now play and, if none is named, the rule values.

    It refuses, and writes nothing, if one is broken or no longer shows what it is meant to.
    An experiment is measured in full if it is named or, with `measure`, if its figures are rough.
    More `workers` than one are new processes, so call this under `if __name__ == "__main__"`.
    """
    return _mend(game, list(names), None, _Measuring(measure, workers, progress))


def regenerate(
    game: Game,
    names: Iterable[str] = (),
    *,
    afresh: bool = False,
    workers: int = 1,
    progress: Progress = quietly,
) -> Mended:
    """Do as `accept` does, but first find a script for each example that needs one.

    With `afresh`, every example in question needs one, and nothing of its old one is kept.
    """
    return _mend(game, list(names), _Search(afresh, progress), _Measuring(False, workers, progress))


@dataclass(frozen=True, slots=True)
class _Search:
    afresh: bool
    progress: Progress

    def wants(self, verdict: Verdict) -> bool:
        return verdict.mend is Mend.REGENERATE or (self.afresh and verdict.example is not None)


@dataclass(frozen=True, slots=True)
class _Measuring:
    all_rough: bool
    workers: int
    progress: Progress

    def wanted(self, game: Game, named: Sequence[str]) -> list[str]:
        if not self.all_rough:
            return list(named)
        rough = (
            name
            for name in game.once(read_experiments)
            if not inquiry(game, name).has_current_digests
        )
        return list(dict.fromkeys([*named, *rough]))


def _mend(
    game: Game, names: Sequence[str], search: _Search | None, measuring: _Measuring
) -> Mended:
    if game.overrides:
        raise UsageError("examples are approved under rules.yaml itself: put the change there")
    mended, faults, files = Mended(), Faults(), dict[Path, bytes]()
    examples, experiments = sorted_out(game, names)
    judged = verdicts(game, examples) if examples else []
    wanted = [verdict for verdict in judged if search and search.wants(verdict)]
    for verdict in judged:
        if verdict.current or verdict in wanted:
            continue
        if verdict.example and verdict.mend is Mend.ACCEPT:
            files |= _approval(game, verdict.example)
            mended.approved.append(verdict.name)
        else:
            faults += _refusal(verdict)
    if not names and (any(unapproved_changes(game)) or _has_changed_limits(game)):
        with faults.caught():
            files |= _rules_approval(game)
        mended.rules = True
    faults.raise_any()

    for verdict in wanted:
        assert search
        search.progress(verdict.name, 0, 1)
        with faults.caught():
            files |= _found(game, verdict, afresh=search.afresh)
        mended.found.append(verdict.name)
        search.progress(verdict.name, 1, 1)
    faults.raise_any()

    mended.measured = measuring.wanted(game, experiments if names else ())
    measured = measured_in_full(game, mended.measured, measuring.workers, measuring.progress)
    for name, content in measured.items():
        files |= _approved_file(game, name, content)
    write_files({path: new for path, new in files.items() if not _holds(path, new)})
    return mended


def _refusal(verdict: Verdict) -> list[Fault]:
    if verdict.mend is None:
        return list(verdict.faults)
    advice = "can't be approved as it is: `boutbook examples regenerate` finds a new script"
    return [Fault(verdict.where, advice), *verdict.faults]


def _found(game: Game, verdict: Verdict, *, afresh: bool) -> dict[Path, bytes]:
    assert verdict.example
    old, approved = verdict.example.script, verdict.approved
    # The approved purposes of the dice say nothing of a script that has been edited since.
    rolls = approved.rolls if approved and approved.script == checksum(old) else ()
    entries = find_script(game, old, rolls=rolls, afresh=afresh)
    written = read_document(old.path).data
    # With a script of its own, a variant's file no longer inherits from its parent's.
    inherited = {k: v for k, v in old.document.data.items() if written.get(k) != v}
    home = resolve_spelling(game.folders.own, old.path.relative_to(game.folders.get_root(old.path)))
    if old.path != home:
        inherited |= _for_another_folder(game, old)
    try:
        text = script_text({**inherited, **entries}, original=read_yaml_text(old.path))
    except ContentError as error:
        raise ContentError(*(replace(f, where=verdict.where) for f in error.faults)) from error
    (document,) = parse_documents(Source(text, Location.of(old.path, 1)))
    example = run_as_example(game, verdict.name, Script.of(old.path, document))
    if example.faults:
        problem = "a new script was found, but it has these faults, so nothing was written"
        raise ContentError(Fault(verdict.where, problem), *example.faults)
    script = encode_like_file(text, old.path)
    return {home: script} | _approval(game, example)


def _for_another_folder(game: Game, script: Script) -> dict[str, object]:
    """The entries to change where a parent's script is copied, as its paths would lead nowhere."""
    named, cast = script.says.fighters, set_up(game, script).fighters
    by_path = {
        seat: cast[seat].as_written()
        for seat, name in named.items()
        if isinstance(name, str) and (script.path.parent / name).exists()
    }
    return {"game": None, "fighters": named | by_path}


def _approval(game: Game, example: Example) -> dict[Path, bytes]:
    assert example.record
    return _approved_file(game, example.name, approved_bytes(example.record))


def _rules_approval(game: Game) -> dict[Path, bytes]:
    roster(game)
    if gone := game.once(retired):
        # Once the approval forgets a name, nothing could tell that the text still uses it.
        Faults(dangling(game, gone)).raise_any()
    previous = None
    with suppress(ContentError):  # Approving replaces a damaged snapshot.
        previous = approved_snapshot(game)
    return _approved_file(game, RULES, approved_bytes(Snapshot.create_successor(previous, game)))


def _has_changed_limits(game: Game) -> bool:
    """Return whether a limit that the snapshot records has another value in `fighter.yaml`."""
    snapshot = approved_snapshot(game)
    return bool(snapshot and snapshot.limits and snapshot.limits != list_schema_limits(game))


def _approved_file(game: Game, name: str, content: bytes) -> dict[Path, bytes]:
    if old := game.folders.find(approved_name(name)):
        require_replaceable(old)
        content = encode_like_file(content.decode(), old)
    return {resolve_spelling(game.folders.own, approved_name(name)): content}


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
