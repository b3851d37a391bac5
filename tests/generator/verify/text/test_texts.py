from boutbook import load_game
from boutbook.verify.text.texts import Form, authored
from boutbook.verify.text.wording import wordings


def test_every_file_of_the_authors_is_read_and_none_of_boutbooks(copy):
    found = authored(load_game(copy))
    files = {text.source.where.file.removeprefix(f"{copy}/") for text in found.texts}
    assert found.faults == []
    assert {"book/3-moves.md", "cards.yaml", "glossary.yaml", "rulings.yaml"} < files
    assert {"game.yaml", "maps.yaml", "narration.yaml", "templates/macros.html"} < files
    assert all((copy / file).is_relative_to(copy) for file in files)


def test_a_cards_text_is_prose_and_its_picture_is_not(deathslam):
    cards = [text for text in authored(deathslam).texts if text.part == "cards.yaml"]
    forms = {(text.path[-1], text.form) for text in cards if text.path[-1] in ("text", "art")}
    assert forms == {("text", Form.PROSE), ("art", Form.SETTING)}


def test_a_word_of_folded_yaml_has_its_own_line(write):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/glossary.yaml", "Pin: >-\n  One line,\n  and {{ 1 }} more,\n  and last.\nZed: Z.\n")
    pin, _ = load_game("g").once(wordings)
    assert [pin.where(pin.words.index(word)).line for word in ("One", "more", "last")] == [2, 3, 4]


def test_bad_jinja_is_a_located_fault_and_the_rest_is_still_read(copy, edit):
    line = edit(copy / "cards.yaml", "{{ rules.pin.recovery }}", "{{ rules.pin. }}")
    found = authored(load_game(copy))
    (fault,) = found.faults
    assert str(fault).startswith(f"{copy}/cards.yaml:{line}: this is not valid Jinja")
    assert any(text.source.text == "Finishers" for text in found.texts)
