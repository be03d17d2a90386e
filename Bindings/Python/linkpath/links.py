"""Links, and what lies at a point."""

from typing import NamedTuple

from . import _convert
from . import _structs as c
from ._native import Handle, call, fill, lib, text
from .geometry import Preview
from .values import Caret, Offsets, Point


class Link(Preview):
    """A link of a layout, with its rects and paths. Those are built when they are first asked for."""

    __slots__ = ("_facts", "index")

    def __init__(self, layout: Handle, index: int) -> None:
        self._handle = layout
        self._known = None
        self._facts: c.Link | None = None
        self.index: int = index

    def _geometry(self) -> c.Geometry:
        if self._known is None:
            self._known = fill(c.Geometry, lib.linkpath_layout_link_geometry, self._handle._as_parameter_, self.index)
        return self._known

    def _preview(self) -> Handle:
        return Handle(call(lib.linkpath_layout_link_preview, self._handle, self.index), lib.linkpath_preview_free)

    def _read(self) -> c.Link:
        if self._facts is None:
            self._facts = fill(c.Link, lib.linkpath_layout_link, self._handle, self.index)
        return self._facts

    @property
    def text(self) -> str:
        return text(self._read().text) or ""

    @property
    def url(self) -> str | None:
        """Markup and posts never give a script or a local file. A mention may have none."""
        return text(self._read().url)

    @property
    def kind(self) -> str:
        """Such as "url", "email", "mention" or "hashtag"."""
        return text(self._read().kind) or ""

    @property
    def id(self) -> str | None:
        """That of its span. One that was not a string is given as JSON."""
        return text(self._read().id)

    @property
    def range(self) -> Offsets:
        """Its indices in the layout's `text`."""
        return _convert.offsets(self._read().range)

    @property
    def is_deceptive(self) -> bool:
        """Whether its text names another host than its URL, or that host imitates another."""
        return bool(self._read().is_deceptive)

    @property
    def is_spoiler(self) -> bool:
        return bool(self._read().is_spoiler)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Link) and other._handle is self._handle and other.index == self.index

    def __hash__(self) -> int:
        return hash((self._handle, self.index))

    def __repr__(self) -> str:
        return f"<Link {self.text!r} to {self.url or 'a ' + self.kind}>"


class Hit(NamedTuple):
    """What lies at a point. `target` is "link", "token", "text" or "none", and `range` is the grapheme under it."""

    target: str
    link: Link | None
    line: int
    caret: Caret
    range: Offsets | None
    anchor: Point | None
    is_spoiler: bool
