"""Text as word processors and other systems hand it over."""


def test_a_rule_may_be_opened_with_no_break_spaces(tiny):
    tiny.chapter(":::\u00a0rule\u00a0roll\u00a0Roll it\nSee [](#roll).\n:::")
    text = tiny.build().text
    assert "Roll it." in text
    assert text.count("1.1") == 2


def test_a_letter_and_its_separate_accent_print_as_one(tiny):
    tiny.chapter("::: rule rest Cafe\u0301\nRest.\n:::")
    assert "Café." in tiny.build().text
