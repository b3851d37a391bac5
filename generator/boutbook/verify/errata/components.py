"""Changes to the maps, the token sets, and the text of the cover and credits."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...faults import Faults
from ...load.document import Document, dotted, iterate_scalars
from ...load.game import Game
from ...load.validation import validate
from ...render.book.chapter import slug
from ...render.maps.pages import MAPS_FILE, render_map_pictures
from ...render.setup import Setup
from ...render.studio import page_studio
from ...render.tokens.pages import rows_of, set_out
from ...render.tokens.sets import TOKENS_FILE, TokensFile, entries_of, read_tokens
from .amendments import Amendment, Passage, Subject, Uncompared, compare_passages
from .fingerprints import Fingerprinter
from .lines import Cell, Line

_PRINTED_MANIFEST_KEYS = ("title", "short_title", "tagline", "facts", "credits", "licence")


def compare_components(
    old: Fingerprinter, new: Fingerprinter
) -> tuple[dict[str, list[Amendment]], list[Uncompared]]:
    """Return the amendments by topic, and the files that cannot be rendered for comparison."""
    readers: dict[str, tuple[str, Callable[[Fingerprinter], Iterator[Passage]]]] = {
        "maps": (MAPS_FILE, _read_maps),
        "tokens": (TOKENS_FILE, _read_token_sets),
    }
    amendments: dict[str, list[Amendment]] = {}
    uncompared = []
    for topic, (file_name, read) in readers.items():
        faults, passages = Faults(), []
        for edition in (old, new):
            with faults.caught():
                passages.append(list(read(edition)) if edition.game.has(file_name) else [])
        amendments[topic] = [] if faults else list(compare_passages(*passages))
        uncompared += [Uncompared(Subject.FILE, file_name, faults)] if faults else []
    return amendments, uncompared


def compare_cover_and_credits(old: Game, new: Game) -> Iterator[Amendment]:
    title = new.once(page_studio).words.plain("errata.cover_and_credits")

    def read(game: Game) -> list[Passage]:
        values = game.manifest.model_dump(include=set(_PRINTED_MANIFEST_KEYS))
        lines = tuple(Line.of(f"{key}: {value}") for key, value in _flatten_settings(values))
        return [Passage("cover-and-credits", title, game.manifest_document.where("title"), lines)]

    return compare_passages(read(old), read(new))


def _read_maps(edition: Fingerprinter) -> Iterator[Passage]:
    entries = edition.game.document(MAPS_FILE).at("maps").entries()
    for picture, entry in zip(render_map_pictures(edition.game), entries, strict=True):
        passage = _describe_entry(picture.name, entry)
        yield replace(passage, appearance=edition.digest_sections(picture.printable))


def _read_token_sets(edition: Fingerprinter) -> Iterator[Passage]:
    game = edition.game
    environment, document = game.once(page_studio).environment, game.document(TOKENS_FILE)
    for index, token_set in enumerate(validate(TokensFile, document).sets):
        entry = document.at("sets", index)
        tokens = read_tokens(environment, entries_of(token_set, entry))
        rows = list(rows_of(environment, token_set, entry, tokens))
        printable = set_out(game, Setup(), rows, entry.where(), "parts.tokens.name")
        passage = _describe_entry(environment.prose.plain(entry.source("name")), entry)
        yield replace(passage, appearance=edition.digest_sections(printable))


def _describe_entry(name: str, entry: Document) -> Passage:
    """Describe a map or token set with a line for each setting, and one for each token."""
    settings = {key: value for key, value in entry.data.items() if key not in ("name", "tokens")}
    lines = [Line.of(f"{key}: {value}") for key, value in _flatten_settings(settings)]
    for number, token in enumerate(entry.data.get("tokens", ()), 1):
        cells = (Cell(key, value) for key, value in _flatten_settings(token) if key != "label")
        lines.append(Line((Cell("", str(token.get("label") or number)), *cells)))
    return Passage(slug(name), name, entry.where(), tuple(lines))


def _flatten_settings(data: object) -> Iterator[tuple[str, str]]:
    """Yield the dotted key and text of each line of each scalar. List items share a key."""
    for path, value in iterate_scalars(data):
        if value is not None:
            key = dotted(tuple(part for part in path if isinstance(part, str)))
            yield from ((key, line) for line in str(value).splitlines())
