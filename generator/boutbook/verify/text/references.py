"""Text that refers to a rule, a stat or a value that the game no longer has."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict

from ...examples.example import example_files
from ...faults import ContentError, Fault, nearest, suggest
from ...fighters.roster import roster_files
from ...lab.experiments.experiment import EXPERIMENTS_FILE, read_experiments
from ...load.game import Game
from .givens import Givens, Thing
from .places import RULE, Places, links
from .texts import BOOK, Form, authored
from .trace import Naming, trace
from .wording import wordings

_UNPRINTED = re.compile(r"(?<=\])(\{[^}]*\}|\([^)]*\))|(?<=:::) *\w+")
"""A link's target, a span's attributes, and the kind of a block."""


def dangling(game: Game, retired: Collection[str] = ()) -> list[Fault]:
    """An error for each reference to something that isn't there, and for text that can't be read.

    `retired` are the keys of stats and rows that the game once had. They have no label, whatever
    `words.yaml` still says.
    """
    traced = game.once(trace)
    faults = [*authored(game).faults, *game.once(Givens).faults]
    # While something can't be read, there is no telling what it holds.
    stocks = _stocks(game, everything_read=not faults)
    faults += traced.missing
    for naming in (*traced.namings, *links(game)):
        faults += _unmet(naming, stocks, retired)
    return _in_order(faults)


def mentions(game: Game, names: Iterable[str]) -> list[Fault]:
    """A warning for each line whose typed words still name one of these keys or labels."""
    label = game.once(Givens).label
    patterns = {name: _phrase(name, label(name)) for name in names if re.search(r"[^\W_]", name)}
    faults = []
    for wording in game.once(wordings):
        if wording.text.form is Form.SETTING:
            continue
        words = RULE.sub(lambda rule: rule["title"].rjust(len(rule[0])), wording.words)
        words = _UNPRINTED.sub(lambda found: " " * len(found[0]), words)
        for pattern in patterns.values():
            for found in pattern.finditer(words):
                said = " ".join(found[0].split())
                problem = f'this still says "{said}", which the game no longer has: reword it'
                faults.append(Fault(wording.where(found.start()), problem, warning=True))
    return _in_order(faults)


def _phrase(*names: str) -> re.Pattern[str]:
    """Any of the names, singular or plural, however its words are joined."""
    spellings = (r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", name))) for name in names)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(spellings)})(?:e?s)?(?![\w-])", re.IGNORECASE)


def _stocks(game: Game, *, everything_read: bool) -> Mapping[Thing, Collection[str]]:
    """The names that there are, of each thing for which that can be told."""
    givens = game.once(Givens)
    stocks: dict[Thing, Collection[str]] = {
        Thing.EXAMPLE: game.once(example_files),
        Thing.FIGHTER: game.once(roster_files),
    }
    with suppress(ContentError):
        stocks[Thing.EXPERIMENT] = game.once(read_experiments)
    if everything_read and givens.schema and givens.words:
        stocks[Thing.WORD] = words = list(givens.words)
        if any(text.part == BOOK for text in authored(game).texts):
            stocks[Thing.PLACE] = Places(game)
        stocks[Thing.LABEL] = {
            *_names_in(game.rules),
            *_names_in(asdict(givens.schema.record)),
            *givens.schema.derived,
            *(key.rpartition(".")[2] for key in words),
            *(place.removeprefix("term-") for place in stocks.get(Thing.PLACE, ())),
            *(game.engine.seats if game.playable else ()),
        }
    return stocks


def _names_in(data: object) -> Iterator[str]:
    """Every key and every string, however deep."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for each in data.items() if isinstance(data, Mapping) else data:
            yield from _names_in(each)


_LACKS = {
    Thing.EXAMPLE: "there is no example",
    Thing.EXPERIMENT: f"{EXPERIMENTS_FILE} has no",
    Thing.FIGHTER: "the roster has no",
    Thing.PLACE: "the book has no rule or heading",
    Thing.WORD: "words.yaml has no",
}


def _unmet(
    naming: Naming, stocks: Mapping[Thing, Collection[str]], retired: Collection[str]
) -> Iterator[Fault]:
    stock, name = stocks.get(naming.thing), naming.names[0]
    gone = retired if naming.thing is Thing.LABEL else ()
    if naming.optional or any(
        each not in gone and (stock is None or each in stock) for each in naming.names
    ):
        return
    others = [each for each in stock or () if each not in gone]
    if naming.thing is not Thing.LABEL:
        yield Fault(naming.where, f'{_LACKS[naming.thing]} "{name}"{suggest(name, others)}')
    elif name in gone:
        hint = suggest(name, others) if nearest(name, others) else ": reword this, or put it back"
        yield Fault(naming.where, f'the game no longer has "{name}"{hint}')
    else:
        hint = suggest(name, sorted(others)) or ": add it to `labels` in words.yaml"
        yield Fault(naming.where, f'there is no stat, row or label "{name}"{hint}')


def _in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(dict.fromkeys(faults), key=lambda each: (each.where.file, each.where.line or 0))
