"""An engine for rules that are written as data: named procedures of a few kinds of step."""
