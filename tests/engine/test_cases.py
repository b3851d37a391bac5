"""Our pytest plugin runs every script in `cases/` as a test of the rule that its title names."""

from pathlib import Path

import pytest

from boutbook.examples.script import read_scripts


@pytest.mark.slow
def test_every_case_asserts_something():
    files = Path(__file__).with_name("cases").glob("*.yaml")
    cases = [script for path in files for script in read_scripts(path)]
    assert cases
    assert [each.title for each in cases if not (each.says.expect or each.says.illegal)] == []
