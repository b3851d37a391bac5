"""Detection of valid YAML that parses to something other than what its author probably typed.

Each check reads a composed node together with the source text around it.
"""

import re
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from ..faults import shortened
from .json_nodes import TAG

_WRAPPED_LINE_LENGTH = 72
"""A line of at least this length is assumed to continue on the next one because it is full."""

_COMMENT = re.compile(r"(?P<gap>[ \t]+)(?P<comment>#.*)")
_COMMENT_AFTER_KEY = re.compile(rf"[ \t]*:{_COMMENT.pattern}")
_HASH_WORD = re.compile(r"#(?!TODO|FIXME|NOTE)[\w{]")
_HASH_VALUE = re.compile(r"#(?:\d|\{\{|(?:[0-9a-fA-F]{3}){1,2}(?:$|,|\s+#|\s+\d+%))")
_QUANTITY = re.compile(r"[-+−–]?\.?\d\S*|[dD]\d+|true|false|null|~")
_IDENTIFIER = re.compile(r"[a-z./][\w./:-]*", re.ASCII)
_EXPRESSION = re.compile(r"[a-z_][\w.]*(?:\.[a-z_]| (?:[*+/%<>]|//|[=!<>]=) )|.*\brules\.[a-z_]")
_UNSPACED_KEY = re.compile(r"[^\W\d][\w-]*:(?!//)[^\s:]")
_UNSPACED_ITEM = re.compile(r"-[^\s\d.-]")
_KEY_LINE = re.compile(r"\n( *)[\w-]+: ")
_COLON = re.compile(r"\s*:")
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
_NUMBER_WITH_COMMAS = re.compile(r"(?<![\w.,])(?:[1-9]\d{0,2}(?:,\d{3})+|\d+,\d+)(?![\d,]\d|\d)")
_UNCLOSED_BRACKET = re.compile(r"\([^()]*\Z|(?<!\S)(?:[“„»](?=\w)|«)[^“”„«»]*\Z")
_DICE_KEYS = ("dice", "faces")
"""Keys of lists of integers, in which `[3,4, 5,6]` can only be two rolls of two dice."""


class Ambiguity(NamedTuple):
    line_index: int
    """Zero-based, in the text that was checked."""
    message: str


def find_ambiguities(text: str, roots: list[Node]) -> list[Ambiguity]:
    """Check every node of the documents `roots`, which were composed from `text`."""
    checker = _Checker(text)
    for root in roots:
        checker.check_node(root)
    return checker.ambiguities


def is_plain_scalar(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style


def has_unclosed_bracket(text: str) -> bool:
    return bool(_UNCLOSED_BRACKET.search(text))


class _Checker:
    def __init__(self, text: str) -> None:
        self.ambiguities: list[Ambiguity] = []
        self._text = text
        self._visited_anchors: set[int] = set()

    def check_node(
        self,
        node: Node,
        key: Node | None = None,
        *,
        in_flow: bool = False,
        in_dice: bool = False,
    ) -> None:
        """`key` is the node's key, unless it is a list item or a root."""
        if node.anchor:
            if id(node) in self._visited_anchors:
                return
            self._visited_anchors.add(id(node))
        if isinstance(node, MappingNode):
            if node.flow_style:
                self._check_flow_mapping(node)
            for entry_key, value in node.value:
                if is_plain_scalar(entry_key) and not entry_key.value:
                    self._add_ambiguity(
                        entry_key, "this key is empty: quote text that starts with ? or :"
                    )
                is_dice = in_dice or entry_key.value in _DICE_KEYS
                self.check_node(value, entry_key, in_flow=bool(node.flow_style), in_dice=is_dice)
        elif isinstance(node, SequenceNode):
            if node.flow_style:
                self._check_split_text(node)
                if not in_dice:
                    self._check_split_numbers(node)
            for item in node.value:
                self.check_node(item, in_flow=bool(node.flow_style), in_dice=in_dice)
        elif isinstance(node, ScalarNode) and node.style in (">", "|"):
            self._check_block_scalar(node)
        elif not is_plain_scalar(node):
            self._check_quoted_scalar(node, key)
        else:
            self._check_comment(node, key)
            if node.value or node.anchor:
                self._check_indicator(node)
                self._check_line_starts(node, key, in_flow=in_flow)

    def _add_ambiguity(self, node: Node, message: str, line_offset: int = 0) -> None:
        self.ambiguities.append(Ambiguity(node.start_mark.line + line_offset, message))

    def _get_source(self, first: Node, last: Node | None = None) -> str:
        return self._text[first.start_mark.index : (last or first).end_mark.index]

    def _check_comment(self, node: Node, key: Node | None) -> None:
        """Report a `#` that YAML reads as a comment, but that may be part of the value."""
        after_key = key and _COMMENT_AFTER_KEY.match(self._text, key.end_mark.index)
        if key and after_key and _is_ambiguous_comment("", *after_key.groups()):
            self._add_ambiguity(key, _format_comment_message("", after_key["comment"]))
        # An empty value's marks are at the next token, so only its key locates it.
        if node.value or not key:
            found = _COMMENT.match(self._text, node.end_mark.index)
            if found and _is_ambiguous_comment(node.value, *found.groups()):
                message = _format_comment_message(node.value, found["comment"])
                self._add_ambiguity(node, message, node.end_mark.line - node.start_mark.line)
        if "\xa0# " in node.value:
            self._add_ambiguity(
                node, "the space before # is a no-break space (U+00A0): type it again"
            )

    @cached_property
    def _aliases(self) -> set[str]:
        return set(re.findall(r"\*([^\s,\[\]{}]+)", self._text))

    def _check_indicator(self, node: Node) -> None:
        """Report a leading `&word` or `!`, which YAML removes from the text."""
        if self._text.startswith("! ", node.start_mark.index):
            self._add_ambiguity(node, "put quotes round text that starts with !")
        is_text = node.tag == f"{TAG}str" or not node.value
        if node.anchor and is_text and node.anchor not in self._aliases:
            problem = f'"&{shortened(node.anchor)}" is read as an anchor, which no alias uses'
            self._add_ambiguity(node, f"{problem}: put quotes round text that starts with &")

    def _check_line_starts(self, node: Node, key: Node | None, *, in_flow: bool) -> None:
        """Report a key, a list item or a number that YAML folds into an unquoted value."""
        is_below_key = key is not None and node.start_mark.line > key.end_mark.line
        if node.start_mark.line == node.end_mark.line and not is_below_key:
            return
        lines = [line.strip() for line in self._get_source(node).split("\n")]
        if in_flow:
            if len(lines) > 1 and all(map(_NUMBER.fullmatch, lines)):
                self._add_ambiguity(
                    node, f'"{node.value}" is read as one value: add the missing comma'
                )
            return
        if is_below_key and _UNSPACED_KEY.match(lines[0]):
            self._add_ambiguity(
                node, f'"{shortened(lines[0])}" is read as text: put a space after ":"'
            )
        elif is_below_key and _UNSPACED_ITEM.match(lines[0]):
            self._add_ambiguity(
                node, f'"{shortened(lines[0])}" is read as text: put a space after "-"'
            )
        elif not _EXPRESSION.match(node.value):
            for offset, (previous, line) in enumerate(pairwise(lines), 1):
                column = node.start_mark.column if offset == 1 else 0
                is_entry = line.startswith("- ") or _UNSPACED_KEY.match(line)
                is_wrapped = key is not None and column + len(previous) >= _WRAPPED_LINE_LENGTH
                if (is_entry and not is_wrapped) or (offset == 1 and _NUMBER.fullmatch(previous)):
                    problem = f'"{shortened(line)}" is read as part of "{shortened(lines[0])}"'
                    fix = 'check its indent and the space after any ":", or start the text with |'
                    self._add_ambiguity(node, f"{problem}: {fix}", offset)
                    return

    def _check_block_scalar(self, node: Node) -> None:
        """Report `>` or `>5`, which YAML reads as the header of an empty block of text."""
        if not node.value and (header := re.match(r">\S*|\|\d", self._get_source(node))):
            problem = f'"{header[0]}" is read as the start of a block of text, which is empty'
            self._add_ambiguity(node, f"{problem}: put quotes round it")

    def _check_quoted_scalar(self, node: Node, key: Node | None) -> None:
        """Report an opening quote that is closed by an apostrophe in a later entry."""
        if key is None or node.start_mark.line == node.end_mark.line:
            return
        for line in _KEY_LINE.finditer(self._get_source(node)):
            if len(line[1]) <= key.start_mark.column:
                problem = f'this quoted text includes the key "{line[0].strip(" :\n")}" below it'
                self._add_ambiguity(node, f"{problem}: close the quote on this line")
                return

    def _check_flow_mapping(self, node: Node) -> None:
        """Report a key with no colon. `{a, b}`, in which no key has one, is a set."""
        entries = [(key, value) for key, value in node.value if isinstance(key, ScalarNode)]
        has_colons = [bool(_COLON.match(self._text, key.end_mark.index)) for key, _ in entries]
        is_set = not any(has_colons)
        for index, (key, _) in enumerate(entries):
            previous = entries[index - 1][1] if index and has_colons[index - 1] else None
            if has_colons[index] or (is_set and ":" not in key.value):
                continue
            if _UNSPACED_KEY.match(key.value) or is_set:
                self._add_ambiguity(
                    key, f'"{shortened(key.value)}" has no value: put a space after ":"'
                )
            elif previous and is_plain_scalar(previous) and not previous.anchor:
                self._add_ambiguity(key, _format_comma_message(self._get_source(previous, key)))
            elif previous or not index or has_colons[index - 1]:
                problem = f'"{shortened(key.value)}" is read as a key with no value'
                self._add_ambiguity(
                    key, f"{problem}: write `key: value`, and quote text with a comma"
                )

    def _check_split_text(self, node: Node) -> None:
        """Report a comma between brackets or curly quotes, as in `[Sword (long, sharp)]`."""
        opening = None
        for item in filter(is_plain_scalar, node.value):
            if opening and not has_unclosed_bracket(f"{opening.value}{item.value}"):
                self._add_ambiguity(opening, _format_comma_message(self._get_source(opening, item)))
                opening = None
            elif not opening and has_unclosed_bracket(item.value):
                opening = item

    def _check_split_numbers(self, node: Node) -> None:
        """Report `[1,5, 2,5]` or `[1,000]`. In `[1,2,3]` every comma is a separator."""
        runs: list[list[Node]] = []
        has_spaced_comma = False
        for previous, item in pairwise(node.value):
            separator = self._text[previous.end_mark.index : item.start_mark.index]
            if separator != "," or not (is_plain_scalar(previous) and is_plain_scalar(item)):
                has_spaced_comma |= separator.startswith(", ") and "\n" not in separator
            elif runs and runs[-1][-1] is previous:
                runs[-1].append(item)
            else:
                runs.append([previous, item])
        for run in runs:
            source = self._get_source(run[0], run[-1])
            numbers = _NUMBER_WITH_COMMAS.findall(source)
            has_zero_group = re.search(r"(?<!\d)[1-9]\d{0,2},0\d\d(?!\d)", source)
            if has_zero_group or (numbers and (has_spaced_comma or " " in source or ";" in source)):
                self._add_ambiguity(run[0], _format_comma_message(source))


def _is_ambiguous_comment(value: str, gap: str, comment: str) -> bool:
    """Whether `comment`, which follows the unquoted `value` and the whitespace `gap`, may be text.

    It is a comment if a space follows `#`, if it is aligned with several spaces, or if the value
    is a number, a keyword or an expression, which no text follows.
    """
    if not value:
        return bool(_HASH_VALUE.match(comment) or (gap == " " and _HASH_WORD.match(comment)))
    if _QUANTITY.fullmatch(value) or _EXPRESSION.match(value):
        return False
    if _HASH_VALUE.match(comment):
        return gap in (" ", "  ")
    if gap != " " or _IDENTIFIER.fullmatch(value):
        return False
    return bool(_HASH_WORD.match(comment)) or comment.startswith("# of ")


def _format_comment_message(value: str, comment: str) -> str:
    result = f'"{shortened(value, 40)}"' if value else "empty"
    problem = f'"{shortened(comment, 40)}" is read as a comment, so the value is {result}'
    return f'{problem}: put quotes round text that has #, or start a comment with "  # "'


def _format_comma_message(source: str) -> str:
    problem = f'"{shortened(source)}" is split at its comma'
    if re.fullmatch(r"[-+−]?\d[\d.,; ]*", source):
        fix = "write a number like 1.5 or 1000, and put a space after a comma between values"
        return f"{problem}: {fix}"
    return f"{problem}: put quotes round text that has a comma"
