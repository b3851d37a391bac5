"""From what a person typed to what they plainly meant. The rest is left for the model to refuse."""

import re
from decimal import Decimal

from ..faults import Faults
from ..load.document import Document, KeyPath, dotted
from ..load.game import Game
from .free_lists import MOST_PARTS, NOTHING, read_items
from .schema import ITEM, NOT_FIELDS, Field, Kind, read_schema
from .spelling import Spelling

_TICKED = {
    *("yes", "y", "true", "on", "1", "x", "✓", "✔", "☑", "✅"),
    *("ja", "oui", "sí", "wahr", "vrai"),
}
_UNTICKED = {"no", "n", "false", "off", "0", "-", "☐", "nein", "non", "falsch", "faux"}
# Three noughts after the mark could be a thousand.
_NUMBER = re.compile(r"[-+]?\d{1,18}([.,](?!000$)\d{1,18})?([eE][-+]?0?\d)?")
_LIST_MARKS = (re.compile(r"[,;|\n]"), re.compile(r"[/+&]|\band\b"))


def as_meant(game: Game, document: Document, faults: Faults) -> Document:
    """A fighter's document, in the schema's own keys and choices."""
    spelling, origins = game.once(Spelling), dict(document.origins)

    def meant(field: Field, data: object, typed: KeyPath, path: KeyPath) -> object:
        if typed in document.origins:
            origins[path] = document.origins[typed]
        if field.is_free_list and isinstance(data, list):
            return [meant(ITEM, item, (*typed, n), (*path, n)) for n, item in enumerate(data)]
        if field.kind is Kind.LIST and isinstance(data, list):
            return [_choice(spelling, field, item) for item in data]
        is_respelled = typed in document.origins and document.origins[typed].is_respelled
        if field.kind is Kind.TEXT and (is_respelled or isinstance(data, bool | int | float)):
            return document.source(*typed).text
        if field.kind is not Kind.RECORD or not isinstance(data, dict):
            return meaning(spelling, field, data)

        record: dict[str, object] = {}
        written: dict[str, str] = {}
        for name, value in data.items():
            if name in NOT_FIELDS and not path:
                continue
            if (key := spelling.key(field, name)) is None:
                record[name] = value
                origins[*path, name] = document.origins.get((*typed, name), origins[()])
            elif written.setdefault(key, name) != name:
                problem = f'"{written[key]}" and "{name}" are both {dotted((*path, key))}'
                faults.add(document.where(*typed, name), f"{problem}: remove one")
            else:
                value = meant(field.fields[key], value, (*typed, name), (*path, key))
                if value is not None or not field.fields[key].optional:
                    record[key] = value
        return record

    return Document(meant(game.once(read_schema).record, document.data, (), ()), origins)


def meaning(spelling: Spelling, field: Field, typed: object) -> object:
    """One value as its field takes it, or None if an optional one was left blank."""
    if isinstance(typed, str) and field.optional and _is_blank(spelling, field, typed):
        return None
    match field.kind:
        case Kind.NUMBER:
            return as_whole(typed)
        case Kind.FLAG:
            return as_flag(typed)
        case Kind.CHOICE:
            return _choice(spelling, field, typed)
        case Kind.LIST if isinstance(typed, str):
            return items(spelling, field, typed)
    return typed


def as_whole(value: object) -> object:
    """Read 3.0, "3" and "3,0" as 3. Anything else is left for the model to refuse."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and _NUMBER.fullmatch(text := value.strip().replace("−", "-")):
        number = Decimal(text.replace(",", "."))
        return int(number) if number == int(number) else value
    return value


def as_flag(value: object) -> object:
    """Read the ways of ticking a box. Anything else is left for the model to refuse."""
    word = str(as_whole(value)).strip(" \xa0\ufe0f").casefold()
    return True if word in _TICKED else False if word in _UNTICKED else value


def items(spelling: Spelling, field: Field, text: str, depth: int = 0) -> list[str]:
    """A list that was typed as one text. A choice may itself have an "and" in it."""
    if field.is_free_list:
        return read_items(text)
    if choice := spelling.choice(field, text):
        return [choice]
    if depth == len(_LIST_MARKS):
        return [] if text.strip().casefold() in NOTHING else [text.strip()]
    parts = _LIST_MARKS[depth].split(text, maxsplit=MOST_PARTS)
    return [item for part in parts for item in items(spelling, field, part, depth + 1)]


def _choice(spelling: Spelling, field: Field, typed: object) -> object:
    if not isinstance(typed, str | int):
        return typed
    return spelling.choice(field, str(typed)) or typed


def _is_blank(spelling: Spelling, field: Field, text: str) -> bool:
    word = text.strip().casefold()
    # "None" might be a name, and need not mean the default.
    if field.kind in (Kind.TEXT, Kind.FLAG, Kind.LIST) or field.default is not None:
        return not word
    return word in NOTHING and not spelling.choice(field, text)
