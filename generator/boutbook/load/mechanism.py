"""What plays a game: the engine that it names, or one that is made of its procedures."""

from collections.abc import Callable
from dataclasses import dataclass

from boutbook_engine.procedures.engine import engine_of

from ..faults import ContentError, Fault
from . import rules
from .document import Document
from .engines import AnyEngine, find_engine
from .folders import Folders
from .procedures import PROCEDURES_FILE, Reading, read_program
from .trust import Untrusted


@dataclass(frozen=True, slots=True)
class Mechanism:
    engine: AnyEngine | None = None
    rules: object = None
    """In the shape that the engine takes them."""
    procedures: Reading | None = None
    refusal: Untrusted | None = None
    """Why the game's own engine was not run."""


def mechanism_of(
    folders: Folders,
    read: Callable[[str], Document],
    manifest: Document,
    values: Document,
    *,
    allow_code: bool,
) -> Mechanism:
    """`read` gives one of the game's files by name, and `values` are its rule values."""
    name, where = manifest.data.get("engine"), manifest.where("engine")
    if folders.find(PROCEDURES_FILE):
        if name:
            ways = f"by an engine or by {PROCEDURES_FILE}"
            raise ContentError(Fault(where, f"a game is played {ways}, but this has both"))
        reading = read_program(read(PROCEDURES_FILE))
        return Mechanism(engine_of(reading.program), values.data, reading)
    if not name:
        return Mechanism()
    try:
        engine = find_engine(name, where, Folders(folders.chain), allow_code=allow_code)
    except Untrusted as refusal:
        return Mechanism(refusal=refusal)
    return Mechanism(engine, rules.for_engine(values, engine.rules))


def no_engine(title: str, manifest: Document) -> ContentError:
    problem = f"{title} can't be played, because it has no {PROCEDURES_FILE} or engine"
    return ContentError(Fault(manifest.where(), problem))
