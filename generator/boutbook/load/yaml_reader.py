"""YAML 1.2 into documents, with a located fault for anything that is amiss."""

import math
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from json import JSONDecodeError
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, ReusedAnchorWarning
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import ScannerError

from ..faults import ContentError, Fault, Faults, Location
from .document import Document, KeyPath, Origin
from .json_nodes import TAG, compose_json
from .text import MAX_BYTES, NOT_TEXT, Source, at_most_last, read_text
from .yaml_ambiguities import Ambiguity, find_ambiguities

MAX_VALUES = 200_000
MAX_DEPTH = 40

_KINDS = ("map", "seq", "str", "null", "bool", "int", "float", "timestamp", "merge", "value")
_TAGS = frozenset(TAG + kind for kind in _KINDS)
"""Those that a value can have without any being typed."""
_STRING_TAG = f"{TAG}str"
_LINE_OPENING = re.compile(r"^[ \xa0-]*(?:[\w.-]+:[ \xa0]+)?", re.MULTILINE)
_INTEGER = re.compile(r"[-+−–]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+−–]?(?=.*[.eE])([0-9]++\.?[0-9]*+|\.[0-9]+)([eE][-+]?[0-9]+)?")
_MINUS_SIGNS = str.maketrans("−–", "--")
_KEYWORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INVISIBLE = " \xa0\u2009\u200b\u202f\u2060\u3000\ufeff"
"""Spaces that YAML keeps at the ends of an unquoted scalar."""
_INDENTED_TEXT = re.compile(r"^([ \t]*(?=[^\s#]))?(.*)", re.MULTILINE)
_NEW_KEY_COMMENT = re.compile(r"\s# *new *(?::|$)", re.IGNORECASE | re.MULTILINE)
_TAB_ERROR = "found character '\\t'"
_BACKSLASH = "a backslash between double quotes starts a code: use single quotes"
_HINTS = {
    _TAB_ERROR: "indent with spaces, not tabs",
    "found character '`'": "remove the ``` lines, or put quotes round text that starts with `",
    "mapping values are not allowed": (
        "check the indent, leave a space after each colon, and put quotes round text with ': '"
    ),
    "found undefined alias": "put quotes round text that starts with *, or define it first with &",
    "could not find expected ':'": "write each line as `name: value`, with a space after the colon",
    "expected <block end>": "check the indent, and put quotes round text that starts with { or [",
    "found unexpected end of stream": "a quote is never closed",
    "expected ',' or": "a bracket is never closed, or a comma is missing",
    "node content, but found '<": "a bracket is never closed",
    "unexpected document separator": "a quote is never closed",
    "escape": _BACKSLASH,
    "sequence entries are not allowed": (
        "start each `- ` item on a line of its own, and put quotes round text that starts with -"
    ),
    "while scanning a block scalar": "put quotes round text that starts with > or |",
    "while scanning an anchor": "put quotes round text that starts with &",
    "while scanning an alias": "put quotes round text that starts with *",
}
_OTHERWISE = "check the indent and the brackets, and put quotes round text that has punctuation"


def read_document(path: Path) -> Document:
    """Read a file that holds one document. An empty file is an empty mapping."""
    return parse_document(read_yaml_source(path))


def read_documents(path: Path) -> list[Document]:
    return parse_documents(read_yaml_source(path))


def read_yaml_source(path: Path) -> Source:
    return Source(read_yaml_text(path), Location.of(path, 1))


def read_yaml_text(path: Path) -> str:
    return unpasted(read_text(path))


def unpasted(text: str) -> str:
    """Text pasted from a web page has no-break spaces in its indents and after its colons."""
    if "\xa0" not in text:
        return text
    return _LINE_OPENING.sub(lambda opening: opening[0].replace("\xa0", " "), text)


def parse_document(source: Source) -> Document:
    documents = parse_documents(source)
    if len(documents) > 1:
        raise ContentError(Fault(documents[1].where(), "this file holds one document: remove ---"))
    return documents[0] if documents else Document.of({}, source.where)


def parse_documents(source: Source) -> list[Document]:
    """Parse every document that isn't empty. JSON is YAML too."""
    # Counting the marks that part values is far quicker than scanning up to the limit.
    count = source.text.count
    if max(count(","), count("\n---"), count(": ") + count(":\n") + count("- ")) > MAX_VALUES:
        raise ContentError(Fault(source.where, f"holds more than {MAX_VALUES:,} values"))
    return _Builder(source).documents(_compose(source))


def parse_option_value(source: Source) -> object:
    """Parse the VALUE of a `KEY=VALUE` option, in which `#` and `: ` are part of the text.

    Only a value that starts with a quote or a bracket is parsed as YAML.
    """
    text = source.text.strip()
    if text.startswith(("[", "{", '"', "'")):
        return parse_document(source).data
    if stray := NOT_TEXT.search(text):
        raise ContentError(Fault(source.where, _not_text(ord(stray[0]))))
    return resolve_plain_scalar(text)


def resolve_plain_scalar(text: str) -> object:
    """Return the value of unquoted `text`: null, a boolean, a decimal number or else text."""
    text = text.strip(_INVISIBLE) or text
    if text in _KEYWORDS:
        return _KEYWORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text.translate(_MINUS_SIGNS))
    if _DECIMAL.fullmatch(text) and math.isfinite(number := float(text.translate(_MINUS_SIGNS))):
        return number
    return text


class _Composition(NamedTuple):
    roots: list[Node]
    ambiguities: list[Ambiguity]


# Scanning is most of the cost of loading a game, and `verify` loads one under many rule values.
@lru_cache(maxsize=256)
def _compose(source: Source) -> _Composition:
    try:
        try:
            return _Composition(compose_json(source.text), [])
        except JSONDecodeError as error:
            # YAML forgives some slips in JSON, such as a last comma, but explains the rest badly.
            slip = error if source.where.file.lower().endswith(".json") else None
        text = unpasted(source.text)
        roots = _compose_yaml(text)
    except MarkedYAMLError as error:
        if slip:
            where = _within(source, slip.lineno - 1)
            problem = f"this is not valid JSON: {slip.msg} (character {slip.colno})"
            raise ContentError(Fault(where, problem)) from error
        problem = f"{error.context} {error.problem}"
        hint = next((hint for sign, hint in _HINTS.items() if sign in problem), _OTHERWISE)
        # Where something was never closed, the place to look is where it was opened.
        unclosed = "never closed" in hint or "could not find" in problem
        mark = (unclosed and error.context_mark) or error.problem_mark
        where = _within(source, mark.line)
        line = source.text.split("\n")[at_most_last(mark.line + 1, source.text) - 1]
        if re.search(r" #\w", line):
            hint += "; put quotes round text that has #"
        raise ContentError(Fault(where, f"this is not valid YAML: {hint}")) from error
    except ReaderError as error:
        where = _shifted(source.where, source.text.count("\n", 0, error.position))
        raise ContentError(Fault(where, _not_text(error.character))) from error
    except RecursionError as error:
        raise ContentError(Fault(source.where, f"nests more than {MAX_DEPTH} deep")) from error
    except (AssertionError, OverflowError, ValueError) as error:
        hint = "remove the %YAML line" if "%YAML" in source.text else _BACKSLASH
        raise ContentError(Fault(source.where, f"this is not valid YAML: {hint}")) from error
    return _Composition(roots, find_ambiguities(text, roots))


def _compose_yaml(text: str) -> list[Node]:
    try:
        with warnings.catch_warnings(action="ignore", category=ReusedAnchorWarning):
            return list(YAML(typ="safe", pure=True).compose_all(text))
    except ScannerError as error:
        # YAML forbids a tab only as indentation, but ruamel also rejects one between tokens.
        spaced = _INDENTED_TEXT.sub(lambda line: (line[1] or "") + line[2].expandtabs(1), text)
        if _TAB_ERROR not in str(error.problem) or spaced == text:
            raise
        return _compose_yaml(spaced)


def _not_text(code: int) -> str:
    return f"U+{code:04X} is not text: remove it"


def _shifted(start: Location, lines: int) -> Location:
    return Location(start.file, start.line and start.line + lines)


def _within(source: Source, lines: int) -> Location:
    return _shifted(source.where, at_most_last(lines + 1, source.text) - 1)


class _Builder:
    """Turns one file's nodes into plain data, noting where each value stands."""

    def __init__(self, source: Source) -> None:
        self._start = source.where
        lines = source.text.split("\n") if _NEW_KEY_COMMENT.search(source.text) else []
        self._new_key_lines = {
            _shifted(source.where, index)
            for index, line in enumerate(lines)
            if _NEW_KEY_COMMENT.search(line)
        }
        self._origins: dict[KeyPath, Origin] = {}
        self._faults = Faults()
        self._values = self._characters = 0

    def documents(self, composition: _Composition) -> list[Document]:
        documents = []
        for line_index, message in composition.ambiguities:
            self._faults.add(_shifted(self._start, line_index), message)
        with self._faults.caught():
            for root in composition.roots:
                self._origins = {}
                if (data := self._value(root, (), self._where(root))) is not None:
                    documents.append(Document(data, self._origins))
        self._faults.raise_any()
        return documents

    def _where(self, node: Node, below: int = 0) -> Location:
        return _shifted(self._start, node.start_mark.line + below)

    def _value(self, node: Node, path: KeyPath, where: Location) -> object:
        if len(path) > MAX_DEPTH:
            raise ContentError(Fault(where, f"nests more than {MAX_DEPTH} deep"))
        self._values += 1
        if self._values > MAX_VALUES:
            raise ContentError(Fault(where, f"expands to more than {MAX_VALUES:,} values"))
        self._refuse_tag(node)
        is_marked_new = bool(self._new_key_lines) and where in self._new_key_lines
        if isinstance(node, ScalarNode):
            value, source = self._read_scalar(node, where)
            is_respelled = value is not source.text and _is_respelled(value, source.text)
            is_quoted = bool(node.style)
            self._origins[path] = Origin(where, source, is_respelled, is_quoted, is_marked_new)
            return value
        self._origins[path] = Origin(where, is_marked_new=is_marked_new)
        if isinstance(node, SequenceNode):
            return [self._value(n, (*path, i), self._where(n)) for i, n in enumerate(node.value)]
        assert isinstance(node, MappingNode)
        return {
            name: self._value(value, (*path, name), self._where(key))
            for name, (key, value) in self._entries(node, len(path)).items()
        }

    def _refuse_tag(self, node: Node) -> None:
        """YAML takes the first word of `!Kapow Kid` for a tag, and leaves it out of the text."""
        if node.tag not in _TAGS:
            self._faults.add(self._where(node), "put quotes round text that starts with !")

    def _entries(self, node: MappingNode, depth: int) -> dict[str, tuple[Node, Node]]:
        entries: dict[str, tuple[Node, Node]] = {}
        written: dict[str, Location] = {}
        for key, value in node.value:
            self._refuse_tag(key)
            if not isinstance(key, ScalarNode):
                self._faults.add(self._where(key), "put quotes round text that starts with { or [")
            elif (name := self._text(key, self._where(key))) in written:
                first = written[name].line
                self._faults.add(self._where(key), f'"{name}" is already on line {first}')
            elif key.tag == f"{TAG}merge":
                written[name] = self._where(key)
                for merged_name, entry in self._merged_in(value, depth):
                    entries.setdefault(merged_name, entry)
            else:
                written[name] = self._where(key)
                entries[name] = key, value
        return entries

    def _merged_in(self, node: Node, depth: int) -> Iterator[tuple[str, tuple[Node, Node]]]:
        if not isinstance(node, MappingNode) or depth > MAX_DEPTH:
            raise ContentError(Fault(self._where(node), "<< takes one other mapping: `<<: *name`"))
        yield from self._entries(node, depth + 1).items()

    def _read_scalar(self, node: ScalarNode, where: Location) -> tuple[object, Source]:
        """Return a scalar's value, and its text as typed."""
        text = self._text(node, where)
        start = self._where(node, below=node.style in ("|", ">"))
        line_count = node.end_mark.line - node.start_mark.line if node.end_mark else 0
        if start.line and text.count("\n") > line_count:
            start = replace(start, last_line=start.line + line_count)
        # A tag such as `!!str` is the only way to make an unquoted ASCII number text.
        is_text = node.style or (node.tag == _STRING_TAG and text == node.value and text.isascii())
        return text if is_text else resolve_plain_scalar(text), Source(text, start)

    def _text(self, node: ScalarNode, where: Location) -> str:
        self._characters += len(node.value)
        if self._characters > MAX_BYTES:
            raise ContentError(Fault(where, f"expands to more than {MAX_BYTES >> 20} MB of text"))
        # JSON writes characters beyond the first plane as two escapes, which YAML leaves apart.
        halves: bytes = node.value.encode("utf-16", "surrogatepass")
        text = halves.decode("utf-16", "surrogatepass")
        if stray := NOT_TEXT.search(text):
            self._faults.add(where, _not_text(ord(stray[0])))
        return text if node.style else text.strip(_INVISIBLE) or text


def _is_respelled(value: object, text: str) -> bool:
    """`Null` counts, since it can be a name; `null` and `~` do not."""
    return text == "Null" if value is None else text != str(value)
