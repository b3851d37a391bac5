"""A small game of every part, in other languages: no word of ours may be left in English."""

import re
import shutil
from pathlib import Path
from string import Template

import pytest
from jinja2 import nodes

from boutbook import build, load_game
from boutbook.load.document import leaves
from boutbook.load.folders import SHARED
from boutbook.load.sandbox import Sandbox
from boutbook.load.vocabulary import Vocabulary
from boutbook.load.yaml_reader import read_document
from boutbook.print.release.licences import game_licences
from boutbook.print.release.notes import release_notes
from boutbook.print.release.printing import Run
from boutbook.render.parts import parts_of

SAMPLE = read_document(Path(__file__).with_name("languages.yaml")).data
MARK = "жж"
COMMANDS = [
    "check g",
    "build g --strict",
    "build g --strict --booklet --cards short-edge --bleed 2mm --out booklet",
    "build g --strict --large-print --only rulebook --out large",
    "build g --roster g/roster --roster g/guest.yaml --house-ruled --out event",
    "sheet g g/guest.yaml --house-ruled --card -o card.pdf",
    "sheet g --fillable -o form.pdf",
    "pictures g --pixels 50",
    "diff g --since 1 -o errata.pdf",
]


def write_game(language, texts):
    """The game `g`, and an edition `1` that differs in every way that errata can tell."""
    for name, text in SAMPLE["files"].items():
        path = Path("g", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(texts, language=language), "utf-8")
    shutil.copytree("g", "1")
    for name, now, was in (
        ("rules.yaml", "1.2, a3: [1, 2], a4: true", "1.1, a3: [], a4: false"),
        ("fighter.yaml", "min: 0, max: 5", "min: 0, max: 6"),
        ("roster/1.yaml", "s1: 5, s2: 1", "s1: 6, s2: 0"),
        ("book/1.md", "::: rule r1", f"::: rule r0 {texts['last']}\n0\n:::\n\n::: rule r1"),
    ):
        path = Path("1", name)
        path.write_text(path.read_text("utf-8").replace(now, was), "utf-8")


def unseen_words(reader):
    """Its title, its alternative texts and its forms' tooltips and choices."""
    found = [reader.metadata.title]
    numbers = {number for each in reader.xref.values() for number in each} | {*reader.xref_objStm}
    for each in map(reader.get_object, numbers):
        if isinstance(each, dict):
            found += [each.get(key) for key in ("/Alt", "/TU", "/Title", "/Contents")]
            found += [pair[1] for pair in each.get("/Opt", ())]
    return [each for each in found if isinstance(each, str)]


def published(run, read_pdf):
    """All the text of each file that the commands write, and of a release's notes."""
    for command in COMMANDS:
        result = run(*command.split())
        assert result.exit_code == 0, result.output
        assert "words.yaml" not in result.output
    texts = {}
    for path in Path().rglob("*.pdf"):
        pdf = read_pdf(path)
        texts[path.as_posix()] = " ".join([pdf.text, *unseen_words(pdf.reader)])
    game = load_game("g")
    files = [Run().path(game, part) for part in parts_of(game)]
    notes = {path.as_posix(): path.read_bytes() for path in Path("build").rglob("*.txt")}
    notes |= game_licences(game) | {"release": release_notes(game, files)}
    file_name = re.compile(r"\S*(\.pdf|\.png|/)\S*")
    return texts | {name: file_name.sub("", note.decode()) for name, note in notes.items()}


def words_in(text):
    return set(re.findall(r"[a-zß-öø-ÿ]{2,}", text.casefold()))


@pytest.mark.slow
def test_a_game_whose_words_are_all_marked_prints_no_other(run, read_pdf):
    write_game("ru", marks())
    ours = dict.fromkeys(load_game("g").once(Vocabulary).english, MARK)
    ours["grammar.quotes"] = "« » „ “"
    for folder in ("g", "1"):
        with Path(folder, "words.yaml").open("a", encoding="utf-8") as file:
            file.writelines(f"\n{key}: {text}" for key, text in ours.items())
    texts = published(run, read_pdf)
    assert all(MARK in text.lower() for text in texts.values())
    assert MARK in " ".join(unseen_words(read_pdf("form.pdf").reader)[1:]), "tooltips are read"
    unmarked = {name: words_in(text) - {"boutbook"} for name, text in texts.items()}
    assert {name: words for name, words in unmarked.items() if words} == {}


def marks():
    return {key: MARK + chr(ord("а") + at) for at, key in enumerate(SAMPLE["de"])}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["2W6 × 1,2.", "Angriff, Ärger und Zug, einundzwanzig (S. 3)", "„Größer als"]),
        ("es", ["2D6 × 1,2.", "Nube, Ñandú e Iniciativa, veintiuno (pág. 3)", "«¡Más rápido"]),
    ],
)
@pytest.mark.slow
def test_a_book_is_hyphenated_and_worded_as_its_language_asks(language, expected, tiny, read_pdf):
    write_game(language, SAMPLE[language])
    book = read_pdf(*build(load_game("g"), only=["rulebook"], strict=True)).text
    whole = re.sub(r"(?<=\w)- ?(?=\w)", "", book)
    assert whole.count("-") < book.count("-") - 3, "long words are broken"
    assert [phrase for phrase in expected if phrase not in whole] == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es"])
def test_a_game_is_wholly_in_a_language_that_we_ship(language, run, read_pdf):
    write_game(language, SAMPLE[language])
    texts = published(run, read_pdf)
    # What a template hands to a word, such as the name of a layout, may still be English.
    english = words_in(" ".join(shipped("words.yaml")) + " long short edge")
    theirs = words_in(" ".join([*SAMPLE[language].values(), *shipped(f"words/{language}.yaml")]))
    printed = words_in(re.sub(r"(?<=\w{3})- ?(?=\w{3})", "", " ".join(texts.values())))
    assert printed & english - theirs == set()


def shipped(name):
    """A file's words, without the names of its variables or the keys that it compares them to."""
    for _, text in leaves(read_document(SHARED / name).data):
        tree = Sandbox().parse(str(text))
        compared = {id(each.expr) for each in tree.find_all(nodes.Operand)}
        yield from (each.data for each in tree.find_all(nodes.TemplateData))
        yield from (str(c.value) for c in tree.find_all(nodes.Const) if id(c) not in compared)


def test_no_shared_template_has_words_of_its_own():
    """This reaches what the small game doesn't, such as an engine's examples."""
    found = {}
    for path in [*SHARED.glob("*.html"), *SHARED.glob("*.txt")]:
        text = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", " ", path.read_text("utf-8"), flags=re.S)
        spoken = re.findall(r'\s(?:alt|title|aria-label|data-title)="([^"]*)"', text)
        text = re.sub(r"<style.*?</style>|<[^<>]*>|&\w+;", " ", text, flags=re.S)
        if words := words_in(" ".join([text, *spoken])) - {"boutbook"}:
            found[path.name] = words
    assert found == {"calibration.html": {"defaults", "offset"}}, "only a command may be there"


@pytest.mark.parametrize(
    ("command", "language", "words"),
    [
        ("calibrate", "de", "Gegen das Licht halten"),
        ("calibrate", "es", "Mírala al trasluz"),
        ("map", "es", "CASILLAS DE 25MM"),
    ],
)
def test_a_page_without_a_game_takes_a_language(command, language, words, run, read_pdf):
    assert run(command, "--language", language, "-o", "a.pdf").exit_code == 0
    assert words in read_pdf("a.pdf").text
    assert "use en, de or es" in run(command, "--language", "zz", "-o", "a.pdf").output


def test_english_is_not_hyphenated(tiny):
    tiny.chapter(
        "Incomprehensibilities notwithstanding, counterrevolutionaries misunderstand. " * 9
    )
    assert "-" not in tiny.build().pages[2]


def test_the_index_is_in_the_languages_order_and_finds_listed_forms(tiny):
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\nlanguage: sv\n")
    tiny.chapter('[Åska]{.term}, [Zon]{.term}, [Mus]{.term forms="Möss, Mössen"}.')
    tiny.write("book/2.md", "# Två\n\n::: rule r Regel\nTre Möss.\n:::\n")
    assert "Mus 3, 4 Zon 3 Åska 3" in tiny.build().text
