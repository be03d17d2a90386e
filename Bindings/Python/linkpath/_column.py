"""A view's messages, one under another."""

import itertools
from collections.abc import Callable, Hashable, Iterator
from ctypes import sizeof
from dataclasses import dataclass

from . import _convert
from . import _structs as c
from .errors import Error
from .images import Image, c_images
from .layout import Layout
from .view_values import Bubble

BubbleSource = str | Bubble | Callable[[Layout], Bubble] | None


@dataclass
class Message:
    layout: Layout
    images: dict[str, Image]
    background: str | None
    source: BubbleSource
    side: str | None
    width: float

    def __post_init__(self) -> None:
        bubble = self.source(self.layout) if callable(self.source) else self.source
        self.bubble: Bubble | None = Bubble(bubble) if isinstance(bubble, str) else bubble
        if not isinstance(self.bubble, Bubble | None):
            raise TypeError(f"a bubble is a colour, a Bubble, or a function that gives one, not {bubble!r}")
        if self.side not in (None, "left", "right"):
            raise Error("invalid-option", f'side is "left" or "right", not {self.side!r}')
        self.x: float = 0 if self.side is None else self._shift()

    def _shift(self) -> float:
        """Puts the text as near to its side as it now is to either."""
        wide = [block.rect for block in self.layout.blocks if block.rect and block.kind in ("code", "table", "rule")]
        rects = [line.rect for line in self.layout.lines if line.rect.width] + wide
        left = min((rect.x for rect in rects), default=0)
        right = self.width - max((rect.x + rect.width for rect in rects), default=self.width)
        return max(right - left, 0) if self.side == "right" else min(right - left, 0)

    def placed(self, number: int, top: float) -> c.PlacedText:
        """It borrows from this message."""
        text = c.PlacedText(sizeof(c.PlacedText), self.layout._handle._as_parameter_, number, c.Point(self.x, top))
        text.images, text.image_count = c_images(self.images), len(self.images)
        text.background = None if self.background is None else _convert.c_text(self.background)
        if self.bubble is not None:
            text.bubble_color = _convert.c_text(self.bubble.color)
            text.bubble_outline = self.bubble.outline and self.bubble.outline._handle._as_parameter_
            text.bubble_marks = None if self.bubble.marks is None else self.bubble.marks._handle._as_parameter_
        return text


class Column:
    """C knows each message by a number from 1, which is never used again."""

    def __init__(self) -> None:
        self.messages: dict[int, Message] = {}
        self.ids: dict[int, Hashable] = {}
        self._numbers: dict[Hashable, int] = {}
        self._unused: Iterator[int] = itertools.count(1)

    def number(self, id: Hashable) -> int:
        if id not in self._numbers:
            raise Error("invalid-argument", f"there is no message with the id {id!r}")
        return self._numbers[id]

    def add(self, id: Hashable, message: Message, is_first: bool) -> None:
        if id in self._numbers:
            raise Error("invalid-argument", f"there is already a message with the id {id!r}")
        number = self._numbers[id] = next(self._unused)
        self.ids[number] = id
        if is_first:
            self.messages = {number: message, **self.messages}
        else:
            self.messages[number] = message

    def remove(self, id: Hashable) -> None:
        number = self.number(id)
        del self.messages[number], self.ids[number], self._numbers[id]

    def extents(self) -> dict[int, tuple[float, float]]:
        """The top and the bottom of each."""
        edges = itertools.accumulate((message.layout.size.height for message in self.messages.values()), initial=0.0)
        return dict(zip(self.messages, itertools.pairwise(edges)))
