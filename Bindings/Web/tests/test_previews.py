"""The card, the menu and their place on a page, in Chromium."""

import random

import pytest

FRAME = 16  # milliseconds, on Playwright's clock
PHONE = {"viewport": {"width": 400, "height": 700}, "is_mobile": True}
PICTURE = "data:image/svg+xml,<svg xmlns=%22http://www.w3.org/2000/svg%22 width=%22300%22 height=%22150%22/>"
FULL_CARD = f"card: () => ({{ title: 'title '.repeat(50), description: 'words '.repeat(99), image: '{PICTURE}' }})"
MANY_ITEMS = "menu: () => Array.from({ length: 30 }, (_, n) => ({ title: `Item ${n}`, action: () => seen.push(n) }))"


@pytest.fixture
def start(page, show):
    """Shows a link, and gives it previews."""

    def start(options="", href="https://example.test/a", style="", **headers):
        show(f'<p style="margin: 0; {style}">aa <a id=guide href="{href}">bbbb cccc</a></p>', **headers)
        preview(page, options)

    return start


def preview(page, options=""):
    page.evaluate(f"route(); window.previews = linkpath.previewLinks(document.body, {{ {options} }}); 0")


def settle(page):
    page.evaluate("settle()")


def stop_clock(page):
    """Stops it on a frame, so that each run sees the same frames."""
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.clock.run_for(FRAME - int(page.evaluate("performance.now()")) % FRAME)


def open_menu(page):
    page.press("#guide", "ContextMenu")
    settle(page)


def texts(page, part):
    return page.locator(f"[part~={part}]").all_text_contents()


def box(page, part):
    return page.locator(f"[part={part}]").bounding_box()


def style(page, part, name):
    return page.locator(f"[part~={part}]").first.evaluate(f"node => getComputedStyle(node).{name}")


def touch(page, kind, *points):
    if not hasattr(page, "touches"):
        page.touches = page.context.new_cdp_session(page)
    points = [{"x": x, "y": y} for x, y in points]
    page.touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_screen_reader_gets_a_dialog_with_the_card_and_the_menu(page, start):
    start("card: () => ({ title: 'Winter' }), menu: () => [{ title: 'Mute', disabled: true }]")
    open_menu(page)
    assert page.get_by_role("dialog").aria_snapshot().splitlines() == [
        '- dialog "example.test":',
        '  - menu "example.test":',
        '    - menuitem "Open"',
        '    - menuitem "Copy Link"',
        "    - separator",
        '    - menuitem "Mute" [disabled]',
        "  - text: Winter example.test",
    ]
    page.evaluate("item('Mute').click()")
    assert page.evaluate("isOpen()")
    page.evaluate("item('Open').click()")
    assert page.evaluate("seen") == ["route guide"]
    assert page.get_by_role("dialog").count() == 0


@pytest.mark.parametrize(
    "href, host, address",
    [
        ("https://bank.test@evil.test/x", ["evil.test"], "https://bank.test@evil.test/x"),
        ("https://\u0430pple.test/", ["xn--pple-43d.test"], "https://xn--pple-43d.test/"),
        ("https://a.test/\u202egpj.exe", ["a.test"], "https://a.test/%E2%80%AEgpj.exe"),
        ("chat://bank.test/pay", ["chat://bank.test"], "chat://bank.test/pay"),
        ("mailto:a@b.test", [], "mailto:a@b.test"),
    ],
)
def test_the_plain_card_shows_where_the_link_really_leads(page, start, href, host, address):
    start(href=href)
    open_menu(page)
    assert texts(page, "host") == host
    assert texts(page, "address") == [address]


def test_a_long_host_loses_its_start_and_not_its_end(page, start):
    start(href=f"https://bank.test.{'pad.' * 40}evil.test/")
    open_menu(page)
    name, card = page.evaluate("box(part('[part=host] bdo'))"), box(page, "card")
    assert name[0] < card["x"]
    assert name[0] + name[2] == pytest.approx(card["x"] + card["width"] - 16, abs=1)


@pytest.mark.parametrize(
    "card",
    [
        "Promise.reject(new Error('no'))",
        "new Promise(() => {})",
        "{ throw new Error('no') }",
        "null",
        "({ title: { toString: () => 'x' }, description: '  ', image: '/missing.png' })",
    ],
)
def test_a_card_that_fails_leaves_the_plain_one(page, start, card):
    start(f"card: () => {card}")
    open_menu(page)
    assert page.locator("[part=card] [part]").evaluate_all("all => all.map(node => node.part.value)") == [
        "host",
        "address",
    ]


def test_a_late_card_grows_and_only_its_image_is_requested(page, start, origin):
    start("card: (link, { signal }) => new Promise(resolve => { Object.assign(window, { resolve, signal }) })")
    requests = []
    page.on("request", lambda request: requests.append((request.url, request.headers.get("referer"))))
    open_menu(page)
    page.evaluate("resolve({ title: 'Winter', image: '/Examples/Web/ferry.svg' })")
    page.wait_for_selector("[part=image]")
    settle(page)
    assert box(page, "image")["height"] == pytest.approx(300 / 2, abs=1)
    assert [(url, bool(referrer)) for url, referrer in requests] == [(f"{origin}/Examples/Web/ferry.svg", False)]
    assert not page.evaluate("signal.aborted")
    page.keyboard.press("Escape")
    assert page.evaluate("signal.aborted")


def test_all_that_a_page_supplies_stays_text_under_a_strict_policy(page, start):
    markup = "<img src=x onerror=alert(1)>"
    policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'"
    start(
        f"""card: () => ({{ title: '{markup}', description: '{markup}' }}), words: {{ open: '{markup}' }},
            menu: () => [{{ title: '{markup}', action() {{}} }}]""",
        **{"Content-Security-Policy": policy},
    )
    open_menu(page)
    assert page.get_by_text(markup).count() == 4
    assert page.locator("img").count() == 0
    assert box(page, "card")["width"] == 300


@pytest.mark.parametrize("href", ["javascript:seen.push(1)", " JaVa&#9;Script:seen.push(1)", "data:text/html,x"])
def test_a_scripts_target_is_never_opened(page, start, href):
    start("card: () => { seen.push('asked') }", href)
    open_menu(page)
    assert texts(page, "item") == ["Copy Link"]
    page.click("[part=card]")
    settle(page)
    assert page.evaluate("seen") == []


def test_a_link_that_changes_its_target_is_not_opened(page, start):
    start()
    open_menu(page)
    page.evaluate("guide.href = 'https://evil.test'; item('Open').click()")
    settle(page)
    assert page.evaluate("seen") == []


@pytest.mark.parametrize("change", ["guide.remove()", "guide.href = '#other'", "previews.remove()"])
def test_the_menu_goes_with_its_link(page, start, change):
    start()
    open_menu(page)
    page.evaluate(change)
    settle(page)
    assert page.locator("linkpath-preview, linkpath-overlay").count() == 0


@pytest.mark.parametrize("change", ["first.close()", "first.style.display = 'none'", "second.showModal()"])
def test_a_menu_that_is_hidden_or_under_a_modal_closes(page, show, change):
    show("<dialog id=first><a id=guide href=#to>aaaa</a></dialog><dialog id=second><input></dialog>")
    preview(page)
    page.evaluate("first.showModal()")
    open_menu(page)
    page.evaluate(change)
    settle(page)
    assert not page.evaluate("isOpen()")


@pytest.mark.parametrize("pause", ["", "await new Promise(requestAnimationFrame)"])
def test_neither_a_link_that_has_gone_nor_its_neighbour_is_opened(page, show, pause):
    show("<p><a id=guide href=#to>Delete</a><p><a id=other href=#to>Delete</a>")
    preview(page)
    open_menu(page)
    page.evaluate(f"async () => {{ const open = item('Open'); guide.remove(); {pause}; open.click() }}")
    settle(page)
    assert page.evaluate("[seen, location.hash]") == [[], ""]


def test_a_link_that_has_gone_does_not_end_the_hold_of_another(page, show):
    show("<a id=other href=#other>aaaaaaaaaaaa</a> <a id=guide href=#to>bbbb</a>")
    preview(page)
    stop_clock(page)
    page.press("#guide", "ContextMenu")
    page.evaluate("guide.remove()")
    page.clock.run_for(560)
    page.mouse.move(60, 40)
    page.mouse.down()
    page.clock.run_for(600)
    assert page.evaluate("isOpen()")


def test_of_many_messages_with_one_link_the_right_one_is_opened_after_all_are_remounted(page, show):
    show("<div id=list style='height: 200px; overflow: auto'></div>")
    page.evaluate("""window.render = count => {
          const row = (_, n) => `<div><a id=m${n} href=#a>@al</a> says ${n}</div>`
          list.innerHTML = Array.from({ length: count }, row).join('')
          list.scrollTop = list.scrollHeight
        }; 0""")
    page.evaluate("render(8)")
    preview(page, "menu: () => [{ title: 'Name', action: link => seen.push(link === m5) }]")
    for title, count in [("Open", 9), ("Name", 10)]:
        page.press("#m5", "ContextMenu")
        page.evaluate(f"render({count})")
        page.get_by_role("menuitem", name=title).click()
    assert page.evaluate("seen") == ["route m5", True]


@pytest.mark.parametrize("page", [PHONE], indirect=True)
@pytest.mark.parametrize("top", [0, 320, 640])
def test_a_late_card_shows_whole_and_does_not_move_the_menu(page, start, top):
    start("card: () => new Promise(resolve => { window.resolve = resolve })", style=f"padding-top: {top}px")
    open_menu(page)
    before = box(page, "menu")
    page.evaluate(f"resolve(({{ {FULL_CARD} }}).card())")
    page.wait_for_selector("[part=image]")
    settle(page)
    assert box(page, "menu") == before
    assert box(page, "card")["height"] == pytest.approx(0.8 * 300, abs=1)


def test_the_page_hears_that_a_held_press_is_over_and_where_open_clicks(page, start):
    start()
    page.evaluate("""for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'click'])
        guide.parentNode.addEventListener(type, ({ clientX, clientY }) =>
          seen.push(type === 'click' ? document.elementFromPoint(clientX, clientY).id : type))""")
    page.mouse.move(100, 40)
    page.mouse.down()
    settle(page)
    page.mouse.move(*page.evaluate("middle(item('Open'))"))
    page.mouse.up()
    assert page.evaluate("seen") == ["pointerdown", "pointercancel", "guide", "route guide"]


def test_a_closing_card_is_the_only_bubble_of_its_link(page, start):
    start()
    stop_clock(page)
    page.click("#guide", button="right")
    page.clock.run_for(1000)
    page.keyboard.press("Escape")
    page.mouse.move(101, 40)
    for time, names in [(50, ["linkpath-preview"]), (1000, ["linkpath-overlay"])]:
        page.clock.run_for(time)
        assert page.locator("html > [popover]").evaluate_all("all => all.map(host => host.localName)") == names


@pytest.mark.parametrize("rule", [":not(:last-child) { margin-bottom: 24px }", ":not(:only-child) { padding: 9px }"])
def test_a_card_does_not_move_the_dialog_that_it_opens_in(page, show, rule):
    show(f"<style>dialog > {rule}</style><dialog open><p><a id=guide href=#to>aaaa</a></p></dialog>")
    preview(page)
    before = page.locator("dialog").bounding_box()
    open_menu(page)
    assert page.evaluate("isOpen()")
    assert page.locator("dialog").bounding_box() == before


def test_home_and_end_lead_to_the_ends_and_going_back_closes_it(page, start):
    start(MANY_ITEMS)
    page.evaluate("history.pushState(1, '')")
    open_menu(page)
    for key, title in [("End", "Item 29"), ("ArrowUp", "Item 28"), ("Home", "Open")]:
        page.keyboard.press(key)
        assert page.evaluate("focused()") == title
    page.evaluate("history.back()")
    page.wait_for_function("!isOpen()")


@pytest.mark.parametrize(
    "options",
    [
        "menu: () => { previews.remove() }",
        "card: () => { previews.remove() }",
        "card: (_, { signal }) => signal.addEventListener('abort', () => previews.remove())",
        "menu: () => { guide.onblur = () => previews.remove() }",
        "menu: () => [{ title: 'Remove', action: () => previews.remove() }]",
    ],
)
def test_a_callback_can_remove_it_all(page, start, options):
    start(options)
    page.focus("#guide")
    for key in "ContextMenu", "ArrowUp", "Space":
        page.keyboard.press(key)
    settle(page)
    page.press("#guide", "Shift+F10")
    assert page.locator("linkpath-preview, linkpath-overlay").count() == 0


def test_a_resize_ends_neither_a_drag_nor_the_keyboards_highlight(page, start):
    start()
    page.mouse.move(100, 40)
    page.mouse.down()
    settle(page)
    page.set_viewport_size({"width": 700, "height": 500})
    settle(page)
    page.mouse.move(*page.evaluate("middle(item('Open'))"))
    page.mouse.up()
    assert page.evaluate("seen") == ["route guide"]
    open_menu(page)
    page.keyboard.press("ArrowDown")
    page.set_viewport_size({"width": 600, "height": 400})
    settle(page)
    assert page.evaluate("focused()") == "Copy Link"


def test_the_focus_returns_into_a_dropdown_that_it_holds_open(page, show):
    rule = "<style>nav:not(:focus-within) p { display: none }</style>"
    show(f"{rule}<nav><button>More</button><p><a href=#>aa</a><a id=guide href=#to>bb</a></p></nav>")
    preview(page)
    page.focus("button")
    open_menu(page)
    page.keyboard.press("Escape")
    assert page.evaluate("focused()") == "guide"


def test_it_works_in_a_closed_shadow_root(page, show):
    show("<div id=host></div>")
    page.evaluate("""window.root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '<a href=#to>aaaa</a>'
        linkpath.previewLinks(root); root.firstChild.focus()""")
    page.keyboard.press("ContextMenu")
    assert page.evaluate("focused()") == "Open"
    page.keyboard.press("Escape")
    assert page.evaluate("root.activeElement.tagName") == "A"


def test_a_release_that_is_never_heard_leaves_the_page_working(page, start):
    start()
    page.mouse.move(100, 40)
    page.mouse.down()
    settle(page)
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.keyboard.press("Escape")
    page.keyboard.press("Control+a")
    assert "bbbb cccc" in page.evaluate("String(getSelection())")


def test_a_page_can_hide_the_card(page, start):
    start()
    page.add_style_tag(content="::part(card) { display: none }")
    open_menu(page)
    assert page.get_by_role("menuitem", name="Open").is_visible()


@pytest.mark.parametrize("menu", ["{ throw new Error('no') }", "'Report'", "[{ title: 'Report' }]"])
def test_a_bad_menu_is_reported_and_the_stock_items_stay(page, start, menu):
    start(f"menu: () => {menu}")
    open_menu(page)
    assert texts(page, "item") == ["Open", "Copy Link"]
    assert len(page.errors) == 1
    page.errors.clear()


@pytest.mark.parametrize("option", ["card: {}", "menu: []", "words: { copy: 'x' }", "words: { open: 1 }"])
def test_a_bad_option_is_refused_at_once(start, option):
    with pytest.raises(Exception, match=f"LinkPathError: {option.split(':')[0]}"):
        start(option)


def test_from_right_to_left_the_menu_is_mirrored(page, start):
    start(style="direction: rtl; width: 434px")
    open_menu(page)
    card, menu, icon = box(page, "card"), box(page, "menu"), page.evaluate("box(part('[part~=item] svg'))")
    assert menu["x"] + menu["width"] == pytest.approx(card["x"] + card["width"], abs=1)
    assert icon[0] + icon[2] == pytest.approx(menu["x"] + menu["width"] - 16, abs=1)


@pytest.mark.parametrize(
    "system, rule, is_dark",
    [
        ("light", "", False),
        ("dark", "", True),
        ("dark", "html { color-scheme: light }", False),
        ("dark", "html { color-scheme: light dark }", True),
        ("light", "body { background: #111 }", True),
        ("light", "body { background: linear-gradient(#102, #024); color: #eee }", True),
        ("light", "p { background: navy }", False),
    ],
)
def test_it_is_as_light_or_dark_as_the_page(page, start, system, rule, is_dark):
    page.emulate_media(color_scheme=system)
    start()
    page.add_style_tag(content=rule + " ")
    open_menu(page)
    assert style(page, "card", "color") == ("rgb(233, 235, 238)" if is_dark else "rgb(28, 30, 33)")


def test_properties_and_parts_style_it_and_rows_are_picked_where_they_are(page, start):
    start(MANY_ITEMS.replace("30", "2"), style="--linkpath-text: rgb(1 2 3); --linkpath-card-width: 340px")
    page.add_style_tag(content="::part(item) { min-height: 70px } ::part(highlighted) { color: rgb(4 5 6) }")
    open_menu(page)
    assert style(page, "host", "color") == "rgb(1, 2, 3)"
    assert style(page, "highlighted", "color") == "rgb(4, 5, 6)"
    assert box(page, "card")["width"] == 340
    assert box(page, "menu")["height"] == 4 * 70 + 9
    page.get_by_role("menuitem", name="Item 1").click(position={"x": 20, "y": 3})
    assert page.evaluate("seen") == [1]


@pytest.mark.parametrize("motion, is_moving", [("no-preference", True), ("reduce", False)])
def test_the_bubble_grows_into_the_card_unless_motion_is_reduced(page, start, motion, is_moving):
    page.emulate_media(reduced_motion=motion)
    start()
    stop_clock(page)
    page.press("#guide", "ContextMenu")
    widths = []
    for _ in range(1000 // FRAME):
        widths.append(page.evaluate("part('.rim path').getBBox().width"))
        page.clock.run_for(FRAME)
    assert widths[0] == pytest.approx(9 * 12 + 8 if is_moving else 300, abs=1)
    assert widths[-1] == pytest.approx(300, abs=0.1)
    assert max(abs(later - earlier) for earlier, later in zip(widths, widths[1:])) < 1.5 * FRAME


@pytest.mark.parametrize("motion, leave", [("reduce", "[part=backdrop]"), ("no-preference", "[part=host]")])
def test_a_card_that_fades_away_leaves_no_hole_where_its_link_is(page, start, motion, leave):
    page.emulate_media(reduced_motion=motion)
    start()
    stop_clock(page)
    page.press("#guide", "ContextMenu")
    page.clock.run_for(1500)
    area = page.locator(leave).bounding_box()
    page.mouse.click(area["x"] + area["width"] - 5, area["y"] + area["height"] - 5)
    eraser, opacities = page.locator("linkpath-preview .eraser path"), []
    while eraser.count() > 0:
        opacities.append(eraser.evaluate("node => +getComputedStyle(node).opacity"))
        page.clock.run_for(FRAME)
    assert opacities[0] == 1
    assert opacities[-1] < 0.1


def test_nothing_is_erased_from_the_page_that_a_router_shows_next(page, start):
    start()
    stop_clock(page)
    page.evaluate("guide.onclick = () => { document.body.textContent = 'the next page' }; 0")
    page.press("#guide", "ContextMenu")
    page.clock.run_for(1500)
    page.keyboard.press("Enter")
    page.clock.run_for(FRAME)
    assert page.locator("linkpath-preview .eraser path").evaluate("node => getComputedStyle(node).opacity") == "0"


def test_a_long_menu_scrolls_by_wheel_and_by_key_and_the_page_does_not(page, start):
    start(MANY_ITEMS, style="height: 3000px")
    open_menu(page)
    menu = box(page, "menu")
    page.keyboard.press("ArrowUp")
    last = page.evaluate("box(item('Item 29'))")
    assert last[1] + last[3] == pytest.approx(menu["y"] + menu["height"], abs=1)
    page.mouse.move(menu["x"] + 50, menu["y"] + menu["height"] - 5)
    page.mouse.wheel(0, -3 * 44)
    settle(page)
    page.mouse.down()
    page.mouse.up()
    assert page.evaluate("[seen, scrollY]") == [[26], 0]


def test_a_wheel_on_the_page_closes_it_and_scrolls(page, start):
    start(style="height: 3000px")
    open_menu(page)
    page.mouse.move(700, 500)
    page.mouse.wheel(0, 100)
    page.wait_for_function("scrollY === 100 && !isOpen()")


def test_the_page_hears_no_keys_and_gets_its_focus_back(page, show):
    show('<a id=guide href=#to onmousedown="event.preventDefault()">aaaaaaaaaaaa</a><input id=field>')
    preview(page)
    page.evaluate("field.focus(); document.addEventListener('keydown', event => seen.push(event.key))")
    page.click("#guide", button="right")
    for key in ["j", "ArrowDown", "Escape"]:
        page.keyboard.press(key)
    assert page.evaluate("[seen, focused(), field.value]") == [[], "field", ""]


def test_a_link_under_two_roots_is_the_nearer_ones_and_one_in_an_editor_is_nobodys(page, show):
    show("<p><a id=guide href=#to>aaaa</a></p><div contenteditable><a id=edited href=#to>bbbb</a></div>")
    page.evaluate("linkpath.previewLinks(guide.parentNode, { words: { open: 'Near' } }); 0")
    preview(page)
    page.click("#edited", button="right")
    assert not page.evaluate("isOpen()")
    open_menu(page)
    assert texts(page, "item") == ["Near", "Copy Link"]


def test_copy_link_works_on_a_page_with_no_clipboard(page, start):
    start()
    page.evaluate("delete Navigator.prototype.clipboard; document.body.append(document.createElement('input'))")
    open_menu(page)
    page.keyboard.press("Control+c")
    page.press("input", "Control+v")
    assert page.input_value("input") == "https://example.test/a"


def test_ios_is_told_to_show_no_callout_on_the_roots_links(page, show):
    show("<p><a id=guide href=#to>aaaa</a></p><a href=#to>bbbb</a>")
    page.evaluate("CSS.supports = () => true; window.previews = linkpath.previewLinks(guide.parentNode); 0")
    selector = page.evaluate("document.adoptedStyleSheets[0].cssRules[0].selectorText")
    assert page.locator(selector).all_text_contents() == ["aaaa"]
    page.evaluate("previews.remove()")
    assert page.evaluate("[document.adoptedStyleSheets.length, guide.parentNode.attributes.length]") == [0, 0]


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_a_finger_taps_scrolls_and_holds(page, start):
    start(style="padding: 300px 0 3000px")
    x, y = page.evaluate("middle(guide)")
    page.touchscreen.tap(x, y)
    page.wait_for_function("seen.length === 1")
    touch(page, "Start", (x, y))
    for step in range(1, 6):
        touch(page, "Move", (x, y - 20 * step))
    touch(page, "Cancel")
    page.wait_for_function("scrollY > 50")
    settle(page)
    assert not page.evaluate("isOpen()")

    touch(page, "Start", page.evaluate("middle(guide)"))
    page.evaluate("guide.parentNode.innerHTML += ''")
    settle(page)
    scrolled, (x, y) = page.evaluate("[scrollY, middle(item('Open'))]")
    for step in range(5, -1, -1):
        touch(page, "Move", (x, y + 20 * step))
    touch(page, "End")
    settle(page)
    assert page.evaluate("[seen, scrollY]") == [["route guide"] * 2, scrolled]


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_a_tap_on_the_page_closes_it_and_follows_no_link(page, start):
    start()
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<p style=margin-top:500px><a id=low href=#x>low')")
    open_menu(page)
    page.touchscreen.tap(*page.evaluate("middle(low)"))
    settle(page)
    assert page.evaluate("[seen, isOpen()]") == [[], False]


@pytest.mark.parametrize("page", [PHONE], indirect=True)
@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_pinched_in_it_keeps_its_size_and_stays_in_sight(page, start, direction):
    start(FULL_CARD, style="padding: 400px 130px 3000px")
    page.evaluate(f"document.dir = '{direction}'")
    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2.5})
    page.evaluate("guide.scrollIntoView({ block: 'center', inline: 'center' })")
    open_menu(page)
    left, top, width, height = page.evaluate("(v => [v.offsetLeft, v.offsetTop, v.width, v.height])(visualViewport)")
    assert min(left, top) > 0
    for x, y, part_width, part_height in page.evaluate("parts('[part=card], [part=menu]').map(box)"):
        assert left <= x <= left + width - part_width
        assert top <= y <= top + height - part_height
    assert page.evaluate("box(part('[part=card]'))")[2] == pytest.approx(300 / 2.5, abs=0.1)


@pytest.mark.parametrize("seed", range(6))
def test_in_any_window_all_stays_in_sight_and_the_host_shows(page, start, seed):
    dice = random.Random(seed)
    place = f"position: fixed; left: {dice.randrange(60)}%; top: {dice.randrange(80)}%"
    start(f"{FULL_CARD}, {MANY_ITEMS.replace('30', str(dice.choice([0, 3, 30])))}", style=place)
    page.press("#guide", "ContextMenu")
    for _ in range(3):
        size = {"width": dice.randrange(180, 700), "height": dice.randrange(180, 700)}
        page.set_viewport_size(size)
        settle(page)
        card, menu, host = box(page, "card"), box(page, "menu"), box(page, "host")
        for part in card, menu:
            assert -0.5 <= part["x"] <= size["width"] - part["width"] + 0.5
            assert -0.5 <= part["y"] <= size["height"] - part["height"] + 0.5
        assert card["y"] + card["height"] <= menu["y"] or menu["y"] + menu["height"] <= card["y"]
        assert card["y"] <= host["y"] <= card["y"] + card["height"] - host["height"]
        assert host["height"] >= 16


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_reader_does_the_page_is_left_as_it_was(page, start, seed):
    dice = random.Random(seed)
    start(f"{FULL_CARD}, {MANY_ITEMS}, holdDuration: 0.05")
    before = page.inner_html("html")
    steps = [
        lambda: page.mouse.move(100, 40),
        lambda: page.mouse.move(dice.randrange(400), dice.randrange(400)),
        lambda: page.mouse.down(button=dice.choice(["left", "left", "right"])),
        lambda: page.mouse.up(button=dice.choice(["left", "right"])),
        lambda: page.keyboard.press(dice.choice(["ContextMenu", "ArrowDown", "Enter", "Escape", "Tab"])),
        lambda: page.evaluate("guide.parentNode.innerHTML += ''; guide.focus()"),
        lambda: page.wait_for_timeout(dice.randrange(120)),
    ]
    page.evaluate("addEventListener('dragstart', event => event.preventDefault())")
    for _ in range(120):
        dice.choice(steps)()
        assert page.get_by_role("menu").count() <= 1
    for button in "left", "right":
        page.mouse.up(button=button)
    page.keyboard.press("Escape")
    page.mouse.move(790, 590)
    settle(page)
    assert page.inner_html("html") == before
    page.evaluate("seen.length = 0")
    page.click("#guide", delay=0)
    assert page.evaluate("seen") == ["route guide"]
