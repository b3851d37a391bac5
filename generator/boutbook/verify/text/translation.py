"""Words that are still in another language, and keys of `words.yaml` that look misspelt."""

import re
from collections.abc import Collection, Iterator
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from ...faults import Fault, listed, nearest
from ...load.game import Game
from ...load.vocabulary import Vocabulary
from .givens import Thing
from .trace import trace

_OPTIONAL = ("guide.also", "errata.how.changed", "labels", "numbers")
"""Keys that we read if a game has them."""
_SENTENCE = re.compile(r"[A-Za-z]+ [a-z]+ [a-z]+")
_JINJA = re.compile(r"\{[{%].*?[%}]\}")
_NAMED = 6


def untranslated(game: Game) -> list[str]:
    """The keys with no words in the game's language. A copy of our sentence is no translation."""
    words = game.once(Vocabulary)

    def is_copied(key: str) -> bool:
        ours, text = words.english.get(key), words.sources[key].text
        return bool(ours and ours.text == text and _SENTENCE.search(_JINJA.sub("·", text)))

    return [
        key
        for key in words.sources
        if key not in words.native or (not words.language.is_english and is_copied(key))
    ]


def as_yaml(game: Game, keys: Collection[str]) -> str:
    """These words as they now are, in the form of `words.yaml`."""
    sources, tree = game.once(Vocabulary).sources, dict[str, Any]()
    for key in keys:
        # A label's own key may have dots in it.
        *groups, last = key.split(".", 1 if key.startswith("labels.") else -1)
        branch = tree
        for group in groups:
            branch = branch.setdefault(group, {})
        branch.setdefault(last, sources[key].text)
    writer, text = YAML(), StringIO()
    writer.width = 1000
    writer.dump(tree, text)
    return text.getvalue() if tree else ""


def find_misspelt_word_keys(game: Game) -> Iterator[Fault]:
    """Yield an error for each key of `words.yaml` that nothing prints but that resembles ours."""
    words = game.once(Vocabulary)
    known_keys = [*words.english, *_OPTIONAL]
    for key, source in words.authored.items():
        if key not in known_keys and (problem := _misspelling(key, known_keys)):
            references = game.once(trace).namings
            if not any(ref.thing is Thing.WORD and key in ref.names for ref in references):
                yield Fault(source.where, problem)


def word_faults(game: Game) -> Iterator[Fault]:
    words = game.once(Vocabulary)
    yield from find_misspelt_word_keys(game)
    if keys := untranslated(game):
        named = listed([*keys[:_NAMED], *[f"{len(keys) - _NAMED} more"] * (len(keys) > _NAMED)])
        problem = (
            f'the language is "{words.language.tag}", but words.yaml has yet to translate {named}: '
            "`boutbook words GAME` lists them, to copy there"
        )
        yield Fault(game.manifest_document.where("language"), problem, warning=True)


def _misspelling(key: str, ours: Collection[str]) -> str | None:
    """A game may have keys of its own, so only one that is near ours is suspected."""
    if inner := next((each for each in ours if each.startswith(f"{key}.")), None):
        return f'"{key}" is a group of words, such as "{inner}": put yours under it'
    meant: list[str] = []
    for part in key.split("."):
        if meant in (["labels"], ["numbers"]):
            meant.append(key.partition(".")[2])
            break
        paths = (each.split(".") for each in ours)
        known = {p[len(meant)] for p in paths if p[: len(meant)] == meant and p[len(meant) :]}
        meant.append(part if part in known else nearest(part, sorted(known)) or part)
    guess = ".".join(meant)
    if guess not in ours and meant[0] not in ("labels", "numbers"):
        # It may be indented too little.
        guess = next((each for each in ours if each.endswith(f".{key}")), key)
    return f'nothing prints "{key}": did you mean "{guess}"?' if guess != key else None
