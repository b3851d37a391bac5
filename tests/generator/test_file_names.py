import pytest

from boutbook.file_names import distinct_file_names, safe_file_name


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Dez Okoro", "dez-okoro"),
        ("Dr. O'Hara, Jr.", "dr-ohara-jr"),
        ("../../up\\and: *out*?", "up-and-out"),
        ("-o .hidden ", "o-hidden"),
        ("Иван Грозный", "иван-грозный"),
        ("हनुमान", "हनुमान"),
        ("Ine\u0302s", "in\u00eas"),
        ("NUL", "nul-fighter"),
        ("com1.", "com1-fighter"),
        ("Con Man", "con-man"),
        ("❤️ ...", "fighter"),
    ],
)
def test_a_name_keeps_only_its_letters_and_digits(name, file):
    assert safe_file_name(name) == file


def test_a_long_name_is_cut_between_letters():
    assert safe_file_name("力" * 200) == "力" * (100 // 3)


def test_names_that_a_file_system_would_confuse_are_numbered():
    names = ["Bo", "BO", "Bo 2", "bo!", "Straße", "STRASSE", "Kıt", "Kit"]
    files = ["bo", "bo-2", "bo-2-2", "bo-3", "straße", "strasse-2", "kıt", "kit-2"]
    assert distinct_file_names(names) == files
