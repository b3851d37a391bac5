"""The check that a key which a variant adds is not a misspelling of one of its parent's."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..faults import ContentError, Faults
from .document import Document, KeyPath, dotted
from .folders import Folders
from .layers import index_entries, laid_over
from .similar_names import NameIndex, is_short_word_substitution
from .text import read_text

_TEXT_SUFFIXES = {".md", ".markdown", ".yaml", ".yml", ".html", ".svg", ".py"}
_REFERENCE = re.compile(r"""(?<=[\w)\]])\.([^\W\d]\w*)|[(\[=] ?["']([^"'\n]{1,80})["']""")
_RULE_REFERENCE = re.compile(r"""\brules(?:\.(\w+)|(?:\[|\.get\()["']([^"'\n]{1,80})["'])""")


def merge_variant_layers(
    layers: Mapping[Path, Document], is_known: Callable[[KeyPath], bool] | None, faults: Faults
) -> Document:
    """Merge one YAML file down a chain of games. `layers` has each by its path, parents first.

    Adds to `faults` each new key that nearly matches an inherited one, unless its line
    has the comment `# new`, an expression in its own game refers to it, or `is_known` accepts it.
    """
    (_, merged), *variants = layers.items()
    for file_path, layer in variants:
        references = _References(file_path.parent)
        for path, suggestion in _find_near_matches(merged.data, layer.data, (), _Siblings(None)):
            origin = layer.origins.get(path)
            is_declared = (origin and origin.is_marked_new) or (is_known and is_known(path))
            if not is_declared and path not in references:
                problem = f'the game that this extends has no "{path[-1]}" here: {suggestion}'
                fix = 'If it is a new key, end its line with "# new"'
                faults.add(layer.where(*path), f"{problem} {fix}")
        merged = laid_over(merged, layer)
    return merged


class _References:
    """The keys that one game's own files write as `.key`, `["key"]` or `("key")`."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory

    @cached_property
    def _text(self) -> str:
        texts = []
        for path in Folders((self._directory,)).glob("**/*").values():
            if path.suffix.lower() in _TEXT_SUFFIXES:
                # If the file is an input of the game, its own reader reports the error.
                with suppress(ContentError):
                    texts.append(read_text(path))
        return "\n".join(texts)

    @cached_property
    def _keys(self) -> set[str]:
        return {name or quoted for name, quoted in _REFERENCE.findall(self._text)}

    @cached_property
    def _top_level_keys(self) -> set[str]:
        return {name or quoted for name, quoted in _RULE_REFERENCE.findall(self._text)}

    def __contains__(self, path: KeyPath) -> bool:
        if len(path) == 1:
            return path[0] in self._top_level_keys
        return path[-1] in self._keys or dotted(path) in self._keys


class _Siblings:
    """The rows of one of the parent's tables."""

    def __init__(self, rows: Mapping[str, Any] | None) -> None:
        self._rows = rows or {}

    @cached_property
    def field_names(self) -> set[str]:
        return {key for row in self._rows.values() if isinstance(row, dict) for key in row}


def _find_near_matches(
    parent: Any, variant: Any, path: KeyPath, siblings: _Siblings
) -> Iterator[tuple[KeyPath, str]]:
    """Yield the path of each suspect key of `variant`, and a question that suggests the fix."""
    if not isinstance(variant, dict):
        return
    rows = parent if isinstance(parent, dict) else {}
    if isinstance(parent, list):
        rows = {name: parent[index] for name, index in index_entries(parent).items()}
    # A variant that also writes the parent's key has not mistaken it.
    build_index = cache(lambda: NameIndex(key for key in rows if key not in variant))
    children, empty_heading = _Siblings(rows), None
    for key, value in variant.items():
        if key in rows:
            empty_heading = key if value is None and isinstance(rows[key], dict) else None
            yield from _find_near_matches(rows[key], value, (*path, key), children)
        elif value is None or key in siblings.field_names:
            continue
        elif empty_heading and key in rows[empty_heading]:
            yield (*path, key), f'did you mean to indent it under "{empty_heading}"?'
        elif nested := _format_dotted_key(key, rows):
            yield (*path, key), f"did you mean `{nested}`?"
        else:
            for name in build_index().find_similar_names(key):
                if not _is_new_row(key, value, name, rows[name]):
                    yield (*path, key), f'did you mean "{name}"?'
                    break


def _format_dotted_key(key: str, rows: Mapping[str, Any]) -> str | None:
    """Return `jab: {cost: …}` for `jab.cost`, which is how only `--set` names a value."""
    head, _, rest = key.partition(".")
    if isinstance(rows.get(head), dict) and rest.partition(".")[0] in rows[head]:
        return f"{key.replace('.', ': {')}: …{'}' * key.count('.')}"
    return None


def _is_new_row(key: str, value: object, name: str, row: object) -> bool:
    """Whether `key` is a complete new row whose name differs from `name` as `slap` from `slam`."""
    if not (isinstance(value, dict) and isinstance(row, dict)):
        return False
    is_complete = len(value) > 1 and value.keys() >= row.keys() - {"name", "title", "label"}
    return is_complete and is_short_word_substitution(key, name)
