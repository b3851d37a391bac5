"""A text with its changes marked word by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

_WORD = re.compile(r"\w+(?:[.’'-]\w+)*|\s+|\S")


@dataclass(frozen=True, slots=True)
class Redline:
    old: str
    new: str

    def stretches(self) -> Iterator[tuple[str, str]]:
        """The old and the new words of each stretch. In one that is unchanged, they are equal."""
        old, new = _WORD.findall(self.old), _WORD.findall(self.new)
        runs: list[tuple[str, str]] = []
        for _, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            was, now = "".join(old[ends[0] : ends[1]]), "".join(new[ends[2] : ends[3]])
            # Changed words with only a space between them read better as one change.
            if was != now and len(runs) > 1 and runs[-1] == (" ", " "):
                (before_was, before_now), _ = runs[-2:]
                runs[-2:] = [(f"{before_was} {was}", f"{before_now} {now}")]
            else:
                runs.append((was, now))
        return iter(runs)

    def to_json(self) -> dict[str, str]:
        return {"old": self.old, "new": self.new, "diff": str(self)}

    def __str__(self) -> str:
        """In the marks of `git diff --word-diff`."""
        return "".join(
            was if was == now else (was and f"[-{was}-]") + (now and f"{{+{now}+}}")
            for was, now in self.stretches()
        )
