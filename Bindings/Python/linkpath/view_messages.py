"""A view's messages by their ids: changing them, scrolling to them, and selecting in them."""

import itertools
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from ctypes import sizeof
from typing import Any

from . import _convert
from . import _structs as c
from ._native import Handle, call, lib, take_bytes, text
from .engine import Engine, Post
from .errors import Error, LayoutWarning
from .images import File, Image, c_images, decoded
from .layout import Layout
from .values import Rect
from .view_values import Bubble, Position, Request

BubbleMaker = Callable[[Layout], Bubble]
REQUESTS: list[str] = """open copy haptic cursor needs_frames needs_card drag pass_through menu_item reaction tap
    needs_older expanded cannot_show warning open_media open_quote""".split()


class Bubbles:
    """Calls each message's function when the library has laid that out."""

    def __init__(self) -> None:
        makers: dict[int, BubbleMaker] = {}
        failures: dict[int, str] = {}

        # It holds no view, so that one is freed as soon as it is dropped.
        def make(_: object, number: int, layout: int, place: int) -> bool:
            try:
                bubble = makers[number](Layout(call(lib.linkpath_layout_rewrap, layout, None), warns=False))
                if not isinstance(bubble, Bubble):
                    raise TypeError(f"expected a Bubble, not {bubble!r}")
                parts = [None if part is None else part._handle for part in (bubble.outline, bubble.marks)]
                return bool(call(lib.linkpath_bubble_set, place, _convert.c_text(bubble.color), *parts))
            except Exception as error:
                failures[number] = repr(error)
                return False

        self.makers: dict[int, BubbleMaker] = makers
        self.failures: dict[int, str] = failures
        self.callback: Any = c.BubbleMaker(make)


class Messages:
    """The list of a `View`. No change lays anything out, and each costs the same in a list of any length."""

    def __init__(self, engine: Engine, handle: Handle) -> None:
        self._engine: Engine = engine
        self._handle: Handle = handle
        self._bubbles: Bubbles = Bubbles()
        # C knows each message by a number from 1, which is never used again.
        self._numbers: dict[Hashable, int] = {}
        self._ids: dict[int, Hashable] = {}
        self._unused: Iterator[int] = itertools.count(1)

    def append(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """Adds a message at the end, from a source and options as `Engine.layout` takes. The view gives the width.

        It also takes `images` by URL, a `background` colour, and a `bubble`: a colour, a `Bubble`, or a function that
        makes one for each new layout of the message, and does not use the view. `insets` is the room for that.
        `side="right"` moves all of it there, as for one's own message.
        """
        self._put(lib.linkpath_view_append, id, self._new_number(id), (), text, **options)

    def prepend(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """The same at the start."""
        self._put(lib.linkpath_view_prepend, id, self._new_number(id), (), text, **options)

    def insert(
        self, id: Hashable, text: str | None = None, *, before: Hashable = None, after: Hashable = None, **options: Any
    ) -> None:
        """The same above the message with the id `before`, or under that with the id `after`."""
        if (before is None) == (after is None):
            raise TypeError("give exactly one of before and after")
        function = lib.linkpath_view_insert_after if before is None else lib.linkpath_view_insert_before
        neighbour = self._number(after if before is None else before)
        self._put(function, id, self._new_number(id), (neighbour,), text, **options)

    def update(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """Replaces a message, with all of its options."""
        self._put(lib.linkpath_view_update, id, self._number(id), (), text, **options)

    def remove(self, id: Hashable) -> None:
        number = self._number(id)
        call(lib.linkpath_view_remove, self._handle, number)
        del self._numbers[id], self._ids[number]
        self._bubbles.makers.pop(number, None)

    def clear(self) -> None:
        """Removes every message."""
        call(lib.linkpath_view_set_texts, self._handle, None, 0)
        self._numbers.clear()
        self._ids.clear()
        self._bubbles.makers.clear()

    def __contains__(self, id: Hashable) -> bool:
        return id in self._numbers

    def text_of(self, id: Hashable) -> str:
        """What a message's ranges index: its text without its markup, covered parts too."""
        return take_bytes(lib.linkpath_view_text, self._handle, self._number(id)).decode()

    def scroll_to(self, id: Hashable, indices: range | None = None) -> None:
        """Puts a message at the top, or as near to that as the end allows; or puts a range of it in the middle."""
        shown = None if indices is None else _convert.c_range(indices)
        call(lib.linkpath_view_scroll_to_id, self._handle, self._number(id), shown)

    def scroll_to_end(self) -> None:
        """With `follows_end`, the end is then followed again."""
        call(lib.linkpath_view_scroll_to_end, self._handle)

    @property
    def is_at_end(self) -> bool:
        return bool(lib.linkpath_view_is_at_end(self._handle))

    def rect_of(self, id: Hashable) -> Rect | None:
        """A message's rect in the window, or None if it is more than a window's height out of sight."""
        rect = c.Rect()
        call(lib.linkpath_view_rect_of, self._handle, self._number(id), rect)
        return _convert.rect(rect) if rect.height else None

    @property
    def selected_text(self) -> str:
        return take_bytes(lib.linkpath_view_selected_text, self._handle).decode()

    @property
    def selection(self) -> tuple[Position, Position] | None:
        """Its start and its end, each a message's id and an index. Set it to select, or to None."""
        start, end = c.Position(), c.Position()
        if not lib.linkpath_view_selection(self._handle, start, end):
            return None
        return Position(self._ids[start.id], start.offset), Position(self._ids[end.id], end.offset)

    @selection.setter
    def selection(self, ends: tuple[Position, Position] | None) -> None:
        if ends is None:
            lib.linkpath_view_clear_selection(self._handle)
        else:
            start, end = (c.Position(self._number(id), _convert.c_offset(offset)) for id, offset in ends)
            call(lib.linkpath_view_select, self._handle, start, end)

    def highlight(self, id: Hashable, ranges: Iterable[range]) -> None:
        """Replaces a message's highlights, such as the matches of a search."""
        given = [_convert.c_range(indices) for indices in ranges]
        call(lib.linkpath_view_highlight, self._handle, self._number(id), (c.Range * len(given))(*given), len(given))

    def clear_highlights(self) -> None:
        lib.linkpath_view_clear_highlights(self._handle)

    def _number(self, id: Hashable) -> int:
        if id not in self._numbers:
            raise Error("invalid-argument", f"there is no message with the id {id!r}")
        return self._numbers[id]

    def _new_number(self, id: Hashable) -> int:
        if id in self._numbers:
            raise Error("invalid-argument", f"there is already a message with the id {id!r}")
        return next(self._unused)

    def _put(
        self, function: Callable[..., int], id: Hashable, number: int, neighbour: tuple[int, ...], text: str | None, /,
        *, markdown: str | None = None, html: str | None = None, post: Post | None = None,
        images: Mapping[str, Image | File] | None = None, background: str | None = None, side: str | None = None,
        bubble: str | Bubble | BubbleMaker | None = None, **options: Any,
    ) -> None:
        source = self._engine._source(text, markdown, html, post, options, without="width")
        message = c.Message(sizeof(c.Message), number, *source)
        found = {} if images is None else decoded(images, ())
        if found:
            message.images, message.image_count = c_images(found), len(found)
        for name, value in (("side", side), ("background", background)):
            if value is not None:
                setattr(message, name, _convert.c_text(value))
        color = bubble.color if isinstance(bubble, Bubble) else bubble
        maker = (lambda _: bubble) if isinstance(bubble, Bubble) else bubble if callable(bubble) else None
        if isinstance(color, str):
            message.bubble_color = _convert.c_text(color)
        elif maker is None and bubble is not None:
            raise TypeError(f"a bubble is a colour, a Bubble, or a function that gives one, not {bubble!r}")
        if maker is not None:
            message.make_bubble = self._bubbles.callback
        call(function, self._handle, message, *neighbour)
        self._numbers[id], self._ids[number] = number, id
        self._bubbles.makers.pop(number, None)
        if maker is not None:
            self._bubbles.makers[number] = maker
        self._requests(unreadable=[name for name in images or () if name not in found])

    def _requests(self, unreadable: Iterable[str] = ()) -> list[Request]:
        """Those that wait. Warnings go to the `warnings` module instead, which knows of `unreadable` images already."""
        requests: list[Request] = []
        found = c.Request(sizeof(c.Request))
        while lib.linkpath_view_next_request(self._handle, found):
            kind, words = REQUESTS[found.kind], text(found.text)
            if kind == "warning":
                if not any((words or "").endswith(f'"{name}"') for name in unreadable):
                    warnings.warn(LayoutWarning(text(found.code) or "", words or ""), stacklevel=4)
                continue
            if kind == "cannot_show":
                cause = self._bubbles.failures.pop(found.text_id, None)
                words = str(Error(text(found.code) or "", f"{words}: {cause}" if cause else words or ""))
            requests.append(Request(kind, text(found.url), words, self._ids.get(found.text_id), text(found.area_id)))
        return requests
