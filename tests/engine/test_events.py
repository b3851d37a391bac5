from boutbook_engine import Event, Side, Sum, Term, event


def test_a_sum_leaves_out_modifiers_of_zero_but_never_a_die():
    total = Sum.of("red", Term.die(0, 10), Term("rear", 0), Term("tired", -2), Term("speed", 3))
    assert [term.of for term in total.terms] == ["die", "tired", "speed"]
    assert total.total == 1
    assert "tired" in total
    assert "rear" not in total


def test_an_event_becomes_plain_json_with_its_sums_term_by_term():
    @event
    class BigBoot(Event):
        side: Side
        roll: Sum

    roll = Sum.of(Side.RED, Term.die(4, 6), Term("speed", 1))
    assert BigBoot(rule="boot", side=Side.RED, roll=roll).to_json() == {
        "event": "big-boot",
        "rule": "boot",
        "side": "red",
        "roll": {
            "seat": "red",
            "terms": [{"of": "die", "value": 4, "faces": 6}, {"of": "speed", "value": 1}],
            "total": 5,
        },
    }
