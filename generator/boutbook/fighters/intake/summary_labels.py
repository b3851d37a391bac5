"""The text with which a totals row or a footnote starts."""

import re

_TOTAL_WORDS = """
    total totals totalen totaal totale totali totales totaux totais totalt subtotal subtotals
    subtotale sum summa summe gesamt gesamtsumme gesamtergebnis insgesamt zwischensumme ergebnis
    somme somma soma suma razem ogółem celkem spolu összesen yhteensä ialt toplam ukupno σύνολο
    итого итог всего сумма разом всього усього сума общо 合計 合计 総計 总计 總計 小計 小计 합계
    average averages avg mean durchschnitt mittelwert moyenne promedio média среднее
"""
# What may stand beside one of those words without making a name of it.
_QUALIFIER_WORDS = """
    grand sub overall all in of the for per no number count row team club squad band warband army
    roster deck set card cards copies fighter fighters entries entrants players points pts cost
    spent used general général geral de des der karten cartes cartas общий карт
"""
_TOTALS = frozenset(_TOTAL_WORDS.casefold().split())
_QUALIFIERS = frozenset(_QUALIFIER_WORDS.split())
_STATISTICS = frozenset(("min", "minimum", "max", "maximum", "median", "count"))
_MARKED_NOTE = re.compile(
    r"""
    (?:\*++(?![^*]+\*)|[†‡※©¹²³⁴]+|[(\[](?:\d|\*+)[)\]]|\#+\ |//|[-=]{2,})\s*\S
    | (?:notes?|n\.?b\.?|p\.?s\.?|sources?|key|legend|hinweis|anmerkung|quelle|stand|remarque
        |nota|fuente|uwaga|примечание|примітка|источник|注)\s?[:：]
    | (?:last\ )?(?:updated|generated|exported|printed|revised|as\ of)\b.*\d
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LABEL_LENGTH_LIMIT = 200


def split_words(text: str) -> list[str]:
    """Return the lower-case words of a label, without any aside in parentheses."""
    return re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", text[:_LABEL_LENGTH_LIMIT]).casefold())


def has_total_word(text: str) -> bool:
    return not _TOTALS.isdisjoint(split_words(text))


def is_total_label(text: str, heading_words: frozenset[str] = frozenset()) -> bool:
    """Return whether `text` is like `Total:` or `Team average`, and not like `Total Eclipse`."""
    return has_total_word(text) and is_unit(text, heading_words)


def is_unit(text: str, heading_words: frozenset[str]) -> bool:
    """Return whether `text` has only words that say what was totalled, as `12 cards` has."""
    known = (_TOTALS, _QUALIFIERS, heading_words)
    words = split_words(text)
    return bool(words) and all(any(word in each for each in known) for word in words)


def is_statistic_label(text: str) -> bool:
    return text.casefold().rstrip(":") in _STATISTICS


def is_marked_note(text: str) -> bool:
    """Return whether `text` starts with a footnote mark, or with a word such as `Note:`."""
    return bool(_MARKED_NOTE.match(text[:_LABEL_LENGTH_LIMIT]))


def is_prose(text: str) -> bool:
    """Return whether `text` reads as a sentence or a remark, which a name seldom does."""
    words = text[:_LABEL_LENGTH_LIMIT].split()
    return (
        len(words) >= 4
        or (len(words) == 3 and text.endswith(".") and words[-1].islower())
        or bool(re.search(r"\w: \S|^\d+ \w+s$", text[:_LABEL_LENGTH_LIMIT]))
    )


def is_reserved_label(text: str) -> bool:
    """Return whether `text` has a word or a mark with which a summary row starts."""
    return has_total_word(text) or is_statistic_label(text) or is_marked_note(text)
