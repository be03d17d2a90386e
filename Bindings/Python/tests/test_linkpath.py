"""On the grid each character is 6 by 20, so that results can be worked out on paper."""

import copy
import gc
import json
import pickle
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import linkpath
import pytest

GRID = linkpath.Engine(family="monospace", font_size=10, line_height=2)


def test_a_link_has_its_text_rects_and_paths():
    layout = GRID.layout("é go example.com/abc now", width=110)
    link = layout.hit(50, 10).link
    assert (link.text, link.url, link.range) == ("example.com/abc", "https://example.com/abc", range(5, 20))
    assert link.rects == ((30, 0, 72, 20), (0, 20, 18, 20)) and link.center == (51, 20) and link.anchor.x == 66
    assert (50, 10) in link.mask and (20, 10) not in link.mask and link == layout.links[0]
    assert layout.hit(3, 10).link is None and layout.hit(300, 10).target == "none"
    assert layout.hit(105, 10, slop=4).link is link


@pytest.mark.parametrize("seed", range(20))
def test_ranges_are_str_indices(seed):
    pieces = random.Random(seed).choices(["🎉", "é", "語", "𝒳", "\ufeffa", "a\0b", "\r\n", "example.com", "#tag"], k=12)
    text = " ".join(pieces)
    layout = GRID.layout(text)
    assert layout.text == text
    assert [text[link.range.start : link.range.stop] for link in layout.links] == [
        piece for piece in pieces if piece in ("example.com", "#tag")
    ]


def test_spans_posts_and_markup():
    spans = [{"start": 2, "end": 4, "link": "a:b", "font_size": 20, "id": "x"}]
    assert [(link.text, link.id, link.rects[0].width) for link in GRID.layout("🎉 ab", spans=spans).links] == [
        ("ab", "x", 24)
    ]
    facet = {
        "index": {"byteStart": 5, "byteEnd": 7},
        "features": [{"$type": "app.bsky.richtext.facet#tag", "tag": "a"}],
    }
    post = {"text": "🎉 #a", "facets": [facet]}
    assert GRID.layout(post=post).links[0].range == GRID.layout(post=json.dumps(post)).links[0].range == range(2, 4)
    assert GRID.layout(post={"content": "<p>a</p>", "spoiler_text": "food"}).content_warning == "food"
    with pytest.raises(TypeError, match="a post is a dict"):
        GRID.layout(post=Path("Card/status.json"))
    blocks = GRID.layout(markdown="## a\n- [x] b").blocks
    assert [(block.kind, block.level, block.is_checked) for block in blocks[::2]] == [
        ("heading", 2, None),
        ("item", None, True),
    ]
    boxed = GRID.layout(html="<img src=a_b>", image_sizes={"a_b": (30, 20)})
    assert boxed.attachments[0].rect.width == 30


@pytest.mark.parametrize("unit, start", [(None, 3), ("utf8", 5), ("scalar", 2)])
def test_a_documents_offsets_count_its_own_unit(unit, start):
    span = {"start": start, "end": start + 2, "link": "a:b"}
    layout = GRID.layout(post={"text": "🎉 ab cd", "unit": unit, "spans": [span], "ranges": [[start, start + 2]]})
    assert (layout.links[0].text, layout.links[0].range) == ("ab", range(2, 4))
    assert json.loads(layout.to_json())["ranges"][0]["text"] == "ab"
    assert json.loads(layout.rewrap(ranges=[range(5, 7)]).to_json())["ranges"][0]["text"] == "cd"


def test_a_keyword_wins_over_a_documents_key_and_that_over_a_default():
    document = {"text": "a", "fontSize": 20}
    assert GRID.layout(post=document).size.width == 12 and GRID.layout(post=document, font_size=30).size.width == 18


def test_preparing_and_rewrapping():
    prepared = GRID.prepare("aa bbb")
    assert (prepared.minimum_width, prepared.maximum_width) == (18, 36)
    assert [prepared.height(width) for width in (36, 18)] == [20, 40]
    narrow = prepared.layout(width=20)
    assert [line.range for line in narrow.lines] == [range(0, 3), range(3, 6)]
    assert narrow.rewrap(width=None).size == (36, 20) and narrow.rewrap(width=None, font_size=20).size == (72, 40)
    assert narrow.rewrap(max_lines=1).is_truncated


def test_carets_selection_and_glyphs():
    layout = GRID.layout("ab cd")
    assert layout.move_caret(0, "word_right").offset == 2 and layout.caret_rect(2) == (12, 0, 1, 20)
    word = layout.range_at(20, 10)
    assert layout.selected_text(word) == "cd" and layout.preview(word).bounds == (18, 0, 12, 20)
    (run,) = layout.runs(0)
    assert run.family == "Noto Sans Mono" and [glyph.position.x for glyph in run.glyphs] == [0, 6, 12, 18, 24]
    assert run.glyphs[0].outline.elements and not run.glyphs[2].outline.elements


def test_wrapping_and_morphing():
    square = linkpath.wrap([(0, 0, 10, 10)], padding=10, radius=0)
    assert square.center == (5, 5) and square.mask.svg == "M0 0L0 10L10 10L10 0Z"
    assert square.mask.elements[1] == ("line", ((0, 10),))
    half = linkpath.Morph(square.mask, square.bubble).outline(0.5)
    assert (14, 5) in half and (16, 5) not in half
    assert linkpath.wrap([]).center is None


def test_pictures():
    layout = GRID.layout(post=Path("Card/status.json").read_bytes())
    card = {"view": "card", "canvas": (1200, 630)}
    images = {url: "Card/" + url.split("/")[-1] for url in layout.image_names(**card)}
    with_avatar = layout.render(**card, images=images)
    assert with_avatar[16:24] == (1200).to_bytes(4, "big") + (630).to_bytes(4, "big")
    with pytest.warns(linkpath.LayoutWarning, match="missing-image"):
        assert layout.render(**card, images={**images, layout.avatar_url: b"no"}) != with_avatar
    with pytest.warns(linkpath.LayoutWarning, match="avatar.png"):
        layout.render(**card, images={"https://social.example/coffee.jpg": "Card/coffee.jpg"})
    copied = pickle.loads(pickle.dumps(linkpath.Image("Card/avatar.png")))
    assert layout.render(**card, images={**images, layout.avatar_url: copied}) == with_avatar
    assert layout.render("svg", ranges=[range(0, 3)]) != layout.render("svg")
    assert layout.render("pdf", page="a4").startswith(b"%PDF") and layout._repr_png_()[0].startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "code, mistake",
    [
        ("invalid-option", lambda: GRID.layout("a", wdth=1)),
        ("invalid-option", lambda: linkpath.Engine(width=-1)),
        ("invalid-option", lambda: GRID.layout("a", width=float("inf"))),
        ("invalid-document", lambda: GRID.layout(post={"text": "a", "width": float("nan")})),
        ("invalid-encoding", lambda: GRID.layout("\ud800")),
        ("invalid-font", lambda: linkpath.Engine([b"no font"])),
        ("invalid-json", lambda: GRID.layout(post="{")),
        ("invalid-argument", lambda: GRID.layout("a").preview(range(-1, 1))),
        ("invalid-argument", lambda: GRID.layout("a").runs(1)),
        ("limit-exceeded", lambda: linkpath.Engine(limit_bytes=1).layout("ab")),
    ],
)
def test_errors_have_codes_and_can_be_pickled(code, mistake):
    with pytest.raises(linkpath.Error) as raised:
        mistake()
    assert pickle.loads(pickle.dumps(raised.value)).code == code


def test_warnings_point_at_the_caller():
    with pytest.warns(linkpath.LayoutWarning) as caught:
        layout = GRID.layout("a", family="No Such Font")
    assert caught[0].filename == __file__ and layout.warnings[0].code == "unknown-family"


def test_parts_outlive_what_they_came_from():
    link = copy.deepcopy(linkpath.Engine().layout("example.com").links[0])
    gc.collect()
    assert link.text == "example.com" and link.bubble.svg and "example.com" in repr(link)
    with pytest.raises(TypeError):
        pickle.dumps(link)


def test_an_engine_pickles_as_its_configuration():
    engine = linkpath.Engine(["NotoSansMono-Regular.ttf"], font_size=10)
    data = pickle.dumps(engine)
    assert len(data) < 1000 and pickle.loads(data).layout("iW").size.width == 12


def test_threads_share_an_engine():
    texts = [f"{'a' * count} example.com" for count in range(1, 200)]
    with ThreadPoolExecutor(4) as pool:
        starts = list(pool.map(lambda text: GRID.layout(text, width=None).links[0].bounds.x, texts))
    assert starts == pytest.approx([6 * (count + 1) for count in range(1, 200)])


def test_other_threads_run_during_a_layout():
    thread = threading.Thread(target=GRID.layout, args=["words " * 1_000_000])
    turns = 0
    thread.start()
    while thread.is_alive():
        time.sleep(0)
        turns += 1
    assert turns > 50
