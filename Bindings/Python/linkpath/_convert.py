"""Copies the C library's structs into Python's values, and back."""

from collections.abc import Sequence
from typing import Any

from . import _structs as c
from .errors import Error
from .values import Point, Rect, Transform


def point(value: Any) -> Point:
    return Point(value.x, value.y)


def rect(value: Any) -> Rect:
    return Rect(value.x, value.y, value.width, value.height)


def transform(value: Any) -> Transform:
    return Transform(value.a, value.b, value.c, value.d, value.tx, value.ty)


def c_rect(value: Sequence[float]) -> c.Rect:
    return c.Rect(*Rect(*value))


def c_text(value: str) -> bytes:
    """C would end it at a NUL. A lone surrogate is left for the library to refuse."""
    if not isinstance(value, str):
        raise TypeError(f"expected a str, not {type(value).__name__}")
    return value.replace("\0", "\ufffd").encode(errors="surrogatepass")


def offsets(value: Any) -> range:
    return range(value.start, value.end)


def c_offset(offset: int) -> int:
    """ctypes would silently wrap it around."""
    if not 0 <= offset < 1 << 32:
        raise Error("invalid-argument", f"{offset} is out of range")
    return offset


def c_range(value: range) -> c.Range:
    return c.Range(c_offset(value.start), c_offset(value.stop))
