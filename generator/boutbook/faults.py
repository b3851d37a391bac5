"""What is wrong, where, and how to mend it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Location:
    file: str
    line: int | None = None
    last_line: int | None = field(default=None, compare=False, repr=False, kw_only=True)
    """The line on which a string ends, if escapes give it more lines than it has in the file."""

    @classmethod
    def of(cls, path: Path, line: int | None = None) -> Location:
        """Name the file as briefly as the working folder allows."""
        with suppress(ValueError, FileNotFoundError):  # It may be elsewhere, or have been deleted.
            path = path.relative_to(Path.cwd())
        return cls(str(path), line)

    @classmethod
    def parse(cls, text: str) -> Location:
        file, _, line = text.rpartition(":")
        return cls(file, int(line)) if line.isdecimal() else cls(text)

    def clamp_location(self, inner: Location) -> Location:
        """Limit `inner`, counted by the newlines of the text that starts here, to `last_line`."""
        if self.last_line and inner.file == self.file and (inner.line or 0) > self.last_line:
            return Location(self.file, self.last_line)
        return inner

    @property
    def whole(self) -> str:
        """What its line is counted within."""
        return self.file

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Cell(Location):
    """A place in a table, as a spreadsheet shows it. Its line is the row."""

    sheet: str | None = None
    columns: str | None = None
    """One letter, or several: "D to G"."""
    who: str | None = None
    """The name that the row goes by."""

    @property
    def whole(self) -> str:
        return f'{self.file}, sheet "{self.sheet}"' if self.sheet else self.file

    def __str__(self) -> str:
        noun = "column" if (self.columns or "").isalpha() else "columns"
        row, columns = self.line and f"row {self.line}", self.columns and f"{noun} {self.columns}"
        place = ", ".join(part for part in (self.whole, row, columns) if part)
        return f"{place} ({self.who})" if self.who else place


@dataclass(frozen=True, slots=True)
class Fault:
    where: Location
    message: str
    warning: bool = False

    def to_json(self) -> dict[str, str]:
        return {"where": str(self.where), "message": self.message}

    def __str__(self) -> str:
        return f"{self.where}: {'warning: ' if self.warning else ''}{self.message}"


type Warn = Callable[[Fault], object]


def unheeded(warning: Fault) -> None:
    """What becomes of a warning if nobody asks for it."""


class BoutbookError(Exception):
    """Something that the user can mend. Its text says how."""


class UsageError(BoutbookError):
    """The request names something that doesn't exist, or asks for what can't go together."""


class ContentError(BoutbookError):
    """One or more faults in the user's files."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = tuple(dict.fromkeys(faults))

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Faults(list[Fault]):
    """Collects faults, so that the user hears of all of them at once."""

    def add(self, where: Location, message: str, *, warning: bool = False) -> None:
        self.append(Fault(where, message, warning))

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self if not fault.warning]

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Keep the faults of a `ContentError`, and carry on."""
        try:
            yield
        except ContentError as error:
            self.extend(error.faults)

    def tell(self, warn: Warn, *, strict: bool = False) -> None:
        """Pass on each of these warnings once; or, if `strict`, raise them."""
        if strict and self:
            raise ContentError(*self)
        for warning in dict.fromkeys(self):
            warn(warning)

    def raise_any(self) -> None:
        """Raise everything, in order of file and line, unless it is all warnings."""
        if self.errors:
            order = {name: n for n, name in enumerate(dict.fromkeys(f.where.whole for f in self))}
            raise ContentError(
                *sorted(self, key=lambda f: (order[f.where.whole], f.where.line or 0))
            )


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant."""
    by_folded = {str(each).casefold(): str(each) for each in known}
    close = get_close_matches(name[:200].casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[close[0]] if close else None


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest one, or else what there is."""
    names = [str(each) for each in known]
    if meant := nearest(name, names):
        return f': did you mean "{meant}"?'
    return f": use {listed(names, 'or')}" if 0 < len(names) <= 16 else ""


def shortened(text: str, room: int = 60) -> str:
    """Somebody's text on one line, short enough to quote."""
    text = " ".join(text[: room * 10].split())
    return text if len(text) <= room else f"{text[: room - 1]}…"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
