#!/usr/bin/env python3
"""Writes the tiny fonts in Tests/Fixtures/fonts. Their em is 1,000 units, and every shape in them is a rectangle."""

from pathlib import Path
from typing import Any

from fontTools.designspaceLib import DesignSpaceDocument  # type: ignore
from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.ttLib import newTable  # type: ignore
from fontTools.varLib import build  # type: ignore

FOLDER: Path = Path(__file__).resolve().parent.parent / "Tests/Fixtures/fonts"
RED, BLUE, GREEN, TEXT_COLOR = 0, 1, 2, 0xFFFF
PALETTE: list[tuple[int, int, int, int]] = [(1, 0, 0, 1), (0, 0, 1, 1), (0, 1, 0, 1)]
Paint = dict[str, Any]


def rectangle(left: int, right: int) -> Any:
    pen = TTGlyphPen(None)
    if left < right:
        pen.moveTo((left, 0))
        for corner in ((left, 1000), (right, 1000), (right, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def opposed_halves() -> Any:
    """A square of two contours, one clockwise and one not."""
    pen = TTGlyphPen(None)
    for edge in (0, 1000):
        pen.moveTo((0, edge))
        for corner in ((0, 600), (1000, 600), (1000, edge)):
            pen.lineTo(corner)
        pen.closePath()
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph


def font(family: str, letters: dict[int, str], advance: int = 1000, ascent: int = 800) -> Any:
    """It has the glyphs `square` and `left`, the left half of that. Any others are blank."""
    rights = {".notdef": 0, "square": advance, "left": advance // 2}
    rights |= {name: 0 for name in letters.values() if name not in rights}
    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)
    builder.setupGlyphOrder(list(rights))
    builder.setupCharacterMap(letters)
    builder.setupGlyf({name: rectangle(0, right) for name, right in rights.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(rights, (advance, 0)))
    builder.setupHorizontalHeader(ascent=ascent, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-200)
    builder.setupPost()
    return builder


def solid(color: int, alpha: float = 1) -> Paint:
    return {"Format": 2, "PaletteIndex": color, "Alpha": alpha}


def within(glyph: str, paint: Paint) -> Paint:
    return {"Format": 10, "Glyph": glyph, "Paint": paint}


def gradient(kind: int, extend: str = "pad", **geometry: float) -> Paint:
    stops = [{"StopOffset": 0, "PaletteIndex": RED}, {"StopOffset": 1, "PaletteIndex": BLUE}]
    return within("square", {"Format": kind, "ColorLine": {"Extend": extend, "ColorStop": stops}, **geometry})


def composite(mode: str, source: Paint, backdrop: Paint) -> Paint:
    return {"Format": 32, "CompositeMode": mode, "SourcePaint": source, "BackdropPaint": backdrop}


def paints() -> Any:
    """One glyph for each kind of paint, from U+1F600 on."""
    half, whole = within("left", solid(RED)), within("square", solid(BLUE))
    graphs = [
        gradient(4, x0=0, y0=0, x1=1000, y1=0, x2=0, y2=1000),
        gradient(4, "reflect", x0=0, y0=0, x1=500, y1=0, x2=0, y2=1000),
        gradient(6, x0=500, y0=500, r0=0, x1=500, y1=500, r1=500),
        gradient(8, centerX=500, centerY=500, startAngle=0, endAngle=180),
        {"Format": 1, "Layers": [whole, within("left", solid(RED, 0.5))]},
        {"Format": 1, "Layers": [whole, {"Format": 14, "dx": 500, "dy": 0, "Paint": half}]},
        {"Format": 1, "Layers": [whole, {"Format": 26, "angle": 90, "centerX": 500, "centerY": 500, "Paint": half}]},
        composite("dest_out", half, whole),
        composite("screen", half, whole),
        within("square", solid(TEXT_COLOR)),
        {"Format": 11, "Glyph": "paint0"},
        {"Format": 1, "Layers": [whole, {"Format": 11, "Glyph": "paint11"}]},
    ]
    names = [f"paint{index}" for index in range(len(graphs))]
    builder = font("Paints", dict(enumerate(names, start=0x1F600)))
    builder.setupCPAL([PALETTE])
    builder.setupCOLR(dict(zip(names, graphs)), version=1)
    return builder.font


def edge_cases() -> Any:
    """Clip boxes, bounds, and gradients of no length, from U+1F600 on."""
    half, whole = within("left", solid(RED)), within("square", solid(BLUE))
    center = {"centerX": 500, "centerY": 500}
    one_place = gradient(4, "repeat", x0=0, y0=0, x1=1000, y1=0, x2=0, y2=1000)
    for stop in one_place["Paint"]["ColorLine"]["ColorStop"]:
        stop["StopOffset"] = 0.5
    graphs = [
        {"Format": 1, "Layers": [solid(BLUE), half]},
        within("square", solid(RED)),
        {"Format": 1, "Layers": [whole, {"Format": 11, "Glyph": "case1"}]},
        composite("src_in", solid(RED), whole),
        {"Format": 1, "Layers": [solid(GREEN), half]},
        gradient(8, "repeat", startAngle=90, endAngle=90, **center),
        gradient(8, "reflect", startAngle=90, endAngle=90, **center),
        gradient(8, "pad", startAngle=45, endAngle=45, **center),
        one_place,
        within("halves", gradient(8, "pad", startAngle=0, endAngle=180, **center)["Paint"]),
    ]
    names = [f"case{index}" for index in range(len(graphs))]
    builder = font("Edge Cases", dict(enumerate([*names, "halves"], start=0x1F600)))
    builder.font["glyf"]["halves"] = opposed_halves()
    builder.setupCPAL([PALETTE])
    boxes = {"case0": (0, 0, 1000, 1000), "case1": (0, 0, 1000, 500)}
    builder.setupCOLR(dict(zip(names, graphs)), version=1, clipBoxes=boxes)
    return builder.font


def colored_letters() -> Any:
    """Its `a` is green on the left, and has the text's colour on the right."""
    builder = font("Colored Letters", {0x20: "space", 0x61: "a"})
    builder.setupCPAL([PALETTE])
    builder.setupCOLR({"a": [("square", TEXT_COLOR), ("left", GREEN)]}, version=0)
    return builder.font


def only_svg() -> Any:
    result = font("Only SVG", {0x1F600: "face"}).font
    result["SVG "] = newTable("SVG ")
    result["SVG "].docList = [('<svg xmlns="http://www.w3.org/2000/svg" id="glyph3"/>', 3, 3)]
    return result


def axes() -> Any:
    """Its `a` is half as wide at `wdth` 50 and 800 wide at `opsz` 72. At `wght` 900 the ascent is 1,000."""
    space = DesignSpaceDocument()
    ranges = {"wght": (400, 400, 900), "wdth": (50, 100, 100), "slnt": (-10, 0, 0), "opsz": (12, 12, 72)}
    for tag, (least, usual, most) in ranges.items():
        space.addAxisDescriptor(tag=tag, name=tag, minimum=least, default=usual, maximum=most)
    masters: list[tuple[dict[str, int], int, int]] = [
        ({}, 1000, 800),
        ({"wght": 900}, 1000, 1000),
        ({"wdth": 50}, 500, 800),
        ({"opsz": 72}, 800, 800),
    ]
    for location, advance, ascent in masters:
        space.addSourceDescriptor(font=font("Axes", {0x61: "square"}, advance, ascent).font, location=location)
    return build(space)[0]


def main() -> None:
    fonts = {"paints.ttf": paints(), "letters.ttf": colored_letters(), "svg.ttf": only_svg(), "axes.ttf": axes()}
    fonts["edge-cases.ttf"] = edge_cases()
    for flavor in ("woff", "woff2"):
        fonts[f"web.{flavor}"] = font("Web", {0x61: "square"}, advance=700).font
        fonts[f"web.{flavor}"].flavor = flavor
    FOLDER.mkdir(exist_ok=True)
    for name, made in fonts.items():
        made.recalcTimestamp = False
        made.save(FOLDER / name)


if __name__ == "__main__":
    main()
