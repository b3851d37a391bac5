"""What the schema's expressions can see of a fighter that is only half made."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import nodes

from ...faults import ContentError
from ...load.sandbox import Sandbox, evaluate, fill, located
from ...load.text import Source
from ..schema import Kind
from .form import Answers, Form, Keys, Slot


class Undecided(ContentError):
    """An expression needs a slot that has no answer. As a `ContentError`, it leaves the sandbox."""

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot


class Scope:
    """Gives expressions what `make_fighter` would, but reads no more answers than they need."""

    def __init__(self, form: Form, answers: Answers) -> None:
        self._form, self._answers = form, answers

    def evaluate(self, expression: Source) -> Any:
        return self._evaluate(expression, list(self._form.schema.derived))

    def fill(self, template: Source) -> str:
        return fill(template, self._names(template, list(self._form.schema.derived)))

    def value(self, path: Keys) -> Any:
        slot = self._form.at[path]
        if slot.field.kind is not Kind.RECORD or slot.field.optional:
            if slot not in self._answers:
                raise Undecided(slot)
            if slot.field.kind is not Kind.RECORD:
                return self._answers[slot]
            if not self._answers[slot]:
                return slot.field.default
        return _Record(self, path, slot.field.fields)

    def _evaluate(self, expression: Source, derived: list[str]) -> Any:
        template = Source(f"{{{{ {expression.text} }}}}", expression.where)
        return evaluate(expression, self._names(template, derived))

    def _names(self, template: Source, derived: list[str]) -> dict[str, object]:
        schema = self._form.schema
        names: dict[str, object] = {"rules": self._form.game.rules}
        for name in _names_in(template):
            if name in derived:
                names[name] = self._evaluate(schema.derived[name], derived[: derived.index(name)])
            elif name in schema.record.pools:
                names[name] = _Record(self, (), schema.record.pools[name].fields)
            elif name in schema.record.fields:
                names[name] = self.value((name,))
        return names


class _Record(Mapping[str, Any]):
    def __init__(self, scope: Scope, path: Keys, keys: Collection[str]) -> None:
        self._scope, self._path, self._keys = scope, path, keys

    def __getitem__(self, key: str) -> Any:
        if key not in self._keys:
            raise KeyError(key)
        return self._scope.value((*self._path, key))

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


@cache
def _names_in(template: Source) -> list[str]:
    with located(template.where):
        Sandbox().snippet(template)
        tree = Sandbox().parse(template.text)
    return list(dict.fromkeys(node.name for node in tree.find_all(nodes.Name)))
