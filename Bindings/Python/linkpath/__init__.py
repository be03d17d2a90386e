"""Lays out text, finds its links, and builds the paths around them.

>>> layout = Engine().layout("Read example.com today", width=200)
>>> layout.hit(100, 10).link.url
'https://example.com'
"""

from ._native import lib as _lib
from .engine import Engine, PreparedText
from .errors import Error, LayoutWarning
from .geometry import Morph, Outline, Preview, wrap
from .images import Image
from .layout import Layout
from .links import Hit, Link
from .runs import Glyph, Run
from .values import Attachment, Block, Caret, Element, Line, Point, Rect, Size

__version__: str = _lib.linkpath_version().decode()
__all__: list[str] = [
    "Attachment",
    "Block",
    "Caret",
    "Element",
    "Engine",
    "Error",
    "Glyph",
    "Hit",
    "Image",
    "Layout",
    "LayoutWarning",
    "Line",
    "Link",
    "Morph",
    "Outline",
    "Point",
    "PreparedText",
    "Preview",
    "Rect",
    "Run",
    "Size",
    "wrap",
]
