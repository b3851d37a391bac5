"""Our models as JSON Schemas, of the draft that editors know best, and ways to adjust one."""

import ast
import inspect
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from textwrap import dedent
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

type Node = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_DEFINITIONS = "#/definitions/"
EACH = "*"
"""In a path, any item of a list or any entry of a table."""


class JsonSchema:
    def __init__(self, shape: Any) -> None:
        self.root: Node = TypeAdapter(shape).json_schema(
            schema_generator=_Generator, ref_template=_DEFINITIONS + "{model}"
        )
        self._definitions: dict[str, Node] = self.root.pop("$defs", {})

    def to_json(self) -> Node:
        definitions = {"definitions": self._definitions} if self._definitions else {}
        return {"$schema": _DRAFT, **self.root, **definitions}

    def at(self, *path: str) -> Node:
        """The part that checks the values at a path, to be changed in place."""
        node = self.root
        for key in path:
            node = self._opened(node)
            if key == EACH:
                node = node.get("items") or node["additionalProperties"]
            else:
                node = node["properties"][key]
        return node

    def offer(self, data: object, *, inherited: bool = False) -> None:
        """Have editors suggest the keys of this data wherever any key is allowed.

        If the data is `inherited`, the file is merged over it, and so needn't repeat any of it.
        It may also remove a part with null, and edit the entries of a list by their names.
        """
        self.root = self._offering(self.root, data, inherited)

    def _offering(self, node: Node, data: object, inherited: bool) -> Node:
        if inherited and isinstance(data, list) and any(isinstance(x, Mapping) for x in data):
            by_name = {"type": "object", "additionalProperties": {"type": ["object", "null"]}}
            return {"anyOf": [node, by_name]}
        if not isinstance(data, Mapping):
            return node | {"default": data} if inherited and data is not None else node
        node = self._opened(node) | {k: v for k, v in node.items() if k == "description"}
        if "anyOf" in node:
            return node | {"anyOf": [self._offering(n, data, inherited) for n in node["anyOf"]]}
        known, other = dict(node.get("properties", {})), node.get("additionalProperties", True)
        for key, value in data.items():
            if key in known or other is not False:
                inner: Any = known.get(key, {} if other is True else other)
                inner = self._offering(inner, value, inherited)
                known[key] = or_null(inner) if inherited else inner
        required = [key for key in node.pop("required", []) if not (inherited and key in data)]
        return node | {"properties": known} | ({"required": required} if required else {})

    def _opened(self, node: Node) -> Node:
        return self._definitions.get(node.get("$ref", "").removeprefix(_DEFINITIONS), node)


def only(node: Node, keys: Mapping[str, Node]) -> None:
    """Allow a table just these keys. Each is checked as before, and by its own node too."""
    usual = node.get("additionalProperties")
    usual = usual if isinstance(usual, dict) else {}
    node["properties"] = {key: usual | own for key, own in keys.items()}
    node["additionalProperties"] = False


def or_null(node: Node) -> Node:
    """Editors explain a list of types better than they do `anyOf`."""
    if not node.keys() & {"type", "$ref", "anyOf", "oneOf", "enum", "const"}:
        return node
    if "type" not in node or "const" in node:
        return {"anyOf": [node, {"type": "null"}]}
    types = [node["type"]] if isinstance(node["type"], str) else node["type"]
    choices = {"enum": list(dict.fromkeys([*node["enum"], None]))} if "enum" in node else {}
    return node | {"type": list(dict.fromkeys([*types, "null"]))} | choices


class _Generator(GenerateJsonSchema):
    """Refuses unknown keys, as `validate` does, and describes each known one."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}

    def model_schema(self, schema: core_schema.ModelSchema) -> Node:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> Node:
        return _described(super().dataclass_schema(schema), schema["cls"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Node:
        return or_null(self.generate_inner(schema["schema"]))

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Node:
        node = super().function_before_schema(schema)
        if "json_schema_input_schema" in schema:
            return node
        # It reads some shorthand that it doesn't declare, so only the long form can be judged.
        kind = node.get("type", "object")
        return {"anyOf": [node, {"not": {"type": kind}}]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Node:
        node = super().default_schema(schema)
        # An editor types a default in for you, which helps only if it is a plain value.
        plain = isinstance(node.get("default"), str | int | float) and node["default"] != ""
        return {key: value for key, value in node.items() if key != "default" or plain}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Node:
        node = super().tuple_schema(schema)
        if "prefixItems" in node:
            node["items"] = node.pop("prefixItems")
        return node

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: Node, parent_key: str | None = None) -> Node:
        return value


def _described(node: Node, shape: type) -> Node:
    node.pop("title", None)
    if "properties" in node:
        node["additionalProperties"] = False
        fields = shape.model_fields if issubclass(shape, BaseModel) else {}
        for name, text in _attribute_docstrings(shape):
            key = (name in fields and fields[name].alias) or name
            if key in node["properties"]:
                node["properties"][key]["description"] = text
    return node


def _attribute_docstrings(shape: type) -> Iterator[tuple[str, str]]:
    # Pydantic can read these too, but only as each class is made, which would slow every command.
    for base in reversed(shape.__mro__):
        for statement, following in pairwise(_body(base) if base is not BaseModel else ()):
            match statement, following:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    yield name, " ".join(text.split())


@cache
def _body(shape: type) -> list[ast.stmt]:
    try:
        (definition,) = ast.parse(dedent(inspect.getsource(shape))).body
    except OSError, TypeError, SyntaxError:
        return []
    return definition.body if isinstance(definition, ast.ClassDef) else []
