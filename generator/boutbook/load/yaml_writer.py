"""Values as YAML, for a file or for a message, with quotes only where they are needed."""

from collections.abc import Mapping
from enum import Enum
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import SingleQuotedScalarString

from .yaml_ambiguities import has_unclosed_bracket
from .yaml_reader import resolve_plain_scalar

_ENDLESS = 2**30


def one_line(value: object) -> str:
    """A value as it might be typed after a colon, or within brackets."""
    if isinstance(value, Mapping):
        entries = (f"{one_line(str(key))}: {one_line(inner)}" for key, inner in value.items())
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(one_line, value))}]"
    return in_lines([value], _ENDLESS).strip()[1:-1]


def in_lines(value: object, width: int) -> str:
    """A mapping has a line for each entry, and a list is in brackets."""
    yaml, text = YAML(), StringIO()
    yaml.width = width
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda out, _: out.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump(_styled(plain(value)), text)
    return text.getvalue()


def plain(value: object) -> Any:
    """The value as YAML would read it back: enums become words, and tuples lists."""
    if isinstance(value, Mapping):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float) and not isinstance(value, Enum):
        return int(value) if isinstance(value, int) else float(value)
    return str(value)


def _styled(value: object) -> object:
    if isinstance(value, Mapping):
        return CommentedMap({key: _styled(inner) for key, inner in value.items()})
    if isinstance(value, list):
        items = CommentedSeq(map(_styled, value))
        items.fa.set_flow_style()
        return items
    # ruamel's rules for quoting don't know where our reader differs from it.
    if isinstance(value, str) and value.isprintable() and has_unclosed_bracket(value):
        return SingleQuotedScalarString(value)
    if isinstance(value, str) and resolve_plain_scalar(value) != value:
        return SingleQuotedScalarString(value)
    return value
