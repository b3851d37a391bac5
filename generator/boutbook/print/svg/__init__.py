"""Drawing SVG: as vectors where WeasyPrint is correct, and otherwise as a bitmap from resvg.

`document.prepare_svg` reduces a file to plain elements and attributes, and chooses the renderer.
"""
