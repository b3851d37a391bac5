"""Entries of YAML files whose pictures and colours are templates, or that stand for many things."""

from collections.abc import Iterator
from typing import Any

from ...faults import ContentError, Fault
from ...load.document import Document
from ...load.sandbox import evaluate, fill, located
from ...load.validation import Model, Text
from ..assets import picture_url
from ..colours import paint
from .environment import Environment

MAX_REPEATS = 2_000
MAX_COPIES = 100


class Repeated(Model):
    each: str | None = None
    """An expression. The entry is made once for everything in it, which it knows as `item`."""
    copies: Text = "1"
    """How many of each to print, from 1 to 100. It may use Jinja."""


def repeats(
    environment: Environment, spec: Repeated, entry: Document, known: dict[str, Any] | None = None
) -> Iterator[dict[str, Any]]:
    """The names that each of the entry's copies is rendered with. `each` also has those `known`."""
    if spec.each is None:
        each: list[dict[str, Any]] = [{}]
    else:
        items = evaluate(entry.source("each"), environment.names | (known or {}))
        if not isinstance(items, list | tuple | dict):
            raise ContentError(Fault(entry.where("each"), f"{spec.each} is not a list or a table"))
        each = [{"item": item} for item in items]
    # Too long a list is refused whatever its copies come to, so they aren't all worked out.
    counts = [_copies(environment, entry, names) for names in each[:MAX_REPEATS]]
    if (total := sum(counts) + len(each[MAX_REPEATS:])) > MAX_REPEATS:
        about = "at least " * (len(each) > MAX_REPEATS and "copies" in entry.data)
        problem = f"this makes {about}{total:,}, and the limit is {MAX_REPEATS:,}"
        raise ContentError(Fault(entry.where("each"), problem))
    for names, count in zip(each, counts, strict=True):
        yield from [names] * count


def _copies(environment: Environment, entry: Document, names: dict[str, Any]) -> int:
    if "copies" not in entry.data:
        return 1
    source = entry.source("copies")
    with located(source.where):
        text = fill(source, environment.names | names).strip()
        if not (text.isdecimal() and 1 <= int(text) <= MAX_COPIES):
            problem = f'copies is "{text}", but must be a whole number from 1 to {MAX_COPIES}'
            raise ValueError(problem)
    return int(text)


def art_of(
    environment: Environment, entry: Document, names: dict[str, Any], key: str = "art"
) -> str | None:
    """The URL of an entry's `art`: a path or an icon's name, or a template that gives one."""
    if not entry.data.get(key):
        return None
    source = entry.source(key)
    with located(source.where):
        name = fill(source, environment.names | names)
        return picture_url(environment.game.folders, name) if name else None


def colour_of(environment: Environment, entry: Document, names: dict[str, Any]) -> str | None:
    """An entry's `colour`, in hex."""
    if not entry.data.get("colour"):
        return None
    source = entry.source("colour")
    with located(source.where):
        return paint(environment.game.manifest.theme, fill(source, environment.names | names))
