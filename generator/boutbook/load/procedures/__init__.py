"""`procedures.yaml`: a game's rules as data, which are played as any engine's are."""

from .reading import PROCEDURES_FILE, Reading, read_program

__all__ = ["PROCEDURES_FILE", "Reading", "read_program"]
