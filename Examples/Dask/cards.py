"""Makes a share card for each post of a saved timeline, on a local cluster. Usage: cards.py TIMELINE.json FOLDER"""

import json
import sys
from pathlib import Path
from typing import Any

import dask.bag
import linkpath
from dask.distributed import Client


def save_card(post: dict[str, Any], engine: linkpath.Engine, folder: Path) -> int:
    card = engine.layout(post=post).render("png", view="card", canvas=(1200, 630))
    return (folder / f"{int(post['id'])}.png").write_bytes(card)


if __name__ == "__main__":
    timeline, folder = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
    folder.mkdir(exist_ok=True)
    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None):
        posts = dask.bag.from_sequence(json.loads(timeline.read_bytes()))
        total = posts.map(save_card, linkpath.Engine(), folder).sum().compute()
    print(f"The cards in {folder} take {total} bytes.")
