"""Strict JSON as YAML's nodes, lines and all, many times sooner than YAML's scanner gets there."""

import json
import re
from collections.abc import Iterator

from ruamel.yaml.error import StreamMark
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

TAG = "tag:yaml.org,2002:"

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}]+')
_START = re.compile(r"\S")
_DECODER = json.JSONDecoder(parse_int=str)
_WORDS = {"null": "null", "true": "bool", "false": "bool"}


def compose_json(text: str) -> list[Node]:
    """One JSON value, or objects one after another. Anything else raises `JSONDecodeError`."""
    end = 0
    while start := _START.search(text, end):
        if end and start[0] != "{":
            raise json.JSONDecodeError("Extra data", text, start.start())
        _, end = _DECODER.raw_decode(text, start.start())
    return list(_nodes(_tokens(text)))


def _tokens(text: str) -> Iterator[tuple[str, StreamMark]]:
    line = last = 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", last, token.start())
        last = token.start()
        yield token[0], StreamMark(None, last, line, 0)


def _nodes(tokens: Iterator[tuple[str, StreamMark]]) -> Iterator[Node]:
    """The values from here to the next closing bracket."""
    for token, mark in tokens:
        if token in ("]", "}"):
            return
        if token == "[":
            yield SequenceNode(f"{TAG}seq", list(_nodes(tokens)), mark)
        elif token == "{":
            inner = _nodes(tokens)
            yield MappingNode(f"{TAG}map", list(zip(inner, inner, strict=True)), mark)
        elif token.startswith('"'):
            yield ScalarNode(f"{TAG}str", json.loads(token), mark, style='"')
        else:
            kind = _WORDS.get(token, "int" if token.lstrip("-").isdecimal() else "float")
            yield ScalarNode(TAG + kind, token, mark)
