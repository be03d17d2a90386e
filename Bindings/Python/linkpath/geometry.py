"""Rects with the paths around them, and the morph from one outline to another."""

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from . import _convert, _options
from . import _structs as c
from ._native import Handle, call, fill, lib, take_bytes
from .errors import Error
from .values import Element, Point, Rect

ELEMENT_KINDS: tuple[str, ...] = ("move", "line", "curve", "close")


class Outline:
    """Closed paths, to be filled by the nonzero rule. `(x, y) in outline` tells whether a point is inside."""

    __slots__ = ("_handle",)

    def __init__(self, pointer: int) -> None:
        self._handle: Handle = Handle(pointer, lib.linkpath_outline_free)

    @staticmethod
    def rect(rect: Sequence[float], radius: float = 0) -> "Outline":
        """That of (x, y, width, height) with round corners, such as a card."""
        return Outline(call(lib.linkpath_outline_rect, _convert.c_rect(rect), radius))

    @staticmethod
    def from_elements(elements: Iterable[tuple[str, Sequence[Sequence[float]]]]) -> "Outline":
        """Any shape, from steps as `elements` lists them, such as `("line", [(10, 0)])`."""
        given = [c_element(kind, points) for kind, points in elements]
        return Outline(call(lib.linkpath_outline_new, (c.Element * len(given))(*given), len(given)))

    @property
    def svg(self) -> str:
        """The `d` of an SVG path."""
        return take_bytes(lib.linkpath_outline_svg, self._handle).decode()

    @property
    def elements(self) -> tuple[Element, ...]:
        """Its moves, lines, cubic curves and closes, for any other drawing library."""
        return tuple(map(self._element, range(lib.linkpath_outline_element_count(self._handle))))

    def _element(self, index: int) -> Element:
        found = c.Element()
        call(lib.linkpath_outline_element, self._handle, index, found)
        kind = ELEMENT_KINDS[found.kind]
        points = {"close": [], "curve": [found.control1, found.control2, found.to]}.get(kind, [found.to])
        return Element(kind, tuple(map(_convert.point, points)))

    def __contains__(self, point: Sequence[float]) -> bool:
        return bool(lib.linkpath_outline_contains(self._handle, c.Point(*point)))

    def __repr__(self) -> str:
        svg = self.svg
        return f"<Outline {svg if len(svg) <= 60 else svg[:59] + '…'}>"


def c_element(kind: str, points: Sequence[Sequence[float]]) -> c.Element:
    if {"move": 1, "line": 1, "curve": 3, "close": 0}.get(kind) != len(points):
        raise Error("invalid-argument", f"{kind!r} with {len(points)} points is no move, line, curve or close")
    return c.Element(ELEMENT_KINDS.index(kind), *(c.Point(*point) for point in [*points[-1:], *points[:-1]]))


class Morph:
    """One outline turning into another, as a bubble does into its card. Every frame can be stroked."""

    def __init__(self, start: Outline, end: Outline) -> None:
        self._handle: Handle = Handle(call(lib.linkpath_morph_new, start._handle, end._handle), lib.linkpath_morph_free)

    def outline(self, progress: float) -> Outline:
        """The outline on its way, from 0 to 1."""
        return Outline(call(lib.linkpath_morph_outline, self._handle, progress))

    def keyframes(self, count: int = 60) -> tuple[Outline, ...]:
        """Outlines at even steps from the first to the second, to show in turn. There are at least those two."""
        last = max(count, 2) - 1
        return tuple(self.outline(step / last) for step in range(last + 1))


class Preview:
    """Some rects with the paths around them. With no rects, `bounds`, `center` and `anchor` are None."""

    __slots__ = ("_handle", "_known")

    def __init__(self, pointer: int) -> None:
        # It owns the memory that the geometry lends.
        self._handle: Handle = Handle(pointer, lib.linkpath_preview_free)
        self._known: c.Geometry | None = None

    def _geometry(self) -> c.Geometry:
        if self._known is None:
            self._known = fill(c.Geometry, lib.linkpath_preview_geometry, self._handle)
        return self._known

    def _preview(self) -> Handle:
        return self._handle

    def __deepcopy__(self, memo: object) -> "Preview":
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("links and previews cannot be pickled; send their rects, or the `svg` of their paths")

    @property
    def rects(self) -> tuple[Rect, ...]:
        geometry = self._geometry()
        return tuple(_convert.rect(geometry.rects[index]) for index in range(geometry.rect_count))

    @property
    def bounds(self) -> Rect | None:
        geometry = self._geometry()
        return _convert.rect(geometry.bounds) if geometry.rect_count else None

    @property
    def center(self) -> Point | None:
        """The middle of the bounds: the preview's target. For a link that wraps, it may lie off the link."""
        geometry = self._geometry()
        return _convert.point(geometry.center) if geometry.rect_count else None

    @property
    def anchor(self) -> Point | None:
        """The middle of the largest rect, which is always on the text."""
        geometry = self._geometry()
        return _convert.point(geometry.anchor) if geometry.rect_count else None

    @property
    def mask(self) -> Outline:
        """The union of the rects."""
        return Outline(call(lib.linkpath_preview_mask, self._preview()))

    @property
    def bubble(self) -> Outline:
        """The padded and rounded outline around them."""
        return Outline(call(lib.linkpath_preview_bubble, self._preview()))

    def __repr__(self) -> str:
        return f"<Preview of {len(self.rects)} rects in {self.bounds}>"


def wrap(rects: Iterable[Sequence[float]], **options: Any) -> Preview:
    """Builds the paths around rects from any engine, each (x, y, width, height).

    The options are `padding`, `radius`, `corners` and `min_step`.
    """
    given = [_convert.c_rect(rect) for rect in rects]
    return Preview(call(lib.linkpath_wrap, (c.Rect * len(given))(*given), len(given), _options.encode(options)))
