"""Error values and uncalculated formulas, as they appear in a cell's text."""

import re

from ...faults import shortened

# The names of Excel's, LibreOffice's and Google Sheets' errors, by language. A list, and not a
# pattern, because `#WINNING!` is somebody's tagline.
_ERROR_NAMES = """
    NULL! DIV/0! VALUE! REF! NAME? NUM! N/A GETTING_DATA SPILL! CALC! FIELD! BLOCKED! CONNECT!
    BUSY! UNKNOWN! PYTHON! EXTERNAL! TIMEOUT! ERROR! FMT
    WERT! BEZUG! ZAHL! NV ÜBERLAUF! KALK!
    NUL! VALEUR! NOM? NOMBRE! N/D EPARS! PROPAGATION!
    ¡NULO! ¡DIV/0! ¡VALOR! ¡REF! ¿NOMBRE? ¡NUM! ¡NÚM! ¡DESBORDAMIENTO!
    NULO! VALOR! NOME? NÚM! DESPEJAR! NULLO! VALORE! RIF! ESPANSIONE!
    LEEG! DEEL/0! DELING.DOOR.0! WAARDE! VERW! NAAM? GETAL! N/B OVERLOOP!
    ПУСТО! ДЕЛ/0! ЗНАЧ! ЗНАЧЕН! ССЫЛКА! ССЫЛ! ИМЯ? ЧИСЛО! Н/Д ПЕРЕНОС!
    ZERO! DZIEL/0! ARG! ADR! NAZWA? LICZBA! N/D!
    DĚLENÍ_NULOU! HODNOTA! ODKAZ! NÁZEV? ČÍSLO! NENÍ_K_DISPOZICI
    NULLA! ZÉRÓOSZTÓ! ÉRTÉK! HIV! NÉV? SZÁM! HIÁNYZIK
    SKÄRNING! DIVISION/0! VÄRDEFEL! REFERENS! NAMN? OGILTIGT! SAKNAS!
    VÆRDI! REFERENCE! NAVN? I/T VERDI!
    TYHJÄ! JAKO/0! ARVO! VIITTAUS! NIMI? LUKU! PUUTTUU!
    BOŞ! SAYI/0! DEĞER! BAŞV! AD? SAYI! YOK
    ΚΕΝΟ! ΔΙΑΙΡ./0! ΤΙΜΗ! ΑΝΑΦ! ΟΝΟΜΑ? ΑΡΙΘ! Δ/Υ
"""
_ERROR_VALUES = frozenset(f"#{name}" for name in _ERROR_NAMES.split())
# LibreOffice numbers its other errors. Excel fills a cell that it can't display with #.
_OTHER_ERROR = re.compile(
    r"(?:Err|Errore?|Erro|Fehler|Fout|Fel|Virhe|Błąd|Chyba|Hiba|Hata|Ошибка|Помилка)"
    r"\s?:\s?5\d\d|#{8,}"
)
_TEXT_FORMULA = re.compile(r'="((?:[^"]|"")*)"')
_OPERAND = r"(?:\w+!)?\$?[A-Za-z]{1,3}\$?\d+"
_FORMULA = re.compile(
    rf"""=[-+( ]*+(?:
        [^\W\d][\w.]*+\(.*                         # A function call
        | {_OPERAND}\)*+\ *+(?:[-+*/^&:<>=].+)?    # A cell reference
        | [\d.]++\)*+\ *+[-+*/^][-+( ]*+(?:[\d.]++(?![^\W\d])|{_OPERAND}).*  # Arithmetic
        | "[^"]*+"\ *+&.+                          # Concatenation
    )""",
    re.VERBOSE | re.DOTALL,
)
ESCAPE_ADVICE = "put ' before the text (type '' in a spreadsheet application)"


def is_error_value(text: str) -> bool:
    # French puts a space before the punctuation.
    return (text.startswith("#") and "".join(text.split()) in _ERROR_VALUES) or bool(
        _OTHER_ERROR.fullmatch(text)
    )


def describe_error_value(text: str) -> str:
    return f"this cell has the error {shortened(text, 30)}, not a value: correct its formula"


def find_text_problem(text: str, *, has_formulas: bool) -> str | None:
    """Return the error message for a cell whose text is an error value or a formula.

    `has_formulas` is true for CSV, where a spreadsheet would calculate text that starts with `=`.
    """
    if is_error_value(text):
        return f"{describe_error_value(text)} or, if it is text, {ESCAPE_ADVICE}"
    if has_formulas and _FORMULA.fullmatch(text):
        problem = f'this cell has the formula "{shortened(text)}" with no saved value'
        return f"{problem}: replace it with its result or, if it is text, {ESCAPE_ADVICE}"
    return None


def unwrap_text_formula(text: str) -> str:
    """Return `007` for `="007"`, which exporters write to keep a spreadsheet from converting it."""
    match = _TEXT_FORMULA.fullmatch(text)
    return match[1].replace('""', '"') if match else text
