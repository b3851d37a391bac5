"""The filters that depend on a game's language, and on `grammar` in its words."""

import unicodedata
from collections.abc import Callable, Iterable

from ...faults import ContentError, Fault
from ...load.game import Game
from ...load.vocabulary import Vocabulary
from . import numerals


class Grammar:
    """Get a game's with `game.once(Grammar)`."""

    def __init__(self, game: Game) -> None:
        self._vocabulary = game.once(Vocabulary)
        self.language = self._vocabulary.language

    @property
    def filters(self) -> dict[str, Callable[..., object]]:
        names = (
            "number",
            "tenths",
            "grouped",
            "signed",
            "plus",
            "spelt",
            "counted",
            "in_words",
            "dice",
            "in_capitals",
        )
        return {name: getattr(self, name) for name in names}

    def in_capitals(self, text: object) -> str:
        """Uppercase Latin and Cyrillic. Greek would keep its accents, and our fonts lack others."""
        lowercase = filter(str.islower, str(text))
        scripts = {unicodedata.name(letter, " ").split(" ")[0] for letter in lowercase}
        is_supported = scripts <= {"LATIN", "CYRILLIC"}
        return self.language.to_uppercase(str(text)) if is_supported else str(text)

    @property
    def quotes(self) -> tuple[str, ...]:
        """The marks that open and close a quotation, and then those for one within it."""
        source = self._vocabulary.source("grammar.quotes")
        if len(marks := tuple(source.text.split(" "))) != 4:
            problem = "grammar.quotes must be four marks with spaces between them: “ ” ‘ ’"
            raise ContentError(Fault(source.where, problem))
        return marks

    @property
    def endings(self) -> list[str]:
        """What a term may have on its end, and still be that term."""
        return self._vocabulary.text("grammar.endings").split()

    @property
    def number_words(self) -> dict[int, str]:
        own = {
            int(digits): self._vocabulary.source(key).text
            for key in self._vocabulary.authored
            if key.startswith("numbers.") and (digits := key.partition(".")[2]).isdecimal()
        }
        return dict(enumerate(numerals.number_words(self.language.code))) | own

    def digits(self, value: object) -> str:
        return str(value).replace(".", self.language.decimal_mark)

    def number(self, value: float) -> str:
        return self.digits(numerals.number(value))

    def grouped(self, value: int) -> str:
        return f"{value:,}".replace(",", self.language.group_mark)

    def tenths(self, value: float) -> str:
        return self.digits(numerals.tenths(value))

    def signed(self, value: float) -> str:
        return self.digits(numerals.signed(value))

    def plus(self, value: float) -> str:
        return self.digits(numerals.plus(value))

    def spelt(self, value: float) -> str:
        """A whole number up to a hundred in words, and any other in digits."""
        return (value % 1 == 0 and self.number_words.get(int(value))) or self.number(value)

    def counted(self, value: float, singular: str, plural: str | None = None, **forms: str) -> str:
        """`forms` are for languages that have more, such as `few`."""
        noun = {"one": singular, **forms}.get(self.language.plural_form(value), plural)
        noun = noun or self._vocabulary.text("grammar.plural", noun=singular)
        return f"{self.number(value)} {noun}"

    def in_words(self, items: Iterable[object], conjunction: str = "and") -> str:
        """A list as a phrase. "and" and "or" are translated, and any other word is kept."""
        *most, last = [str(item) for item in items] or [""]
        if most and conjunction in ("and", "or"):
            conjunction = self._vocabulary.text(f"grammar.{conjunction}", next=last)
        return f"{', '.join(most)} {conjunction} {last}" if most else last

    def dice(self, faces: int, count: int | None = None) -> str:
        """As in "D6" and "2D6"."""
        return f"{'' if count is None else count}{self.die_letter}{faces}"

    @property
    def die_letter(self) -> str:
        return self._vocabulary.text("grammar.die")
