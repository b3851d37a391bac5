"""Showing new fighters in the terminal."""

from collections.abc import Iterator, Mapping, Sequence

import click

from ..fighters.fighter import Fighter
from ..fighters.making.form import Form
from ..fighters.making.wording import shown
from ..fighters.schema import Kind
from .terminal import say

_MOST_LISTED = 20


def show(form: Form, fighters: Sequence[Fighter]) -> None:
    """All about one fighter, or a line each for several; and then any warnings."""
    for fighter in fighters[:_MOST_LISTED]:
        tagline = click.style(fighter.values["tagline"] or "", italic=True)
        say(f"{click.style(fighter.name, bold=True)}  {tagline}")
    if len(fighters) > _MOST_LISTED:
        say(f"and {len(fighters) - _MOST_LISTED:,} more")
    if len(fighters) == 1:
        own, derived = list(_own(form, fighters[0])), list(_derived(form, fighters[0]))
        width = max((len(label) for label, _ in own + derived), default=0)
        for rows, colour in ((own, None), (derived, "cyan")):
            for label, value in rows:
                say(f"  {label:{width}}  {value}", fg=colour)
    warnings = {fault.message: fault for fighter in fighters for fault in fighter.warnings}
    for warning in warnings.values():
        say(str(warning), fg="yellow")


def _own(form: Form, fighter: Fighter) -> Iterator[tuple[str, str]]:
    for slot, value in form.answers_of(fighter).items():
        is_told = slot.key in ("name", "tagline") or slot.field.kind is Kind.RECORD
        if value is not None and not is_told:
            yield slot.label, shown(form, slot.field, value)


def _derived(form: Form, fighter: Fighter) -> Iterator[tuple[str, str]]:
    """But for tables within tables, which are the schema's own workings."""
    for key, value in fighter.derived.items():
        parts = value.values() if isinstance(value, Mapping) else value
        nests = isinstance(value, Mapping | list) and any(isinstance(p, dict | list) for p in parts)
        if value is not None and not nests:
            yield form.label(key), shown(form, None, value)
