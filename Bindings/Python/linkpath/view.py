"""The whole interaction for a window: hover, tap, hold, card, menu, selection and focus."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from ctypes import sizeof
from dataclasses import replace
from typing import Any

from . import _convert, _options
from . import _structs as c
from ._column import BubbleSource, Column, Message
from ._native import Handle, call, fill, lib, take_bytes, text
from .engine import Engine
from .errors import Error
from .geometry import Outline
from .images import File, Image, decoded
from .marks import Marks
from .values import Rect, Size
from .view_values import Area, Frame, Request, ViewElement

EVENTS: list[str] = "tick press secondary_press move release leave wheel key cancel".split()
REQUESTS: list[str] = "open copy haptic cursor needs_frames needs_card drag pass_through menu_item reaction tap".split()
# Top, left, bottom and right. A bubble that hugs its text takes 7 and 12 of them.
INSETS: tuple[float, ...] = (6, 16, 6, 16)
BUBBLE_INSETS: tuple[float, ...] = (10, 28, 10, 28)


class View:
    """Messages in a window, with all that a reader does to them. It has no toolkit or clock; use it from one thread.

    Each event takes the time in seconds, and gives a list of `Request`. The options are `theme`, `direction`,
    `font_size`, `card_size`, `reduce_motion`, `words`, `own_schemes`, `menu_items`, `lifts_messages`, `reactions` and
    `message_items`. With `follows_end`, it starts at the end, and stays there until the reader scrolls away.
    """

    def __init__(self, engine: Engine, size: Sequence[float], *, follows_end: bool = False, **options: Any) -> None:
        self._engine: Engine = engine
        self._size: Size = Size(*size)
        self._handle: Handle = Handle(call(lib.linkpath_view_new, engine._handle, *self._size), lib.linkpath_view_free)
        self._follows_end: bool = follows_end
        self._column: Column = Column()
        # Where each message lay when the library was last told.
        self._extents: dict[int, tuple[float, float]] = {}
        self._told_height: float = self._size.height
        self._is_stale: bool = False
        self._is_urgent: bool = False
        # Where the view stopped following the end, so as not to move what the reader held.
        self._paused_at: float | None = None
        # The offset before a resize, which the library may have had to change.
        self._offset: float | None = None
        self.configure(**options)

    def configure(self, **options: Any) -> None:
        """Changes some of the options."""
        call(lib.linkpath_view_configure, self._handle, _options.encode(options))

    def append(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """Adds a message at the end, from a source and options as `Engine.layout` takes. The view gives the width.

        It also takes `images` by URL, a `background` colour, and a `bubble`: a colour, a `Bubble`, or a function that
        makes one for each new layout of the message. `side="right"` moves all of it there, as for one's own message.
        """
        self._column.add(id, self._message(text, **options), is_first=False)
        self._change()

    def prepend(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """The same at the start."""
        self._column.add(id, self._message(text, **options), is_first=True)
        self._change()

    def update(self, id: Hashable, text: str | None = None, **options: Any) -> None:
        """Replaces a message, with all of its options."""
        self._column.messages[self._column.number(id)] = self._message(text, **options)
        self._change(is_urgent=self._is_in_sight(id))

    def remove(self, id: Hashable) -> None:
        self._change(is_urgent=self._is_in_sight(id))
        self._column.remove(id)

    def resize(self, width: float, height: float) -> None:
        messages = self._column.messages
        if width != self._size.width:
            messages = {
                number: replace(message, layout=message.layout.rewrap(width=width), width=width)
                for number, message in messages.items()
            }
        self._change(is_urgent=True)
        self._offset = lib.linkpath_view_scroll_offset(self._handle) if self._offset is None else self._offset
        call(lib.linkpath_view_resize, self._handle, width, height)
        self._size, self._column.messages = Size(width, height), messages

    def set_areas(self, areas: Iterable[Area]) -> None:
        """Replaces your own buttons and the like."""
        kept = list(areas)
        given = (c.Area * len(kept))(*map(self._c_area, kept))
        call(lib.linkpath_view_set_areas, self._current(), given, len(kept))

    def scroll_to(self, id: Hashable) -> None:
        """Puts a message at the top, or as near to that as the end allows."""
        self._change(is_urgent=True)
        handle = self._current()
        call(lib.linkpath_view_scroll_to, handle, self._extents[self._column.number(id)][0])

    def rect_of(self, id: Hashable) -> Rect | None:
        """A message's rect in the window, or None if it is more than a window's height out of sight."""
        offset = lib.linkpath_view_scroll_offset(self._current())
        top, bottom = (edge - offset for edge in self._extents.get(self._column.number(id), (math.inf, math.inf)))
        is_near = bottom > -self._size.height and top < 2 * self._size.height
        return Rect(0, top, self._size.width, bottom - top) if is_near else None

    def press(self, x: float, y: float, time: float, finger: int = 0) -> list[Request]:
        """`finger` is 0 for the mouse, or any other number that stays the same while a finger is down."""
        return self._send("press", time, point=c.Point(x, y), finger=finger)

    def move(self, x: float, y: float, time: float, finger: int = 0) -> list[Request]:
        return self._send("move", time, point=c.Point(x, y), finger=finger)

    def release(self, x: float, y: float, time: float, finger: int = 0) -> list[Request]:
        return self._send("release", time, point=c.Point(x, y), finger=finger)

    def secondary_press(self, x: float, y: float, time: float) -> list[Request]:
        """The right button went down. Send `release` when it comes up."""
        return self._send("secondary_press", time, point=c.Point(x, y))

    def wheel(self, x: float, y: float, distance: float, time: float) -> list[Request]:
        """A positive distance, in points, scrolls down."""
        return self._send("wheel", time, point=c.Point(x, y), distance=distance)

    def key(
        self, name: str, time: float, *, control: bool = False, option: bool = False, shift: bool = False,
        command: bool = False,
    ) -> list[Request]:
        """Keys are named as on the web: "Tab", "Enter", "Escape", "ArrowUp", "ContextMenu", "c"."""
        modifiers = sum(bool(is_down) << bit for bit, is_down in enumerate((control, option, shift, command)))
        return self._send("key", time, key=_convert.c_text(name), modifiers=modifiers)

    def tick(self, time: float) -> list[Request]:
        """Send this for each frame while `needs_frames` holds."""
        return self._send("tick", time)

    def leave(self, time: float) -> list[Request]:
        """The mouse left the window."""
        return self._send("leave", time)

    def cancel(self, time: float) -> list[Request]:
        """The system took the gesture away."""
        return self._send("cancel", time)

    def set_card(
        self, url: str, time: float, *, title: str | None = None, description: str | None = None,
        image: Image | File | None = None,
    ) -> list[Request]:
        """Replaces the content of a link's card. The image is a file, not a URL. An open card grows."""
        pixels = image if image is None or isinstance(image, Image) else Image(image)
        words = [None if part is None else _convert.c_text(part) for part in (url, title, description)]
        call(lib.linkpath_view_set_card, self._current(), *words, pixels and pixels._handle, time)
        return self._requests()

    def frame(self, time: float) -> Frame:
        changed = c.Rect()
        marks = Marks(call(lib.linkpath_view_frame, self._current(), time, changed))
        return Frame(marks, _convert.rect(changed) if changed.width else None, self._size)

    @property
    def elements(self) -> tuple[ViewElement, ...]:
        """For a screen reader: the open menu's items, or else each text, followed by its links and buttons."""
        return tuple(map(self._element, range(lib.linkpath_view_element_count(self._current()))))

    def activate(self, element: ViewElement, time: float) -> list[Request]:
        """Does what a tap on one of the `elements` would. For a text that lifts, it opens the menu."""
        call(lib.linkpath_view_activate, self._handle, self._index(element), time)
        return self._requests()

    def focus(self, element: ViewElement) -> None:
        """Gives one of the page's `elements` the focus, and scrolls it into sight."""
        call(lib.linkpath_view_focus, self._handle, self._index(element))

    @property
    def selected_text(self) -> str:
        return take_bytes(lib.linkpath_view_selected_text, self._current()).decode()

    @property
    def has_open_menu(self) -> bool:
        return bool(lib.linkpath_view_has_open_menu(self._current()))

    @property
    def needs_frames(self) -> bool:
        return bool(lib.linkpath_view_needs_frames(self._current()))

    def _message(
        self, text: str | None, *, images: Mapping[str, Image | File] | None = None, background: str | None = None,
        bubble: BubbleSource = None, side: str | None = None, **options: Any,
    ) -> Message:
        if "width" in options:
            raise Error("invalid-option", "the view gives a message its width; for room at its sides, give insets")
        insets = self._engine._defaults.get("insets", INSETS if bubble is None else BUBBLE_INSETS)
        layout = self._engine.layout(text, **{"insets": insets, "width": self._size.width, **options})
        found = {} if images is None else decoded(images, layout._image_names(has_avatar=False))
        message = Message(layout, found, background, bubble, side, self._size.width)
        # A wrong colour is reported here, and not at some later event.
        for color in (background, message.bubble and message.bubble.color):
            if color is not None:
                Marks().fill(Outline.rect((0, 0, 0, 0)), color)
        return message

    def _is_in_sight(self, id: Hashable) -> bool:
        offset = lib.linkpath_view_scroll_offset(self._handle)
        top, bottom = self._extents.get(self._column.number(id), (math.inf, math.inf))
        return bool(top < offset + self._size.height and bottom > offset)

    def _change(self, is_urgent: bool = False) -> None:
        """Changes reach the library together. Unless one is urgent, they wait while the reader holds something."""
        self._is_stale = True
        self._is_urgent |= is_urgent

    def _current(self) -> Handle:
        """The library's view, once it has the changes that are due, with the reader at the same place."""
        if not self._is_stale and self._paused_at is None:
            return self._handle
        is_busy = lib.linkpath_view_has_open_menu(self._handle) or lib.linkpath_view_needs_frames(self._handle)
        if is_busy and not self._is_urgent:
            return self._handle
        offset = lib.linkpath_view_scroll_offset(self._handle) if self._offset is None else self._offset
        before, after = self._extents, self._column.extents()
        texts = [message.placed(number, after[number][0]) for number, message in self._column.messages.items()]
        call(lib.linkpath_view_set_texts, self._handle, (c.PlacedText * len(texts))(*texts), len(texts))

        was_at_end = all(bottom <= offset + self._told_height + 1 for _, bottom in before.values())
        follows = self._follows_end and (was_at_end or offset == self._paused_at)
        if follows and not is_busy:
            offset = max((bottom for _, bottom in after.values()), default=0)
        else:
            in_sight = (number for number, (_, bottom) in before.items() if bottom > offset + 1e-6 and number in after)
            offset += next((after[number][0] - before[number][0] for number in in_sight), 0)
        call(lib.linkpath_view_scroll_to, self._handle, offset)
        self._paused_at = lib.linkpath_view_scroll_offset(self._handle) if follows and is_busy else None
        self._extents, self._told_height, self._offset = after, self._size.height, None
        self._is_stale = self._is_urgent = False
        return self._handle

    def _send(self, kind: str, time: float, **members: Any) -> list[Request]:
        call(lib.linkpath_view_handle, self._current(), c.Event(sizeof(c.Event), EVENTS.index(kind), time, **members))
        return self._requests()

    def _requests(self) -> list[Request]:
        requests: list[Request] = []
        found = c.Request(sizeof(c.Request))
        while lib.linkpath_view_next_request(self._handle, found):
            id = self._column.ids.get(found.text_id)
            requests.append(Request(REQUESTS[found.kind], text(found.url), text(found.text), id, text(found.area_id)))
        return requests

    def _element(self, index: int) -> ViewElement:
        found = fill(c.Accessible, lib.linkpath_view_accessible, self._handle, index)
        return ViewElement(
            role=text(found.role) or "",
            label=text(found.label) or "",
            rect=_convert.rect(found.rect),
            anchor=_convert.point(found.anchor),
            url=text(found.url),
            id=self._column.ids.get(found.text_id),
            is_focused=found.is_focused,
            is_enabled=found.is_enabled,
            is_checked=found.is_checked if found.is_checkable else None,
        )

    def _index(self, element: ViewElement) -> int:
        """It may have moved since it was listed, so of several that are alike it is the nearest."""
        alike = [
            (math.dist(other.anchor, element.anchor), index)
            for index, other in enumerate(self.elements)
            if (other.role, other.label, other.url, other.id) == (element.role, element.label, element.url, element.id)
        ]
        if not alike:
            raise Error("invalid-argument", f"the {element.role} {element.label!r} is no longer among the elements")
        return min(alike)[1]

    def _c_area(self, area: Area) -> c.Area:
        return c.Area(
            struct_size=sizeof(c.Area),
            id=_convert.c_text(area.id),
            label=_convert.c_text(area.label),
            rect=_convert.c_rect(area.rect),
            scrolls=area.message is not None,
            text_id=0 if area.message is None else self._column.number(area.message),
            marks=None if area.marks is None else area.marks._handle._as_parameter_,
            menu=_options.encode({"items": area.items, "secondary_items": area.secondary_items}),
        )
