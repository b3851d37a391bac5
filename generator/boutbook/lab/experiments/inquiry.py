"""Where an experiment's figures come from today, and whether they bear out the text.

Stored counts that are out of date hold nobody up: a small sample stands in for them. It grows
only if it contradicts the text, since in so few matches that may be luck.
"""

import json
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import fields
from functools import cached_property, partial
from pathlib import Path

from ...cache import Shelf, digest
from ...examples.approved import approved_bytes, approved_name
from ...examples.expression import unknown_names
from ...faults import ContentError, Fault, Faults, shortened
from ...load.engines import get_engine_inputs
from ...load.folders import BUILT_IN
from ...load.game import Game
from ...load.sandbox import evaluate
from ...lookups import run_in_new_context
from ...progress import Progress, quietly
from ..bench import Bench, open_bench
from .code_digests import (
    are_data_files_unchanged,
    digest_data_files,
    digest_engine,
    digest_simulator,
)
from .counts import Counts, Measurement, measure
from .experiment import Experiment, experiment_called, read_experiments
from .figures import Figures, Varied, as_written, figures_of
from .rows import rows_of
from .stored import FOLDER, StoredCounts, causes_of, compute_fingerprint, read_stored_counts

_ROUGH_MATCHES = 600
"""Shared among all the rows of a game."""
_FEWEST_IN_A_ROW = 24
_GROWTH = 4
_MOST_REMEMBERED = 200
_REPLAY_CACHE = "replayed-experiments"

_samples: dict[Hashable, list[Counts]] = {}
"""By their causes, engine and size. `serve` loads the game afresh at every save."""


class Inquiry:
    """Get one from `inquiry`."""

    def __init__(self, game: Game, experiment: Experiment) -> None:
        self.game, self.experiment = game, experiment
        self.rows = rows_of(game, experiment)
        self._rough: list[Counts] | None = None

    @cached_property
    def causes(self) -> str:
        return causes_of(self.rows)

    @cached_property
    def stored(self) -> list[Counts] | None:
        """The counts in `approved/`, if they are current."""
        if (stored := self._stored_file) is None:
            return None
        if self.has_current_digests:
            return stored.rows
        return stored.rows if self._is_replayable(stored) and self._is_reproduced(stored) else None

    @cached_property
    def has_current_digests(self) -> bool:
        """Whether the stored counts were measured with the present code and data files."""
        stored = self._stored_file
        return (
            stored is not None
            and (stored.engine, stored.simulator) == self._code_digests
            and are_data_files_unchanged(self.game, stored.data_files)
        )

    def serialize_measurement(self, measurement: Measurement) -> bytes:
        """Get the content of the file in `approved/` for a full `measurement`."""
        if self.game.runs_its_own_code and self.game.afresh().engine is not self.game.engine:
            problem = (
                f'cannot store the figures of "{self.experiment.name}": a file of the engine '
                "changed after the game was loaded. Measure them again"
            )
            raise ContentError(Fault(self.experiment.document.where(), problem))
        engine_digest, simulator_digest = self._code_digests
        stored = StoredCounts(
            fingerprint=compute_fingerprint(self.causes, measurement.counts),
            engine=engine_digest,
            simulator=simulator_digest,
            data_files=digest_data_files(self.game, measurement.data_files),
            rows=measurement.counts,
        )
        return approved_bytes(stored)

    @cached_property
    def _stored_file(self) -> StoredCounts | None:
        return read_stored_counts(self.game, self.experiment.name, self.causes)

    @cached_property
    def _code_digests(self) -> tuple[str, str]:
        return digest_engine(self.rows), digest_simulator(self.rows)

    def _is_replayable(self, stored: StoredCounts) -> bool:
        """Whether an upgrade of Boutbook may be all that has changed since `stored` was measured.

        A full replay is too slow to follow each edit to an engine, and the built-in games' figures
        are renewed with the code.
        """
        path = self.game.folders.find(approved_name(f"{FOLDER}/{self.experiment.name}"))
        if path is None or path.is_relative_to(BUILT_IN):
            return False
        if stored.engine is None or not self.game.runs_its_own_code:
            return True
        is_same_engine = stored.engine == self._code_digests[0]
        return is_same_engine and are_data_files_unchanged(self.game, stored.data_files)

    def _is_reproduced(self, stored: StoredCounts) -> bool:
        """Replay every match and compare the counts. The result is cached on disk."""
        disk_cache = Shelf(_REPLAY_CACHE)
        key = digest(stored.fingerprint, *self._code_digests)
        if (entry := disk_cache.get(key)) is not None:
            was_reproduced, file_digests = json.loads(entry)
            if are_data_files_unchanged(self.game, file_digests):
                return bool(was_reproduced)
        is_reproduced, paths = len(stored.rows) == len(self.rows), set[Path]()
        with open_bench() as bench:
            for row, expected in zip(self.rows, stored.rows, strict=False):
                if is_reproduced:
                    actual = measure(self.experiment, [row], self.experiment.says.matches, bench)
                    is_reproduced = actual.counts == [expected]
                    paths |= actual.data_files
        result = is_reproduced, digest_data_files(self.game, paths)
        disk_cache.put(key, json.dumps(result).encode())
        return is_reproduced

    def counts(self, progress: Progress = quietly) -> list[Counts]:
        """The stored ones, or else a sample."""
        if not (self.stored or self._rough):
            with open_bench(1, progress) as bench:
                self._rough = self._sample(bench)
        return self.stored or self._rough or []

    def figures(self, counts: Sequence[Counts]) -> Figures | Varied:
        return figures_of(self.experiment, self.rows, counts)

    def contradictions(self, counts: Sequence[Counts]) -> list[Fault]:
        """A fault for each of `shows` that doesn't hold. One that can't be worked out is raised."""
        figures, found = self.figures(counts), Faults()
        names = {each.name: getattr(figures, each.name) for each in fields(figures)}
        if isinstance(figures, Varied):
            names |= {"row": figures.row, "rules": self.game.rules}
        else:
            names |= {"by": figures.by}
        for claim in self.experiment.shows:
            Faults(Fault(claim.where, each) for each in unknown_names(claim, names)).raise_any()
            if not evaluate(claim, names):
                problem = (
                    f'"{shortened(claim.text, 100)}" does not hold, so the text that quotes '
                    f'"{self.experiment.name}" needs its author: reword that, and then this line. '
                    f"In {figures.matches:,} matches: {'; '.join(_in_brief(figures))}"
                )
                found.add(claim.where, problem)
        return found

    def _sample(self, bench: Bench) -> list[Counts]:
        rows = sum(each.says.rows for each in self.game.once(read_experiments).values())
        asked = self.experiment.says.matches
        matches = min(asked, max(_ROUGH_MATCHES // rows, _FEWEST_IN_A_ROW))
        while self.contradictions(counts := self._first(matches, bench)) and matches < asked:
            matches = min(asked, matches * _GROWTH)
        return counts

    def _first(self, matches: int, bench: Bench) -> list[Counts]:
        key = self.causes, self._code_digests, get_engine_inputs(self.game.engine), matches
        if key not in _samples:
            if len(_samples) >= _MOST_REMEMBERED:
                _samples.clear()
            _samples[key] = measure(self.experiment, self.rows, matches, bench).counts
        return _samples[key]


def inquiry(game: Game, name: str) -> Inquiry:
    made = game.once(_made)
    if name not in made:
        made[name] = Inquiry(game, experiment_called(game, name))
    return made[name]


def _made(game: Game) -> dict[str, Inquiry]:
    return {}


def quoted(game: Game, name: str) -> Figures | Varied:
    """The figures for a page. It raises if they contradict the text."""
    # In a context of its own, so that play isn't charged to the page's steps.
    return run_in_new_context(partial(_borne_out, game, name))


def _borne_out(game: Game, name: str) -> Figures | Varied:
    asked = inquiry(game, name)
    Faults(asked.contradictions(asked.counts())).raise_any()
    return asked.figures(asked.counts())


def quoted_from(game: Game, other: Game, name: str) -> Figures | Varied:
    """The same, unchecked, and with the counts of another edition if that has as many rows."""
    return run_in_new_context(partial(_borrowed, game, other, name))


def _borrowed(game: Game, other: Game, name: str) -> Figures | Varied:
    own, theirs = inquiry(game, name), other.once(read_experiments).get(name)
    alike = theirs and theirs.says.rows == len(own.rows)
    return own.figures((inquiry(other, name) if alike else own).counts())


def _in_brief(figures: Figures | Varied) -> Iterator[str]:
    for row in figures.rows if isinstance(figures, Varied) else [figures]:
        label = "" if row.value is None else f"at {as_written(row.value)}, "
        yield (
            f"{label}won {row.won.share:.1%}, drew {row.drawn.share:.1%}, "
            f"lost {row.lost.share:.1%}, length {row.length['mean']:.1f}"
        )
