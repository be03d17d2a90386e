"""Loads the C library, and makes its errors exceptions and its handles objects. Its calls run without the GIL."""

from collections.abc import Callable
from ctypes import (
    CDLL, POINTER, Structure, byref, c_bool, c_char_p, c_double, c_size_t, c_uint64, c_void_p, sizeof, string_at,
)
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from . import _structs as c
from .errors import Error

HANDLE: type[c_void_p] = c_void_p
ERROR: type[c_void_p] = c_void_p
# Stands for an index where there is none.
NONE: int = c_size_t(-1).value

# The result's type, and then the arguments'.
SIGNATURES: dict[str, list[Any]] = {
    "version": [c_char_p],
    "error_code": [c_char_p, HANDLE],
    "error_message": [c_char_p, HANDLE],
    "buffer_bytes": [HANDLE, HANDLE],
    "buffer_length": [c_size_t, HANDLE],
    "buffer_warning": [c_bool, HANDLE, c_size_t, POINTER(c.Notice)],
    "fonts_new": [HANDLE],
    "fonts_add_file": [c_bool, HANDLE, c_char_p, ERROR],
    "fonts_add_bytes": [c_bool, HANDLE, c_char_p, c_size_t, ERROR],
    "fonts_add_bundled": [c_bool, HANDLE, ERROR],
    "fonts_add_system": [c_bool, HANDLE, ERROR],
    "engine_new": [HANDLE, HANDLE, c_char_p, ERROR],
    "documents_new": [HANDLE, c_char_p, c_char_p, c_size_t, c_char_p, ERROR],
    "documents_count": [c_size_t, HANDLE],
    "prepare": [HANDLE, HANDLE, HANDLE, c_size_t, ERROR],
    "prepared_widths": [c_bool, HANDLE, POINTER(c_double), POINTER(c_double), ERROR],
    "prepared_height": [c_bool, HANDLE, c_double, POINTER(c_double), ERROR],
    "prepared_layout": [HANDLE, HANDLE, c_char_p, ERROR],
    "layout_new": [HANDLE, HANDLE, c_char_p, c_char_p, c_size_t, c_char_p, ERROR],
    "layout_rewrap": [HANDLE, HANDLE, c_char_p, ERROR],
    "layout_summary": [c_bool, HANDLE, POINTER(c.Summary), ERROR],
    "layout_text": [HANDLE, HANDLE, ERROR],
    "layout_json": [HANDLE, HANDLE, c_bool, ERROR],
    "layout_warning": [c_bool, HANDLE, c_size_t, POINTER(c.Notice), ERROR],
    "layout_post": [c_bool, HANDLE, c_bool, POINTER(c.Post), ERROR],
    "layout_media": [c_bool, HANDLE, c_bool, c_size_t, POINTER(c.Media), ERROR],
    "layout_poll_option": [c_bool, HANDLE, c_bool, c_size_t, POINTER(c.PollOption), ERROR],
    "layout_image_names": [HANDLE, HANDLE, c_char_p, ERROR],
    "layout_line": [c_bool, HANDLE, c_size_t, POINTER(c.Line), ERROR],
    "layout_link": [c_bool, HANDLE, c_size_t, POINTER(c.Link), ERROR],
    "layout_block": [c_bool, HANDLE, c_size_t, POINTER(c.Block), ERROR],
    "layout_attachment": [c_bool, HANDLE, c_size_t, POINTER(c.Attachment), ERROR],
    "layout_content_bounds": [c_bool, HANDLE, POINTER(c.Rect), ERROR],
    "layout_trailing_box": [c_bool, HANDLE, c_double, c_double, POINTER(c.Rect), ERROR],
    "layout_hit": [c_bool, HANDLE, c.Point, c_double, POINTER(c.Hit), ERROR],
    "layout_range_at": [c_bool, HANDLE, c.Point, c_char_p, POINTER(c.Range), ERROR],
    "layout_caret_rect": [c_bool, HANDLE, c.Caret, POINTER(c.Rect), ERROR],
    "layout_move_caret": [c_bool, HANDLE, POINTER(c.Caret), c_char_p, POINTER(c_double), ERROR],
    "layout_selected_text": [HANDLE, HANDLE, c.Range, ERROR],
    "layout_link_preview": [HANDLE, HANDLE, c_size_t, ERROR],
    "layout_link_geometry": [c_bool, HANDLE, c_size_t, POINTER(c.Geometry), ERROR],
    "layout_range_preview": [HANDLE, HANDLE, c.Range, c_bool, ERROR],
    "layout_render": [HANDLE, HANDLE, c_char_p, c_char_p, POINTER(c.NamedImage), c_size_t, HANDLE, ERROR],
    "layout_line_runs": [HANDLE, HANDLE, c_size_t, ERROR],
    "layout_range_runs": [HANDLE, HANDLE, c.Range, ERROR],
    "layout_lifted_runs": [HANDLE, HANDLE, c.Range, ERROR],
    "wrap": [HANDLE, POINTER(c.Rect), c_size_t, c_char_p, ERROR],
    "preview_geometry": [c_bool, HANDLE, POINTER(c.Geometry), ERROR],
    "preview_mask": [HANDLE, HANDLE, ERROR],
    "preview_bubble": [HANDLE, HANDLE, ERROR],
    "outline_new": [HANDLE, POINTER(c.Element), c_size_t, ERROR],
    "outline_rect": [HANDLE, c.Rect, c_double, ERROR],
    "outline_svg": [HANDLE, HANDLE, ERROR],
    "outline_contains": [c_bool, HANDLE, c.Point],
    "outline_element_count": [c_size_t, HANDLE],
    "outline_element": [c_bool, HANDLE, c_size_t, POINTER(c.Element), ERROR],
    "morph_new": [HANDLE, HANDLE, HANDLE, ERROR],
    "morph_outline": [HANDLE, HANDLE, c_double, ERROR],
    "image_decode": [HANDLE, c_char_p, c_size_t, ERROR],
    "runs_count": [c_size_t, HANDLE],
    "runs_get": [c_bool, HANDLE, c_size_t, POINTER(c.Run), ERROR],
    "runs_glyph": [c_bool, HANDLE, c_size_t, c_size_t, POINTER(c.Glyph), ERROR],
    "runs_glyph_outline": [HANDLE, HANDLE, c_size_t, c_size_t, ERROR],
    "runs_glyph_bitmap": [HANDLE, HANDLE, c_size_t, c_size_t, POINTER(c.Bitmap), ERROR],
    "runs_underlines": [HANDLE, HANDLE, c_size_t, ERROR],
    "marks_new": [HANDLE],
    "marks_add_fill": [c_bool, HANDLE, HANDLE, c_char_p, ERROR],
    "marks_add_stroke": [c_bool, HANDLE, HANDLE, c_char_p, c_double, ERROR],
    "marks_add_image": [c_bool, HANDLE, HANDLE, c.Rect, ERROR],
    "marks_add_layout": [c_bool, HANDLE, HANDLE, c.Point, c_char_p, POINTER(c.NamedImage), c_size_t, ERROR],
    "marks_count": [c_size_t, HANDLE],
    "marks_render": [HANDLE, HANDLE, c_char_p, c_double, c_double, c_double, ERROR],
    "marks_get": [c_bool, HANDLE, c_size_t, POINTER(c.Mark), ERROR],
    "marks_outline": [HANDLE, HANDLE, c_size_t, ERROR],
    "marks_runs": [HANDLE, HANDLE, c_size_t, ERROR],
    "marks_pixels": [HANDLE, HANDLE, c_size_t, ERROR],
    "marks_children": [HANDLE, HANDLE, c_size_t, ERROR],
    "view_new": [HANDLE, HANDLE, c_double, c_double, ERROR],
    "view_resize": [c_bool, HANDLE, c_double, c_double, ERROR],
    "view_configure": [c_bool, HANDLE, c_char_p, ERROR],
    "view_set_texts": [c_bool, HANDLE, c_void_p, c_size_t, ERROR],
    "bubble_set": [c_bool, HANDLE, c_char_p, HANDLE, HANDLE, ERROR],
    "view_append": [c_bool, HANDLE, POINTER(c.Message), ERROR],
    "view_prepend": [c_bool, HANDLE, POINTER(c.Message), ERROR],
    "view_insert_before": [c_bool, HANDLE, POINTER(c.Message), c_uint64, ERROR],
    "view_insert_after": [c_bool, HANDLE, POINTER(c.Message), c_uint64, ERROR],
    "view_update": [c_bool, HANDLE, POINTER(c.Message), ERROR],
    "view_remove": [c_bool, HANDLE, c_uint64, ERROR],
    "view_text": [HANDLE, HANDLE, c_uint64, ERROR],
    "view_set_areas": [c_bool, HANDLE, POINTER(c.Area), c_size_t, ERROR],
    "view_handle": [c_bool, HANDLE, POINTER(c.Event), ERROR],
    "view_next_request": [c_bool, HANDLE, POINTER(c.Request)],
    "view_needs_frames": [c_bool, HANDLE],
    "view_has_open_menu": [c_bool, HANDLE],
    "view_set_card": [c_bool, HANDLE, c_char_p, c_char_p, c_char_p, HANDLE, c_double, ERROR],
    "view_selected_text": [HANDLE, HANDLE, ERROR],
    "view_selection": [c_bool, HANDLE, POINTER(c.Position), POINTER(c.Position)],
    "view_select": [c_bool, HANDLE, c.Position, c.Position, ERROR],
    "view_clear_selection": [None, HANDLE],
    "view_highlight": [c_bool, HANDLE, c_uint64, POINTER(c.Range), c_size_t, ERROR],
    "view_clear_highlights": [None, HANDLE],
    "view_scroll_to_id": [c_bool, HANDLE, c_uint64, POINTER(c.Range), ERROR],
    "view_scroll_to_end": [c_bool, HANDLE, ERROR],
    "view_is_at_end": [c_bool, HANDLE],
    "view_rect_of": [c_bool, HANDLE, c_uint64, POINTER(c.Rect), ERROR],
    "view_frame_scroll": [c_size_t, HANDLE, POINTER(c_double), POINTER(POINTER(c.Rect))],
    "view_update_pixels": [c_bool, HANDLE, c_void_p, *[c_size_t] * 3, c_double, c_double, POINTER(c.Rect), ERROR],
    "view_frame": [HANDLE, HANDLE, c_double, POINTER(c.Rect), ERROR],
    "view_element_count": [c_size_t, HANDLE],
    "view_accessible": [c_bool, HANDLE, c_size_t, POINTER(c.Accessible), ERROR],
    "view_focus": [c_bool, HANDLE, c_size_t, ERROR],
    "view_activate": [c_bool, HANDLE, c_size_t, c_double, ERROR],
}
for kind in "error buffer fonts engine documents prepared layout preview outline morph image runs marks view".split():
    SIGNATURES[f"{kind}_free"] = [None, HANDLE]

lib: Any = CDLL(str(Path(__file__).with_name("liblinkpath.so.1")))
for name, (result, *arguments) in SIGNATURES.items():
    function = getattr(lib, f"linkpath_{name}")
    function.restype = result
    function.argtypes = arguments

Filled = TypeVar("Filled", bound=Structure)


def call(function: Callable[..., int], *arguments: object) -> int:
    """Calls a function whose last argument is the place for its error."""
    error = c_void_p()
    result = function(*arguments, byref(error))
    if result:
        return result
    code, message = lib.linkpath_error_code(error), lib.linkpath_error_message(error)
    lib.linkpath_error_free(error)
    raise Error(code.decode(), message.decode())


def fill(kind: type[Filled], function: Callable[..., int], *arguments: object) -> Filled:
    """Calls a function that fills in a struct which starts with its size."""
    struct = kind(sizeof(kind))
    # These functions change nothing, so the error is asked for only once there is one.
    if not function(*arguments, struct, None):
        call(function, *arguments, struct)
    return struct


def take_bytes(function: Callable[..., int], *arguments: object) -> bytes:
    """Calls a function that gives a buffer."""
    buffer = call(function, *arguments)
    try:
        return string_at(lib.linkpath_buffer_bytes(buffer), lib.linkpath_buffer_length(buffer))
    finally:
        lib.linkpath_buffer_free(buffer)


def text(string: c.String) -> str | None:
    return None if string.bytes is None else string_at(string.bytes, string.length).decode()


class Handle:
    """Owns one handle. Whatever uses the handle holds this object, so that it is never freed too soon."""

    __slots__ = ("_as_parameter_", "_free")

    def __init__(self, pointer: int, free: Callable[[int], None]) -> None:
        # ctypes passes this in place of the object.
        self._as_parameter_: int = pointer
        self._free: Callable[[int], None] = free

    def __del__(self) -> None:
        self._free(self._as_parameter_)

    def __deepcopy__(self, memo: object) -> "Handle":
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("only an Engine can be pickled; send the values that you need, or to_json()")
