"""Drawings as plain marks: a view's frames for a renderer of your own, and your own drawings for a view."""

from collections.abc import Mapping, Sequence
from typing import Any, overload

from . import _convert, _options
from . import _structs as c
from ._native import Handle, call, fill, lib, take_bytes
from .geometry import Outline
from .images import File, Image, c_images, decoded
from .layout import Layout
from .runs import Run, take_runs
from .values import Bitmap, Rect, Transform

KINDS: tuple[str, ...] = ("fill", "stroke", "glyphs", "image", "group", "shadow", "backdrop")


class Mark:
    """One thing to draw. Pass over any `kind` that you do not know.

    fill      fill `outline` with `color`
    stroke    stroke `outline` with `color`, `stroke_width` and round joins;
              if it `is_dashed`, dashes and their gaps are 2 points long
    glyphs    draw `run` in `color`
    image     draw `bitmap`
    group     under `transform`, draw `children`, clipped to `outline` if it has one, and then apply `opacity`;
              they fade to nothing over `fade`, a pair of lengths at the top and the bottom of `rect`
    shadow    fill `outline` with `color`, under a Gaussian blur whose standard deviation is `blur`
    backdrop  draw `children` within `rect`, blur them so, and show that inside `outline` at `opacity`

    Colours are "#rrggbbaa". An image or a backdrop has the same `key` in every frame, so keep its pixels by that.
    """

    def __init__(self, marks: Handle, index: int) -> None:
        self._place: tuple[Handle, int] = (marks, index)
        self._facts: c.Mark = fill(c.Mark, lib.linkpath_marks_get, marks, index)
        self.kind: str = KINDS[self._facts.kind]
        self.color: str = f"#{self._facts.color:08x}"
        self.stroke_width: float = self._facts.stroke_width
        self.is_dashed: bool = self._facts.is_dashed
        self.rect: Rect = _convert.rect(self._facts.rect)
        self.transform: Transform = _convert.transform(self._facts.transform)
        self.opacity: float = self._facts.opacity
        self.fade: tuple[float, float] = (self._facts.fade_top, self._facts.fade_bottom)
        self.blur: float = self._facts.blur
        self.key: int | None = self._facts.key or None

    @property
    def outline(self) -> Outline | None:
        return Outline(call(lib.linkpath_marks_outline, *self._place)) if self._facts.has_outline else None

    @property
    def run(self) -> Run | None:
        return next(iter(take_runs(call(lib.linkpath_marks_runs, *self._place))), None)

    @property
    def bitmap(self) -> Bitmap | None:
        pixels = take_bytes(lib.linkpath_marks_pixels, *self._place)
        return Bitmap(self._facts.pixel_width, self._facts.pixel_height, pixels, self.rect) if pixels else None

    @property
    def children(self) -> "Marks":
        return Marks(call(lib.linkpath_marks_children, *self._place))

    def __repr__(self) -> str:
        return f"<Mark {self.kind}>"


class Marks(Sequence[Mark]):
    """Marks from back to front. A new one is empty, and each of the methods that add to it gives it back."""

    def __init__(self, _pointer: int | None = None) -> None:
        self._handle: Handle = Handle(_pointer or lib.linkpath_marks_new(), lib.linkpath_marks_free)

    def fill(self, outline: Outline, color: str) -> "Marks":
        call(lib.linkpath_marks_add_fill, self._handle, outline._handle, _convert.c_text(color))
        return self

    def stroke(self, outline: Outline, color: str, width: float = 1) -> "Marks":
        call(lib.linkpath_marks_add_stroke, self._handle, outline._handle, _convert.c_text(color), width)
        return self

    def image(self, image: Image | File, rect: Sequence[float]) -> "Marks":
        pixels = image if isinstance(image, Image) else Image(image)
        call(lib.linkpath_marks_add_image, self._handle, pixels._handle, _convert.c_rect(rect))
        return self

    def text(
        self,
        layout: Layout,
        at: Sequence[float] = (0, 0),
        *,
        images: Mapping[str, Image | File] | None = None,
        **options: Any,
    ) -> "Marks":
        """Adds all that a layout shows. The options are `theme`, `text_color`, `link_color` and `reveal_spoilers`."""
        found = {} if images is None else decoded(images, layout.image_names())
        given = (c.Point(*at), _options.encode(options), c_images(found), len(found))
        call(lib.linkpath_marks_add_layout, self._handle, layout._handle, *given)
        return self

    def png(self, size: Sequence[float], scale: float = 1) -> bytes:
        """A picture of the area from the origin to `size`."""
        return take_bytes(lib.linkpath_marks_render, self._handle, b"png", size[0], size[1], scale)

    def __len__(self) -> int:
        return int(lib.linkpath_marks_count(self._handle))

    @overload
    def __getitem__(self, index: int) -> Mark: ...

    @overload
    def __getitem__(self, index: slice) -> list[Mark]: ...

    def __getitem__(self, index: int | slice) -> Mark | list[Mark]:
        found = range(len(self))[index]
        return Mark(self._handle, found) if isinstance(found, int) else [self[position] for position in found]

    def __repr__(self) -> str:
        return f"<Marks {' '.join(mark.kind for mark in self)}>"
