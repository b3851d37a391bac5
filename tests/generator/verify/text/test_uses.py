from boutbook import load_game
from boutbook.verify.text.uses import example_uses


def test_each_example_has_the_lines_that_name_it(write):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/rules.yaml", "moves: {slam: 1, strike: 2}\n")
    for name in ("slam", "strike", "final", "unused"):
        write(f"g/examples/{name}.yaml", "title: X\n")
    write("g/templates/macros.html", "{% macro tape(name) %}{{ billing(name) }}{% endmacro %}")
    write("g/cards.yaml", "decks:\n- cards:\n  - text: '{{ figure(diagram(\"slam\")) }}'\n")
    write(
        "g/book/1.md",
        """
        # Moves
        {{ example(name="slam") }}
        {% for key in rules.moves %}{{ example(key) }}{% endfor %}
        {{ tape("final") }}
        {{ whole_match("final") }}
        {# {{ example("unused") }} #}
        """,
    )
    uses = example_uses(load_game("g"))
    assert {name: list(map(str, places)) for name, places in uses.items()} == {
        "slam": ["g/book/1.md:2", "g/book/1.md:3", "g/cards.yaml:3"],
        "strike": ["g/book/1.md:3"],
        "final": ["g/book/1.md:4", "g/book/1.md:5"],
        "unused": [],
    }
