"""Images for attachments and avatars."""

import os
import warnings
from collections.abc import Mapping
from pathlib import Path

from ._native import Handle, call, lib
from .errors import Error, LayoutWarning

File = bytes | str | os.PathLike[str]


class Image:
    """A PNG, JPEG, WebP or GIF from its bytes or its path, decoded once so that many pictures can use it."""

    def __init__(self, file: File) -> None:
        data = file if isinstance(file, bytes) else Path(file).read_bytes()
        self._handle: Handle = Handle(call(lib.linkpath_image_decode, data, len(data)), lib.linkpath_image_free)


def decoded(images: Mapping[str, Image | File]) -> dict[str, Image]:
    """Those that can be read. The others get a warning, and so a placeholder."""
    found = {}
    for name, image in images.items():
        try:
            found[name] = image if isinstance(image, Image) else Image(image)
        except (Error, OSError) as error:
            warnings.warn(LayoutWarning("missing-image", f"there is no image for {name!r}: {error}"), stacklevel=3)
    return found
