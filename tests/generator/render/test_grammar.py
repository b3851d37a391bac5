import pytest
from jinja2.meta import find_undeclared_variables

from boutbook import ContentError, load_game
from boutbook.faults import Location
from boutbook.load.folders import SHARED
from boutbook.load.language import Language
from boutbook.load.text import Source
from boutbook.load.vocabulary import Vocabulary
from boutbook.render.studio import Studio
from boutbook.verify.text.numerals import Numerals
from boutbook.verify.text.translation import untranslated, word_faults
from boutbook.verify.text.typed_numbers import typed_numbers


@pytest.fixture
def game(write):
    def in_language(language, words="{}", more=""):
        write("g/game.yaml", f"format: 1\ntitle: G\nlanguage: {language}\n{more}")
        write("g/words.yaml", words)
        return load_game("g")

    return in_language


def said(game, text):
    return game.once(Studio).environment.prose.plain(Source(text, Location("a.md")))


@pytest.mark.parametrize(
    ("language", "text", "printed"),
    [
        ("en", "{{ 'abc'|in_words('or') }}; {{ 'a'|in_words }}{{ []|in_words }}", "a, b or c; a"),
        ("en", "{{ 1|counted('pin') }}, {{ 0|counted('die', 'dice') }}", "1 pin, 0 dice"),
        ("en", "{{ 42|spelt }} {{ 101|spelt }} {{ 2.5|spelt }}", "forty-two 101 2½"),
        ("de", "{{ 'ab'|in_words }}, {{ 'ab'|in_words('sowie') }}", "a und b, a sowie b"),
        ("de", "{{ 1.2 }} {{ -1.2|number }} {{ 1.2|signed }} {{ 6|dice }}", "1,2 −1,2 +1,2 W6"),
        ("tr", "{{ 'Kılıç izi'|in_capitals }} {{ as_title('iki') }}", "KILIÇ İZİ İKİ"),
        ("de", "\"Sag 'ja', geht's?\" {{ 'Maß'|in_capitals }}", "„Sag ‚ja‘, geht’s?“ MASS"),
        ("de-CH", "{{ 1.2|number }} {{ 30|spelt }}", "1.2 dreißig"),
        (
            "es",
            "{{ ['a', 'hijo']|in_words }}, {{ ['a', 'hielo']|in_words }}",
            "a e hijo, a y hielo",
        ),
        ("es", "{{ [7, 8]|in_words('or') }}, {{ [8, 9]|in_words('or') }}", "7 u 8, 8 o 9"),
        ("es", "{{ 2|counted('vez') }}, {{ 2|counted('acción') }}", "2 veces, 2 acciones"),
        ("es", "{{ label('puntos_de_vida') }}, {{ label('red') }}", "Puntos de vida, Rojo"),
        ("fr", "{{ 0|counted('dé') }}, {{ 2|counted('dé') }}", "0 dé, 2 dés"),
        ("pl", "{{ 3|counted('pole', 'pól', few='pola') }}", "3 pola"),
        ("pl", "{{ 5|counted('pole', 'pól', few='pola') }}", "5 pól"),
    ],
)
def test_filters_follow_the_language(game, language, text, printed):
    assert said(game(language), text) == printed


def test_a_game_may_spell_numbers_its_own_way(game):
    assert said(game("de", "numbers: {1: ein}"), "{{ 1|spelt }} {{ 2|spelt }}") == "ein zwei"


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("en", "Éclair, pin, pin down, pinfall, Zone"),
        ("de", "Angriff, Ärger, Arm, Maß, Mast, Zug"),
        ("es", "ábaco, azar, nube, ñandú, oro"),
        ("sv", "Apa, Zon, Åska, Älg, Öga"),
        ("cs", "cena, čas, hra, chyba, index"),
    ],
)
def test_terms_are_in_the_languages_order(language, ordered):
    terms = ordered.split(", ")
    backwards = terms[::-1]
    assert sorted(backwards, key=Language(language).order) == terms


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("German", 'did you mean "de"?'),
        ("español", 'did you mean "es"?'),
        ("pt_br", 'did you mean "pt-BR"?'),
        ("xx", "write a code such as en, de, es or pt-BR"),
        ("../x", "write a code such as en, de, es or pt-BR"),
    ],
)
def test_what_is_not_a_language_is_refused_with_advice(game, typed, advice):
    with pytest.raises(ContentError) as caught:
        game(typed)
    (fault,) = caught.value.faults
    assert fault.where.line == 3
    assert fault.message.endswith(advice)


@pytest.mark.parametrize("language", [path.stem for path in (SHARED / "words").glob("*.yaml")])
def test_a_shipped_translation_has_every_key_and_no_other(game, language):
    loaded = game(language)
    words, jinja = loaded.once(Vocabulary), loaded.once(Studio).environment.prose.jinja
    assert untranslated(loaded) == []
    assert words.native.keys() == words.english.keys()

    def names(source):
        return find_undeclared_variables(jinja.parse(source.text)) - {"next", "field"}

    assert [k for k, each in words.native.items() if names(each) - names(words.english[k])] == []


def test_our_translation_beats_an_english_parent_and_yields_to_the_game(game, write, trust):
    write("base/game.yaml", "format: 1\ntitle: Base\n")
    write("base/words.yaml", "{book: {index: Finder, notes: Jottings}, labels: {pin: Hold}}")
    trust("g")
    loaded = game("de", "book: {notes: Zettel}", "extends: ../base")
    text = "{{ word('book.index') }} {{ word('book.notes') }} {{ label('pin') }}"
    assert said(loaded, text) == "Register Zettel Hold"
    assert untranslated(loaded) == ["labels.pin"]


def test_words_to_translate_can_be_listed_and_stop_being_listed(game, run, write):
    loaded = game("fr", "book: {contents: Sommaire}")
    assert said(loaded, "{{ word('book.contents') }} {{ word('book.notes') }}") == "Sommaire Notes"
    (fault,) = word_faults(loaded)
    assert (fault.where.line, fault.warning) == (3, True)
    assert "has yet to translate grammar.and, grammar.or" in fault.message

    listed = run("words", "g").stdout
    assert "  glossary: Glossary\n" in listed
    assert "Sommaire" not in listed
    assert "Sommaire" in run("words", "g", "--all").stdout

    copied = game("fr", listed.replace("How to read this book", "Comment lire ce livre"))
    assert "book.rulings_lead" in untranslated(copied)
    assert "book.key.title" not in untranslated(copied)
    words = copied.once(Vocabulary)
    assert [key for key, each in words.english.items() if words.sources[key].text != each.text] == [
        "book.key.title"
    ]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("book: {contnets: X}", 'did you mean "book.contents"?'),
        ("boook: {contents: X}", 'did you mean "book.contents"?'),
        ("contents: X", 'did you mean "book.contents"?'),
        ("lables: {pin: X}", 'did you mean "labels.pin"?'),
        ("book: X", 'such as "book.kind": put yours under it'),
    ],
)
def test_a_misspelt_key_gets_a_suggestion_at_its_line(game, words, advice):
    (fault,) = word_faults(game("en", f"# Mine\n{words}"))
    assert fault.where.line == 2
    assert fault.message.endswith(advice)


def test_build_rejects_misspelt_word_key(game, write, run):
    game("en", "book: {contnets: Overview}")
    write("g/book/1.md", "# A")
    result = run("build", "g")
    assert result.exit_code == 1
    assert result.stderr.startswith('g/words.yaml:1: nothing prints "book.contnets"')


def test_a_games_own_keys_are_not_taken_for_misspellings(game, write):
    write("g/book/1.md", "# A\n\n{{ word('book.note') }}")
    words = "{book: {note: X}, card: {odd: X}, guide: {also: X}, labels: {a.b: X}}"
    assert list(word_faults(game("en", words))) == []


def test_numerals_are_found_as_the_language_writes_them(game):
    found = game("de").once(Numerals)("Wirf 2W6, mal 1,5, zwölf Felder weit. Seite 4 bis 5. Ten.")
    assert [numeral.value for numeral in found] == [2, 6, 1.5, 12]


def test_a_typed_number_is_suspected_in_german(game, write):
    write("g/rules.yaml", "angriff: {kosten: 3}  # kostet Ausdauer")
    write("g/book/1.md", "# Kampf\n\nEin Angriff kostet 3 Ausdauer.")
    (fault,) = typed_numbers(game("de"))
    assert "looks like rules.angriff.kosten" in fault.message
