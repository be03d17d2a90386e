"""Glyphs, for a renderer of your own."""

from typing import NamedTuple

from . import _convert
from . import _structs as c
from ._native import NONE, Handle, call, fill, lib, text
from .geometry import Outline
from .values import Point, Rect


class Glyph(NamedTuple):
    """`outline` is its shape at its place, which for an emoji is empty."""

    id: int
    position: Point
    advance: float
    cluster: range
    outline: Outline


class Run(NamedTuple):
    """Glyphs that are drawn alike. A renderer must cover a run that is a spoiler."""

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


def runs_of_line(layout: Handle, line: int) -> tuple[Run, ...]:
    runs = Handle(call(lib.linkpath_layout_line_runs, layout, _convert.c_offset(line)), lib.linkpath_runs_free)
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
    )


def read_glyph(runs: Handle, run: int, index: int) -> Glyph:
    glyph = fill(c.Glyph, lib.linkpath_runs_glyph, runs, run, index)
    outline = Outline(call(lib.linkpath_runs_glyph_outline, runs, run, index))
    return Glyph(glyph.id, _convert.point(glyph.position), glyph.advance, _convert.offsets(glyph.cluster), outline)
