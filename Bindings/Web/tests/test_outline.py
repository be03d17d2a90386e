import re
from pathlib import Path

import pytest

WRAPPED = '<p style="margin: 0; width: 150px">aaaa <a href="#to">bbbb cccc</a> dd</p>'


def rects(page, target, options="{}"):
    found = page.evaluate(f"linkpath.outline({target}, {options}).rects")
    return [tuple(round(rect[key]) for key in ("x", "y", "width", "height")) for rect in found]


def test_an_element_has_the_paths_of_its_client_rects(page, show):
    show(WRAPPED)
    link = "document.querySelector('a')"
    preview = page.evaluate(f"linkpath.outline({link}, {{radius: 8}})")
    assert preview == page.evaluate(f"linkpath.wrap({link}.getClientRects(), {{radius: 8}})")
    assert [(x, width) for x, _, width, _ in rects(page, link)] == [(80, 48), (20, 48)]


@pytest.mark.parametrize("mode", ["horizontal-tb", "vertical-lr"])
def test_line_rects_meet(page, show, mode):
    show(f'<p style="margin: 0; inline-size: 150px; writing-mode: {mode}">aaaa <a>bbbb cccc</a></p>')
    found = rects(page, "document.querySelector('a')", "{rectHeight: 'line'}")
    if mode == "vertical-lr":
        found = [(y, x, height, width) for x, y, width, height in found]
    assert found == [pytest.approx((80, 20, 48, 40), abs=1), pytest.approx((20, 60, 48, 40), abs=1)]
    assert found[0][1] + 40 == found[1][1]


@pytest.mark.parametrize(
    "rule, height",
    [
        ("p { transform: scale(0.5) }", 20),
        ("p { scale: 1 2 }", 80),
        ("p { zoom: 2 } body { transform: scale(1.5) }", 120),
        ("a { line-height: 1 }", 40),
    ],
)
def test_line_rects_are_as_tall_as_the_lines_are_drawn(page, show, rule, height):
    show(f"<style>{rule}</style>{WRAPPED}")
    first, second = rects(page, "document.querySelector('a')", "{rectHeight: 'line'}")
    assert (first[3], second[3], second[1] - first[1]) == (height, height, height)


def test_a_selection_covers_its_text_and_not_its_paragraphs(page, show):
    show("<p>aaaa</p><p>bb</p><p>cccc</p>")
    page.evaluate(
        "const [a, , c] = document.body.children; getSelection().setBaseAndExtent(a.firstChild, 1, c.firstChild, 1)"
    )
    assert [(x, width) for x, _, width, _ in rects(page, "getSelection()")] == [(32, 36), (20, 24), (20, 12)]
    assert rects(page, "getSelection().getRangeAt(0)") == rects(page, "getSelection()")


def test_an_image_counts_with_its_own_height(page, show):
    show('<a><svg width="30" height="90"></svg></a>')
    assert page.evaluate("linkpath.outline(document.querySelector('a')).bounds.height") >= 90


def test_a_link_without_a_box_has_its_text_and_a_hidden_one_nothing(page, show):
    show('<a style="display: contents">aaa</a><b hidden>b</b>')
    assert [width for _, _, width, _ in rects(page, "document.querySelector('a')")] == [36]
    assert rects(page, "document.querySelector('b')") == []


@pytest.mark.parametrize(
    "hidden",
    [
        "<details><summary style='display: none'></summary>closed <b>text</b></details>",
        "<p style='visibility: hidden'>unseen <svg></svg></p>",
        "<div hidden=until-found>folded</div>",
        "<span style='position: absolute; width: 1px; height: 1px; overflow: hidden; line-height: 1'>spoken</span>",
        "<div style='height: 0; overflow: hidden'>collapsed</div>",
    ],
)
def test_hidden_text_in_a_selection_has_no_rects(page, show, hidden):
    show(f"<p>aaaa</p>{hidden}<p>bb</p>")
    page.evaluate("getSelection().selectAllChildren(document.body)")
    assert [width for _, _, width, _ in rects(page, "getSelection()")] == [48, 24]


def test_a_cropped_image_counts_as_far_as_it_shows(page, show):
    box = "display: inline-block; width: 30px; height: 60px; overflow: hidden; vertical-align: middle"
    show(f'<a><span style="{box}"><svg width="150" height="150"></svg></span></a>')
    bounds = page.evaluate("linkpath.outline(document.querySelector('a')).bounds")
    assert (bounds["width"], bounds["height"]) == (30, 60)


def test_a_badge_counts_with_its_own_height(page, show):
    show('<a>aa<span style="display: inline-block; padding: 15px">b</span></a>')
    assert page.evaluate("linkpath.outline(document.querySelector('a')).bounds.height") == 15 + 40 + 15


def test_the_manual_prints_what_it_says(page, show):
    show("<p>The ferry <a href='#to'>leaves</a></p><svg><path/></svg>")
    manual = Path("manuals.md").read_text()
    examples = re.findall(r"```js\n(.*?)```", manual, re.S)
    page.evaluate("window.printed = []; console.log = value => { printed.push(value) }; 0")
    for example in examples:
        page.evaluate(
            "code => import(URL.createObjectURL(new Blob([code], {type: 'text/javascript'}))).then(_ => 0)", example
        )
    expected = re.findall(r"^console\.log.*?// (.*)", "".join(examples), re.M)
    assert len(expected) >= 4
    assert page.evaluate("printed") == [text if text[0] == "M" else page.evaluate(f"({text})") for text in expected]
