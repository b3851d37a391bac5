"""Reading one answer at a time, from `--with` or a prompt, and refusing it there and then."""

from collections.abc import Iterable
from typing import Any

from ...faults import BoutbookError, UsageError, listed, nearest, suggest
from ..free_lists import read_items, written_items
from ..meaning import as_flag, as_whole
from ..model import one_line
from ..schema import ITEM, Field, Kind
from ..spelling import Spelling, folded
from .form import Answers, Form, Slot
from .wording import how_many, takes

_ANY_TEXT = Field(Kind.TEXT, "", "", optional=True)


class Refusal(BoutbookError):
    """Why an answer can't be taken."""


def read_given(form: Form, given: Iterable[tuple[str, str]]) -> Answers:
    """Answers from pairs of a field's name and its value, or all that is wrong with them."""
    answers: Answers = {}
    problems = []
    for name, text in given:
        try:
            slot = _find_slot(form, name)
            value = read_value(form, slot, text)
            if answers.setdefault(slot, value) != value:
                raise Refusal(f"{slot.label} is given twice: keep one")
            for record in slot.within:
                answers.setdefault(record, True)
        except Refusal as refusal:
            problems.append(str(refusal))
    problems += [
        f"{slot.label} is given, but {record.label} is left out: drop one or the other"
        for slot in answers
        for record in slot.within
        if not answers[record]
    ]
    if problems:
        raise UsageError("\n".join(problems))
    return answers


def _find_slot(form: Form, name: str) -> Slot:
    named = [s for s in form.at.values() if s.key == name.strip()] or [
        s for s in form.at.values() if folded(name) in map(folded, s.spellings)
    ]
    if not named:
        keys = [slot.key for slot in form.slots]
        hint = suggest(name, keys) or f": use {listed(keys, 'or')}"
        raise Refusal(f'{form.schema.record.noun} has no field "{name}"{hint}')
    if len(named) > 1:
        raise Refusal(f'"{name}" could be {listed((s.key for s in named), "or")}: use the key')
    if named[0] not in form.slots:
        parts = (f"{named[0].key}.{key}" for key in named[0].field.fields)
        raise Refusal(f"{named[0].label} has fields of its own: give {listed(parts)}")
    return named[0]


def read_value(form: Form, slot: Slot, typed: str) -> Any:
    """A value that the field takes, whatever the others hold. No text means its default."""
    field, typed = slot.field, typed.strip() or _default(slot.field)
    text = _line(slot.label, _ANY_TEXT, typed)
    says_none = field.kind is not Kind.TEXT and text.lower() == "none"
    if form.may_be_blank(slot) and (not text or (says_none and "none" not in field.choices)):
        return None
    if not text and field.kind is not Kind.LIST and field.default != "":
        raise Refusal(f"{slot.label} can't be left blank")

    match field.kind:
        case Kind.TEXT:
            return _line(slot.label, field, text)
        case Kind.NUMBER:
            if not isinstance(number := as_whole(text), int):
                raise Refusal(f'{slot.label} can\'t be "{text}": it must be a whole number')
            if field.allows(number):
                return number
        case Kind.FLAG | Kind.RECORD:
            if isinstance(ticked := False if says_none else as_flag(text), bool):
                return ticked if field.kind is Kind.FLAG else ticked or None
        case Kind.CHOICE:
            return _choice(form, slot, text)
        case Kind.LIST if field.is_free_list:
            subject = f"An item of {slot.label}"
            return _counted(slot, [_line(subject, ITEM, item) for item in read_items(typed)])
        case Kind.LIST:
            parts = filter(None, map(str.strip, text.split(",")))
            return _counted(slot, [_choice(form, slot, part) for part in parts])
    raise Refusal(f'{slot.label} can\'t be "{text}": it must be {takes(field)}')


def _default(field: Field) -> str:
    """As it would be typed."""
    if field.default is None or field.kind is Kind.RECORD:
        return ""
    if isinstance(field.default, list):
        items = list(map(str, field.default))
        return written_items(items) if field.is_free_list else ",".join(items)
    return str(field.default)


def _line(subject: str, field: Field, text: str) -> str:
    try:
        return one_line(field, text)
    except ValueError as error:
        raise Refusal(f"{subject} {error}") from error


def _counted(slot: Slot, items: list[str]) -> list[str]:
    if not slot.field.allows(len(items)):
        problem = f"lists {len(items)}, but takes {how_many(slot.field)}, with commas between"
        raise Refusal(f"{slot.label} {problem}")
    return items


def _choice(form: Form, slot: Slot, text: str) -> str:
    """As a file may name it, or by a start that no other choice shares."""
    if choice := form.game.once(Spelling).choice(slot.field, text):
        return choice
    start = folded(text)
    names = {key: (folded(key), folded(form.label(key))) for key in slot.field.choices}
    # Folding makes the likes of A+ and A- the same.
    meant = [key for key in names if key.casefold() == text.casefold()] or [
        key for key in names if start.isalpha() and any(n.startswith(start) for n in names[key])
    ]
    if len(meant) == 1:
        return meant[0]
    close = nearest(text, names)
    hint = f'did you mean "{close}"?' if close else f"use {listed(meant or names, 'or')}"
    raise Refusal(f'{slot.label} can\'t be "{text}": {hint}')
