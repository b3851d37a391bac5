"""What one build leaves in the process for the next, and what it must not."""

import ctypes.util
import subprocess
import sys
from pathlib import Path

import pytest

from boutbook import ContentError, build, load_game
from boutbook.print.pango import without_vain_searches
from boutbook.print.parsing import shared_style


def test_a_style_is_shared_unless_it_has_a_fault_or_reads_a_file():
    sound = "@page { @top-left { content: 'a' } } p { color: red }"
    assert shared_style(sound) is shared_style(sound) is not None
    for text in ("p { colour: red }", "@import 'a.css';", r"@\66ont-face { src: url(a.ttf) }"):
        assert shared_style(text) is None


def test_an_unfit_variable_is_a_fault_of_every_build(tiny):
    tiny.write("style.css", "html { --wide: red }\np { margin-left: var(--wide) }\n")
    first = tiny.faults()
    assert "`margin-left: red`" in first[0]
    assert first[0].startswith(f"{Path('tiny/style.css')}:2: ")
    assert tiny.faults() == first


def test_a_fault_names_its_file_from_wherever_the_build_is_now_run(tiny, monkeypatch):
    tiny.write("aside.md", "![A die](gone.png)\n")
    tiny.chapter('{% include "aside.md" %}')
    assert tiny.faults()[0].startswith(f"{Path('tiny/aside.md')}:1: ")
    monkeypatch.chdir("tiny")
    with pytest.raises(ContentError) as caught:
        build(load_game("."), only=["rulebook"])
    assert str(caught.value).startswith("aside.md:1: ")


def test_linux_is_asked_for_a_library_only_by_a_name_that_it_could_have(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(ctypes.util, "find_library", str.upper)
    with without_vain_searches():
        names = "libpango-1.0-0", "pango-1.0-0", "pango-1.0"
        assert list(map(ctypes.util.find_library, names)) == [None, None, "PANGO-1.0"]
    assert ctypes.util.find_library is str.upper


@pytest.mark.slow
def test_a_plain_rulebook_is_printed_without_the_libraries_that_read_pdfs(tiny):
    script = "import sys, boutbook as b; b.build(b.load_game('tiny'), only=['rulebook']); "
    script += "print(*{'weasyprint', 'pypdf', 'pypdfium2'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"weasyprint"]
