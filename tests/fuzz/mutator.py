"""Spoiling a file a little, in a way that the random stream alone decides."""

import io
import json
import re
import warnings
import zipfile
from functools import lru_cache

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode

NUMBERS = [
    *["0", "-1", "1", "2", "-0", "0.5", "-2.5", "007", "1e3", "1e308", "1e-320", "1e999", "99"],
    *["100000", "-100000", "2147483648", "9" * 18, "9" * 19, "9" * 400, "9" * 5000, "0x10", "1_0"],
    *[".inf", ".nan", "NaN", "1,5", "٣", "²", "½"],
]
LETTERS = [
    *["é", "e\u0301", "ß", "İ", "ǅ", "ﬁ", "相撲", "שלום", "🥊", "\u202e", "\u200b", "\xad", "\xa0"],
    *["\u2028", "\x85", "\ufeff", "\ufdd0", "\ufffe", "\0", "\x1b", "\t", "\r", "\n", " "],
]
VALUES = [
    *[
        "",
        "null",
        "~",
        "true",
        "false",
        '""',
        '" "',
        "[]",
        "{}",
        "[[]]",
        "[null]",
        "[{}]",
        "[1, 2]",
    ],
    *[
        '["a"]',
        '{"a": 1}',
        '{"a": {"b": null}}',
        '{"": ""}',
        "word",
        '"a.b"',
        '"."',
        '"../x"',
    ],
    *['"{{"', '"{{ 1 }}"', '"{{ none }}"', '"{% if %}"', '"{}"', '"%s"', '"<b>"', '"# x"', '"("'],
    *["*a", "&a [*a]", "!!set {a}", "!x y", "2026-02-30", '"\\ud800"', '"\\n"', f'"{"w" * 5000}"'],
    "[" * 60 + "]" * 60,
]
TERMS = [
    *["none", "true", "[]", "{}", "()", "''", "'a'", "[1, 'a']", "{'a': 1}", "rules", "range", "x"],
    *["(1 / 0)", "(1 // 0)", "(2.0 ** 9999)", "('nan'|float)", "('inf'|float)", "range(9)", "-'a'"],
    "(" * 300 + "1" + ")" * 300,
    "+".join("1" * 2000),
]
ENDINGS = [
    ".x",
    "[0]",
    "[9]",
    "[::0]",
    "()",
    "(1)",
    "(x=1)",
    "(x=1, x=1)",
    "[[]]",
    "|first",
    "|list",
    "|sum",
    "|int",
]
ENDINGS += ["|string", "|percent", "|join", "|x", " + 'a'", " < 'a'", " / 0", " in 1", " * 0.3"]
MARKS = [*"{}[]()<>\"'`:;,.-+*/\\|#&!%=?@~_", "{{", "}}", "{%", "%}", "{#", ":::", "---", "\n\n"]

_TOKEN = re.compile(r"""\d+(?:\.\d+)?|\w+|[^\w\s]""")
_OPERAND = re.compile(r"""'[^'\n]*'|"[^"\n]*"|\d+(?:\.\d+)?|\w+|[)\]]""")
_JINJA = re.compile(r"(?<=\{[{%]).+?(?=[%}]\})", re.DOTALL)
_EXPRESSION = re.compile(r"rules\.|[=<>]=| [-+*<>] |\|\w")
_CELL = re.compile(r'"[^"]*"|[^,\n]+')
_ATTRIBUTE = re.compile(r'(?<==")[^"]*(?=")|(?<=>)[^<>\s][^<>]*(?=<)')
_PDF_VALUE = re.compile(r"\([^()]*\)|\d+ 0 R|\[[^][]*\]|/\w+")


def mutated(random, raw, suffix, others, *, ways=None):
    """One change, or now and then a few. `others` are files to take pieces from."""
    if raw.startswith(b"PK") and random.random() < 0.9:
        return _within_zip(random, raw, others)
    for _ in range(random.choice([1, 1, 1, 1, 2, 3])):
        way = random.choice(ways or _WAYS)
        if way is in_bytes:
            raw = in_bytes(random, raw)
        else:
            text = raw.decode(errors="surrogateescape")
            other = random.choice(others).decode(errors="surrogateescape")
            raw = way(random, text, suffix, other).encode(errors="surrogateescape")
    return raw


def in_bytes(random, raw):
    at, junk = random.randint(0, len(raw)), random.randbytes(random.randint(1, 3))
    return random.choice(
        [
            raw[:at],
            raw[at:],
            raw[:at] + junk + raw[at:],
            raw[:at] + junk + raw[at + len(junk) :],
            raw[:at] + raw[at + random.randint(1, 40) :],
            b"\xff\xfe" + raw.decode("latin-1").encode("utf-16-le")[: 2 * at + 1],
        ]
    )


def in_lines(random, text, suffix, other):
    lines, foreign = text.split("\n"), other.split("\n")
    at, start = random.randrange(len(lines)), random.randrange(len(foreign))
    line = lines[at]
    lines[at : at + 1] = random.choice(
        [
            [],
            [line, line],
            [line] * 60,
            [random.choice(lines)],
            [f"  {line}"],
            [line.lstrip()],
            [line[: random.randint(0, len(line))]],
            [line, *foreign[start : start + random.randint(1, 5)]],
        ]
    )
    return "\n".join(lines)


def in_tokens(random, text, suffix, other):
    start, end = _one_of(random, _spans(_TOKEN, text))
    token = text[start:end]
    new = random.choice(
        [
            "",
            token.swapcase(),
            token * random.choice([2, 300]),
            token + random.choice(LETTERS),
            token + random.choice(MARKS),
            random.choice(LETTERS),
            random.choice(MARKS),
            random.choice(NUMBERS),
            _piece(random, _TOKEN, text),
            _piece(random, _TOKEN, other),
        ]
    )
    return text[:start] + new + text[end:]


def in_numbers(random, text, suffix, other):
    start, end = _one_of(random, _spans(re.compile(r"\d+(?:\.\d+)?"), text))
    return text[:start] + random.choice(NUMBERS) + text[end:]


def in_whole_numbers(random, text, suffix, other):
    """These pass for numbers, and so reach whatever counts on them."""
    start, end = _one_of(random, _spans(re.compile(r"(?<=[:,] )(-?\d+\b|rules\.[\w.]+)"), text))
    return text[:start] + random.choice(["0", "-1", "1", "99", "100000", "9" * 18]) + text[end:]


def in_values(random, text, suffix, other):
    """Swap a whole value for one of another type, so that the file is still well-formed."""
    spans = _values(text, suffix)
    if not spans:
        return in_expressions(random, text, suffix, other)
    start, end = random.choice(spans)
    old = text[start:end].rstrip()
    new = random.choice(
        [
            random.choice(VALUES),
            random.choice(VALUES),
            random.choice(NUMBERS),
            json.dumps(old[:20] + random.choice(LETTERS), ensure_ascii=False),
            text[slice(*random.choice(spans))].strip().partition("\n")[0],
            other[slice(*_one_of(random, _values(other, suffix)))].strip().partition("\n")[0],
        ]
    )
    return text[:start] + new + text[start + len(old) :]


def in_expressions(random, text, suffix, other):
    """Change one operand of some Jinja, and keep any YAML round it sound."""
    if suffix != ".yaml":
        return _in_jinja(random, text)
    nodes = [node for node in _nodes(text) if isinstance(node, ScalarNode)]
    nodes = [node for node in nodes if _JINJA.search(node.value) or _EXPRESSION.search(node.value)]
    if not nodes:
        return in_numbers(random, text, suffix, other)
    node = random.choice(nodes)
    start = node.start_mark.index
    end = start + len(text[start : node.end_mark.index].rstrip())
    return text[:start] + json.dumps(_in_jinja(random, node.value)) + text[end:]


_WAYS = [in_bytes, in_lines, in_lines, in_tokens, in_tokens, in_numbers, in_numbers, in_expressions]
_WAYS += [in_values] * 6


def _in_jinja(random, text):
    first, last = _one_of(random, _spans(_JINJA, text) or [(0, len(text))])
    start, end = (first + at for at in _one_of(random, _spans(_OPERAND, text[first:last])))
    new = random.choice(
        [
            random.choice(TERMS),
            random.choice(NUMBERS),
            text[start:end] + random.choice(ENDINGS),
            text[start:end] + random.choice(ENDINGS),
            _piece(random, _OPERAND, text),
        ]
    )
    return text[:start] + new + text[end:]


def _values(text, suffix):
    if suffix in (".yaml", ".json"):
        return [(node.start_mark.index, node.end_mark.index) for node in _nodes(text)]
    pattern = {".csv": _CELL, ".svg": _ATTRIBUTE, ".xml": _ATTRIBUTE, ".pdf": _PDF_VALUE}.get(
        suffix
    )
    return _spans(pattern, text) if pattern else []


@lru_cache(maxsize=512)
def _nodes(text):
    """Every value of some YAML, and the first key of each mapping."""
    try:
        with warnings.catch_warnings(action="ignore"):
            waiting = list(YAML(typ="safe", pure=True).compose_all(text))
    except YAMLError, RecursionError, ValueError, AssertionError:
        return []
    found = {}
    while waiting:
        if id(node := waiting.pop()) in found:
            continue
        found[id(node)] = node
        if isinstance(node, MappingNode):
            waiting += [key for key, _ in node.value[:1]] + [value for _, value in node.value]
        elif not isinstance(node, ScalarNode):
            waiting += node.value
    return list(found.values())


def _within_zip(random, raw, others):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(result, "w") as new:
        read = [name for name in old.namelist() if re.search("sheet|Strings|book|content", name)]
        chosen = random.choice(read)
        for name in old.namelist():
            content = old.read(name)
            spoilt = mutated(random, content, ".xml", [content]) if name == chosen else content
            new.writestr(zipfile.ZipInfo(name), spoilt)
    return result.getvalue()


def _spans(pattern, text):
    return [found.span() for found in pattern.finditer(text)]


def _one_of(random, spans):
    return random.choice(spans or [(0, 0)])


def _piece(random, pattern, text):
    return text[slice(*_one_of(random, _spans(pattern, text)))]
