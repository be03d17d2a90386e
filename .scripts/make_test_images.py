#!/usr/bin/python3
"""Writes the tests' tiny images. Each shows red and green on top, and under them blue and, where it can, nothing."""

import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

FOLDER: Path = Path(__file__).resolve().parent.parent / "Tests/Fixtures/images"
ORIENTATION: int = 0x0112


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    quarters = Image.new("RGBA", (32, 16))
    for left, top, color in [(0, 0, "red"), (16, 0, "lime"), (0, 8, "blue")]:
        quarters.paste(color, (left, top, left + 16, top + 8))
    later: dict[str, Any] = {"save_all": True, "append_images": [Image.new("RGBA", quarters.size, "white")]}
    quarters.save(FOLDER / "quarters.png")
    quarters.save(FOLDER / "quarters.webp", lossless=True)
    quarters.save(FOLDER / "animated.webp", lossless=True, **later)
    quarters.save(FOLDER / "animated.gif", **later)
    quarters.save(FOLDER / "interlaced.gif", interlace=True)
    Image.new("RGBA", (1, 1), (255, 0, 100, 51)).save(FOLDER / "faint.png")
    for name, orientation in [("quarters", 1), ("turned", 6)]:
        exif = Image.Exif()
        exif[ORIENTATION] = orientation
        quarters.convert("RGB").save(FOLDER / f"{name}.jpg", quality=100, subsampling=0, exif=exif)
    quarters.save(FOLDER / "turned.png", exif=exif)
    quarters.save(FOLDER / "turned.webp", lossless=True, exif=exif)
    quarters.convert("RGB").convert("CMYK").save(FOLDER / "inks.jpg", quality=100, subsampling=0)
    # Pillow writes neither of these.
    for options, name in [
        ("-background black -flatten -quality 100 -sampling-factor 1x1,2x1,2x1", "sampled.jpg"),
        ("-depth 16 -interlace PNG -define png:format=png64", "deep.png"),
    ]:
        subprocess.run(["convert", FOLDER / "quarters.png", "-strip", *options.split(), FOLDER / name], check=True)


if __name__ == "__main__":
    main()
