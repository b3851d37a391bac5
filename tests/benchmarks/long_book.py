"""A cold build of a rulebook with ten times the pages of Deathslam's, against one of that.

Usage: python tests/benchmarks/long_book.py [TIMES]. It exits 1 if it misses a target.
"""

import re
import resource
import shutil
import sys
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from cold_build import USUAL, fresh_python
from pypdf import PdfReader

from boutbook.load.folders import BUILT_IN

SLACK, MOST_MEMORY = 1.1, 1_000
"""Of time for each page; and megabytes."""


def add_chapters(folder: Path, count: int) -> None:
    """Its own again, with new ids. Each cites a rule of the last, so none can be drawn early."""
    chapters = sorted(folder.glob("book/[0-9]*.md"))
    for number in range(count):
        text = chapters[number % len(chapters)].read_text("utf-8")
        text = re.sub(r"(?m)^(:+ rule \S+)", rf"\1-{number}", text)
        text = re.sub(r"(?m)^(#+ [^{\n]*)(\{[^{].*\})?$", rf"\1 {number}", text)
        text = re.sub(r"\[([^][]*)\]\{\.term[^}]*\}", r"\1", text)
        text += "\nSee also [](#last){.page}.\n"
        (folder / f"book/a{number:03}.md").write_text(text, "utf-8")
    (folder / "book/b.md").write_text("# The end\n\n::: rule last Go home\nAt once.\n:::\n")


def built(folder: Path) -> tuple[int, float, float]:
    """Its pages, CPU seconds, and the most megabytes that any build has taken so far."""
    options = (*USUAL, "--only", "rulebook", "--workers", "1", "--out", folder / "out")
    seconds = fresh_python("-m", "boutbook", "build", folder, *options)
    (pdf,) = folder.glob("out/*/*.pdf")
    most = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    pages, memory = len(PdfReader(pdf).pages), most / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{pages} pages: {seconds.cpu:.1f} s CPU, {memory:.0f} MB")
    return pages, seconds.cpu, memory


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 10
    with TemporaryDirectory() as temporary:
        game = shutil.copytree(BUILT_IN / "deathslam", Path(temporary, "deathslam"))
        pages, cpu, _ = built(game)
        # A chapter comes to about two pages.
        add_chapters(game, ceil(pages * (times - 1) / 2))
        more_pages, more_cpu, memory = built(game)
    longer, slower = more_pages / pages, more_cpu / cpu
    print(f"{longer:.1f} times the pages, {slower:.1f} the CPU (at most {SLACK * longer:.1f})")
    sys.exit(slower > SLACK * longer or memory >= MOST_MEMORY)
