"""Grids, maps of zones and mats. `pages` reads `maps.yaml`, and draws each of them."""
