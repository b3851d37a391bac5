"""Fighters as a YAML file, with comments for whoever edits it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...faults import listed
from ...file_names import legible
from ...load.command_line import command_line
from ...load.game import Game
from ...load.versions import FORMAT, KEY
from ..fighter import Fighter
from ..schema import Field, Kind
from .form import Form, Keys, Slot
from .wording import points, takes

_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[^\W\d_]([\w .'!-]*[\w.'!])?")
"""Text that needs no quotes in any version of YAML, even within a list."""
_COMMENT_COLUMN = 28


def yaml_text(game: Game, fighters: Sequence[Fighter], file: str = "FILE") -> str:
    """Text that reads back as the same fighters. The first one's fields are explained."""
    form = game.once(Form)
    heading = [
        _comment(f"For {game.title}. Change what you like, and then check it or print it:"),
        f"#   {command_line('check', game, file)}",
        f"#   {command_line('sheet', game, file)} -o sheet.pdf",
    ]
    documents = (
        f"{KEY}: {FORMAT}\n"
        + "\n".join(_lines(form, (), form.schema.record, fighter.values, explain=index == 0))
        for index, fighter in enumerate(fighters)
    )
    return "\n".join(map(legible, heading)) + "\n\n" + "\n---\n".join(documents) + "\n"


def _lines(
    form: Form, path: Keys, record: Field, values: Mapping[str, Any], *, explain: bool
) -> Iterator[str]:
    """A line for each field. Those left out are there as comments, ready to be filled in."""
    for key, field in record.fields.items():
        slot, value = form.at[*path, key], values.get(key)
        if value is None and not explain:
            continue
        for budget in form.budgets_of(slot):
            if explain and slot is budget.slots[0]:
                members = listed(member.path[-1] for member in budget.slots)
                yield _comment(f"Exactly {points(budget.points)} among {members}.")
        line, inner = f"{_scalar(key)}:", []
        if field.kind is Kind.RECORD:
            inner = list(_lines(form, slot.path, field, value or {}, explain=explain))
            if value is not None and all(each is None for each in value.values()):
                line += " {}"
        elif value is not None:
            line += f" {_scalar(value)}"
        # Within a record that is left out, the record's own # does for every line.
        off = "# " if value is None and values else ""
        if explain and (remark := _remark(form, slot)):
            line = f"{line:{_COMMENT_COLUMN - 2 * len(path) - len(off)}}  {_comment(remark)}"
        yield off + line
        yield from (f"{off}  {each}" for each in inner)


def _remark(form: Form, slot: Slot) -> str:
    field = slot.field
    remarks = ["optional"] * form.may_be_blank(slot)
    if slot.key == "portrait":
        remarks.append("a picture's file, beside this one")
    elif field.kind is not Kind.RECORD:
        remarks.append("true or false" if field.kind is Kind.FLAG else takes(field))
        if field.default is not None:
            remarks.append(f"{_scalar(field.default)} by default")
    return "; ".join(remarks)


def _comment(text: str) -> str:
    return " ".join(["#", *text.split()])


def _scalar(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)
