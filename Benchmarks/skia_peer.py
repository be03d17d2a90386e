"""Skia's side: prints the nanoseconds that its paragraph's `layout` takes for each row. Nothing else is timed.

Usage: skia_peer.py FONT_FOLDER FAMILIES <rows, with the rows that pango_peer.c reads.
"""

import sys
import time
from typing import Any

import skia


def text_style(families: list[str], language: str, kind: str) -> Any:
    style = skia.textlayout.TextStyle()
    style.setFontFamilies(families)
    style.setFontSize(16)
    style.setLocale(language)
    style.setFontStyle({"b": skia.FontStyle.Bold(), "i": skia.FontStyle.Italic()}.get(kind, skia.FontStyle.Normal()))
    return style


def pieces(text: bytes, spans: str) -> list[tuple[str, str]]:
    """The text cut where its bold and italic start and end. Links change no style."""
    found, done = [], 0
    for span in spans.split():
        start, end = map(int, span[1:].split("-"))
        if span[0] != "a" and start >= done:
            found += [("", text[done:start].decode()), (span[0], text[start:end].decode())]
            done = end
    return [*found, ("", text[done:].decode())]


def main() -> None:
    families = sys.argv[2].strip(",").split(",")
    fonts = skia.textlayout.FontCollection()
    fonts.setDefaultFontManager(skia.FontMgr.New_Custom_Directory(sys.argv[1]))
    unicode = skia.Unicodes.ICU.Make()
    rows = [line.rstrip("\n").split("\t") for line in sys.stdin]
    spent = 0
    for language, spans, text in rows:
        builder = skia.textlayout.ParagraphBuilder.make(skia.textlayout.ParagraphStyle(), fonts, unicode)
        for kind, piece in pieces(text.encode(), spans):
            builder.pushStyle(text_style(families, language, kind))
            builder.addText(piece)
            builder.pop()
        paragraph = builder.Build()
        start = time.perf_counter_ns()
        paragraph.layout(320)
        spent += time.perf_counter_ns() - start
    print(spent / len(rows))


if __name__ == "__main__":
    main()
