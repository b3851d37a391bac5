"""Each tutorial is followed from an empty folder, just as it is printed.

A block after "Write `FILE`:" is that file, and one after "Add to `FILE`:" goes at its end. A `diff`
block after "In `FILE`:" is an edit. In a `console` block, each `$ boutbook` line is run, and must
print the lines under it, in which `...` stands for anything. It must succeed, unless the paragraph
before the block has the word "fails" or "refuses". Other blocks are only for reading.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TUTORIALS = sorted(ROOT.glob("docs/tutorials/*.md"))
BLOCK = re.compile(r"((?:^[^\n]+\n)*)\n```(\w*)\n(.*?)^```$", re.M | re.S)
FILE = re.compile(r"\b(write|add to|in) `([^`]+)`:$", re.I)


def edited(text, diff):
    """Hunks are parted by a line of `@@`. The last line of one may leave out its comment."""
    for hunk in diff.split("@@\n"):
        lines = [line or " " for line in hunk.splitlines()]
        old, new = ("\n".join(ln[1:] for ln in lines if ln[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def run_all(run, block, fails):
    for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, *printed = step.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "boutbook"
        result = run(*arguments)
        assert (result.exit_code != 0) == fails, f"{command}\n{result.output}"
        pattern = ".*".join(re.escape(part) for line in printed for part in line.split("..."))
        assert re.search(pattern, result.output, re.S), f"{command}\n{result.output}"


@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.stem)
@pytest.mark.slow
def test_the_tutorial_works_as_it_is_printed(page, run):
    text = page.read_text("utf-8")
    shutil.copytree(ROOT / "samples", "samples")
    blocks, commands = BLOCK.findall(text), 0
    assert len(blocks) == len(re.findall("^```$", text, re.M))
    for lead, language, block in blocks:
        if language == "console":
            run_all(run, block, fails=bool(re.search(r"\b(fails|refuses)\b", lead)))
            commands += 1
        elif found := FILE.search(lead):
            verb, path = found[1].lower(), Path(found[2])
            old = "" if verb == "write" else path.read_text("utf-8")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(edited(old, block) if verb == "in" else old + block, "utf-8")
    assert commands
