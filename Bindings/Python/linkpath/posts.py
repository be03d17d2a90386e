"""What a post holds besides its words."""

from typing import NamedTuple

from . import _structs as c
from ._native import NONE, Handle, fill, lib, text


class Author(NamedTuple):
    """Whoever wrote the words, and not who boosted or forwarded them. A handle starts with `@`."""

    name: str | None
    handle: str | None
    avatar: str | None


class Media(NamedTuple):
    """An `image`, a `video`, `audio` or a `file`. One with no URL has the service's `id`.

    `image` is the name under which to supply its picture, which for a video is a still.
    """

    kind: str
    url: str | None
    id: str | None
    image: str | None
    description: str | None
    width: int | None
    height: int | None
    is_sensitive: bool


class LinkCard(NamedTuple):
    """What the service knows of the page behind a link."""

    url: str
    title: str | None
    description: str | None
    image: str | None
    is_sensitive: bool


class PollOption(NamedTuple):
    """`votes` is None while the totals are hidden."""

    text: str
    votes: int | None


class Poll(NamedTuple):
    """Its question is the post's text."""

    options: tuple[PollOption, ...]
    voters: int | None


class Quote(NamedTuple):
    """A post inside another."""

    text: str
    author: Author | None
    id: str | None
    url: str | None
    content_warning: str | None
    media: tuple[Media, ...]
    link_card: LinkCard | None
    poll: Poll | None


class PostReader:
    """Reads a layout's post, or the one that that quotes."""

    def __init__(self, layout: Handle, of_quote: bool = False) -> None:
        self._layout: Handle = layout
        self._of_quote: bool = of_quote
        self.post: c.Post = fill(c.Post, lib.linkpath_layout_post, layout, of_quote)

    def author(self) -> Author | None:
        author = Author(text(self.post.author_name), text(self.post.author_handle), text(self.post.author_avatar))
        return author if any(author) else None

    def media(self) -> tuple[Media, ...]:
        indices = range(self.post.media_count)
        found = [fill(c.Media, lib.linkpath_layout_media, self._layout, self._of_quote, index) for index in indices]
        return tuple(
            Media(
                text(it.kind) or "", text(it.url), text(it.id), text(it.image), text(it.description),
                it.width or None, it.height or None, it.is_sensitive,
            )
            for it in found
        )

    def link_card(self) -> LinkCard | None:
        post, url = self.post, text(self.post.card_url)
        if url is None:
            return None
        title, description, image = map(text, (post.card_title, post.card_description, post.card_image))
        return LinkCard(url, title, description, image, post.is_card_sensitive)

    def poll(self) -> Poll | None:
        function, indices = lib.linkpath_layout_poll_option, range(self.post.poll_option_count)
        found = [fill(c.PollOption, function, self._layout, self._of_quote, index) for index in indices]
        options = tuple(PollOption(text(option.text) or "", count(option.votes)) for option in found)
        return Poll(options, count(self.post.poll_voters)) if options else None

    def quote(self) -> Quote | None:
        if not self.post.has_quote:
            return None
        quoted = PostReader(self._layout, of_quote=True)
        post = quoted.post
        return Quote(
            text(post.text) or "", quoted.author(), text(post.id), text(post.url), text(post.content_warning),
            quoted.media(), quoted.link_card(), quoted.poll(),
        )


def count(number: int) -> int | None:
    return None if number == NONE else number
