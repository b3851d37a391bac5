import pypdfium2

from boutbook import build, load_game


def test_a_game_with_no_art_gets_a_cover_in_its_own_colours(tiny):
    tiny.write("game.yaml", 'format: 1\ntitle: Tiny\ntheme: {third: "#20C040"}\n')
    (book,) = build(load_game("tiny"), only=["rulebook"], strict=True)
    with pypdfium2.PdfDocument(book) as document:
        cover = document[0].render(scale=0.3).to_pil().convert("RGB")
    dots = {colour: count for count, colour in cover.getcolors(cover.width * cover.height)}
    assert dots[0x20, 0xC0, 0x40] > cover.width * cover.height / 50


def test_ready_mades_with_no_portrait_can_be_lined_up(tiny):
    tiny.write("roster/al.yaml", "name: Alder\n")
    tiny.chapter("{{ line_up() }}")
    assert "Alder" in tiny.build().text


def test_the_guide_offers_the_last_page_only_if_it_is_a_summary(tiny):
    assert "print its last page" not in tiny.build("kit").pages[0]
    tiny.write("book/summary.md", "---\nback_cover: true\n---\n# Summary\n\nRoll.\n")
    assert "print its last page" in tiny.build("kit").pages[0]
