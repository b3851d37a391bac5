"""How well typed and stale numbers are caught, with the built-in books' expressions typed out.

An expression counts if it prints one number of `rules.yaml`, with no arithmetic.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

from boutbook import built_in_games, load_game
from boutbook.load.sandbox import Sandbox
from boutbook.render.templating.grammar import Grammar
from boutbook.verify.text.number_sources import collect_printed_wordings
from boutbook.verify.text.numerals import Numerals
from boutbook.verify.text.stale_matcher import StaleMatcher
from boutbook.verify.text.stemmer import Stemmer
from boutbook.verify.text.texts import Form
from boutbook.verify.text.typed_numbers import CHECKED, suspects
from boutbook.verify.text.values import values
from boutbook.verify.text.wording import wordings

JINJA = Sandbox()
ENGLISH = load_game(built_in_games()[0])
JINJA.filters |= ENGLISH.once(Grammar).filters
numerals, stemmer = ENGLISH.once(Numerals), ENGLISH.once(Stemmer)


def targets(texts, known):
    """Each expression's text and offset, its value, and its filters."""
    by_path = {
        value.path: value
        for value in known
        if not (value.is_length or isinstance(value.quantity, str))
    }
    seen = set()
    for index, wording in enumerate(texts):
        text = wording.text
        if text.part in CHECKED and text.form is Form.PROSE and text.source not in seen:
            seen.add(text.source)
            expressions = re.findall(r"\{\{(.*?)\}\}", text.source.text, re.DOTALL)
            for (offset, maybe), expression in zip(wording.gaps.items(), expressions, strict=True):
                if len(maybe) == 1 and maybe[0].path in by_path:
                    value, filters = by_path[maybe[0].path], "".join(expression.partition("|")[1:])
                    if printed(value.quantity, filters):
                        yield index, offset, value, filters


def printed(number, filters):
    return str(JINJA.compile_expression(f"number{filters}")(number=number))


def shifted(after, by, offset):
    return offset + by * (offset > after)


def typed_out(texts, chosen, change):
    """The texts with these expressions typed out, and the value that each numeral stands for."""
    texts, answers = list(texts), {}
    for index, offset, value, filters in sorted(chosen, key=lambda each: each[:2], reverse=True):
        wording, typed = texts[index], printed(change(value.quantity), filters)
        moved = partial(shifted, offset, len(typed) - 1)
        texts[index] = replace(
            wording,
            words=wording.words[:offset] + typed + wording.words[offset + 1 :],
            gaps={moved(at): maybe for at, maybe in wording.gaps.items() if at != offset},
        )
        answers = {(i, moved(at) if i == index else at): v for (i, at), v in answers.items()}
        answers[index, offset + next(numerals(typed)).start] = value
    return texts, {(texts[index].text, at): value for (index, at), value in answers.items()}


def tally(texts, known, chosen, change=lambda number: number):
    texts, answers = typed_out(texts, chosen, change)
    offered = {
        (s.wording.text, s.numeral.start): s.value
        for s in suspects(texts, known, numerals, stemmer)
    }
    return Counter(
        typed=len(answers),
        warned=len(answers.keys() & offered.keys()),
        right=len(answers.items() & offered.items()),
    )


def count_stale_errors(texts, known, chosen):
    """Type out `chosen`, change their values, and count the errors at those numbers."""
    texts, answers = typed_out(texts, chosen, lambda number: number)
    changed = set(answers.values())
    former = {value.key: [value.quantity] for value in changed}
    known = [replace(v, quantity=v.quantity + 1) if v in changed else v for v in known]
    matches = StaleMatcher(texts, known, numerals, stemmer).find_matches(former)
    errors = {(m.wording.text, m.numeral.start): m.value.key for m in matches}
    return Counter(
        typed=len(answers),
        warned=len(answers.keys() & errors.keys()),
        right=sum(errors.get(position) == value.key for position, value in answers.items()),
    )


def count_false_errors(game):
    """Change each value in turn, with the game's marks removed, and count the errors."""
    texts, known = unmarked(collect_printed_wordings(game)), game.once(values)
    matcher = StaleMatcher(texts, known, numerals, stemmer)
    errors = [list(matcher.find_matches({value.key: [value.quantity]})) for value in known]
    return Counter(changes=len(known), refused=sum(map(bool, errors)), errors=sum(map(len, errors)))


def unmarked(texts):
    return [replace(each, words=each.words.replace("{.meant}", "{.plain}")) for each in texts]


def measure(game):
    texts, known = game.once(wordings), game.once(values)
    found = list(targets(texts, known))

    def singly(change):
        return sum((tally(texts, known, [each], change) for each in found), Counter())

    trials = {
        "one at a time": singly(lambda number: number),
        "all at once": tally(texts, known, found),
        "one at a time, and off by one": singly(lambda n: n + 1 if n >= 0 else n - 1),
    }
    groups = filter(None, ([each for each in found if each[2] is value] for value in known))
    stale_counts = (count_stale_errors(texts, known, group) for group in groups)
    trials["stale, every use of one value"] = sum(stale_counts, Counter())
    plain = unmarked(texts)
    checked = [w for w in plain if w.text.part in CHECKED and w.text.form is Form.PROSE]
    alarms = Counter(
        alarms=len(
            {(s.wording.text.source, s.numeral) for s in suspects(plain, known, numerals, stemmer)}
        ),
        numbers=len({(w.text.source, n) for w in checked for n in numerals(w.words)}),
    )
    return trials, alarms + count_false_errors(game)


def report(name, trials, alarms):
    for trial, count in trials.items():
        warned, right = (count[key] / count["typed"] for key in ("warned", "right"))
        print(f"{name}, {trial}: of {count['typed']}, {warned:.0%} reported, {right:.0%} rightly")
    print(f"{name}, without .meant: {alarms['alarms']} false alarms in {alarms['numbers']} numbers")
    print(
        f"{name}, without .meant: {alarms['errors']} false errors, "
        f"in {alarms['refused']} of {alarms['changes']} changes to one value"
    )


if __name__ == "__main__":
    all_trials, all_alarms = {}, Counter()
    for name in built_in_games():
        trials, alarms = measure(load_game(name))
        report(name, trials, alarms)
        all_trials = {key: all_trials.get(key, Counter()) + trials[key] for key in trials}
        all_alarms += alarms
    report("all", all_trials, all_alarms)
