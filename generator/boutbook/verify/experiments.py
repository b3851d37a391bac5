"""Whether each experiment's stored figures are today's, and whether they bear out the text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import StrEnum

from ..examples.example import example_files
from ..faults import ContentError, Fault, Faults, Location, UsageError, listed, suggest
from ..file_names import as_written
from ..lab.bench import open_bench
from ..lab.experiments.counts import measure
from ..lab.experiments.experiment import EXPERIMENTS_FILE, read_experiments
from ..lab.experiments.figures import Figures, Varied
from ..lab.experiments.inquiry import inquiry
from ..lab.experiments.stored import FOLDER
from ..load.command_line import command_line
from ..load.game import Game
from ..progress import Progress, quietly


class Footing(StrEnum):
    CURRENT = "current"
    ROUGH = "rough"
    CONTRADICTED = "story changed"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Review:
    name: str
    where: Location
    status: Footing
    faults: Sequence[Fault] = ()
    figures: Figures | Varied | None = None
    """None if it is broken, or if nothing called for a sample."""

    def to_json(self) -> dict[str, object]:
        found = {"name": self.name, "where": str(self.where), "status": self.status.value}
        return found | {"figures": self.figures and asdict(self.figures, dict_factory=_but_rules)}


def experiment_names(game: Game) -> list[str]:
    """None, if their file can't be read: `experiment_faults` says why."""
    with suppress(ContentError):
        return list(game.once(read_experiments))
    return []


def sorted_out(game: Game, names: Sequence[str]) -> tuple[list[str], list[str]]:
    """The examples and the experiments among these names. With no names, all of each."""
    examples, names = game.once(example_files), list(map(as_written, names))
    if set(names) <= examples.keys():
        experiments = experiment_names(game)
    else:
        experiments = list(game.once(read_experiments))
    known = [*examples, *experiments]
    for name in names:
        if name not in known:
            raise UsageError(f'{game.title} has no example "{name}"{suggest(name, known)}')
    wanted = dict.fromkeys(names or known)
    return [n for n in wanted if n in examples], [n for n in wanted if n in experiments]


def reviews(game: Game, names: Iterable[str], progress: Progress = quietly) -> list[Review]:
    return [_review(game, name, progress) for name in names]


def experiment_faults(game: Game, progress: Progress = quietly) -> Faults:
    faults = Faults()
    with faults.caught():
        known = game.once(read_experiments)
        faults += (fault for each in reviews(game, known, progress) for fault in each.faults)
        for path in game.folders.glob(f"approved/{FOLDER}/*.json").values():
            if path.is_relative_to(game.folders.own / "approved") and path.stem not in known:
                problem = f'{EXPERIMENTS_FILE} has no "{path.stem}": delete this file, or rename it'
                faults.add(Location.of(path), problem, warning=True)
    return faults


def unmeasured(game: Game) -> Iterator[str]:
    """The experiments with no current figures in `approved/`. It takes no sample."""
    for name in experiment_names(game):
        with suppress(ContentError):
            if not inquiry(game, name).stored:
                yield name


def rough_notice(game: Game) -> Fault | None:
    """It is never an error, since a book says how many matches its figures come from."""
    if not (names := list(unmeasured(game))):
        return None
    problem = f"the figures of {listed(names)} are rough, from a small sample"
    if not game.overrides:
        problem += f". To measure them in full: {command_line('examples accept', game)} --measure"
    return Fault(game.once(read_experiments)[names[0]].document.where(), problem, warning=True)


def measured_in_full(
    game: Game, names: Sequence[str], workers: int, progress: Progress
) -> dict[str, bytes]:
    """What to store for each, by its name within `approved/`. It raises any contradiction."""
    files, faults = {}, Faults()
    inquiries = [inquiry(game, name) for name in names]
    with open_bench(workers, progress) as bench:
        for each in inquiries:
            measurement = measure(each.experiment, each.rows, each.experiment.says.matches, bench)
            faults += each.contradictions(measurement.counts)
            files[f"{FOLDER}/{each.experiment.name}"] = each.serialize_measurement(measurement)
    faults.raise_any()
    return files


def _review(game: Game, name: str, progress: Progress) -> Review:
    where = game.once(read_experiments)[name].document.where()
    try:
        asked = inquiry(game, name)
        if not (asked.stored or asked.experiment.shows):
            return Review(name, where, Footing.ROUGH)
        faults = asked.contradictions(counts := asked.counts(progress))
    except ContentError as error:
        return Review(name, where, Footing.BROKEN, error.faults)
    sound = Footing.CURRENT if asked.stored else Footing.ROUGH
    status = Footing.CONTRADICTED if faults else sound
    return Review(name, where, status, faults, asked.figures(counts))


def _but_rules(pairs: list[tuple[str, object]]) -> dict[str, object]:
    return {key: value for key, value in pairs if key != "rules" and key[0] != "_"}
