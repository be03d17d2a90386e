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
from .marks import Mark, Marks
from .posts import Author, LinkCard, Media, Poll, PollOption, Quote
from .runs import Glyph, Run
from .values import Attachment, Bitmap, Block, Caret, Element, Line, Point, Rect, Size, Transform
from .view import View
from .view_values import Area, Bubble, Frame, Position, Request, Scroll, ViewElement

__version__: str = _lib.linkpath_version().decode()
__all__: list[str] = [
    "Area",
    "Attachment",
    "Author",
    "Bitmap",
    "Block",
    "Bubble",
    "Caret",
    "Element",
    "Engine",
    "Error",
    "Frame",
    "Glyph",
    "Hit",
    "Image",
    "Layout",
    "LayoutWarning",
    "Line",
    "Link",
    "LinkCard",
    "Mark",
    "Marks",
    "Media",
    "Morph",
    "Outline",
    "Point",
    "Poll",
    "PollOption",
    "Position",
    "PreparedText",
    "Preview",
    "Quote",
    "Rect",
    "Request",
    "Run",
    "Scroll",
    "Size",
    "Transform",
    "View",
    "ViewElement",
    "wrap",
]
