"""A PDF's form: its tree of named fields, and their widgets on the pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntFlag
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, TextStringObject

from ...fighters.form_names import UNTICKED, state_of
from ...render.fonts.typefaces import SMALLEST
from ..pdf_objects import add, pdf
from .appearances import Appearances
from .places import Place, Rect

_PRINTED = 4
"""The flag without which a widget shows only on a screen."""


class _Flags(IntFlag):
    NO_TOGGLE_TO_OFF = 1 << 14
    RADIO = 1 << 15
    COMBO = 1 << 17
    DO_NOT_SPELL_CHECK = 1 << 22


@dataclass(frozen=True, slots=True)
class Question:
    """One field, whether it is asked with ticks, a drop-down or a box to type in."""

    name: tuple[str, ...]
    tooltip: str
    value: str
    options: dict[str, str] = field(default_factory=dict)
    """Each choice's label."""
    longest: int | None = None
    centred: bool = False
    required: bool = False

    @property
    def shown(self) -> str:
        return self.options.get(self.value, self.value)


class Form:
    def __init__(self, writer: PdfWriter, appearances: Appearances) -> None:
        self._writer, self._appearances = writer, appearances
        self._typing = TextStringObject(appearances.for_typing)
        self._top = pdf([])
        self._groups: dict[tuple[str, ...], Any] = {}
        form = {"Fields": self._top, "DR": appearances.resources.get_object(), "DA": self._typing}
        writer.root_object.update(pdf({"AcroForm": add(writer, form)}))

    def ask(self, question: Question, places: Sequence[Place]) -> None:
        """Add a field. The Tab key visits fields in the order that they were added."""
        are_ticks = places[0].is_tick
        own = self._ticks(question, places) if are_ticks else self._box(question)
        node = self._node(question.name, own | {"TU": TextStringObject(question.tooltip)})
        for place in places:
            page = self._writer.pages[place.page]
            look = self._tick(question, place) if are_ticks else self._text(question, place)
            widget = {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTED} | look
            widget["P"] = page.indirect_reference
            if len(places) == 1:
                node.update(pdf(widget))
                reference = node.indirect_reference
            else:
                reference = self._child(node, widget)
            page.setdefault(pdf("/Annots"), pdf([])).get_object().append(reference)

    def _node(self, name: tuple[str, ...], entries: dict[str, Any]) -> Any:
        outer, entries = name[:-1], entries | {"T": TextStringObject(name[-1])}
        if not outer:
            self._top.append(add(self._writer, entries))
            return self._top[-1].get_object()
        if outer not in self._groups:
            self._groups[outer] = self._node(outer, {})
        return self._child(self._groups[outer], entries).get_object()

    def _child(self, parent: Any, entries: dict[str, Any]) -> IndirectObject:
        child = add(self._writer, entries | {"Parent": parent.indirect_reference})
        parent.setdefault(pdf("/Kids"), pdf([])).append(child)
        return child

    def _ticks(self, question: Question, places: Sequence[Place]) -> dict[str, Any]:
        # Check boxes of one name exclude each other too, and unlike radio buttons can be cleared.
        is_radio = question.required and len(places) > 1
        is_ticked = any(place.choice == question.value for place in places)
        return {
            "FT": "/Btn",
            "Ff": _Flags.RADIO | _Flags.NO_TOGGLE_TO_OFF if is_radio else 0,
            "V": state_of(question.value) if is_ticked else UNTICKED,
        }

    def _tick(self, question: Question, place: Place) -> dict[str, Any]:
        state, size = state_of(place.choice or "yes"), place.whole.size
        looks = {
            name[1:]: self._appearances.tick(size, ticked=name == state)
            for name in (state, UNTICKED)
        }
        shown = state if place.choice == question.value else UNTICKED
        return {"Rect": place.whole, "AP": {"N": looks}, "AS": shown}

    def _box(self, question: Question) -> dict[str, Any]:
        box = {
            "V": TextStringObject(question.value),
            "DA": self._typing,
            "Q": int(question.centred),
        }
        if question.options:
            pairs = [map(TextStringObject, pair) for pair in (("", ""), *question.options.items())]
            return box | {"FT": "/Ch", "Ff": _Flags.COMBO, "Opt": pairs}
        limit = {"MaxLen": question.longest} if question.longest else {}
        return box | limit | {"FT": "/Tx", "Ff": _Flags.DO_NOT_SPELL_CHECK}

    def _text(self, question: Question, place: Place) -> dict[str, Any]:
        """A value keeps clear of its box's caption if there is room, and otherwise hides it."""
        rect = next((room for room in place.clear if self._holds(room, question)), place.whole)
        opaque = bool(place.clear) and rect is place.whole
        look = self._appearances.text(
            question.shown, rect.size, centred=question.centred, opaque=opaque
        )
        return {"Rect": rect, "AP": {"N": look}} | ({"MK": {"BG": [1]}} if opaque else {})

    def _holds(self, room: Rect, question: Question) -> bool:
        likely = question.options.values() or ["n" * min(question.longest or 2, 16)]
        texts = filter(None, (question.shown, *likely))
        return all(self._appearances.setting(text, room.size).points >= SMALLEST for text in texts)
