"""Turns keyword options into the JSON that the C library takes."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from .errors import Error

# These hold names of the library's own. The keys of others, such as `image_sizes`, are the caller's.
NESTED: frozenset[str] = frozenset({"spans", "token", "paragraph", "style_sheet", "inline_code", "defaults", "words"})
# Most spans have only these, and need no copy.
PLAIN_KEYS: frozenset[str] = frozenset({"start", "end", "link", "kind", "id", "bold", "italic", "code", "color"})


@lru_cache(maxsize=512)
def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


def renamed(value: Any, depth: int = 1) -> Any:
    """The value with the keys of so many levels of dicts in camel case."""
    if isinstance(value, dict):
        return {
            camel_case(key): renamed(inner, 2 if key == "style_sheet" else 1) if key in NESTED or depth > 1 else inner
            for key, inner in value.items()
        }
    if not isinstance(value, (list, tuple)):
        return value
    return [inner if type(inner) is dict and PLAIN_KEYS.issuperset(inner) else renamed(inner) for inner in value]


def plain(value: object) -> object:
    if isinstance(value, range):
        return [value.start, value.stop]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    # NumPy's numbers, fractions and the like.
    if hasattr(value, "__float__"):
        return float(value)
    raise TypeError(f"{value!r} cannot be the value of an option")


ENCODER: json.JSONEncoder = json.JSONEncoder(
    allow_nan=False, check_circular=False, separators=(",", ":"), default=plain
)


def encode(options: dict[str, Any]) -> bytes | None:
    try:
        return ENCODER.encode(renamed(options)).encode() if options else None
    except ValueError as error:
        raise Error("invalid-option", "a number in the options is not finite; for no limit, give None") from error


def encode_post(post: object) -> str:
    if not isinstance(post, (Mapping, list)):
        raise TypeError(f"a post is a dict, or JSON as a str or bytes, not a {type(post).__name__}")
    try:
        return ENCODER.encode(post)
    except ValueError as error:
        raise Error("invalid-document", "a number in the post is not finite") from error
