"""The yardstick for sheets: one plain `write_pdf` for each in a folder that `sheets.py` filled.

The stylesheets and fonts are loaded once. Nothing here imports the press, or its shortcuts.
"""

import sys
from pathlib import Path

from boutbook.load.folders import Folders
from boutbook.print.fetcher import Fetcher
from boutbook.print.weasy import FontConfiguration, weasyprint
from boutbook.render.assets import ROOT


def main(folder: Path, *game: Path) -> None:
    # Pages name their fonts and pictures by URLs that only our fetcher understands.
    finding = {"base_url": ROOT, "url_fetcher": Fetcher(Folders(game))}
    fonts = FontConfiguration()
    styles = [
        weasyprint.CSS(string=path.read_text("utf-8"), font_config=fonts, **finding)
        for path in sorted(folder.glob("*.css"))
    ]
    for path in sorted(folder.glob("*.html")):
        html = weasyprint.HTML(string=path.read_text("utf-8"), **finding)
        html.write_pdf(path.with_suffix(".pdf"), stylesheets=styles, font_config=fonts)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
