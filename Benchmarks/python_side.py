"""Prints the nanoseconds that the Python package takes for each post, for the work that `measure timeline` does."""

import sys
import time
import warnings

import linkpath
from corpus import KEYS


def span(written: str) -> dict[str, object]:
    start, end = map(int, written[1:].split("-"))
    return dict(KEYS[written[0]], start=start, end=end)


def main() -> None:
    warnings.simplefilter("ignore")
    rows = [line.rstrip("\n").split("\t") for line in sys.stdin]
    posts = [(language, [span(written) for written in spans.split()], text) for language, spans, text in rows]
    engine = linkpath.Engine(unit="utf8")
    start = time.perf_counter_ns()
    for language, spans, text in posts:
        for link in engine.layout(text, spans=spans, language=language).links:
            link.center
    print((time.perf_counter_ns() - start) / len(posts))


if __name__ == "__main__":
    main()
