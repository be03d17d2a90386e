"""The structs of linkpath.h, as far as this package knows them."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char_p,
    c_double,
    c_int,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any


class Point(Structure):
    _fields_ = [("x", c_double), ("y", c_double)]


class Rect(Structure):
    _fields_ = [("x", c_double), ("y", c_double), ("width", c_double), ("height", c_double)]


class Transform(Structure):
    _fields_ = [(name, c_double) for name in ("a", "b", "c", "d", "tx", "ty")]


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


class Post(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        *[(name, String) for name in ("id", "url", "text", "content_warning", "date")],
        *[(name, String) for name in ("author_name", "author_handle", "author_avatar")],
        *[(name, String) for name in ("card_url", "card_title", "card_description", "card_image")],
        *[(name, c_bool) for name in ("is_card_sensitive", "has_quote", "is_quote_withheld")],
        *[(name, c_size_t) for name in ("media_count", "poll_option_count", "poll_voters")],
    ]


class Media(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        *[(name, String) for name in ("kind", "url", "id", "image", "description")],
        ("width", c_size_t),
        ("height", c_size_t),
        ("is_sensitive", c_bool),
    ]


class PollOption(Structure):
    _fields_ = [("struct_size", c_size_t), ("text", String), ("votes", c_size_t)]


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
        ("transform", Transform),
        ("has_clip", c_bool),
        ("clip", Rect),
    ]


class Bitmap(Structure):
    _fields_ = [("struct_size", c_size_t), ("width", c_size_t), ("height", c_size_t), ("frame", Rect)]


class Mark(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("kind", c_int),
        ("has_outline", c_bool),
        ("color", c_uint32),
        ("stroke_width", c_double),
        ("is_dashed", c_bool),
        ("rect", Rect),
        ("transform", Transform),
        ("opacity", c_double),
        ("fade_top", c_double),
        ("fade_bottom", c_double),
        ("blur", c_double),
        ("key", c_uint64),
        ("pixel_width", c_size_t),
        ("pixel_height", c_size_t),
    ]


BubbleMaker: Any = CFUNCTYPE(c_bool, c_void_p, c_uint64, c_void_p, c_void_p)


class Message(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("id", c_uint64),
        ("format", c_char_p),
        ("input", c_char_p),
        ("length", c_size_t),
        ("options", c_char_p),
        ("images", POINTER(NamedImage)),
        ("image_count", c_size_t),
        ("side", c_char_p),
        ("background", c_char_p),
        ("bubble_color", c_char_p),
        ("make_bubble", BubbleMaker),
        ("context", c_void_p),
    ]


class Position(Structure):
    _fields_ = [("id", c_uint64), ("offset", c_size_t)]


class Area(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("id", c_char_p),
        ("label", c_char_p),
        ("rect", Rect),
        ("scrolls", c_bool),
        ("text_id", c_uint64),
        ("marks", c_void_p),
        ("menu", c_char_p),
    ]


class Event(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("kind", c_int),
        ("time", c_double),
        ("point", Point),
        ("finger", c_int64),
        ("distance", c_double),
        ("key", c_char_p),
        ("modifiers", c_int),
        ("sideways", c_double),
    ]


class Request(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("kind", c_int),
        ("text", String),
        ("url", String),
        ("text_id", c_uint64),
        ("link_index", c_size_t),
        ("area_id", String),
        ("code", String),
    ]


class Accessible(Structure):
    _fields_ = [
        ("struct_size", c_size_t),
        ("role", String),
        ("label", String),
        ("url", String),
        ("rect", Rect),
        ("is_focused", c_bool),
        ("is_enabled", c_bool),
        ("anchor", Point),
        ("text_id", c_uint64),
        ("is_checkable", c_bool),
        ("is_checked", c_bool),
        ("has_range", c_bool),
        ("range", Range),
        ("level", c_size_t),
    ]
