"""The settings that somebody has saved as their defaults. Only the command line reads them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from ..faults import UsageError
from ..load.trust import config_folder
from ..load.validation import Format, Model, Text, validate
from ..load.versions import FORMAT, readable, require_replaceable
from ..load.yaml_reader import read_document
from ..output import write_files
from ..render.paper import Paper
from ..render.setup import CardLayout, Offset


def _offset(text: str) -> str:
    try:
        return str(Offset.of(text))
    except UsageError as error:
        raise ValueError(f"can't be used, because {error}") from error


class _File(Model):
    """Each setting has the name of the option that it stands in for."""

    format: Format
    paper: Paper | None = None
    low_ink: bool | None = Field(None, alias="low-ink")
    cards: CardLayout | None = None
    offset: Annotated[Text, AfterValidator(_offset)] | None = None


def saved_file() -> Path:
    return config_folder() / "defaults.yaml"


def read_saved() -> dict[str, object]:
    if not saved_file().exists():
        return {}
    file = validate(_File, readable(read_document(saved_file())))
    return file.model_dump(mode="json", exclude={"format"}, exclude_none=True, by_alias=True)


def write_saved(settings: Mapping[str, object]) -> None:
    require_replaceable(saved_file())
    lines = (
        f"{key}: {json.dumps(value)}\n"
        for key, value in [("format", FORMAT), *sorted(settings.items())]
    )
    write_files({saved_file(): "".join(lines).encode()})
