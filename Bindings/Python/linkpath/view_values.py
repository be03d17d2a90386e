"""What a view is given, and what it answers with."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from ._native import lib, take_bytes
from .geometry import Outline
from .marks import Marks
from .values import Bitmap, Point, Rect, Size

Item = Mapping[str, Any]


class Bubble(NamedTuple):
    """What a message lies on and lifts with, in its layout's coordinates. With no outline, it hugs the text.

    The marks, such as an avatar or the time, may lie outside the message's room. It is then that much taller.
    """

    color: str
    outline: Outline | None = None
    marks: Marks | None = None


class Position(NamedTuple):
    """A place in the text of the message with an id."""

    id: Hashable
    offset: int


class Area(NamedTuple):
    """Something of your own, such as a button, that has more actions for a hold or a right-click.

    `rect` is in the view, or with the id of a `message`, from that one's corner. `marks` start at the rect's corner.
    """

    id: str
    label: str
    rect: Sequence[float]
    items: Sequence[Item] = ()
    secondary_items: Sequence[Item] = ()
    marks: Marks | None = None
    message: Hashable | None = None


class Request(NamedTuple):
    """Something for the host to do. `id` is that of the message that it is about, and `area` that of the area.

    open          follow `url`
    open_media    show or play the message's file: that at `url`, or with none, that whose id is `text`
    open_quote    go to the quoted post: `text` is its id, and `url` its page, if the service gives them
    copy          put `text` on the clipboard
    reaction      `text` was picked for the message
    menu_item     your item with the id `text` was picked
    tap           the area was tapped
    needs_card    call `set_card`, now or later, if you know more about `url`
    needs_older   the top is near, so `prepend` any messages that are older than this one
    expanded      the reader has tapped the message's token, and it has grown
    cannot_show   the message cannot be laid out, and `text` says why; a notice stands in its place
    needs_frames  call `tick` and draw for each frame, while `needs_frames` holds
    cursor        show the one that `text` names, as CSS does
    haptic        play a tap
    pass_through  the view has no use for the event
    """

    kind: str
    url: str | None
    text: str | None
    id: Hashable | None
    area: str | None


class ViewElement(NamedTuple):
    """Something for a screen reader. `role` is "text", "heading", "link", "button" or "menuItem".

    `anchor` lies on it. What is in a text has its place in that one's label as `indices`, and a heading has a `level`.
    """

    role: str
    label: str
    rect: Rect
    anchor: Point
    url: str | None
    id: Hashable | None
    is_focused: bool
    is_enabled: bool
    is_checked: bool | None
    indices: range | None
    level: int | None


class Scroll(NamedTuple):
    """A cheaper way to a frame: move the last one's pixels up by `distance`, and draw only the `changed` areas."""

    distance: float
    changed: tuple[Rect, ...]


class Frame(NamedTuple):
    """What a view looks like at one moment. `changed` is the area that differs from the last frame, if any does."""

    marks: Marks
    changed: Rect | None
    size: Size
    scroll: Scroll | None

    def png(self, scale: float = 1) -> bytes:
        return self.marks.png(self.size, scale)

    def bitmap(self, scale: float = 1) -> Bitmap:
        """Its pixels, for a window."""
        pixels = take_bytes(lib.linkpath_marks_render, self.marks._handle, b"pixels", *self.size, scale)
        width = max(math.ceil(self.size.width * scale), 1)
        return Bitmap(width, len(pixels) // (4 * width), pixels, Rect(0, 0, *self.size))
