"""Plain results. Lengths are points, y grows downward, and ranges index a layout's `text`."""

from typing import Literal, NamedTuple

Offsets = range


class Point(NamedTuple):
    x: float
    y: float


class Size(NamedTuple):
    width: float
    height: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Transform(NamedTuple):
    """Takes x and y to (a x + c y + tx, b x + d y + ty)."""

    a: float
    b: float
    c: float
    d: float
    tx: float
    ty: float


class Bitmap(NamedTuple):
    """Pixels to stretch over `rect`: rows from the top down, each pixel blue, green, red and alpha, premultiplied."""

    width: int
    height: int
    pixels: bytes
    rect: Rect


class Caret(NamedTuple):
    """A place between graphemes. Where a line or a direction ends, one that is upstream stays with the text before."""

    offset: int
    is_upstream: bool = False


class Line(NamedTuple):
    range: Offsets
    rect: Rect
    baseline: float
    direction: Literal["ltr", "rtl"]


class Block(NamedTuple):
    """A paragraph, heading, list, cell or the like. `rect` is None if truncation hides it."""

    kind: str
    depth: int
    range: Offsets
    rect: Rect | None
    level: int | None
    language: str | None
    is_checked: bool | None
    is_header: bool


class Attachment(NamedTuple):
    """A box in the text, such as a custom emoji. `rect` is None if truncation hides it."""

    range: Offsets
    rect: Rect | None
    url: str | None
    id: str | None


class Element(NamedTuple):
    """One step of an outline. A curve has its two control points and then its end, and a close has no points."""

    kind: str
    points: tuple[Point, ...]
