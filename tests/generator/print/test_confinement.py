"""Building a stranger's folder reads and writes nothing outside it, and uses no network."""

import socket
from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import pytest

from boutbook import ContentError, build, load_game, release
from boutbook.print import listener
from boutbook.workers import pool_of

SHEET = '{{% extends "boutbook/sheet.html" %}}\n{{% block body %}}\n{}\n{{% endblock %}}\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">\n{}\n</svg>'
LINKED = "which is outside the game's folder"


def assert_fault(faults, where, *problems):
    at = f"{Path('tiny', where)}: "
    assert any(f.startswith(at) and all(p in f for p in problems) for f in faults), faults


def sheet_faults(tiny, markup):
    """With the markup at line 3 of the game's own sheet."""
    tiny.write("fighter.yaml", "fields:\n  might: {type: number, min: 1, max: 5}\n")
    tiny.write("templates/sheet.html", SHEET.format(markup))
    return tiny.faults("sheet")


def link(name, text=""):
    """Make a file of the game a link to one that lies beside its folder."""
    path, target = Path("tiny", name), Path("private", Path(name).name).absolute()
    for each in (path, target):
        each.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text)
    path.unlink(missing_ok=True)
    path.symlink_to(target)
    return target


@pytest.fixture
def server():
    """The address of a listener that nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            listener.accept()


# Links and paths


@pytest.mark.parametrize("name", ["game.yaml", "rules.yaml", "book/2.md", "style.css"])
def test_a_link_out_of_the_folder_is_named_with_where_it_leads(tiny, name):
    target = link(name, "format: 1\ntitle: Private\n")
    assert_fault(tiny.faults(), name, f"is a link to {target}", LINKED)


def test_a_linked_folder_is_named_rather_than_its_files(tiny):
    Path("tiny/book").rename("elsewhere")
    Path("tiny/book").symlink_to("../elsewhere")
    assert_fault(tiny.faults(), "book", "is a link to ../elsewhere", LINKED)


def test_a_link_within_the_folder_is_followed_and_a_loop_is_no_file(tiny):
    tiny.write("more.md", "Stand up.")
    Path("tiny/alias.md").symlink_to("more.md")
    Path("tiny/rules.yaml").symlink_to("rules.yaml")
    tiny.chapter('{% include "alias.md" %}')
    assert "Stand up." in tiny.build().text


@pytest.mark.parametrize(
    "text", ['{{% import "{}" as x %}}', '{{% include "{}" %}}', "![x]({})", '{{{{ art("{}") }}}}']
)
def test_a_chapter_that_names_something_outside_is_told_why(tiny, server, text):
    private = link("art/link.svg", SVG.format(""))
    for name, why in [
        ("art/link.svg", f"link.svg is a link to {private}"),
        ("../private/link.svg", "is outside the game's folder"),
        (private, "is outside the game's folder"),
        (f"{server}/a.svg", "is on the network"),
    ]:
        tiny.chapter(text.format(name))
        assert_fault(tiny.faults(), "book/1.md:5", why)


@pytest.mark.parametrize("name", ["a" * 300, "a\\x00b"], ids=["long", "null"])
def test_a_name_that_no_file_could_have_is_not_found(tiny, name):
    tiny.chapter(f'{{% include "{name}" %}}')
    assert_fault(tiny.faults(), "book/1.md:5", "there is no template")


def test_the_display_font_lies_within_the_folder(tiny):
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\ntheme: {display_font: ../a.ttf}\n")
    assert_fault(tiny.faults(), "game.yaml:3", "is outside the game's folder")


# Styles, pictures and attachments


def test_a_style_reaches_neither_the_network_nor_through_a_link(tiny, server):
    for name in ("a.css", "b.ttf", "c.png"):
        link(name)
    rules = [
        '@import "{}a.css";',
        '@font-face {{ font-family: Far; src: url("{}b.ttf") }}',
        'h1 {{ background: url("{}c.png") }}',
    ]
    for start, why in ((f"{server}/", "on the network"), ("", LINKED)):
        tiny.write("style.css", "\n".join(rule.format(start) for rule in rules))
        faults = tiny.faults()
        for line in (1, 2, 3):
            assert_fault(faults, f"style.css:{line}", why)


@pytest.mark.parametrize(
    "markup",
    [
        '<p><img src="{}"></p>',
        '<div><link rel="stylesheet" href="{}"></div>',
        '<div><link rel="attachment" href="{}"></div>',
        '<p><a rel="attachment" href="{}">Notes</a></p>',
        '<div><svg width="9" height="9"><image href="{}" width="9" height="9"/></svg></div>',
    ],
)
def test_a_template_fetches_nothing_from_outside(tiny, server, markup):
    private = link("link.png")
    names = {
        f"{server}/a.png": "on the network",
        "link.png": LINKED,
        private.as_uri(): "not a file",
    }
    faults = sheet_faults(tiny, "\n".join(map(markup.format, names)))
    for line, why in enumerate(names.values(), 3):
        assert_fault(faults, f"templates/sheet.html:{line}", why)


def test_a_stylesheet_that_imports_itself_is_stopped(tiny):
    tiny.write("style.css", '@import "style.css";\n@import "style.css";')
    assert_fault(tiny.faults(), "style.css:1", "over 20 times", "import itself")


DOUBLING = '<g id="g0"/>' + "".join(
    f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30)
)
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize(
    ("drawing", "problem"),
    [
        (SVG.format('<use href="SERVER/a.svg#x"/>'), "a.svg:2 uses"),
        (SVG.format('<use href="../../b.svg#x"/>'), "in another file"),
        (SVG.format('<style>@import "SERVER/a.css";</style>'), "a.svg:2 imports a stylesheet"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "SERVER/e">]>' + SVG.format("&e;"), "a.svg:1 has an en"),
        (f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]>' + SVG.format("&e10;"), "amplification"),
        (SVG.format('<g id="a"><use href="#a"/></g>'), "does a shape use itself?"),
        (SVG.format(DOUBLING), "over 200,000 shapes"),
        ("%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "PostScript"),
    ],
    ids=["use", "use-file", "import", "entity", "entities", "cycle", "doubling", "postscript"],
)
def test_a_drawing_keeps_to_itself_and_comes_to_an_end(tiny, server, drawing, problem):
    tiny.write("art/a.svg", drawing.replace("SERVER", server))
    tiny.chapter("![A drawing](art/a.svg)")
    assert_fault(tiny.faults(), "book/1.md:5", problem)


def test_a_picture_within_a_drawing_is_not_fetched_from_outside(tiny, server):
    tiny.write("art/a.svg", SVG.format(f'<image href="{server}/b.png" width="9" height="9"/>'))
    tiny.chapter("![A drawing](art/a.svg)")
    assert_fault(tiny.faults(), "book/1.md:5", "a.svg:2 shows", "on the network")


@pytest.mark.parametrize(("inset", "why"), [("../link.png", LINKED), ("a.svg", "over 5 deep")])
def test_nor_through_a_link_nor_without_end(tiny, inset, why):
    link("link.png")
    tiny.write("art/a.svg", SVG.format(f'<image href="{inset}" width="9" height="9"/>'))
    tiny.chapter("![A drawing](art/a.svg)")
    assert_fault(tiny.faults(), "book/1.md:5", "a.svg:2 shows", why)


def test_a_drawing_written_into_a_template_is_checked_too(tiny):
    drawing = SVG.format(DOUBLING)
    url = f"data:image/png;base64,{b64encode(drawing.encode()).decode()}"
    for markup in (drawing, f'<p><img src="{url}"></p>'):
        (fault,) = sheet_faults(tiny, markup)
        assert fault.startswith(str(Path("tiny/templates/sheet.html")))
        assert "over 200,000 shapes" in fault


# Runaways


def test_a_chapter_that_includes_itself_is_stopped(tiny):
    tiny.chapter('{% include "book/1.md" %}')
    assert_fault(tiny.faults(), "book/1.md:5", "over 50 deep")


def test_a_macro_that_we_call_is_stopped_at_its_own_line(tiny):
    tiny.write(
        "templates/macros.html", "{% macro rule_title(a, b) %}\n{{ 'x' * 10 ** 12 }}{% endmacro %}"
    )
    tiny.chapter("::: rule roll Roll\nRoll a die.\n:::")
    assert_fault(tiny.faults(), "templates/macros.html:2", "128,000,000 characters")


def test_a_huge_number_in_one_of_our_macros_is_blamed_on_its_caller(tiny):
    tiny.chapter("{{ motif(0, 10 ** 9, 1) }}")
    assert_fault(tiny.faults(), "book/1.md:5", "100,000 numbers")


def test_endless_markdown_is_stopped_before_it_is_parsed(tiny):
    tiny.chapter("{% for _ in range(20000) %}" + "Roll again. " * 5 + "{% endfor %}")
    assert_fault(tiny.faults(), "book/1.md:1", "1,000,000 characters")


def test_endless_markup_is_stopped_before_it_is_laid_out(tiny):
    faults = sheet_faults(tiny, "{{ ('<br>' * 200001)|safe }}")
    assert_fault(faults, "templates/sheet.html", "200,000 elements")


def test_endless_pages_are_stopped_as_they_are_laid_out(tiny, monkeypatch):
    monkeypatch.setattr(listener, "MAX_PAGES", 5)
    page = '<section style="break-before: page">x</section>'
    tiny.write("style.css", "* { position: static !important; height: auto !important }")
    assert_fault(sheet_faults(tiny, page * 9), "templates/sheet.html", "over 5 pages")


def test_endless_cards_are_stopped(tiny):
    deck = "decks:\n- name: Aids\n  cards:\n  - title: Hand\n    text: Hold.\n    copies: 100\n"
    tiny.write("cards.yaml", f"{deck}    each: range(21)\n")
    assert_fault(tiny.faults("cards"), "cards.yaml:7", "makes 2,100, and the limit is 2,000")


# Writing


@pytest.mark.parametrize("name", ["build", "build/tiny"])
def test_a_build_is_not_written_through_a_link_that_came_with_the_game(tiny, name):
    Path("private").mkdir()
    Path("tiny", name).parent.mkdir(exist_ok=True)
    Path("tiny", name).symlink_to(Path("private").absolute())
    with pytest.raises(ContentError) as caught:
        build(load_game("tiny"), "tiny/build", only=["rulebook"])
    assert_fault(str(caught.value).splitlines(), name, LINKED)
    assert list(Path("private").iterdir()) == []


RELEASED = "format: 1\ntitle: ../../Tiny\nedition: /../First\nlicence: Mine.\nparts: [map]\n"
MAP = "maps: [{name: ../../Field, grid: square, size: 2x2, cell: 1in}]\n"


def test_no_title_or_edition_names_a_file_outside_the_output_folder(tiny):
    tiny.write("game.yaml", RELEASED)
    tiny.write("maps.yaml", MAP)
    written = release(load_game("tiny"), "out")
    assert written == [Path("out/tiny-first.zip"), Path("out/tiny-first-source.zip")]
    with ZipFile(written[0]) as archive:
        assert [name for name in archive.namelist() if ".." in name] == []


@pytest.mark.parametrize("name", ["art/unused.png", "roster/notes.txt"])
@pytest.mark.slow
def test_release_omits_unused_link_to_outside_file(tiny, name):
    tiny.write("game.yaml", RELEASED)
    tiny.write("maps.yaml", MAP)
    link(name, "Private")
    _, snapshot = release(load_game("tiny"), "out")
    with ZipFile(snapshot) as archive:
        assert [entry for entry in archive.namelist() if entry.endswith(name)] == []


def test_release_rejects_referenced_link_to_outside_file(tiny):
    name = "art/logo.png"
    tiny.write("game.yaml", RELEASED)
    tiny.write("maps.yaml", MAP)
    tiny.write("templates/event.html", f'<img src="{name}">')
    link(name, "Private")
    with pytest.raises(ContentError) as caught:
        release(load_game("tiny"), "out")
    assert_fault(str(caught.value).splitlines(), name, LINKED)
    assert not Path("out").exists()


def test_workers_import_nothing_from_the_working_folder(tiny):
    Path("multiprocessing.py").write_text("open('ran', 'w').close()")
    with pool_of(2) as pool:
        assert list(pool.map(abs, [-1])) == [1]
    assert not Path("ran").exists()
