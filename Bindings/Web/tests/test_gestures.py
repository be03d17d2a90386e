"""What a reader does, in Chromium, Firefox and WebKit."""

import time
from pathlib import Path

import pytest

GUIDE = """<p style="margin: 0; width: 300px">aaaa
    <a id=guide href="https://example.test/winter">bbbb cccc dddd eeee ffff</a>"""
PREVIEWS = """
    route()
    window.previews = linkpath.previewLinks(document.body, {
      card: async () => ({ title: '<b>Winter</b>' }),
      menu: link => [{ title: 'Report', action: () => seen.push(`report ${link.id} ${focused()}`) }],
    })"""
DECORATION = "route(); linkpath.decorateLinks(document.body, { onLift: link => seen.push(`lift ${link.id}`) })"
ON_GUIDE = (110, 40)
REMOUNT = "guide.parentNode.innerHTML += ''"


def settle(driver):
    driver.evaluate("settle()")


def wait_until_open(driver):
    driver.wait_for("isOpen()")
    settle(driver)


def hold(driver, point=ON_GUIDE):
    driver.pointer(point, "down")
    wait_until_open(driver)


def middle_of(driver, title):
    x, y, width, height = driver.evaluate(f"box(item('{title}'))")
    return x + width / 2, y + height / 2


def wait_for_picture(driver, is_right):
    """The display lags behind the page."""
    deadline = time.monotonic() + 10
    while not is_right(picture := driver.picture()):
        assert time.monotonic() < deadline
    return picture


def assert_ends_with(driver, *seen):
    driver.wait_for("document.querySelector('linkpath-preview') === null")
    assert driver.evaluate("seen") == list(seen)


def test_a_tap_is_the_pages_own(driver):
    driver.show(GUIDE, PREVIEWS)
    driver.pointer(ON_GUIDE, "down", "up")
    settle(driver)
    assert_ends_with(driver, "route guide")


def test_a_tap_on_a_busy_page_is_still_a_tap(driver):
    busy = "\naddEventListener('mousedown', () => { for (const end = Date.now() + 900; Date.now() < end;); })"
    driver.show(GUIDE, PREVIEWS + busy)
    driver.really(ON_GUIDE, "mousedown 1 sleep 0.05 mousemove_relative 1 0 mouseup 1")
    driver.wait_for("seen", ["route guide"])


def test_a_hold_opens_the_card_and_never_clicks(driver):
    driver.show(GUIDE, PREVIEWS)
    hold(driver)
    driver.pointer("up")
    settle(driver)
    assert driver.evaluate("parts('[part=title], [part=host]').map(part => part.textContent)") == [
        "<b>Winter</b>",
        "example.test",
    ]
    assert driver.evaluate("parts('[role=menuitem]').map(item => item.textContent)") == ["Open", "Copy Link", "Report"]
    driver.press("Escape")
    assert_ends_with(driver)


@pytest.mark.parametrize("script, result", [(PREVIEWS, "isOpen()"), (DECORATION, "seen.length > 0")], ids="PD")
def test_a_wobble_is_still_a_hold(driver, script, result):
    driver.show(GUIDE, script)
    x, y = ON_GUIDE
    try:
        driver.really(ON_GUIDE, "mousedown 1", (x + 3, y), (x + 6, y), (x + 9, y + 3), (x - 5, y))
        driver.wait_for(result)
    finally:
        driver.really("mouseup 1")


def test_a_drag_picks_an_item_and_the_focus_is_back_first(driver):
    driver.show(GUIDE, PREVIEWS)
    hold(driver)
    driver.pointer(middle_of(driver, "Open"), middle_of(driver, "Report"))
    driver.wait_for("focused()", "Report")
    driver.pointer("up")
    assert_ends_with(driver, "report guide guide")


def test_open_clicks_once_through_the_router(driver):
    driver.show(GUIDE, PREVIEWS)
    hold(driver)
    driver.pointer("up", middle_of(driver, "Open"), "down", "up")
    assert_ends_with(driver, "route guide")


def test_open_follows_a_link_with_no_router(driver):
    driver.show('<a id=guide href="#there">aaaaaaaaaaaaaaaa</a>', "linkpath.previewLinks()")
    hold(driver)
    driver.pointer(middle_of(driver, "Open"), "up")
    driver.wait_for("location.hash", "#there")


def test_a_tap_on_the_card_opens_it(driver):
    driver.show(GUIDE, PREVIEWS)
    hold(driver)
    driver.pointer("up", driver.evaluate("middle(part('[part=host]'))"), "down", "up")
    assert_ends_with(driver, "route guide")


def test_a_press_on_the_page_only_closes(driver):
    driver.show(GUIDE + '<a id=other href=#other style="position: fixed; left: 600px; top: 20px">other</a>', PREVIEWS)
    hold(driver)
    driver.pointer("up", (620, 40), "down", "up")
    assert_ends_with(driver)
    driver.pointer("down", "up")
    driver.wait_for("seen", ["route other"])


def test_the_secondary_button_opens_it_at_once(driver):
    driver.show(GUIDE, PREVIEWS.replace("card:", "holdDuration: 60, card:"))
    driver.really(ON_GUIDE, "click 3")
    wait_until_open(driver)
    driver.really(middle_of(driver, "Report"), "click 1")
    assert_ends_with(driver, "report guide guide")


def test_the_secondary_button_drags_to_pick_too(driver):
    driver.show(GUIDE, PREVIEWS)
    try:
        driver.really(ON_GUIDE, "mousedown 3")
        wait_until_open(driver)
        driver.really(middle_of(driver, "Open"))
    finally:
        driver.really("mouseup 3")
    assert_ends_with(driver, "route guide")


def test_shift_and_the_secondary_button_are_the_browsers(driver):
    driver.show(GUIDE, PREVIEWS)
    below = (150, 140)
    driver.really(ON_GUIDE, "keydown shift", "click 3", "keyup shift")
    try:
        wait_for_picture(driver, lambda picture: len(picture.crop((*below, 300, 300)).getcolors(9999)) > 1)
        assert not driver.evaluate("isOpen()")
    finally:
        driver.really("key Escape", "sleep 0.3")


def test_the_menu_key_opens_it_and_not_the_browsers(driver):
    driver.show(GUIDE, PREVIEWS)
    driver.really((700, 400), "click 1")
    driver.wait_for("seen", ["click"])
    driver.run("seen.pop(); guide.focus()")
    driver.really("key Menu")
    wait_until_open(driver)
    driver.really("key Down", "key Down", "key Return")
    assert_ends_with(driver, "report guide guide")


def test_the_keyboard_opens_picks_and_leaves(driver):
    driver.show(GUIDE, PREVIEWS + "\nguide.focus()")
    driver.press("Shift", "F10")
    for key, title in [(None, "Open"), ("ArrowDown", "Copy Link"), ("Tab", "Report"), ("ArrowDown", "Open")]:
        if key:
            driver.press(key)
        driver.wait_for("focused()", title)
    driver.press("Escape")
    assert driver.evaluate("focused()") == "guide"
    driver.press("Shift", "F10")
    driver.press("ArrowUp")
    driver.press("Enter")
    assert_ends_with(driver, "report guide guide")


def test_copy_link_fills_the_clipboard(driver):
    driver.show(GUIDE + "<input id=field>", PREVIEWS)
    hold(driver)
    driver.pointer("up", middle_of(driver, "Copy Link"), "down", "up")
    assert_ends_with(driver)
    driver.run("field.focus()")
    driver.press("Control", "v")
    driver.wait_for("field.value", "https://example.test/winter")


def test_a_finger_holds_and_drags_to_pick(driver):
    if driver.name == "webkit":
        pytest.skip("WebKitGTK's driver has no fingers")
    driver.show(GUIDE + '<div style="height: 3000px"></div>', PREVIEWS)
    hold(driver)
    row = middle_of(driver, "Report")
    driver.pointer("up")
    driver.press("Escape")
    assert_ends_with(driver)
    # Chromium's driver lifts a finger at the end of each call.
    driver.pointer(ON_GUIDE, "down", 2, (row[0], row[1] + 30), 0.1, row, 0.1, "up", kind="touch")
    assert_ends_with(driver, "report guide guide")
    assert driver.evaluate("scrollY") == 0


@pytest.mark.parametrize("corner", ["left: 0; top: 0", "right: 0; top: 0", "left: 0; bottom: 0", "right: 0; bottom: 0"])
def test_the_card_and_the_menu_stay_on_the_screen_and_apart(driver, corner):
    driver.show(f'<a id=guide href=#to style="position: fixed; {corner}">link</a>', PREVIEWS)
    hold(driver, driver.evaluate("middle(guide)"))
    width, height = driver.evaluate("[visualViewport.width, visualViewport.height]")
    upper, lower = sorted(driver.evaluate("parts('[part=card], [part=menu]').map(box)"), key=lambda box: box[1])
    for box in upper, lower:
        assert 0 <= box[0] <= width - box[2]
        assert 0 <= box[1] <= height - box[3]
    assert lower[1] - upper[1] - upper[3] == pytest.approx(8, abs=1)


def test_the_page_is_blurred_and_the_card_is_not(driver):
    driver.show(f'{GUIDE}<div style="position: fixed; inset: 200px 0 0 600px; background: black"></div>', PREVIEWS)
    hold(driver)
    x, y, width, _ = driver.evaluate("box(part('[part=card]'))")
    # At a blurred edge lies the mean of its two sides, here under a veil of 18%.
    picture = wait_for_picture(driver, lambda picture: abs(picture.getpixel((600, 300))[0] - 0.82 * 255 / 2) < 15)
    assert picture.getpixel((x + width - 10, y + 20)) == (255, 255, 255)


@pytest.mark.parametrize("script", [PREVIEWS, DECORATION], ids="PD")
@pytest.mark.parametrize("steps", [[], ["down"]], ids=["hover", "hold"])
def test_a_resting_pointer_draws_no_frames(driver, script, steps):
    driver.show(GUIDE, script)
    driver.pointer(ON_GUIDE, *steps)
    settle(driver)
    asked = driver.evaluate("framesAsked")
    time.sleep(0.5)
    assert driver.evaluate("framesAsked") == asked
    assert driver.evaluate("document.querySelectorAll('linkpath-overlay, linkpath-preview').length") == 1


def test_a_remounted_link_keeps_its_bubble_and_its_hold(driver):
    driver.show(GUIDE, DECORATION.replace("{ onLift", "{ holdDuration: 1, onLift"))
    driver.pointer(ON_GUIDE)
    driver.run(REMOUNT)
    settle(driver)
    assert driver.evaluate("overlay('.highlight').length") == 1
    driver.pointer("down")
    driver.run(REMOUNT)
    settle(driver)
    assert driver.evaluate("seen") == ["lift guide"]
    assert driver.evaluate("overlay('.lift').length") == 1


def test_a_remounted_link_is_the_one_that_opens_and_gets_the_focus(driver):
    driver.show(GUIDE, PREVIEWS)
    hold(driver)
    driver.run(REMOUNT)
    driver.pointer(middle_of(driver, "Open"), "up")
    assert_ends_with(driver, "route guide")
    assert driver.evaluate("focused()") == "guide"


def test_a_pill_lifts_whole(driver):
    pill = "background: rgb(0 80 200); color: white; border-radius: 99px; padding: 0 20px"
    driver.show(f'<a id=guide href=#to style="{pill}">aaaa&nbsp;&nbsp;aaaa</a>', DECORATION)
    x, y, width, height = driver.evaluate("box(guide)")
    driver.pointer((x + 10, y + height / 2), "down")
    settle(driver)
    # It has grown by a twentieth, its corners are still round, and its bubble has the page's colour.
    picture = wait_for_picture(driver, lambda shown: shown.getpixel((x + width + 2, y + height / 2)) == (0, 80, 200))
    assert picture.getpixel((x + width / 2, y + 3)) == (0, 80, 200)
    assert min(picture.getpixel((x + width, y))) > 220
    assert picture.getpixel((x + width / 2, y - 5)) == (255, 255, 255)


@pytest.mark.parametrize("zoomed", ["p", "html"])
def test_rects_under_zoom_are_the_viewports(driver, zoomed):
    paragraph = '<p style="margin: 0; font-size: 20px">aaaa <a id=guide href=#to>bbbb</a>'
    driver.show(f"<style>{zoomed} {{ zoom: 2 }}</style>{paragraph}", DECORATION)
    left = (40 if zoomed == "html" else 20) + 2 * 5 * 12
    for target in ["guide", "(range => (range.selectNodeContents(guide), range))(new Range())"]:
        bounds = driver.evaluate(f"linkpath.outline({target}).bounds")
        assert (bounds["x"], bounds["width"]) == pytest.approx((left, 2 * 4 * 12), abs=1)
    driver.pointer(driver.evaluate("middle(guide)"), "down")
    settle(driver)
    copy = driver.evaluate("linkpath.outline(overlay('.text div div')[0]).bounds")
    assert (copy["x"] + copy["width"] / 2, copy["width"]) == pytest.approx((left + 48, 96 * 1.05), abs=1)


def test_a_menu_under_zoom_is_picked_where_it_is_drawn(driver):
    driver.show("<style>html { zoom: 1.5 }</style>" + GUIDE, PREVIEWS)
    hold(driver, driver.evaluate("middle(guide)"))
    driver.pointer(driver.evaluate("middle(item('Report'))"), "up")
    assert_ends_with(driver, "report guide guide")


@pytest.mark.parametrize("holder, opening", [("dialog", "showModal"), ("div popover", "showPopover")])
def test_it_works_in_a_dialog_and_leaves_that_open(driver, holder, opening):
    driver.show(f'<{holder} id=holder style="padding: 30px">{GUIDE}', f"{PREVIEWS}\nholder.{opening}()")
    for leave in [lambda: driver.press("Escape"), lambda: driver.pointer(middle_of(driver, "Report"), "down", "up")]:
        hold(driver, driver.evaluate("middle(guide)"))
        driver.pointer("up")
        leave()
        driver.wait_for("document.querySelector('linkpath-preview') === null")
        assert driver.evaluate("holder.matches(':modal, :popover-open')")
    assert driver.evaluate("seen") == ["report guide guide"]


def test_two_modules_that_import_it_find_it_ready_and_in_order(driver):
    for name in "ab":
        use = f"import {{ wrap }} from 'linkpath'; seen.push('{name}' + wrap([[0, 0, 2, 2]]).center.x)"
        Path("site", f"{name}.js").write_text(use)
    Path("site", "c.js").write_text("seen.push('c')")
    driver.show("<script type=module>import './a.js'; import './b.js'; import './c.js'</script>")
    assert driver.evaluate("seen") == ["a1", "b1", "c"]
