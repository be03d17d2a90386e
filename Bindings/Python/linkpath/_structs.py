"""The structs of linkpath.h, as far as this package knows them."""

from ctypes import POINTER, Structure, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint32, c_void_p


class Point(Structure):
    _fields_ = [("x", c_double), ("y", c_double)]


class Rect(Structure):
    _fields_ = [("x", c_double), ("y", c_double), ("width", c_double), ("height", c_double)]


class Range(Structure):
    _fields_ = [("start", c_size_t), ("end", c_size_t)]


class String(Structure):
    _fields_ = [("bytes", c_void_p), ("length", c_size_t)]


class Caret(Structure):
    _fields_ = [("offset", c_size_t), ("is_upstream", c_bool)]


class Element(Structure):
    _fields_ = [("kind", c_int), ("to", Point), ("control1", Point), ("control2", Point)]


class NamedImage(Structure):
    _fields_ = [("name", c_char_p), ("image", c_void_p)]


class Summary(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("width", c_double),
        ("height", c_double),
        ("font_size", c_double),
        ("is_truncated", c_bool),
        ("line_count", c_size_t),
        ("link_count", c_size_t),
        ("block_count", c_size_t),
        ("attachment_count", c_size_t),
        ("warning_count", c_size_t),
        ("content_warning", String),
        ("avatar_url", String),
    ]


class Notice(Structure):
    _fields_ = [("struct_size", c_size_t), ("code", String), ("message", String)]


class Line(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("range", Range),
        ("rect", Rect),
        ("baseline", c_double),
        ("is_right_to_left", c_bool),
    ]


class Link(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("range", Range),
        ("text", String),
        ("url", String),
        ("kind", String),
        ("id", String),
        ("is_deceptive", c_bool),
        ("is_spoiler", c_bool),
    ]


class Block(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("kind", String),
        ("depth", c_size_t),
        ("range", Range),
        ("is_shown", c_bool),
        ("rect", Rect),
        ("level", c_size_t),
        ("language", String),
        ("is_task", c_bool),
        ("is_checked", c_bool),
        ("is_header", c_bool),
    ]


class Attachment(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("range", Range),
        ("url", String),
        ("id", String),
        ("is_shown", c_bool),
        ("rect", Rect),
    ]


class Hit(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("target", c_int),
        ("link_index", c_size_t),
        ("line_index", c_size_t),
        ("caret", Caret),
        ("range", Range),
        ("anchor", Point),
        ("is_spoiler", c_bool),
    ]


class Geometry(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("rect_count", c_size_t),
        ("rects", POINTER(Rect)),
        ("bounds", Rect),
        ("center", Point),
        ("anchor", Point),
    ]


class Run(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("text", String),
        ("rect", Rect),
        ("glyph_count", c_size_t),
        ("link_index", c_size_t),
        ("family", String),
        ("font_bytes", c_void_p),
        ("font_length", c_size_t),
        ("font_index", c_size_t),
        ("variations", String),
        ("font_size", c_double),
        ("weight", c_int),
        ("is_italic", c_bool),
        ("is_synthetic_bold", c_bool),
        ("is_synthetic_oblique", c_bool),
        ("has_color", c_bool),
        ("color", c_uint32),
        ("is_underlined", c_bool),
        ("is_struck_through", c_bool),
        ("is_spoiler", c_bool),
        ("is_right_to_left", c_bool),
        ("is_token", c_bool),
        ("is_ruby", c_bool),
    ]


class Glyph(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("id", c_uint32),
        ("position", Point),
        ("advance", c_double),
        ("cluster", Range),
    ]
