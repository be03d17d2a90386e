"""Browsers, and a local server for the unpacked package and the example."""

import functools
import http.server
import itertools
import shutil
import threading
from pathlib import Path

import pytest
from drivers import DRIVERS
from playwright.sync_api import sync_playwright

page_numbers = itertools.count()


def html_around(body):
    """A page on which each letter is 12 pixels wide."""
    return f"""<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">
        <script type=importmap>{{"imports": {{"linkpath": "/.build/web/package/index.js"}}}}</script>
        <link rel=icon href="data:,"><script type=module src=/probe.js></script>
        <body style="margin: 20px; font: 20px/40px 'Noto Sans Mono'">{body}"""


IMPORT = "import('/.build/web/package/index.js').then(module => { window.linkpath = module })"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def origin():
    shutil.copy("probe.js", "site")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory="site"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, request):
    """A page in Chromium, under Playwright. A test can give it more options as an indirect parameter."""
    options = {"viewport": {"width": 800, "height": 600}, "has_touch": True, **getattr(request, "param", {})}
    page = browser.new_page(**options)
    page.set_default_timeout(10_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.errors = errors
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def show(page, origin):
    """Opens a page with this body, on which the package is `linkpath`."""

    def show(body, **headers):
        html = html_around(body)
        page.route("**/page", lambda route: route.fulfill(body=html, content_type="text/html", headers=headers))
        page.goto(f"{origin}/page")
        page.evaluate(IMPORT)

    return show


@pytest.fixture(scope="session", params=DRIVERS)
def session(request, origin):
    driver = DRIVERS[request.param]()
    driver.name = request.param
    driver.open(f"{origin}/")
    driver.find_page()
    yield driver
    driver.quit()


@pytest.fixture
def driver(session, origin):
    """Each browser in turn. Its `show` is as above, and then runs a script."""

    def show(body, script=""):
        name = f"page{next(page_numbers)}.html"
        Path("site", name).write_text(html_around(body))
        session.really((790, 5))
        session.open(f"{origin}/{name}")
        session.pointer((5, 5))
        # Firefox drops a press on a page that it has not drawn yet.
        session.evaluate(f"{IMPORT}.then(settle)")
        session.run(script)

    session.show = show
    yield session
    errors = session.evaluate("window.errors || []")
    session.let_go()
    assert errors == []
