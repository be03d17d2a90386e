"""Images for attachments and avatars."""

import os
import warnings
from collections.abc import Iterable, Mapping
from ctypes import Array
from pathlib import Path

from . import _structs as c
from ._native import Handle, call, lib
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


def decoded(images: Mapping[str, Image | File], wanted: Iterable[str]) -> dict[str, Image]:
    """Those that can be read. The others, and any wanted one that is not there, get a warning and a placeholder."""
    for name in dict.fromkeys(wanted):
        if name not in images:
            warnings.warn(LayoutWarning("missing-image", f"there is no image for {name!r}"), stacklevel=3)
    found = {}
    for name, image in images.items():
        try:
            found[name] = image if isinstance(image, Image) else Image(image)
        except (Error, OSError) as error:
            warnings.warn(LayoutWarning("missing-image", f"there is no image for {name!r}: {error}"), stacklevel=3)
    return found


def c_images(images: Mapping[str, Image]) -> "Array[c.NamedImage]":
    """It borrows them, so keep them for as long as it is used."""
    entries = [c.NamedImage(name.encode(), image._handle._as_parameter_) for name, image in images.items()]
    return (c.NamedImage * len(entries))(*entries)
