"""What has been typed and ticked in a PDF's form."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from ...faults import ContentError, Fault, Location
from ...pdf_reading import (
    EncryptedPdfError,
    UnreadablePdfError,
    decode_text,
    get_dictionaries,
    get_entry,
    get_field_name,
    get_inherited_entry,
    open_pdf,
)
from ..form_names import UNTICKED, choice_of


@dataclass(slots=True)
class Answer:
    name: str
    page: int
    given: list[str] = field(default_factory=list)
    """What was typed, or each choice that is ticked."""
    ticks: set[str] = field(default_factory=set)
    """Every choice that has a tick."""


def read_answers(raw: bytes, where: Location) -> list[Answer]:
    """Every field, in the order of the pages. Forms that were joined may repeat a name."""
    try:
        with open_pdf(BytesIO(raw)) as reader:
            return list(_answers(reader))
    except EncryptedPdfError as error:
        problem = "is encrypted: save a copy that has no password or other protection"
        raise ContentError(Fault(where, problem)) from error
    except UnreadablePdfError as error:
        problem = "is damaged, or is not a PDF: open it in a PDF viewer, and save it again"
        raise ContentError(Fault(where, problem)) from error


def _answers(reader: PdfReader) -> Iterator[Answer]:
    # The pages are read and not the form's own list, which some tools drop when they copy pages.
    for number, page in enumerate(reader.pages, 1):
        answers: dict[str, Answer] = {}
        stored: dict[str, list[str]] = {}
        for widget in get_dictionaries(page, "/Annots"):
            if get_entry(widget, "/Subtype") == "/Widget":
                name = get_field_name(widget)
                answer = answers.setdefault(name, Answer(name, number))
                value = decode_text(get_inherited_entry(widget, "/V"))
                if get_inherited_entry(widget, "/FT") == "/Btn":
                    states = get_entry(get_entry(widget, "/AP"), "/N")
                    if isinstance(states, dict):
                        answer.ticks.update(_chosen(*map(decode_text, states)))
                    answer.given += _chosen(decode_text(get_entry(widget, "/AS")))
                    stored[name] = _chosen(value)
                else:
                    stored[name] = [value] if value else []
        for name, answer in answers.items():
            # The ticks that show count for more than the stored value.
            answer.given = list(dict.fromkeys(answer.given)) or stored[name]
            yield answer


def _chosen(*states: str) -> list[str]:
    return [choice_of(state) for state in states if f"/{state.lstrip('/')}" not in (UNTICKED, "/")]


def is_printout(path: Path) -> bool:
    """Whether it is a PDF that we made, with no form."""
    # A file that can't be read is reported when it is read as a form.
    with suppress(OSError, UnreadablePdfError), path.open("rb") as file, open_pdf(file) as reader:
        makers = (reader.metadata.creator, reader.metadata.producer) if reader.metadata else ()
        return "Boutbook" in makers and "/AcroForm" not in reader.root_object
    return False
