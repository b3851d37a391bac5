"""One fighter as a file has it, not yet checked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...faults import Fault, shortened
from ...load.document import Document


@dataclass(frozen=True, slots=True)
class Entry:
    document: Document
    alone: bool = False
    """Whether it has its file to itself."""

    def reworded(self, faults: Sequence[Fault]) -> list[Fault]:
        """Its faults, as whoever keeps the file should hear them."""
        data = self.document.data
        name = data.get("name") if isinstance(data, dict) else None
        if self.alone or not name or not isinstance(name, str):
            return list(faults)
        return [replace(f, message=f"{f.message} ({shortened(name)})") for f in faults]
