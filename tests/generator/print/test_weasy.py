"""What WeasyPrint would keep quiet about, swallow, or crash on."""

import mimetypes
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from boutbook import load_game
from boutbook.print.listener import complaints
from boutbook.print.resources import Resources
from boutbook.print.weasy import weasyprint
from boutbook.render.assets import ROOT


def saved(kind, mode="RGB"):
    Image.effect_noise((200, 200), 60).convert(mode).save(file := BytesIO(), kind)
    return file.getvalue()


def test_a_games_own_counter_style_is_used(tiny):
    style = '@counter-style pips { system: symbolic; symbols: "Z" }'
    tiny.write(
        "style.css", f"{style} h1::after {{ counter-reset: n 3; content: counter(n, pips) }}"
    )
    assert "ZZZ" in tiny.build().text


def test_a_missing_colour_profile_is_a_fault_of_the_style(tiny):
    tiny.write("style.css", "@color-profile --press { src: url(gone.icc) }")
    (fault,) = tiny.faults()
    assert fault.startswith("tiny/style.css")
    assert "not a file in the game's folder" in fault


def test_a_crash_in_layout_is_a_fault_of_what_was_being_laid_out(tiny, monkeypatch):
    def crash(*arguments):
        raise AssertionError("no room")

    monkeypatch.setattr("weasyprint.document.layout_document", crash)
    (fault,) = tiny.faults()
    assert fault.startswith("tiny/game.yaml")
    assert "WeasyPrint can't print this (AssertionError: no room)" in fault


def test_ctrl_c_within_a_drawing_is_not_taken_for_a_flaw_in_it(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("weasyprint.svg.SVG.draw", interrupt)
    with pytest.raises(KeyboardInterrupt), complaints():
        weasyprint.HTML(string='<svg width="9" height="9"></svg>').write_pdf()


def test_half_a_picture_is_a_fault_at_its_line(tiny):
    tiny.write("art/bear.jpg", "").write_bytes(saved("jpeg")[:9000])
    tiny.chapter("![A bear](art/bear.jpg)")
    (fault,) = tiny.faults()
    assert fault.startswith("tiny/book/1.md:5: ")
    assert "truncated" in fault


def test_resources_refuses_truncated_png(tiny):
    Path("tiny/bear.png").write_bytes(saved("png")[:9000])
    with pytest.raises(ValueError, match="truncated"):
        Resources(load_game("tiny").folders).get(f"{ROOT}bear.png")


def test_a_stylesheet_is_one_whatever_the_system_calls_its_suffix(tiny, monkeypatch):
    """On Windows, any program may change these in the registry."""
    mimetypes.guess_type("more.css")  # The first guess replaces the table.
    monkeypatch.setitem(mimetypes.types_map, ".css", "text/plain")
    tiny.write("more.css", "p { color: red }")
    kind = Resources(load_game("tiny").folders).get(f"{ROOT}more.css").kind
    assert kind.startswith("text/css")
