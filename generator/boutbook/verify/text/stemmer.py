"""Reduces words to stems, so that inflected forms compare equal."""

import re
from functools import cache

lazy import snowballstemmer
lazy from babel import Locale

from ...load.game import Game
from ...load.language import Language

type Stems = frozenset[str]

IDEOGRAPHS = r"\u3040-\u30ff\u3400-\u9fff"
"""Character ranges of the scripts that are written without spaces between words."""
WORD = re.compile(rf"[^\W\d_{IDEOGRAPHS}]+|[×″°%{IDEOGRAPHS}]")

_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the and or but if so as is are be it its of to in on at by for with from you your "
        "they their them that this then than have has may must can any all each every more extra "
        "s t not no when who which there",
    )
)
_SYNONYMS = {
    "face": "die",
    "sided": "die",
    "pay": "cost",
    "paid": "cost",
    "spend": "cost",
    "deal": "damage",
    "add": "modifier",
    "subtract": "modifier",
    "bonu": "modifier",
    "penalty": "modifier",
    "×": "ratio",
    "″": "inch",
    "inche": "inch",
    "°": "degree",
    "%": "percent",
    "minimum": "min",
    "least": "min",
    "fewest": "min",
    "maximum": "max",
    "most": "max",
    "less": "below",
    "under": "below",
    "within": "range",
    "reach": "range",
    "recovery": "recover",
} | dict.fromkeys(("würfel", "wuerfel", "dado", "dé", "tärning", "terning", "kość", "кубик"), "die")
"""Words and signs that rulebooks use for the same idea."""


class Stemmer:
    """The stemmer for a game's language. Get it with `game.once(Stemmer)`."""

    def __init__(self, game: Game) -> None:
        self._snowball = None
        if not (language := Language(game.manifest.language)).is_english:
            name = Locale("en").languages.get(language.code, "").lower().partition(" ")[0]
            if name in snowballstemmer.algorithms():
                self._snowball = snowballstemmer.stemmer(name)
        self._stem_word = cache(self._compute_stem)
        self.stem_text = cache(self._compute_stems)
        """Return the stems of the words in the given strings, without English stop words."""

    def _compute_stems(self, *texts: str) -> Stems:
        words = WORD.findall(" ".join(texts).casefold())
        return frozenset(self._stem_word(word) for word in words if word not in _STOP_WORDS)

    def _compute_stem(self, word: str) -> str:
        # The English rules apply in every language, because keys are often in English.
        word = re.sub(r"(?<=\w{2}[^s])s$", "", word)
        word = _SYNONYMS.get(word, word)
        if self._snowball:
            word = self._snowball.stemWord(word)
        return re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word)
