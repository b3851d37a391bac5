"""What a screen reader finds in a rulebook, read from its structure tree."""

import re
import shutil
from itertools import pairwise

from pypdf.generic import ContentStream

from boutbook.render.book.text import Book

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0,0h9v9z"/></svg>'


def with_macro(tiny, markup):
    tiny.write("templates/macros.html", f"{{% macro own() %}}{markup}{{% endmacro %}}")
    tiny.chapter("{{ own() }}")
    return tiny.build()


def links_of(pdf):
    return [link.get_object() for page in pdf.reader.pages for link in page.get("/Annots", ())]


def test_every_part_has_a_title_an_author_and_a_language(kit):
    manifest = kit.game.manifest
    for part, pdf in kit.items():
        assert pdf.reader.metadata.title.startswith(kit.game.title), part
        assert pdf.reader.metadata.author == manifest.credits.design, part
        assert pdf.reader.root_object["/Lang"] == manifest.language, part


def test_only_the_rulebook_claims_pdf_ua(kit):
    roots = {part: pdf.reader.root_object for part, pdf in kit.items()}
    assert [part for part, root in roots.items() if "/Metadata" in root] == ["rulebook"]
    assert b"pdfuaid" in roots["rulebook"]["/Metadata"].get_data()


def test_all_that_is_drawn_is_an_artifact_or_is_read_once(kit):
    book, drawn = kit["rulebook"], []
    for page in book.reader.pages:
        depth = 0
        for operands, operator in ContentStream(page["/Contents"], book.reader).operations:
            depth += (operator in (b"BMC", b"BDC")) - (operator == b"EMC")
            assert depth or operator not in (b"TJ", b"Tj", b"Do", b"f", b"f*", b"S")
            if operator == b"BDC":
                drawn.append((page.indirect_reference.idnum, operands[1]["/MCID"]))
    assert sorted(mark for tag in book.structure_tree.all() for mark in tag.marks) == sorted(drawn)


def test_rules_and_examples_are_read_in_the_order_that_they_were_written(kit):
    written = []
    for chapter in kit.game.once(Book).chapters:
        markup = "".join(block.markup for block in chapter.blocks)
        written += re.findall(r'class="rule-number">([\d.]+)|<aside class="example', markup)
    read = [
        found[1] or ""
        for text in kit["rulebook"].structure_tree.texts("P")
        if (found := re.match(r"(\d+\.\d+) |EXAMPLE", text))
    ]
    assert "" in written
    assert read[: len(written)] == written


def test_headings_nest_and_each_chapter_is_at_the_top(kit):
    book = kit["rulebook"].structure_tree
    levels = [int(tag.name[1]) for tag in book.all(r"H\d")]
    assert all(after <= before + 1 for before, after in pairwise([0, *levels]))
    contents = kit.game.once(Book)
    places = [*(chapter.place for chapter in contents.chapters), *contents.appendices]
    tops = iter(text.casefold() for text in book.texts("H1"))
    assert all(place.title.casefold() in tops for place in places)


def test_every_table_has_headers_that_say_what_they_head(kit):
    tables = kit["rulebook"].structure_tree.all("Table")
    assert tables
    for table in tables:
        scopes = {header.attributes["/Scope"] for header in table.all("TH")}
        assert scopes in ({"/Column"}, {"/Row"}, {"/Column", "/Row"}), table.text


def test_every_figure_has_words_and_dice_read_as_their_numbers(kit):
    figures = kit["rulebook"].structure_tree.texts("Figure")
    assert all(figures)
    assert any(text.isdigit() for text in figures)
    diagrams = [text for text in figures if text.startswith("Diagram.")]
    assert bool(diagrams) == kit.game.has("board.yaml")
    assert "Diagram." not in diagrams


def test_a_diagram_tells_of_its_marked_squares_and_of_what_moved(deathslam_kit):
    figures = " ".join(deathslam_kit["rulebook"].structure_tree.texts("Figure"))
    assert re.search(r"dive: [a-e]\d, [a-e]\d", figures)
    assert re.search(r"(\w+) is on (\w\d)[^:]+ Before the move: \1 is on (?!\2)", figures)


def test_every_link_is_in_the_tree_and_is_described_by_where_it_leads(kit):
    book = kit["rulebook"]
    parents = book.reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    owners = dict(zip(parents[::2], parents[1::2], strict=True))
    rules = {rule.id: rule for chapter in kit.game.once(Book).chapters for rule in chapter.rules}
    assert links_of(book)
    for link in links_of(book):
        assert owners[link["/StructParent"]].get_object()["/S"] == "/Link"
        assert re.search(r"[^\W\d]{2}", link["/Contents"])
        if (rule := rules.get(link["/Dest"])) and " on page" not in link["/Contents"]:
            assert link["/Contents"] == f"{rule.number} {rule.title}"


def test_a_paragraph_is_whole_with_its_spaces_and_running_heads_are_not_read(tiny):
    sentence = "Roll **two** *dice*, and keep the better one. "
    tiny.chapter(sentence * 12)
    book = tiny.build()
    chapter = book.structure_tree.all("Sect")[2]
    assert chapter.texts("P|H1") == [
        "CHAPTER 1",
        "RULES",
        "Sit down.",
        (sentence.replace("*", "") * 12).strip(),
    ]
    assert "CHAPTER 1 · RULES" in book.pages[2]


def test_a_list_s_items_have_a_label_and_a_body(tiny):
    tiny.chapter("- Roll.\n- Move.\n  1. Left.")
    outer, inner = tiny.build().structure_tree.all("L")
    assert [[kid.name for kid in item.kids] for item in outer.kids] == [["Lbl", "LBody"]] * 2
    assert outer.texts("Lbl") == ["•", "•", "1."]
    assert inner.texts("LBody") == ["Left."]


def test_a_table_too_long_for_a_page_is_one_table_with_one_head(tiny):
    tiny.chapter("| | Score |\n|---|---|\n" + "".join(f"| Row | {n} |\n" for n in range(120)))
    (table,) = tiny.build().structure_tree.all("Table")
    assert table.texts("TH") == ["SCORE"]
    assert table.texts("TD") == ["", *(text for n in range(120) for text in ("Row", str(n)))]


def test_a_table_without_headers_is_read_as_paragraphs(tiny):
    book = with_macro(tiny, "<table><tr><td>Left</td><td>Right</td></tr></table>").structure_tree
    assert book.all("Table") == []
    assert book.all("Sect")[2].texts("P")[-2:] == ["Left", "Right"]


def test_a_picture_is_read_only_if_it_has_words(tiny):
    tiny.write("art/a.svg", SQUARE)
    markup = """<p>Pay {{ icon("art/a.svg") }}<span aria-hidden="true">{{ die(2) }}</span>
        <span role="img" aria-label="two coins">{{ icon("art/a.svg") }}{{ die(1) }}</span>
        on {{ die(6) }}, or {{ icon("art/a.svg", alt="a wedge") }}</p>"""
    assert "Pay two coins on 6 , or a wedge" in with_macro(tiny, markup).structure_tree.texts("P")


def test_translucent_text_is_found_in_the_group_that_draws_it(tiny):
    book = with_macro(tiny, '<p style="opacity: 0.9">Faint.</p>')
    (mark,) = book.structure_tree.all("Sect")[2].all("P")[-1].entry["/K"]
    assert b"/MCID 0" in mark["/Stm"].get_data()
    assert "/StructParents" in mark["/Stm"]


def test_a_tagged_book_has_the_same_bytes_each_time(tiny, cache):
    tiny.chapter("::: rule roll Roll\nRoll a [die]{.term} ([](#roll)).\n:::")
    first = tiny.build()
    shutil.rmtree(cache / "parts")
    assert tiny.build().bytes == first.bytes


def test_marked_terms_make_an_index_with_its_own_running_head_and_no_glossary(tiny):
    tiny.chapter("::: rule roll Roll\nRoll a [die]{.term} to [act]{.term}.\n:::")
    book = tiny.build()
    (index,) = book.structure_tree.all("Index")
    assert index.texts("P") == ["act 3", "die 3"]
    assert links_of(book)[-1]["/Contents"] == "die, defined on page 3"
    assert "INDEX" in book.pages[3]
