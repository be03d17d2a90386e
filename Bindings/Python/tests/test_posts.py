import linkpath
import pytest

ENGINE = linkpath.Engine()
PHOTO = {"type": "image", "url": "photo", "description": "A cup", "meta": {"original": {"width": 6, "height": 4}}}
POLL = {"voters_count": 3, "options": [{"title": "Early", "votes_count": 3}, {"title": "Late", "votes_count": None}]}
QUOTED = {"id": "2", "url": "https://example.com/2", "content": "Which?", "account": {"acct": "b"}, "poll": POLL}
STATUS = {
    "id": "1",
    "content": "hi",
    "account": {"acct": "a", "display_name": "Example", "avatar": "face"},
    "media_attachments": [PHOTO],
    "card": {"url": "https://example.com", "title": "Fares", "description": ""},
    "quote": {"state": "accepted", "quoted_status": QUOTED},
}
IMAGES = {"face": "Card/avatar.png", "photo": "Card/coffee.jpg"}


def test_a_post_has_its_parts():
    post = ENGINE.layout(post=STATUS)
    assert post.author == ("Example", "@a", "face")
    assert post.media == (("image", "photo", None, "photo", "A cup", 6, 4, False),)
    assert post.link_card == ("https://example.com", "Fares", None, None, False)
    assert post.poll is None
    assert post.quote.author.handle == "@b"
    assert post.quote.poll == ((("Early", 3), ("Late", None)), 3)
    assert post.image_names(view="card") == ["face", "photo"]


def test_a_withheld_quote_is_not_there():
    post = ENGINE.layout(post={**STATUS, "quote": {"state": "muted_account", "quoted_status": QUOTED}})
    assert post.quote is None
    assert post.is_quote_withheld


@pytest.mark.parametrize("images", [None, {"face": IMAGES["face"]}, {**IMAGES, "photo": b"no"}])
def test_a_missing_photo_is_warned_of_once(images):
    with pytest.warns(linkpath.LayoutWarning, match="photo") as caught:
        ENGINE.layout(post=STATUS).render(view="card", images=images)
    assert len(caught) == 1


def test_the_view_draws_a_post_in_its_bubble_and_opens_its_parts():
    view, bounds = linkpath.View(ENGINE, size=(390, 900)), []

    def bubble(layout):
        bounds.append(layout.content_bounds)
        return linkpath.Bubble("#e9e9ee")

    view.append("m", post=STATUS, images=IMAGES, bubble=bubble)
    requests = []
    for time, element in enumerate(view.elements[1:]):
        requests += view.press(*element.anchor, time, finger=1) + view.release(*element.anchor, time + 0.05, finger=1)
        assert element.anchor.y < bounds[0].y + bounds[0].height
    assert [(it.kind, it.url) for it in requests if it.kind.startswith("open")] == [
        ("open_media", "photo"), ("open_quote", "https://example.com/2"), ("open", "https://example.com"),
    ]
    with pytest.warns(linkpath.LayoutWarning, match="photo"):
        view.update("m", post=STATUS)
    with pytest.warns(linkpath.LayoutWarning, match="photo") as caught:
        view.update("m", post=STATUS, images={**IMAGES, "photo": b"no"})
    assert len(caught) == 1
