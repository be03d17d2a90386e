"""Text that has been broken into lines and placed."""

import warnings
from collections.abc import Mapping
from ctypes import c_double
from typing import Any, Literal

from . import _convert, _options
from . import _structs as c
from ._native import NONE, Handle, call, fill, lib, take_bytes, text
from .errors import Error, LayoutWarning
from .geometry import Preview
from .images import File, Image, c_images, take_picture, try_decoding
from .links import Hit, Link
from .posts import Author, LinkCard, Media, Poll, PostReader, Quote
from .runs import Run, take_runs
from .values import Attachment, Block, Caret, Line, Rect, Size

Movement = Literal["left", "right", "up", "down", "word_left", "word_right", "line_start", "line_end"]
TARGETS: tuple[str, ...] = ("none", "text", "link", "token")


class Layout:
    """A laid-out text, from `Engine.layout`. It never changes, and threads may share it. A notebook shows it."""

    __slots__ = ("_handle", "_summary", "_links")

    def __init__(self, pointer: int, warns: bool = True) -> None:
        self._handle: Handle = Handle(pointer, lib.linkpath_layout_free)
        self._summary: c.Summary = fill(c.Summary, lib.linkpath_layout_summary, pointer)
        self._links: tuple[Link, ...] | None = None
        if warns and self._summary.warning_count:
            for warning in self.warnings:
                warnings.warn(warning, stacklevel=3)

    def _all(self, kind: Any, function: Any, count: int) -> list[Any]:
        return [fill(kind, function, self._handle, index) for index in range(count)]

    @property
    def text(self) -> str:
        """What all ranges index: the text without its markup, before any truncation."""
        return take_bytes(lib.linkpath_layout_text, self._handle).decode()

    @property
    def size(self) -> Size:
        return Size(self._summary.width, self._summary.height)

    @property
    def content_bounds(self) -> Rect:
        """The tight box of the lines, whatever their alignment, with the quotes, code and tables that they are in."""
        bounds = c.Rect()
        call(lib.linkpath_layout_content_bounds, self._handle, bounds)
        return _convert.rect(bounds)

    def trailing_box(self, width: float, height: float) -> Rect:
        """Where a box such as a message's time goes: at the end of the last line if there is room, or else under it."""
        box = c.Rect()
        call(lib.linkpath_layout_trailing_box, self._handle, width, height, box)
        return _convert.rect(box)

    @property
    def font_size(self) -> float:
        """Less than was asked for if the text has shrunk to fit."""
        return float(self._summary.font_size)

    @property
    def is_truncated(self) -> bool:
        return bool(self._summary.is_truncated)

    @property
    def content_warning(self) -> str | None:
        """That of a post. Cover the text until the reader has seen it."""
        return text(self._summary.content_warning)

    @property
    def avatar_url(self) -> str | None:
        """That of the post's author. A card shows the image that `render` is given for it."""
        return text(self._summary.avatar_url)

    @property
    def author(self) -> Author | None:
        return PostReader(self._handle).author()

    @property
    def media(self) -> tuple[Media, ...]:
        """A post's photos, videos and other files."""
        return PostReader(self._handle).media()

    @property
    def link_card(self) -> LinkCard | None:
        return PostReader(self._handle).link_card()

    @property
    def quote(self) -> Quote | None:
        """None too if the service says that it may not be shown."""
        return PostReader(self._handle).quote()

    @property
    def is_quote_withheld(self) -> bool:
        return bool(PostReader(self._handle).post.is_quote_withheld)

    @property
    def poll(self) -> Poll | None:
        return PostReader(self._handle).poll()

    @property
    def links(self) -> tuple[Link, ...]:
        """In text order. One that truncation hides has no rects."""
        if self._links is None:
            self._links = tuple([Link(self._handle, index) for index in range(self._summary.link_count)])
        return self._links

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(
            Line(
                _convert.offsets(it.range), _convert.rect(it.rect), it.baseline, "rtl" if it.is_right_to_left else "ltr"
            )
            for it in self._all(c.Line, lib.linkpath_layout_line, self._summary.line_count)
        )

    @property
    def blocks(self) -> tuple[Block, ...]:
        """In reading order, parents first."""
        return tuple(
            Block(
                kind=text(block.kind) or "",
                depth=block.depth,
                range=_convert.offsets(block.range),
                rect=_convert.rect(block.rect) if block.is_shown else None,
                level=block.level or None,
                language=text(block.language),
                is_checked=block.is_checked if block.is_task else None,
                is_header=block.is_header,
            )
            for block in self._all(c.Block, lib.linkpath_layout_block, self._summary.block_count)
        )

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return tuple(
            Attachment(
                _convert.offsets(box.range),
                _convert.rect(box.rect) if box.is_shown else None,
                text(box.url),
                text(box.id),
            )
            for box in self._all(c.Attachment, lib.linkpath_layout_attachment, self._summary.attachment_count)
        )

    @property
    def warnings(self) -> tuple[LayoutWarning, ...]:
        """Those that were issued when it was made."""
        notices = self._all(c.Notice, lib.linkpath_layout_warning, self._summary.warning_count)
        return tuple(LayoutWarning(text(notice.code) or "", text(notice.message) or "") for notice in notices)

    def rewrap(self, **options: Any) -> "Layout":
        """The same text with other options. For another container, such as `width=200`, nothing is shaped again."""
        return Layout(call(lib.linkpath_layout_rewrap, self._handle, _options.encode(options)))

    def hit(self, x: float, y: float, slop: float = 0) -> Hit:
        """What lies at a point. A link within `slop` of it is hit too."""
        hit = fill(c.Hit, lib.linkpath_layout_hit, self._handle, c.Point(x, y), slop)
        target = TARGETS[hit.target]
        return Hit(
            target=target,
            link=None if hit.link_index == NONE else self.links[hit.link_index],
            line=hit.line_index,
            caret=Caret(hit.caret.offset, hit.caret.is_upstream),
            range=_convert.offsets(hit.range) or None,
            anchor=_convert.point(hit.anchor) if target in ("link", "token") else None,
            is_spoiler=hit.is_spoiler,
        )

    def range_at(
        self, x: float, y: float, kind: Literal["word", "line", "paragraph", "block"] = "word"
    ) -> range | None:
        """The range to select for a double click at a point, or a triple click."""
        found = c.Range()
        call(lib.linkpath_layout_range_at, self._handle, c.Point(x, y), kind.encode(), found)
        return _convert.offsets(found) or None

    def preview(self, indices: range, is_selection: bool = False) -> Preview:
        """The rects and paths of any range, such as a match. A selection's take in the spaces at the ends of lines."""
        return Preview(call(lib.linkpath_layout_range_preview, self._handle, _convert.c_range(indices), is_selection))

    def selected_text(self, indices: range) -> str:
        """The text to copy for a range, in which a shortened link is its whole URL."""
        return take_bytes(lib.linkpath_layout_selected_text, self._handle, _convert.c_range(indices)).decode()

    def caret_rect(self, caret: Caret | int) -> Rect | None:
        """Where to draw a caret, or None if truncation hides it."""
        found = c.Rect()
        call(lib.linkpath_layout_caret_rect, self._handle, c_caret(caret), found)
        return _convert.rect(found) if found.width or found.height else None

    def move_caret(self, caret: Caret | int, movement: Movement, goal_x: float | None = None) -> Caret:
        """The caret after an arrow key. `goal_x` is the place along the line to keep to, from line to line."""
        moved = c_caret(caret)
        goal = None if goal_x is None else c_double(goal_x)
        call(lib.linkpath_layout_move_caret, self._handle, moved, _options.camel_case(movement).encode(), goal)
        return Caret(moved.offset, moved.is_upstream)

    def runs(self, line: int) -> tuple[Run, ...]:
        """The glyphs of a line, from left to right."""
        return take_runs(call(lib.linkpath_layout_line_runs, self._handle, _convert.c_offset(line)))

    def runs_in(self, indices: range, lifted: bool = False) -> tuple[Run, ...]:
        """The glyphs of a range as they lie on the page, or if `lifted`, with no ink of its neighbours'."""
        function = lib.linkpath_layout_lifted_runs if lifted else lib.linkpath_layout_range_runs
        return take_runs(call(function, self._handle, _convert.c_range(indices)))

    def render(
        self,
        format: Literal["png", "svg", "pdf", "html"] = "png",
        *,
        images: Mapping[str, Image | File] | None = None,
        **options: Any,
    ) -> bytes:
        """The bytes of a picture. The options are those of `linkpath render`, and `images` go by `image_names`."""
        found, failures = try_decoding(images or {})
        array, encoded = None if images is None else c_images(found), _options.encode(options)
        function = lib.linkpath_layout_render
        return take_picture(call(function, self._handle, format.encode(), encoded, array, len(found), None), failures)

    def image_names(self, **options: Any) -> list[str]:
        """The images that `render` needs with these options, such as `view="card"`. Most are URLs to fetch."""
        names = take_bytes(lib.linkpath_layout_image_names, self._handle, _options.encode(options))
        return names.decode().split("\0")[:-1]

    def to_json(self, runs: bool = False) -> str:
        """What `linkpath links --json` prints, or with `runs`, `linkpath layout --json`."""
        return take_bytes(lib.linkpath_layout_json, self._handle, runs).decode()

    def _repr_png_(self) -> tuple[bytes, dict[str, int]] | None:
        try:
            png = self.render("png", scale=2)
        except Error:
            # It is too large to draw, so a notebook falls back on the repr.
            return None
        return png, {"width": int.from_bytes(png[16:20], "big") // 2}

    def __repr__(self) -> str:
        words = self.text
        shown = words if len(words) <= 40 else words[:39] + "…"
        summary = self._summary
        counts = f"lines={summary.line_count} links={summary.link_count}"
        return f"<Layout {shown!r} {summary.width:g}x{summary.height:g} {counts}>"


def c_caret(caret: Caret | int) -> c.Caret:
    offset, is_upstream = caret if isinstance(caret, tuple) else Caret(caret)
    return c.Caret(_convert.c_offset(offset), is_upstream)
