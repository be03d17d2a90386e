"""Images for attachments, avatars and a post's media."""

import os
import warnings
from collections.abc import Iterable, Mapping
from ctypes import Array, sizeof, string_at
from pathlib import Path

from . import _structs as c
from ._native import Handle, call, lib, text
from .errors import Error, LayoutWarning

File = bytes | str | os.PathLike[str]


class Image:
    """A PNG, JPEG, WebP or GIF from its bytes or its path, decoded once so that many pictures can use it.

    A file that cannot be opened raises `OSError`. An image is pickled as its file's bytes.
    """

    def __init__(self, file: File) -> None:
        data = file if isinstance(file, bytes) else Path(file).read_bytes()
        self._handle: Handle = Handle(call(lib.linkpath_image_decode, data, len(data)), lib.linkpath_image_free)
        self._data: bytes = data

    def __reduce__(self) -> tuple[type["Image"], tuple[bytes]]:
        return Image, (self._data,)


def try_decoding(images: Mapping[str, Image | File]) -> tuple[dict[str, Image], dict[str, Exception]]:
    """Those that can be read, and why each other cannot."""
    found: dict[str, Image] = {}
    failures: dict[str, Exception] = {}
    for name, image in images.items():
        try:
            found[name] = image if isinstance(image, Image) else Image(image)
        except (Error, OSError) as error:
            failures[name] = error
    return found, failures


def decoded(images: Mapping[str, Image | File], wanted: Iterable[str]) -> dict[str, Image]:
    """Those that can be read. The others, and any wanted one that is not there, get a warning and a placeholder."""
    found, failures = try_decoding(images)
    for name in [*failures, *(name for name in wanted if name not in images)]:
        cause = f": {failures[name]}" if name in failures else ""
        warnings.warn(LayoutWarning("missing-image", f"there is no image for {name!r}{cause}"), stacklevel=3)
    return found


def take_picture(buffer: int, failures: Mapping[str, Exception]) -> bytes:
    """Gives a picture's bytes, and issues its warnings, with the cause where an image could not be read."""
    handle, notice, index = Handle(buffer, lib.linkpath_buffer_free), c.Notice(sizeof(c.Notice)), 0
    while lib.linkpath_buffer_warning(handle, index, notice):
        message, index = text(notice.message) or "", index + 1
        causes = [f": {error}" for name, error in failures.items() if message.endswith(f'"{name}"')]
        warnings.warn(LayoutWarning(text(notice.code) or "", message + "".join(causes)), stacklevel=3)
    return string_at(lib.linkpath_buffer_bytes(handle), lib.linkpath_buffer_length(handle))


def c_images(images: Mapping[str, Image]) -> "Array[c.NamedImage]":
    """It borrows them, so keep them for as long as it is used."""
    entries = [c.NamedImage(name.encode(), image._handle._as_parameter_) for name, image in images.items()]
    return (c.NamedImage * len(entries))(*entries)
