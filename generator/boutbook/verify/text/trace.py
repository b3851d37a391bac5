"""Following an author's Jinja without running it, to learn what it refers to.

Every branch is taken, a loop's body is read once for all of its rows, and a macro is read at
each call. Nothing is called missing unless it is missing every time.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from jinja2 import nodes

from ...faults import Fault, Location, suggest
from ...load.document import KeyPath, dotted
from ...load.folders import SHARED
from ...load.game import Game
from ...load.text import Source, read_text
from . import known
from .givens import NAMED_BY, Givens, Thing
from .known import ANYTHING, Known, Maybe, either, elements, member, sequence, strings
from .texts import Text, authored, parsed

_OWN_MACROS = "templates/macros.html"
_SHARED_MACROS = SHARED / "fighters.html"
"""The only shared macros that are given the names of stats and examples."""
_DEEPEST_CALL = 8


@dataclass(frozen=True, slots=True)
class Naming:
    """A place where text asks for something by name."""

    thing: Thing
    names: tuple[str, ...]
    """One name, or those that a loop may give."""
    where: Location
    optional: bool
    """Whether the text may do without it."""


@dataclass(frozen=True, slots=True)
class Trace:
    missing: list[Fault]
    """Keys that are asked of the rules, of the schema or of a fighter, in vain."""
    namings: list[Naming]
    printed: Mapping[int, Maybe]
    """What each `{{ … }}` is about, by the `id` of its node."""


@dataclass(slots=True)
class _Scope:
    names: dict[str, Maybe]
    text: Text | None
    """None in a shared macro, whose faults are its caller's."""
    caller: Location
    optional: frozenset[str] = frozenset()
    """Keys that a condition has asked about, and so may be absent."""

    def at(self, node: nodes.Node) -> Location:
        return self.text.at(node.lineno) if self.text else self.caller

    def inner(self) -> _Scope:
        return replace(self, names=dict(self.names))

    def excuse(self, *maybes: Maybe) -> None:
        self.optional |= {key for maybe in maybes for key in strings(maybe)}


@dataclass(frozen=True, slots=True)
class _Macro:
    node: nodes.Macro | nodes.CallBlock
    scope: _Scope = field(repr=False)


def trace(game: Game) -> Trace:
    """Get it with `game.once(trace)`."""
    tracer = _Tracer(game.once(Givens))
    tracer.read(authored(game).texts)
    missing = dict.fromkeys(filter(None, tracer.lookups.values()))
    return Trace(list(missing), list(tracer.namings), tracer.printed)


class _Tracer:
    def __init__(self, givens: Givens) -> None:
        self.lookups: dict[tuple[int, Location, str], Fault | None] = {}
        self.namings: dict[Naming, None] = {}
        self.printed: dict[int, Maybe] = defaultdict(tuple)
        self._givens, self._globals = givens, dict(givens.names)
        self._defined: list[_Macro] = []
        self._called: set[int] = set()
        self._calls: list[int] = []

    def read(self, texts: Sequence[Text]) -> None:
        shared = Source(read_text(_SHARED_MACROS), Location.of(_SHARED_MACROS, 1))
        self._offer(parsed(shared), _Scope({}, None, shared.where))
        for text in texts:
            if text.part == _OWN_MACROS:
                self._offer(text.tree, _Scope({}, text, text.source.where))

        repeated: dict[tuple[str, KeyPath], Maybe] = {}
        for text in sorted(texts, key=lambda text: text.path[-1:] != ("each",)):
            scope = _Scope(dict(self._givens.names_in.get(text.part, {})), text, text.source.where)
            for depth in range(len(text.path)):
                if item := repeated.get((text.part, text.path[:depth])):
                    scope.names["item"] = item
            if text.path[-1:] == ("each",):
                each = either(self._value(n, scope) for n in text.tree.body[0].iter_child_nodes())
                repeated[text.part, text.path[:-1]] = elements(each)
            elif text.part != _OWN_MACROS:
                self._run(text.tree.body, scope)

        for macro in self._defined:
            if macro.scope.text and id(macro.node) not in self._called:
                self._enter(macro, [], {}, macro.scope, macro.node)

    def _offer(self, tree: nodes.Template, scope: _Scope) -> None:
        """Make a template's macros known to all text."""
        self._run(tree.body, scope)
        macros = (node.name for node in tree.body if isinstance(node, nodes.Macro))
        self._globals |= {name: scope.names[name] for name in macros}

    def _run(self, body: Iterable[nodes.Node], scope: _Scope) -> None:
        for node in body:
            match node:
                case nodes.Output():
                    self._output(node, scope)
                case nodes.If():
                    self._branch(node, scope)
                case nodes.For():
                    inner = scope.inner()
                    _bind(node.target, elements(self._value(node.iter, inner)), inner)
                    self._run([*filter(None, [node.test]), *node.body, *node.else_], inner)
                case nodes.Assign():
                    _bind(node.target, self._value(node.node, scope), scope)
                case nodes.AssignBlock():
                    self._run(node.body, scope.inner())
                    _bind(node.target, ANYTHING, scope)
                case nodes.With():
                    inner = scope.inner()
                    for target, value in zip(node.targets, node.values, strict=True):
                        _bind(target, self._value(value, scope), inner)
                    self._run(node.body, inner)
                case nodes.Macro():
                    scope.names[node.name] = self._define(node, scope)
                case nodes.CallBlock():
                    self._call(node.call, scope, caller=self._define(node, scope))
                case nodes.Expr():
                    self._value(node, scope)
                case _:
                    self._run(node.iter_child_nodes(), scope.inner())

    def _output(self, output: nodes.Output, scope: _Scope) -> None:
        optional = scope.optional
        for node in output.nodes:
            if not isinstance(node, nodes.TemplateData):
                self.printed[id(node)] += self._value(node, scope)
                scope.optional = optional

    def _branch(self, node: nodes.If, scope: _Scope) -> None:
        """Afterwards, a name may be whatever any branch made it."""
        asking, ends = scope.inner(), []
        for clause in (node, *node.elif_):
            self._value(clause.test, asking)
            ends.append(asking.inner())
            self._run(clause.body, ends[-1])
        self._run(node.else_, asking)
        for name in {name for end in (*ends, asking) for name in end.names}:
            scope.names[name] = either(end.names.get(name, ()) for end in (*ends, asking))

    def _define(self, node: nodes.Macro | nodes.CallBlock, scope: _Scope) -> Maybe:
        self._defined.append(_Macro(node, scope))
        return (Known(self._defined[-1]),)

    def _value(self, node: nodes.Node, scope: _Scope) -> Maybe:
        match node:
            case nodes.Name():
                return scope.names.get(node.name) or self._globals.get(node.name, ANYTHING)
            case nodes.Const():
                return (Known(node.value, typed=scope.at(node)),)
            case nodes.Getattr() | nodes.Getitem():
                owners = self._value(node.node, scope)
                return self._look_up(node, owners, self._keys(node, scope), scope)
            case nodes.Call():
                return self._call(node, scope)
            case nodes.Filter() | nodes.Test():
                return self._filter(node, scope)
            case nodes.List() | nodes.Tuple():
                return sequence(*(self._value(item, scope) for item in node.items))
            case nodes.CondExpr():
                _, *outcomes = (self._value(each, scope) for each in node.iter_child_nodes())
                return either(outcomes)
            case nodes.Compare():
                sides = [node.expr, *(operand.expr for operand in node.ops)]
                scope.excuse(*(self._value(side, scope) for side in sides))
                return ANYTHING
        self._run(node.iter_child_nodes(), scope)
        return ANYTHING

    def _keys(self, node: nodes.Getattr | nodes.Getitem, scope: _Scope) -> Maybe:
        if isinstance(node, nodes.Getattr):
            return (Known(node.attr),)
        return self._value(node.arg, scope)

    def _look_up(self, node: nodes.Node, owners: Maybe, keys: Maybe, scope: _Scope) -> Maybe:
        """A key that was typed is judged where it was typed, and any others together."""
        found = []
        for key in keys:
            members = [each for owner in owners for each in member(owner, key.value)]
            found.append(tuple(members))
            where = key.typed or scope.at(node)
            lookup = (id(node), where, str(key.value) if key.typed else "")
            if members or key.value in scope.optional:
                self.lookups[lookup] = None
            elif lookup not in self.lookups:
                self.lookups[lookup] = Fault(where, _lacks(owners, str(key.value)))
        return either(found)

    def _filter(self, node: nodes.Filter | nodes.Test, scope: _Scope) -> Maybe:
        asks = node.name in ("defined", "undefined", "default", "d")
        if asks and isinstance(node.node, nodes.Getattr | nodes.Getitem):
            scope.excuse(self._keys(node.node, scope))
        subject = self._value(node.node, scope) if node.node else ANYTHING
        arguments, options = self._arguments(node, scope)
        match node.name:
            case "items" | "dictsort":
                return known.pairs(subject)
            case "first" | "last":
                return elements(subject)
            case "batch":
                return sequence(sequence(elements(subject)))
            case "map" if list(options) == ["attribute"] and _is_key(options["attribute"]):
                return sequence(self._look_up(node, elements(subject), options["attribute"], scope))
            case "select" | "reject" | "selectattr" | "rejectattr" | "list" | "sort" | "reverse":
                scope.excuse(*arguments)
                return sequence(elements(subject))
            case "number" | "signed" | "plus" | "counted" | "spelt" | "capitalize" | "dice":
                # The result is other text, but it is still about the same value.
                return tuple(Known(..., each.path) for each in subject)
        return ANYTHING

    def _arguments(
        self, node: nodes.Call | nodes.Filter | nodes.Test, scope: _Scope
    ) -> tuple[list[Maybe], dict[str, Maybe]]:
        self._run(filter(None, [node.dyn_args, node.dyn_kwargs]), scope)
        arguments = [self._value(each, scope) for each in node.args]
        return arguments, {str(each.key): self._value(each.value, scope) for each in node.kwargs}

    def _call(self, node: nodes.Call, scope: _Scope, **more: Maybe) -> Maybe:
        callee, (arguments, options) = node.node, self._arguments(node, scope)
        if isinstance(callee, nodes.Getattr) and callee.attr in ("get", "items", "keys", "values"):
            return _method(self._value(callee.node, scope), callee.attr, arguments, scope)
        macros = [m.value for m in self._value(callee, scope) if isinstance(m.value, _Macro)]
        for macro in macros:
            self._enter(macro, arguments, options | more, scope, node)
        if macros or not isinstance(callee, nodes.Name):
            return ANYTHING

        things = NAMED_BY.get(callee.name, {})
        for parameter, names in (dict(zip(things, arguments, strict=False)) | options).items():
            if parameter in things:
                self._name(things[parameter], names, scope, node)
        if callee.name == "has_word":
            scope.excuse(*arguments)
        if callee.name == "label" and arguments and len(strings(arguments[0])) == len(arguments[0]):
            return tuple(Known(self._givens.label(key)) for key in strings(arguments[0]))
        return self._givens.results.get(callee.name, ANYTHING)

    def _enter(
        self,
        macro: _Macro,
        arguments: Sequence[Maybe],
        options: Mapping[str, Maybe],
        caller: _Scope,
        call: nodes.Node,
    ) -> None:
        node = macro.node
        if id(node) in self._calls or len(self._calls) > _DEEPEST_CALL:
            return
        scope = replace(macro.scope.inner(), caller=caller.at(call))
        scope.optional |= caller.optional
        parameters = [parameter.name for parameter in node.args]
        given = dict(zip(parameters, arguments, strict=False)) | dict(options)
        scope.names |= dict.fromkeys(parameters, ANYTHING) | given
        for name, default in zip(reversed(parameters), reversed(node.defaults), strict=False):
            if name not in given:
                scope.names[name] = self._value(default, scope)
        self._called.add(id(node))
        self._calls.append(id(node))
        self._run(node.body, scope)
        self._calls.pop()

    def _name(self, thing: Thing, maybe: Maybe, scope: _Scope, call: nodes.Call) -> None:
        places: dict[Location | None, list[Known]] = defaultdict(list)
        for each in maybe:
            places[each.typed].append(each)
        for typed, group in places.items():
            names = tuple(strings(tuple(group)))
            for some in [(name,) for name in names] if typed else filter(None, [names]):
                optional = len(names) < len(group) or not scope.optional.isdisjoint(some)
                self.namings[Naming(thing, some, typed or scope.at(call), optional)] = None


def _bind(target: nodes.Node, maybe: Maybe, scope: _Scope) -> None:
    if isinstance(target, nodes.Name):
        scope.names[target.name] = maybe
    elif isinstance(target, nodes.Tuple):
        for item, part in zip(target.items, known.unpacked(maybe, len(target.items)), strict=True):
            _bind(item, part, scope)


def _method(tables: Maybe, name: str, arguments: Sequence[Maybe], scope: _Scope) -> Maybe:
    if name == "get" and arguments:
        keys, *default = arguments
        scope.excuse(keys)
        return either([*(member(table, key.value) for table in tables for key in keys), *default])
    if name == "keys":
        return sequence(elements(tables))
    return known.pairs(tables) if name == "items" else known.values(tables)


def _is_key(attribute: Maybe) -> bool:
    """Whether a filter's `attribute` is one key, and not a dotted path or an index."""
    return all(isinstance(each.value, str) and each.value.isidentifier() for each in attribute)


def _lacks(owners: Maybe, key: str) -> str:
    tables = [owner.value for owner in owners if isinstance(owner.value, Mapping)]
    hint = suggest(key, dict.fromkeys(each for table in tables for each in table))
    paths = list(dict.fromkeys(owner.path for owner in owners))
    if len(paths) == 1:
        return f'{dotted(paths[0])} has no "{key}"{hint}'
    table = next(
        paths[0][:depth]
        for depth in range(len(paths[0]), -1, -1)
        if all(path[:depth] == paths[0][:depth] for path in paths)
    )
    return f'no row of {dotted(table) or "this"} has "{key}"{hint}'
