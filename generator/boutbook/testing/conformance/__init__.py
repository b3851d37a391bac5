"""What must hold of any engine, whoever plays and whatever they choose.

A check yields the lines of its first complaint, or nothing. None assumes a number of sides.
"""

from collections.abc import Callable, Iterator

from . import choices, matches, repeating, telling
from .sample import Sample

CHECKS: dict[str, Callable[[Sample], Iterator[str]]] = {
    "matches end without a flaw": matches.end_without_a_flaw,
    "the end is the last event": matches.end_with_their_last_event,
    "choices are declared": choices.are_declared,
    "offered choices are accepted": choices.offered_are_accepted,
    "other choices are refused": choices.others_are_refused,
    "events are declared": telling.events_are_declared,
    "events cite numbered rules": telling.events_cite_numbered_rules,
    "events are told": telling.events_are_told,
    "listening changes nothing": repeating.without_a_listener,
    "a step keeps to its own state": repeating.from_a_copy,
    "saved matches replay": repeating.from_a_script,
    "the hash seed changes nothing": repeating.in_other_processes,
}
