"""Draws a share card for each post, on every core. Usage: cards.py IMAGES.json FOLDER POST.json..."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import linkpath


def save_card(source: Path, engine: linkpath.Engine, images: dict[str, Path], folder: Path) -> Path:
    post = engine.layout(post=source.read_bytes())
    # A server would fetch these. One that is missing gets a placeholder and a warning.
    needed = {name: images[name] for name in post.image_names(view="card") if name in images}
    card = folder / f"{source.stem}.png"
    card.write_bytes(post.render("png", view="card", canvas=(1200, 630), images=needed))
    return card


def main(listing: Path, folder: Path, *sources: Path) -> None:
    images = {name: listing.parent / file for name, file in json.loads(listing.read_bytes()).items()}
    folder.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as workers:
        for card in workers.map(partial(save_card, engine=linkpath.Engine(), images=images, folder=folder), sources):
            print(card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
