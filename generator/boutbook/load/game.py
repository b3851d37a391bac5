"""A game: a chain of folders, with any overridden rule values on top."""

import pickle
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property, lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..faults import Faults, Location
from . import rules
from .document import Document, KeyPath, contains_name
from .folders import MANIFEST, SHARED_PREFIX, Folders
from .language import Language
from .lineage import check_parent_trust, folders_of
from .manifest import Manifest
from .removals import with_removals
from .rule_values import annotate_rule_values
from .validation import validate
from .yaml_reader import read_document
lazy from .variant_keys import merge_variant_layers

if TYPE_CHECKING:
    from .engines import AnyEngine
    from .mechanism import Mechanism
    from .procedures import Reading


class Game:
    """A game's validated content. Make one with `load_game`."""

    def __init__(
        self,
        folders: Folders,
        overrides: Mapping[str, object],
        *,
        allow_code: bool = False,
        needs_engine: bool = True,
    ) -> None:
        """Without `needs_engine`, the engine is loaded, or refused, only if it is asked for."""
        self.id = folders.own.name
        self.folders = with_removals(folders)
        self.overrides = dict(overrides)
        self.allow_code = allow_code
        self.foreign_letters = ""
        """Those that the lent fonts are for."""
        self.low_ink = False
        self._kept: dict[object, Any] = {}

        self.manifest_document = self.document(MANIFEST)
        self.manifest = validate(Manifest, self.manifest_document)
        self.title = self.manifest.title

        key_faults = Faults()
        self.rules_document = annotate_rule_values(
            rules.overridden(self.document("rules.yaml", key_faults), overrides),
            Language(self.manifest.language),
        )
        self.rules: Mapping[str, Any] = self.rules_document.data
        """The values of `rules.yaml`, nested as they are there."""

        faults, refusal = Faults(), None
        # Only the engine knows whether an overridden value is within its bounds.
        if needs_engine or overrides:
            with faults.caught():
                refusal = self._mechanism.refusal
        # A key that the engine rejects can't be declared as new, so its message takes precedence.
        rejected_lines = {fault.where for fault in faults}
        faults += (fault for fault in key_faults if fault.where not in rejected_lines)
        faults.raise_any()
        if needs_engine and refusal:
            raise refusal

    @cached_property
    def _mechanism(self) -> Mechanism:
        # It takes longer to import than a fighter takes to check.
        from .mechanism import mechanism_of

        return mechanism_of(
            self.folders,
            self.document,
            self.manifest_document,
            self.rules_document,
            allow_code=self.allow_code,
        )

    @property
    def engine(self) -> AnyEngine:
        if self._mechanism.engine is None:
            from .mechanism import no_engine

            raise self._mechanism.refusal or no_engine(self.title, self.manifest_document)
        return self._mechanism.engine

    @property
    def engine_rules(self) -> object:
        return self._mechanism.rules

    @property
    def procedures(self) -> Reading | None:
        return self._mechanism.procedures

    @property
    def playable(self) -> bool:
        return bool(self._mechanism.engine or self._mechanism.refusal)

    @property
    def awaits_trust(self) -> bool:
        return self._mechanism.refusal is not None

    @property
    def runs_its_own_code(self) -> bool:
        from .engines import OWN_ENGINE

        return (self.manifest.engine or "").startswith(OWN_ENGINE)

    def with_values(self, overrides: Mapping[str, object]) -> Game:
        """The same game, with some more rule values overridden."""
        return Game(self.folders, {**self.overrides, **overrides}, allow_code=self.allow_code)

    def afresh(self) -> Game:
        """The same game, as its files now are."""
        return self._recipe().load()

    def with_fonts(self, fonts: Iterable[Path], letters: str) -> Game:
        """The same game, with these fonts to print some letters that its own lack."""
        lent = {f"{SHARED_PREFIX}lent/{index}": path for index, path in enumerate(fonts)}
        return self._restyled(folders=replace(self.folders, lent=lent), foreign_letters=letters)

    def inked(self, low_ink: bool) -> Game:
        """The same game, to be printed as line art or in full colour."""
        return self if low_ink == self.low_ink else self._restyled(low_ink=low_ink)

    def _restyled(self, **changes: object) -> Game:
        twin = object.__new__(Game)
        vars(twin).update(vars(self), **changes, _kept={})
        return twin

    def has(self, name: str) -> bool:
        return self.folders.find(name) is not None

    def document(self, name: str, key_faults: Faults | None = None) -> Document:
        """A YAML file, merged down the chain and over our defaults. A missing one is empty.

        A variant's misspelt keys are added to `key_faults` if it is given, and otherwise raised.
        """
        own = self.merge_layers(name, key_faults)
        ours = [read_document(path) for path in self.folders.find_all(SHARED_PREFIX + name)]
        layers = [own, *ours] if own else ours
        if not layers:
            return Document.of({}, Location.of(self.folders.own / name))
        return reduce(Document.over, layers)

    def merge_layers(self, name: str, key_faults: Faults | None = None) -> Document | None:
        """Merge a YAML file down the chain, without our defaults. None if no game has it."""
        layers = {path: read_document(path) for path in reversed(self.folders.find_all(name))}
        for layer in layers.values():
            # Anything but a mapping would replace the layers below, and they would get the blame.
            validate(dict[str, Any], layer)
        if len(layers) < 2:
            return next(iter(layers.values()), None)
        faults, is_known = Faults(), self._is_known_word if name == "words.yaml" else None
        merged = merge_variant_layers(
            layers, is_known, faults if key_faults is None else key_faults
        )
        faults.raise_any()
        return merged

    def _is_known_word(self, path: KeyPath) -> bool:
        """Whether `path` is one of our words, or labels something that the game defines."""
        if path[0] == "labels":
            names = ("rules.yaml", "fighter.yaml", "procedures.yaml")
            return any(contains_name(self.document(name).data, str(path[-1])) for name in names)
        ours = self.folders.find_all(f"{SHARED_PREFIX}words.yaml")
        return any(path in read_document(each).origins for each in ours)

    def once[T](self, make: Callable[[Game], T]) -> T:
        """What a later stage makes of this game, made only on the first call."""
        if make not in self._kept:
            self._kept[make] = make(self)
        kept: T = self._kept[make]
        return kept

    def __reduce__(self) -> tuple[Callable[[bytes], Game], tuple[bytes]]:
        """A worker is sent the way to load a game, and loads it once."""
        return _received, (pickle.dumps(self._recipe()),)

    def _recipe(self) -> _Recipe:
        style = {name: vars(self)[name] for name in ("id", "low_ink", "foreign_letters")}
        return _Recipe(self.folders, self.overrides, self.allow_code, style)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"


class _Recipe(NamedTuple):
    """All that it takes to load a game again, here or in a worker."""

    folders: Folders
    overrides: Mapping[str, object]
    allow_code: bool
    style: dict[str, object]

    def load(self) -> Game:
        game = Game(self.folders, self.overrides, allow_code=self.allow_code, needs_engine=False)
        return game._restyled(**self.style)


@lru_cache(maxsize=4)
def _received(parcel: bytes) -> Game:
    """An edit goes unseen while the worker lives, so work that is cached starts with `afresh`."""
    recipe: _Recipe = pickle.loads(parcel)
    return recipe.load()


def load_game(
    game: str | Path, *, overrides: Mapping[str, object] | None = None, allow_code: bool = False
) -> Game:
    """Load a built-in or installed game by its id, or a game's folder.

    `overrides` changes values of `rules.yaml` by dotted key, as `--set` does. An engine in the
    game's own directory, or a parent outside it, is rejected unless `allow_code` is true or the
    user has trusted the directory.
    """
    return open_game(game, overrides or {}, allow_code=allow_code, needs_engine=True)


def open_game(
    name: str | Path, overrides: Mapping[str, object], *, allow_code: bool, needs_engine: bool
) -> Game:
    """Load a game by id or path. Report an untrusted `extends` together with any other errors."""
    folders, faults = folders_of(name), Faults()
    if not allow_code and len(folders.chain) > 1:
        faults += check_parent_trust({root: root for root in folders.chain})
    with faults.caught() if faults else nullcontext():
        game = Game(folders, overrides, allow_code=allow_code, needs_engine=needs_engine)
    faults.raise_any()
    return game
