"""A game's language: what it settles without a word from the author."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from ..faults import nearest

if TYPE_CHECKING:
    from babel import Locale

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?")

_DANISH = "z æ ø å"
_ALPHABETS = {
    "cs": "c č, h ch, r ř, s š, z ž",
    "da": _DANISH,
    "es": "n ñ",
    "et": "s š z ž, w õ ä ö ü",
    "fi": "z å ä ö",
    "gl": "n ñ",
    "hr": "c č ć, d dž đ, l lj, n nj, s š, z ž",
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö ő, s sz, t ty, u ü ű, z zs",
    "is": "a á, d ð, e é, i í, o ó, u ú, y ý, z þ æ ö",
    "nb": _DANISH,
    "nn": _DANISH,
    "no": _DANISH,
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș, t ț",
    "ru": "и й",
    "sk": "a ä, c č, h ch, o ô, r ř, s š, z ž",
    "sl": "c č, s š, z ž",
    "sv": "z å ä ö",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
    "uk": "г ґ, е є, и і ї й",
}
"""Letters in their own right, after the plain one that they follow. Other accents don't count."""
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
"""Letters that Unicode doesn't take apart."""


@dataclass(frozen=True, slots=True)
class Language:
    tag: str = "en"
    """As `game.yaml` has it: `de`, or `es-MX`."""

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    @property
    def locale(self) -> Locale:
        return _locale(self.tag)

    @property
    def decimal_mark(self) -> str:
        if self.is_english:
            return "."
        return str(_locale(self.tag).number_symbols["latn"]["decimal"])

    @property
    def group_mark(self) -> str:
        """What parts the thousands of a large number."""
        return "," if self.is_english else str(_locale(self.tag).number_symbols["latn"]["group"])

    def plural_form(self, count: float) -> str:
        """Which form of a noun follows a number: "one", "other", or in some languages "few"."""
        if self.is_english:
            return "one" if count == 1 else "other"
        return _locale(self.tag).plural_form(count)

    def tidied(self, key: str) -> str:
        """A label made from a key. Only English and German give a capital to every noun."""
        words = key.replace("-", " ").replace("_", " ")
        return (
            words.title() if self.code in ("en", "de") else self.to_uppercase(words[:1]) + words[1:]
        )

    def to_uppercase(self, text: str) -> str:
        """Like `str.upper`, but in Turkish and Azerbaijani the capital of i is İ."""
        return (text.replace("i", "İ") if self.code in ("tr", "az") else text).upper()

    def unaccented(self, text: str) -> str:
        """The text without the accents that this alphabet takes no notice of."""
        own = _ALPHABETS.get(self.code, "")
        return "".join(each if each.lower() in own else _bare(each) for each in text)

    def order(self, text: str) -> tuple[list[list[tuple[str, int]]], str]:
        """A key that sorts word by word, as this language's dictionaries do, on any machine."""
        own, letter = _alphabet(self.code)
        folded = re.sub("['’\u00ad]", "", unicodedata.normalize("NFC", text.casefold()))

        def ranks(each: str) -> list[tuple[str, int]]:
            return [own[each]] if each in own else [(c, 0) for c in _bare(each).translate(_PLAIN)]

        words = map(letter.findall, re.findall(r"\w+", folded))
        return [[rank for each in word for rank in ranks(each)] for word in words], folded


def known_language(tag: str) -> str:
    """Raise `ValueError` unless it is a language's code, written as PDF readers expect."""
    if _TAG.fullmatch(tag) and (Language(tag).is_english or _exists(tag)):
        return tag
    meant = _meant(tag)
    advice = f'did you mean "{meant}"?' if meant else "write a code such as en, de, es or pt-BR"
    raise ValueError(f'is "{tag[:40]}", which is not the code of a language: {advice}')


def _meant(typed: str) -> str | None:
    """The code for a name, in English or in its own language, or for a miswritten code."""
    code, *rest = re.split("[-_]", typed.strip())
    tag = "-".join([code.lower(), *(each.title() if each[3:] else each.upper() for each in rest)])
    if _TAG.fullmatch(tag) and _exists(tag):
        return tag
    names = {name: key for key, name in _locale("en").languages.items() if len(key) == 2}
    names |= {_locale(key).language_name: key for key in names.values() if _exists(key)}
    name = nearest(typed, filter(None, names)) if len(typed) > 3 else None
    return names[name] if name else None


def _exists(tag: str) -> bool:
    from babel.localedata import exists

    return exists(Language(tag).code)


@cache
def _locale(tag: str) -> Locale:
    # Babel is imported late, so that a game in English never waits for it.
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-")
    except UnknownLocaleError:
        return Locale(Language(tag).code)


@cache
def _alphabet(code: str) -> tuple[dict[str, tuple[str, int]], re.Pattern[str]]:
    """Where each of its own letters stands, and what finds a letter, which may be a pair."""
    runs = [run.split() for run in _ALPHABETS.get(code, "").split(",")]
    own = {letter: (run[0], at) for run in runs for at, letter in enumerate(run)}
    return own, re.compile("|".join([*sorted(own, key=len, reverse=True), "."]))


def _bare(letter: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", letter) if not unicodedata.combining(c))
