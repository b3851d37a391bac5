"""The pictures and other files that a press has read, and whether they have changed since."""

from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from ..load.folders import Folders
from .fetcher import Fetcher
from .listener import FETCH_ERRORS
from .svg.rasterizer import RasterSize


class Supplies(dict[str, Any]):
    """WeasyPrint's cache of pictures, by URL. Give it `fetcher` to read through."""

    def __init__(self, source: Fetcher) -> None:
        super().__init__()
        self.fetcher = _Relay(source.folders, self._fetch)
        self._source = source
        self._digests: dict[str, bytes | None] = {}
        self._placing: set[str] | None = None
        self._placed: set[str] = set()
        self._nested: set[str] = set()
        """Those that drawings asked for. There is no telling which sections they are in."""

    def __contains__(self, url: object) -> bool:
        (self._nested if self._placing is None else self._placing).add(str(url))
        return super().__contains__(url)

    @contextmanager
    def placing(self, urls: set[str]) -> Iterator[None]:
        """Add to `urls` each picture that a layout looks up."""
        self._placing = urls
        try:
            yield
        finally:
            self._placing = None
            self._placed |= urls & self._digests.keys()

    def restock(self, source: Fetcher) -> set[str]:
        """Read from there now, and give the URLs whose files have changed, come or gone."""
        self._source = source
        before, self._digests = self._digests, {url: self._digest(url) for url in self._digests}
        changed = {url for url, digest in before.items() if digest != self._digests[url]}
        return changed | set(map(_get_source_url, changed))

    def are_only_placed(self, urls: Set[str]) -> bool:
        """Whether these matter only to the layouts that looked them up, as a font would not."""
        return set(map(_get_source_url, urls)) <= self._placed - self._nested

    def _fetch(self, url: str) -> Any:
        # Taken before the file is read, so that a save in between shows as a change.
        if not url.startswith("data:") and url not in self._digests:
            self._digests[url] = self._digest(url)
        return self._source.fetch(url)

    def _digest(self, url: str) -> bytes | None:
        try:
            return sha256(self._source.fetch(url).read()).digest()
        except FETCH_ERRORS:
            # WeasyPrint fails to read it too, and that is reported.
            return None


def _get_source_url(url: str) -> str:
    """Return the URL of the SVG that `url` is a bitmap of, or else `url` itself."""
    return RasterSize.parse_url(url)[0]


class _Relay(Fetcher):
    """Parsed styles and drawings hold on to their fetcher, so it must outlast an edition."""

    def __init__(self, folders: Folders, fetch: Callable[[str], Any]) -> None:
        super().__init__(folders)
        self._fetch = fetch

    def fetch(self, url: str, headers: object = None) -> Any:
        return self._fetch(url)
