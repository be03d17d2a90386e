#!/usr/bin/env python3
"""Records where Chromium puts the links of the test posts, for the tests to replay without a browser."""

import html
import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
SETTINGS: list[dict[str, Any]] = [
    {"width": 320, "fontSize": 16, "align": "start"},
    {"width": 187, "fontSize": 14, "align": "center"},
    {"width": 240, "fontSize": 17.5, "align": "end"},
    {"width": 280, "fontSize": 15, "align": "justify"},
    {"width": 233, "fontSize": 16, "wordSpacing": 5},
    {"width": 203, "fontSize": 16, "wordBreak": "keep-all"},
    {"width": 203, "fontSize": 16, "wordBreak": "break-all"},
    {"width": 171, "fontSize": 16, "lineBreakStrictness": "strict"},
    {"width": 171, "fontSize": 16, "lineBreakStrictness": "loose"},
    {"width": 2000, "height": 251, "fontSize": 16, "writingMode": "vertical-rl"},
    {"width": 2000, "height": 219, "fontSize": 14, "writingMode": "vertical-lr", "align": "center"},
]
CSS: dict[str, str] = {
    "width": "width: {}px",
    "height": "height: {}px",
    "fontSize": "font-size: {}px",
    "align": "text-align: {}",
    "wordSpacing": "word-spacing: {}px",
    "wordBreak": "word-break: {}",
    "lineBreakStrictness": "line-break: {}",
    "writingMode": "writing-mode: {}",
}
FAMILIES: list[str] = ["NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansDevanagari", "NotoSansThai"]

# Each post gives the room that its lines take, and each link's [line, x, y, width, height], with pieces that touch
# made one.
MEASURE: str = """
Promise.all([...document.fonts].map(font => font.load())).then(() => {
  document.title = JSON.stringify([...document.querySelectorAll("div")].map(post => {
    const frame = post.getBoundingClientRect(), { lineHeight, writingMode } = getComputedStyle(post);
    const isVertical = writingMode !== "horizontal-tb", [start, size] = isVertical ? ["y", "height"] : ["x", "width"];
    const piece = ({ x, y, width, height }) => {
      const box = { x: x - frame.x, y: y - frame.y, width, height };
      const middle = isVertical ? box.x + width / 2 : box.y + height / 2;
      const depth = writingMode === "vertical-rl" ? frame.width - middle : middle;
      return { line: Math.floor(depth / parseFloat(lineHeight)), ...box };
    };
    const links = [...post.querySelectorAll("a")].map(link => {
      const merged = [], pieces = [...link.getClientRects()].map(piece).filter(box => box[size] > 0.05);
      for (const box of pieces.sort((a, b) => a.line - b.line || a[start] - b[start])) {
        const last = merged.at(-1);
        if (last?.line === box.line && box[start] < last[start] + last[size] + 0.05)
          last[size] = box[start] + box[size] - last[start];
        else merged.push(box);
      }
      return merged.map(Object.values);
    });
    const lines = post.firstChild.getBoundingClientRect();
    return { depth: isVertical ? lines.width : lines.height, links };
  }));
});
"""


def font_rules() -> str:
    faces = [(name, f"{name}-Regular.ttf", "") for name in FAMILIES]
    faces += [(name, f"{name}-Bold.ttf", "font-weight: 700") for name in FAMILIES]
    faces += [("NotoSans", "NotoSans-Italic.ttf", "font-style: italic"), ("Emoji", "NotoColorEmoji.ttf", "")]
    rules = [
        f"@font-face {{ font-family: {name}; src: url({next(ROOT.glob(f'Fonts/*/{file}')).as_uri()}); {extra} }}"
        for name, file, extra in faces
    ]
    # Chromium takes no collection as a web font, so that family is the installed copy.
    stack = ", ".join([*FAMILIES, "'Noto Sans CJK SC'", "Emoji"])
    rules.append(
        f"div {{ font-family: {stack}; line-height: 1.5; font-synthesis: none; overflow-wrap: break-word;"
        " text-rendering: geometricPrecision; text-autospace: no-autospace; text-spacing-trim: space-all }"
    )
    return "\n".join([*rules, "p { margin: 0 }"])


def markup(post: dict[str, Any], options: dict[str, Any]) -> str:
    """The spans of these posts are in order and do not overlap."""
    units: bytes = post["text"].encode("utf-16-le")

    def piece(start: int, end: int) -> str:
        return html.escape(units[2 * start : 2 * end].decode("utf-16-le"))

    body, reached = "", 0
    for span in post["spans"]:
        tag = "a" if "link" in span else "b" if "bold" in span else "i"
        body += f"{piece(reached, span['start'])}<{tag}>{piece(span['start'], span['end'])}</{tag}>"
        reached = span["end"]
    style = "; ".join(CSS[key].format(value) for key, value in options.items())
    body += piece(reached, len(units))
    return f'<div lang="{post["language"]}" dir="{post["direction"]}" style="{style}"><p>{body}</p></div>'


def title_after_loading(page: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "page.html").write_text(page, encoding="utf-8")
        flags = ["--headless", "--no-sandbox", f"--user-data-dir={folder}/profile", "--font-render-hinting=none"]
        flags += [
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--virtual-time-budget=20000",
        ]
        run = subprocess.run(["chromium", *flags, "--dump-dom", f"{folder}/page.html"], capture_output=True, check=True)
    title: str = re.findall("<title>(.*)</title>", run.stdout.decode())[0]
    return title


def is_comparable(post: dict[str, Any], options: dict[str, Any]) -> bool:
    """Inside Arabic and Hindi words, LinkPath keeps letters joined and graphemes whole, and breaks elsewhere."""
    return options.get("wordBreak") != "break-all" or post["language"] not in ("ar", "hi")


def main() -> None:
    posts = [
        json.loads(line) for line in (ROOT / "Tests/Fixtures/posts.jsonl").read_text(encoding="utf-8").splitlines()
    ]
    cases = [(post, options) for post in posts for options in SETTINGS if is_comparable(post, options)]
    body = "\n".join(markup(post, options) for post, options in cases)
    page = f"<!doctype html><meta charset=utf-8><style>{font_rules()}</style>{body}<script>{MEASURE}</script>"
    measured = json.loads(title_after_loading(page))
    records = [
        {"post": post["id"], "options": options, **found}
        for (post, options), found in zip(cases, measured, strict=True)
    ]
    (ROOT / "Tests/Fixtures/chromium.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


if __name__ == "__main__":
    main()
