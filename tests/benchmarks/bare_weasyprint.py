"""The yardstick: one plain `write_pdf` for each part of each game that `cold_build.py` saved."""

import json
import sys
from pathlib import Path

from boutbook.load.lineage import folders_of
from boutbook.print.fetcher import Fetcher
from boutbook.print.weasy import FontConfiguration, weasyprint
from boutbook.render.assets import ROOT


def print_parts(folder: Path) -> None:
    # Pages name their fonts and pictures by URLs that only our fetcher understands.
    finding = {"base_url": ROOT, "url_fetcher": Fetcher(folders_of(folder.name))}
    fonts = FontConfiguration()
    for path in sorted(folder.glob("*.json")):
        part = json.loads(path.read_bytes())
        styles = [weasyprint.CSS(string=s, font_config=fonts, **finding) for s in part["styles"]]
        html = weasyprint.HTML(string=part["html"], **finding)
        html.write_pdf(path.with_suffix(".pdf"), stylesheets=styles, font_config=fonts)


if __name__ == "__main__":
    for game in sorted(Path(sys.argv[1]).iterdir()):
        print_parts(game)
