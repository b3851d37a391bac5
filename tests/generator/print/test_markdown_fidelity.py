"""The text of a chapter, read back from its PDF."""

import json
import re
from itertools import count
from random import Random

import pytest

from boutbook import build, load_game
from boutbook.verify.text.references import dangling

LIST = "2. Fumble\n3. Stumble\n5. Slip\n   1. Left\n   2. Right\n12. Crit\n100. Fate"
MARKERS = ["2.", "3.", "5.", "1.", "2.", "12.", "100."]
CARDS = "decks:\n- name: Deck\n  cards:\n  - title: Roll\n    text: {text}\n"
STEPS = "::: steps\n0. Sit\n1. Roll\n   - once\n2. Move\n:::"


class ChapterGenerator:
    """Generates Markdown, and records the text that it must print in `expected`."""

    def __init__(self, seed):
        self.random, self.serials, self.expected = Random(seed), count(100), []

    def generate_word(self):
        self.expected.append(f"w{next(self.serials)}")
        return self.expected[-1]

    def generate_comment(self, *, multiline):
        opener, closer = self.random.choice([("<!--", "-->"), ("%%", "%%"), ("{#", "#}")])
        extra = self.random.choice(["", "{{ undefined }}", "| *", "\n\n## secret\n" * multiline])
        return f"{opener} secret {extra} {closer}"

    def generate_phrase(self):
        a, b = self.random.randrange(2, 99), self.random.randrange(2, 99)
        literals = [f"{a}*{b}", f"({a}+b)*{b}", f"{a}**{b}", f"STR*{a}", f"{a}%%", f"1:{a}:{b}"]
        literals += ["Axe*", "___/___", "(c)", "+-", "{#tag}"]
        source, printed = self.random.choice(
            [(each, each) for each in literals]
            + [
                (f"{{{{ {a} }}}}*{b}", f"{a}*{b}"),
                (f"**{a}**D{b}", f"{a}D{b}"),
                (f"*x {a}*{b} y*", f"x {a}*{b} y"),
                (f"`<!-- {a} -->`", f"<!-- {a} -->"),
                *[(self.generate_comment(multiline=True), "")] * 3,
            ]
        )
        word = self.generate_word()
        self.expected.append(printed)
        return f"{word} {source}"

    def generate_line(self):
        return " ".join(self.generate_phrase() for _ in range(self.random.randint(1, 3)))

    def generate_paragraph(self):
        return f"{self.generate_line()}\n{self.generate_line()}"

    def generate_section(self):
        return f"## {self.generate_word()} {{#id-{next(self.serials)}}}\n{self.generate_line()}"

    def generate_list(self):
        lines, delimiter = [f"{self.generate_word()}:"], self.random.choice(".)")
        self.expected.append(":")
        for number in self.random.sample(range(67), 3):
            self.expected.append(f"{number}{delimiter}")
            lines.append(f"{number}{delimiter} {self.generate_line()}")
        return "\n".join(lines)

    def generate_table(self):
        rows = [f"| {self.generate_word()} | {self.generate_word()} |", "|---|---|"]
        rows.append(self.generate_comment(multiline=True))
        rows.append(f"| {self.generate_word()} | {self.generate_phrase()} |")
        return "\n".join(rows)

    def generate_definition(self):
        self.expected.append("[Note]:")
        return f"[Note]: {self.generate_word()}"

    def generate_panel(self):
        return f"::: panel {self.generate_word()}\n{self.generate_paragraph()}\n:::"

    def generate_chapter(self):
        generators = 4 * [
            self.generate_paragraph,
            self.generate_section,
            self.generate_list,
            self.generate_table,
            self.generate_definition,
            self.generate_panel,
            lambda: self.generate_comment(multiline=True),
        ]
        self.random.shuffle(generators)
        return "\n\n".join(generate() for generate in generators)


def normalize_text(text):
    """Remove what layout decides: spaces, and the capitals of table headers."""
    return "".join(text.split()).lower()


def get_markers(pdf):
    """Return the ordered-list markers in drawing order."""
    return re.findall(r"(?<!\S)\d+[.)](?!\S)", pdf.text)


@pytest.mark.parametrize("seed", range(3))
def test_rulebook_prints_all_text_in_order_and_no_comment(tiny, seed):
    generator = ChapterGenerator(seed)
    tiny.chapter(generator.generate_chapter())
    pdf = tiny.build()
    assert normalize_text("".join(generator.expected)) in normalize_text(pdf.structure_tree.text)
    assert "secret" not in pdf.text.lower()


def test_rulebook_tags_typed_list_numbers_as_labels(tiny):
    tiny.chapter(f"{LIST}\n\n{STEPS}\n\n::: steps\n1. Draw\n   3. Keep\n   4. Pass\n2. Play\n:::")
    tiny.write("book/2.md", "---\nback_cover: true\n---\n# Summary\n\n7) Seven\n8) Eight\n")
    labels = tiny.build().structure_tree.texts("Lbl")
    assert labels == [*MARKERS, "0", "1", "•", "2", "1", "3.", "4.", "2", "7)", "8)"]


@pytest.mark.parametrize("options", [{}, {"booklet": True}, {"large_print": True}])
def test_rulebook_keeps_list_numbers_across_pages(tiny, read_pdf, options):
    rolls = [f"{tens}{units}." for tens in range(1, 7) for units in range(1, 7)]
    tiny.chapter("\n".join(f"{roll} {'A long result. ' * 10}" for roll in rolls))
    pdf = read_pdf(*build(load_game("tiny"), only=["rulebook"], **options))
    assert sum("result" in page for page in pdf.pages) > 1
    assert sorted(get_markers(pdf)) == rolls


def test_card_prints_typed_list_numbers(tiny):
    tiny.write("cards.yaml", CARDS.format(text=json.dumps(f"{LIST} <!-- secret -->")))
    pdf = tiny.build("cards")
    assert sorted(get_markers(pdf)) == sorted(MARKERS)
    assert "secret" not in pdf.text


@pytest.mark.parametrize("text", ["A\n\nB <!-- note", "A\n\n|a|\n|-|\n|b|c|"])
def test_card_reports_markdown_error_at_line_of_quoted_string(tiny, text):
    tiny.write("cards.yaml", CARDS.format(text=json.dumps(text)))
    (error,) = tiny.faults("cards")
    assert error.startswith("tiny/cards.yaml:5: ")


def test_rulebook_links_to_explicit_heading_ids(tiny):
    tiny.chapter("[Title](#two), [section](#setup), [subsection](#deal) and [summary](#turn).")
    tiny.write("book/2.md", "# Rules {#two}\n\n## Setup {#setup}\n\n### Deal {#deal}\n\nFive.\n")
    tiny.write("book/3.md", "---\nback_cover: true\n---\n# Summary\n\n## Turn {#turn}\n\nRoll.\n")
    pdf = tiny.build()
    targets = [target for page, _, target in pdf.links() if page == 2]
    assert targets == [3, 3, 3, len(pdf) - 1]
    assert dangling(load_game("tiny")) == []


def test_rulebook_reports_duplicate_heading_id(tiny):
    tiny.chapter("## Setup {#a}\n\n### Deal {#a}")
    assert tiny.faults() == [
        'tiny/book/1.md:7: "a" is already the id of something at tiny/book/1.md:5'
    ]


def test_verify_ignores_references_in_comments(tiny):
    tiny.write("parts/note.md", "%%\n[](#gone) {{ rules.gone }}\n%%\n")
    tiny.chapter('<!--\n[](#gone) {{ broken\n-->\n{% include "parts/note.md" %}\n[](#missing)')
    assert [str(fault.where) for fault in dangling(load_game("tiny"))] == ["tiny/book/1.md:9"]


def test_rulebook_omits_comments_from_includes_and_index(tiny):
    tiny.write("parts/note.md", "A [**big** die]{.term}. %% [secret]{.term} %%\n")
    tiny.chapter('{% include "parts/note.md" %}\n\n::: tip Breathe out\n:::')
    text = tiny.build().text
    assert "secret" not in text
    assert text.lower().count("big die") == 2
    assert "breathe out" in text.lower()
