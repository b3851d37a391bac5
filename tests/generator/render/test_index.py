from types import SimpleNamespace

from markupsafe import Markup

from boutbook.faults import Location
from boutbook.load.language import Language
from boutbook.render.book.appendices import Definition, index
from boutbook.render.book.outline import Place

WHERE = Location("a.md")


def runs(term, home, *rules, language="en", endings="s"):
    """The entry of a term that is defined on page `home`, given each rule's page and text."""
    texts = {f"rule-{at}": text for at, (_, text) in enumerate(rules)}
    pages = {f"rule-{at}": page for at, (page, _) in enumerate(rules)} | {"term": home}
    chapter = SimpleNamespace(rule_texts=texts)
    definition = Definition(term, Place("term", term, WHERE), Markup(), WHERE)
    grammar = SimpleNamespace(language=Language(language), endings=endings.split())
    entry = index([definition], [chapter], pages, grammar)[term]
    return [(run.first, run.last, run.anchor, run.defining) for run in entry]


def test_consecutive_pages_are_one_run_that_links_to_its_first_rule():
    rules = [(page, "A pin.") for page in (3, 3, 4, 5, 7)]
    assert runs("pin", 9, *rules)[:2] == [(3, 5, "rule-0", False), (7, 7, "rule-4", False)]


def test_the_defining_page_stands_alone_and_in_order():
    assert runs("pin", 4, *((page, "A pin.") for page in (3, 4, 5))) == [
        (3, 3, "rule-0", False),
        (4, 4, "term", True),
        (5, 5, "rule-2", False),
    ]


def test_a_plural_is_a_mention_and_part_of_a_word_is_not():
    entry = runs("pin", 1, (3, "Pins hurt."), (5, "Spin round."), (7, "A pinfall."))
    assert [first for first, *_ in entry] == [1, 3]


def test_an_ending_may_bring_an_accent_and_a_soft_hyphen_hides_nothing():
    rules = (3, "Zwei Züge."), (5, "Ein Zugang."), (7, "Des Zu\u00adges.")
    entry = runs("Zug", 1, *rules, language="de", endings="e es")
    assert [first for first, *_ in entry] == [1, 3, 7]


def test_a_term_with_a_capital_is_not_the_everyday_word():
    entry = runs("Face", 1, (3, "You face them."), (5, "A Face is loved."))
    assert [first for first, *_ in entry] == [1, 5]
