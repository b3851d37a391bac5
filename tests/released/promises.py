"""The lists in promised/, and whether today's Boutbook keeps to them.

A line is `name`, `name: fact, fact` or `name(signature)`. A later release may add facts, and must
keep the ones that are there. A fact that starts with "needs" is the other way round.
"""

import ast
import re
from pathlib import Path

LISTS = Path(__file__).with_name("promised")


class Internal(str):
    """A line for something that exists, but that users haven't been offered."""


def parsed(line):
    """Its name, its facts, and what it needs."""
    if call := re.fullmatch(r"([^:(]+)(\(.*\))", line):
        name, facts = call[1], set(_facts_of_signature(call[2]))
    else:
        name, _, rest = line.partition(": ")
        facts = set(rest.split(", ")) if rest else set()
        # "seed (number)" also says that there is a seed.
        facts |= {fact.partition(" (")[0] for fact in facts}
    needs = {fact for fact in facts if fact.startswith("needs ")}
    return name, facts - needs, needs


def _facts_of_signature(text):
    signature = ast.parse(f"def _{text}: pass").body[0].args
    by_place = signature.posonlyargs + signature.args
    defaults = [None] * (len(by_place) - len(signature.defaults)) + signature.defaults
    for place, each in enumerate(by_place, 1):
        yield f"{each.arg} in place {place}"
    arguments = by_place + signature.kwonlyargs
    for each, default in zip(arguments, defaults + signature.kw_defaults, strict=True):
        yield from [f"{each.arg} by name"] * (each not in signature.posonlyargs)
        yield f"{each.arg}={ast.unparse(default)}" if default else f"needs {each.arg}"
    yield from ["any more by place"] * bool(signature.vararg)
    yield from ["any more by name"] * bool(signature.kwarg)


def broken(listed, today):
    """How each promise that no longer holds has been broken."""
    now = {name: (facts, needs) for name, facts, needs in map(parsed, today)}
    for name, facts, needs in map(parsed, listed):
        if name not in now:
            yield f"{name} is gone"
            continue
        yield from (f"{name} has lost: {fact}" for fact in sorted(facts - now[name][0]))
        yield from (f"{name} now {need}" for need in sorted(now[name][1] - needs))


def unlisted(listed, today):
    """Today's public lines that say something new."""
    known = {}
    for name, facts, _ in map(parsed, listed):
        known.setdefault(name, set()).update(facts)
    return [
        line
        for line, (name, facts, _) in zip(today, map(parsed, today), strict=True)
        if not isinstance(line, Internal) and (name not in known or facts - known[name])
    ]


def read(file):
    return file.read_text("utf-8").splitlines() if file.exists() else []


def add(file, today):
    """Put the new lines among the old, which all stay. It returns the new ones."""
    new = unlisted(read(file), today)
    lines = sorted(read(file) + new, key=lambda line: parsed(line)[0])
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    return new
