"""The script format, which fixes every die and choice of a match or of a part of one."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..faults import ContentError, Fault, Faults, Location
from ..load.document import Document
from ..load.validation import Format, Model, Text, validate
from ..load.versions import FORMAT, read_versioned
from .splice import spliced


class Condition(Model):
    """Something that a worked example must show: an event, a choice, or only a state."""

    event: str | None = None
    """A kind of event."""
    choice: Text | None = None
    """A choice, or its first words."""
    seat: str | None = None
    """Who makes the choice."""
    where: Text | None = None
    """An expression that must hold then. It knows `rules`, `was` and `now`."""


class ScriptFile(Model):
    format: Format = FORMAT
    """The version of Boutbook's file formats that it is written in."""
    title: Text = ""
    """Its heading."""
    game: str | None = None
    """A built-in id or a path. A script in a game's folder may leave it out."""
    set: dict[str, Any] = {}
    """Rule values to change, by dotted key."""
    options: dict[str, Any] = {}
    """Match options."""
    fighters: dict[str, Any]
    """For each seat: a ready-made fighter's name, a file, or a fighter written out."""
    shows: list[Condition] = []
    """What must happen, in this order. `examples regenerate` finds a script for it."""
    whole: bool = False
    """Whether it is a whole match."""
    start: dict[str, Any] = {}
    """State keys, laid over the opening state."""
    choices: dict[str, list[Text]] = {}
    """Each seat's choices, in the order that it is asked."""
    dice: dict[str, list[int]] = {}
    """Each seat's dice, in the order that it rolls them."""
    expect: dict[str, Any] = {}
    """State keys, and their values at the end."""
    illegal: Text | None = None
    """A last choice, which the rules must refuse."""


@dataclass(frozen=True, slots=True)
class Script:
    path: Path
    document: Document
    says: ScriptFile

    @classmethod
    def of(cls, path: Path, document: Document) -> Script:
        says = validate(ScriptFile, document)
        if says.illegal is not None and says.expect:
            problem = "a script ends at its illegal choice, so it can't also have `expect`"
            raise ContentError(Fault(document.where("expect"), problem))
        return cls(path, document, says)

    @property
    def title(self) -> str:
        return self.says.title or str(self.document.where())


def read_scripts(path: Path) -> list[Script]:
    scripts, faults = [], Faults()
    for document in read_versioned(path):
        with faults.caught():
            scripts.append(Script.of(path, document))
    faults.raise_any()
    if not scripts:
        raise ContentError(Fault(Location.of(path), "holds no script"))
    return scripts


def script_text(entries: Mapping[str, object], *, original: str = "") -> str:
    """A script as YAML. Given an original, it changes only these entries; empty ones go."""
    changes = {key: value or None for key, value in entries.items()}
    return spliced(original, changes, order=list(ScriptFile.model_fields))
