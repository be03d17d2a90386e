"""Glyphs, for a renderer of your own."""

from ctypes import sizeof
from typing import NamedTuple

from . import _convert
from . import _structs as c
from ._native import NONE, Handle, call, fill, lib, take_bytes, text
from .geometry import Outline, Preview
from .values import Bitmap, Point, Rect


class Glyph(NamedTuple):
    """`outline` is its shape at its place. That of an emoji is empty, and it has a `bitmap`.

    A ligature that its run shares with other text is to be drawn only within `clip`.
    """

    id: int
    position: Point
    advance: float
    cluster: range
    outline: Outline
    clip: Rect | None
    bitmap: Bitmap | None


class Run(NamedTuple):
    """Glyphs that are drawn alike. A renderer must cover a run that is a spoiler.

    `underlines` are the rects of the line under it, for when `is_underlined` or you underline links.
    """

    text: str
    rect: Rect
    family: str
    font_size: float
    weight: int
    is_italic: bool
    color: str | None
    link_index: int | None
    is_spoiler: bool
    glyphs: tuple[Glyph, ...]
    is_underlined: bool
    underlines: tuple[Rect, ...]


def take_runs(pointer: int) -> tuple[Run, ...]:
    runs = Handle(pointer, lib.linkpath_runs_free)
    return tuple(read_run(runs, index) for index in range(lib.linkpath_runs_count(runs)))


def read_run(runs: Handle, index: int) -> Run:
    run = fill(c.Run, lib.linkpath_runs_get, runs, index)
    return Run(
        text=text(run.text) or "",
        rect=_convert.rect(run.rect),
        family=text(run.family) or "",
        font_size=run.font_size,
        weight=run.weight,
        is_italic=run.is_italic,
        color=f"#{run.color:08x}" if run.has_color else None,
        link_index=None if run.link_index == NONE else run.link_index,
        is_spoiler=run.is_spoiler,
        glyphs=tuple(read_glyph(runs, index, position) for position in range(run.glyph_count)),
        is_underlined=run.is_underlined,
        underlines=Preview(call(lib.linkpath_runs_underlines, runs, index)).rects,
    )


def read_glyph(runs: Handle, run: int, index: int) -> Glyph:
    glyph = fill(c.Glyph, lib.linkpath_runs_glyph, runs, run, index)
    outline = Outline(call(lib.linkpath_runs_glyph_outline, runs, run, index))
    is_blank = not lib.linkpath_outline_element_count(outline._handle)
    return Glyph(
        id=glyph.id,
        position=_convert.point(glyph.position),
        advance=glyph.advance,
        cluster=_convert.offsets(glyph.cluster),
        outline=outline,
        clip=_convert.rect(glyph.clip) if glyph.has_clip else None,
        bitmap=read_bitmap(runs, run, index, glyph.transform) if is_blank else None,
    )


def read_bitmap(runs: Handle, run: int, index: int, transform: c.Transform) -> Bitmap | None:
    bitmap = c.Bitmap(sizeof(c.Bitmap))
    pixels = take_bytes(lib.linkpath_runs_glyph_bitmap, runs, run, index, bitmap)
    if not pixels:
        return None
    frame, place = _convert.rect(bitmap.frame), _convert.transform(transform)
    corners = [(frame.x, frame.y), (frame.x + frame.width, frame.y + frame.height)]
    left, right = sorted(place.a * x + place.c * y + place.tx for x, y in corners)
    top, bottom = sorted(place.b * x + place.d * y + place.ty for x, y in corners)
    return Bitmap(bitmap.width, bitmap.height, pixels, Rect(left, top, right - left, bottom - top))
