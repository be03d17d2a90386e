"""Chromium, and a local server for the unpacked package and the example."""

import functools
import http.server
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def origin():
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory="site"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 800, "height": 600}, has_touch=True)
    page.set_default_timeout(10_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def show(page, origin):
    """Opens a page with this body, on which the package is `linkpath`. Each letter is 12 pixels wide."""

    def show(body, **headers):
        html = f"""<!doctype html><meta charset=utf-8><link rel=icon href="data:,">
            <script type=importmap>{{"imports": {{"linkpath": "/.build/web/package/index.js"}}}}</script>
            <body style="margin: 20px; font: 20px/40px 'Noto Sans Mono'">{body}"""
        page.route("**/page", lambda route: route.fulfill(body=html, content_type="text/html", headers=headers))
        page.goto(f"{origin}/page")
        page.evaluate("async () => { window.linkpath = await import('/.build/web/package/index.js') }")

    return show
