"""The only way by which WeasyPrint reads a file."""

from typing import Any

from ..load.folders import Folders
from ..load.game import Game
from .listener import note_fetch
from .resources import Resources
from .svg.hooks import install_hooks
from .weasy import URLFetcher, URLFetcherResponse

install_hooks()


class _Served(URLFetcherResponse):  # type: ignore[misc]
    path = None
    """Given a path for a `file:` URL, WeasyPrint would read a raster picture from the disk."""


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the game's folders, our own data and `data:` URLs, and nothing else."""

    def __init__(self, folders: Folders, game: Game | None = None) -> None:
        """`game` supplies the values and fonts for SVG files. Stylesheets need none."""
        super().__init__(allowed_protocols=())
        self.folders = folders
        self._resources = Resources(folders, game)

    def fetch(self, url: str, headers: object = None) -> Any:
        note_fetch(url)
        resource = self._resources.get(url)
        return _Served(url, resource.content, {"Content-Type": resource.kind})
