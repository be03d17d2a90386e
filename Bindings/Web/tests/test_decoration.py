import pytest

WRAPPED = '<p style="margin: 0; inline-size: 150px">aaaa <a href="#to">bbbb <b>cc</b>cc</a> dd</p>'
ON_LINK = (100, 40)
BOX = "node => (({x, y, width, height}) => [x, y, width, height])(node.getBoundingClientRect())"


def decorate(page, options=""):
    page.evaluate(f"window.decoration = linkpath.decorateLinks(document, {{holdDuration: 0.05, {options}}}); 0")


def settle(page):
    page.evaluate("settle()")


def hold(page, point=ON_LINK):
    page.mouse.move(*point)
    page.mouse.down()
    page.wait_for_selector(".lift", state="attached")
    settle(page)


def is_shown(page):
    settle(page)
    return page.locator("linkpath-overlay").count() > 0


def assert_surrounds_link(page, part):
    settle(page)
    link = page.evaluate("linkpath.outline(document.querySelector('a'), {rectHeight: 'line'}).bounds")
    padded = [link["x"] - 4, link["y"] - 2, link["width"] + 8, link["height"] + 4]
    assert page.locator(f"{part} path").evaluate(BOX) == pytest.approx(padded, abs=0.1)


def test_a_bubble_shows_only_on_hover(page, show):
    show(WRAPPED)
    decorate(page)
    assert not is_shown(page)
    page.mouse.move(*ON_LINK)
    assert_surrounds_link(page, ".highlight")
    page.mouse.move(30, 40)
    assert not is_shown(page)


@pytest.mark.parametrize(
    "change",
    [
        "scrollBy(0, 30)",
        "document.querySelector('p').style.inlineSize = '400px'",
        "document.querySelector('p').style.writingMode = 'vertical-rl'",
        "document.documentElement.style.zoom = 1.5",
        "document.documentElement.style.transform = 'translate(30px, 10px) scale(1.1)'",
    ],
)
def test_the_bubble_follows(page, show, change):
    show(WRAPPED + '<div style="height: 2000px"></div>')
    page.emulate_media(reduced_motion="reduce")
    decorate(page)
    hold(page)
    page.evaluate(change)
    assert_surrounds_link(page, ".bubble")


def picture(page, x, y, width, height):
    settle(page)
    return page.screenshot(clip={"x": x, "y": y, "width": width, "height": height})


@pytest.mark.parametrize(
    "change",
    [
        "document.querySelector('p').animate({ translate: '8px 3px' }, { duration: 200, delay: 200, fill: 'both' })",
        "document.styleSheets[0].insertRule('p { text-indent: 8px }')",
    ],
)
def test_a_resting_bubble_follows_what_no_event_tells_of(page, show, change):
    show("<style></style>" + WRAPPED)
    decorate(page)
    page.mouse.move(*ON_LINK)
    settle(page)
    page.evaluate(f"(async () => {{ await {change}.finished }})()")
    assert_surrounds_link(page, ".highlight")


def test_a_page_from_right_to_left_has_its_bubble_on_its_link(page, show):
    show(WRAPPED)
    page.evaluate("document.dir = 'rtl'")
    decorate(page)
    page.hover("b")
    assert_surrounds_link(page, ".highlight")


def test_a_rule_for_popovers_does_not_dim_the_page(page, show):
    show("<style>::backdrop, [popover] { background: black !important }</style>" + WRAPPED)
    before = picture(page, 0, 0, 15, 600)
    decorate(page)
    page.mouse.move(*ON_LINK)
    assert is_shown(page) and picture(page, 0, 0, 15, 600) == before


@pytest.mark.parametrize("scroller", ["div", "html, body"])
def test_the_bubble_keeps_to_what_a_scroller_shows(page, show, scroller):
    show(f"<style>{scroller} {{ height: 40px; overflow: hidden }}</style><div>{WRAPPED}</div>")
    decorate(page)
    page.mouse.move(*ON_LINK)
    settle(page)
    assert page.locator(".highlight path").evaluate(BOX)[1::2] == pytest.approx([18, 44], abs=1)


@pytest.mark.parametrize("style", ["", "writing-mode: vertical-lr", "zoom: 1.5"])
def test_a_held_link_is_copied_over_itself_and_grows(page, show, style):
    show(f'<div style="{style}">{WRAPPED}</div>')
    decorate(page, "onLift: (link, preview) => { window.lifted = [link.hash, preview.mask] }")
    anchor = page.evaluate("linkpath.outline(document.querySelector('a')).anchor")
    hold(page, (anchor["x"], anchor["y"]))
    assert page.evaluate("lifted") == page.evaluate(
        "['#to', linkpath.outline(document.querySelector('a'), {rectHeight: 'line'}).mask]"
    )
    assert page.locator(".text > div").all_text_contents() == ["bbbb", "cc", "cc"]
    assert page.locator(".lift").evaluate("node => +getComputedStyle(node).scale") == 1.05
    page.locator(".lift").evaluate("node => { node.style.scale = 'none' }")
    measure = (
        "node => { const range = new Range(); range.selectNodeContents(node); return linkpath.outline(range).bounds }"
    )
    copy = page.locator(".text > div > div").nth(1).evaluate(measure)
    assert copy == pytest.approx(page.evaluate("linkpath.outline(document.querySelector('b')).bounds"), abs=0.1)
    page.keyboard.press("Escape")
    settle(page)
    assert page.locator(".lift").count() == 0


def copied(page):
    return page.locator(".text > div").all_text_contents()


@pytest.mark.parametrize(
    "rule",
    [
        "p { filter: blur(6px) }",
        "b { opacity: 0.5 }",
        "p { transform: scaleX(-1); direction: rtl }",
        "a { display: inline-block; width: 70px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }",
        "a { display: inline-block; width: 70px; height: 40px; overflow: hidden }",
    ],
)
def test_text_that_is_blurred_turned_or_cut_is_not_copied(page, show, rule):
    show(f"<style>{rule}</style>{WRAPPED}")
    decorate(page)
    anchor = page.evaluate("linkpath.outline(document.querySelector('a')).anchor")
    hold(page, (anchor["x"], anchor["y"]))
    assert copied(page) == []


def test_a_copy_has_its_spaces_and_no_text_for_screen_readers(page, show):
    spoken = '<span style="position: absolute; width: 1px; height: 1px; overflow: hidden"> (new tab)</span>'
    show(f'<style>* {{ border: 0 solid }}</style><a href="#to">aaaa  aaaa\n <b>bb</b>{spoken}</a>')
    decorate(page)
    hold(page)
    assert copied(page) == ["aaaa aaaa", " ", "bb"]


def test_a_copy_has_the_text_in_a_slot(page, show):
    show("<div>bbbbbbbb</div>")
    page.evaluate("document.querySelector('div').attachShadow({mode: 'open'}).innerHTML = '<a href=#>a<slot></slot>'")
    decorate(page)
    hold(page)
    assert copied(page) == ["a", "bbbbbbbb"]


def fill(page, part):
    settle(page)
    return page.locator(f"{part} path").evaluate("node => getComputedStyle(node).fill")


@pytest.mark.parametrize("color", ["var(--tint)", "currentColor", "light-dark(red, rgb(1 2 3))"])
def test_colours_mean_what_they_would_in_the_link(page, show, color):
    show("<style>p { --tint: rgb(1 2 3); color-scheme: dark } a { color: rgb(1 2 3) }</style>" + WRAPPED)
    decorate(page, f"highlightColor: '{color}', liftedBubbleColor: '{color}'")
    page.mouse.move(*ON_LINK)
    assert fill(page, ".highlight") == "rgb(1, 2, 3)"
    hold(page)
    assert fill(page, ".bubble") == "rgb(1, 2, 3)"


@pytest.mark.parametrize("paper, ink", [("white", "black"), ("black", "white")])
def test_an_opaque_highlight_leaves_the_text_in_sight(page, show, paper, ink):
    show(f"<style>html {{ background: {paper} }} a {{ color: {ink} }}</style>{WRAPPED}")
    before = picture(page, 82, 25, 44, 30)
    decorate(page, f"highlightColor: '{paper}'")
    page.mouse.move(*ON_LINK)
    assert is_shown(page) and picture(page, 82, 25, 44, 30) == before


def test_white_text_on_a_picture_is_not_lifted_onto_white(page, show):
    show("<style>body { background: linear-gradient(navy, black) } a { color: white }</style>" + WRAPPED)
    decorate(page)
    hold(page)
    assert copied(page) == [] and fill(page, ".bubble") == "rgba(128, 128, 128, 0.3)"


def test_a_lift_follows_the_background_and_goes_with_a_hidden_link(page, show):
    show(WRAPPED)
    decorate(page)
    hold(page)
    page.evaluate("document.body.style.background = 'rgb(255 255 0)'")
    assert fill(page, ".bubble") == "rgb(255, 255, 0)"
    page.evaluate("document.body.style.visibility = 'hidden'")
    settle(page)
    assert page.get_attribute(".bubble path", "d") == "" and copied(page) == []


@pytest.mark.parametrize("attribute, opening", [("hidden", "hidden = false"), ("popover=manual", "showPopover()")])
def test_what_floats_over_a_link_stays_over_its_lift(page, show, attribute, opening):
    box = "position: fixed; inset: 50px auto auto 0; margin: 0; width: 200px; height: 30px; background: gold"
    show(f'{WRAPPED}<div id=card {attribute} style="{box}"></div>')
    decorate(page, f"onLift: () => {{ card.{opening} }}")
    hold(page)
    lifted = picture(page, 0, 50, 200, 30)
    page.evaluate("decoration.remove()")
    assert lifted == picture(page, 0, 50, 200, 30)


def test_reduced_motion_has_no_animation_and_no_growth(page, show):
    show(WRAPPED)
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("Element.prototype.animate = () => { throw new Error('animated') }; 0")
    decorate(page)
    hold(page)
    assert_surrounds_link(page, ".bubble")
    assert copied(page) == ["bbbb", "cc", "cc"]


def test_a_link_with_an_image_shows_through_and_nothing_is_fetched(page, show):
    show('<a href="#to">aaaa aaaa <img src="/Examples/missing.png" width=20 height=20></a>')
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    decorate(page)
    hold(page)
    assert_surrounds_link(page, ".bubble")
    assert page.locator(".text > div").count() == 0
    assert requests == []


def test_clicks_focus_and_the_page_are_left_alone(page, show):
    show(WRAPPED)
    before = page.inner_html("body")
    decorate(page)
    hold(page)
    assert page.evaluate("point => document.elementFromPoint(...point).tagName", ON_LINK) == "A"
    assert page.evaluate("document.activeElement.tagName") == "A"
    assert page.inner_html("body") == before
    page.mouse.up()
    page.wait_for_url("**#to")


def test_a_page_can_open_its_own_card_and_cancel_the_click(page, show):
    show(f"{WRAPPED}<div id=card popover=manual></div>")
    decorate(page, "onLift: link => { window.wasLifted = true; card.textContent = link.href; card.showPopover() }")
    page.evaluate("addEventListener('pointerdown', () => { window.wasLifted = false })")
    page.evaluate("addEventListener('click', event => wasLifted && event.preventDefault())")
    hold(page)
    page.mouse.up()
    settle(page)
    assert page.inner_text("#card:popover-open") == page.url + "#to"
    page.mouse.click(*ON_LINK)
    page.wait_for_url("**#to")


def test_a_finger_lifts_a_link_and_leaves_no_hover(page, show):
    show(WRAPPED)
    decorate(page)
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [dict(zip("xy", ON_LINK))]})
    page.wait_for_selector(".lift", state="attached")
    session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    assert not is_shown(page)


def test_a_press_that_moves_or_ends_is_no_hold(page, show):
    show('<a href="#to" draggable=false>aaaaaaaaaaaaaaaa</a>')
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    decorate(page, "onLift: () => { window.lifts++ }")
    page.evaluate("window.lifts = 0")
    for interrupt, lifts in [(lambda: page.mouse.move(120, 40), 0), (page.mouse.up, 0), (lambda: None, 1)]:
        page.mouse.move(*ON_LINK)
        page.mouse.down()
        interrupt()
        page.clock.run_for(1000)
        assert page.evaluate("lifts") == lifts
        page.mouse.up()


@pytest.mark.parametrize("attribute, key, step", [("", None, 30), ("", "Control", 6), ("draggable=true", None, 6)])
def test_a_link_can_still_be_dragged(page, show, attribute, key, step):
    show(f'<a href="#to" {attribute}>aaaaaaaaaaaaaaaa</a>')
    decorate(page, "holdDuration: 60")
    page.evaluate("addEventListener('dragstart', event => seen.push(!event.defaultPrevented))")
    page.mouse.move(*ON_LINK)
    if key:
        page.keyboard.down(key)
    page.mouse.down()
    page.mouse.move(ON_LINK[0] + step, ON_LINK[1])
    page.mouse.move(300, 200)
    assert page.evaluate("seen") == [True]


@pytest.mark.parametrize("distance, clicks", [(6, ["route "]), (80, [])])
def test_a_wobble_clicks_and_a_slow_drag_along_the_link_does_not(page, show, distance, clicks):
    show('<a href="#to">aaaaaaaaaaaaaaaa</a>')
    decorate(page, "holdDuration: 60")
    page.evaluate("route()")
    page.mouse.move(*ON_LINK)
    page.mouse.down()
    page.mouse.move(ON_LINK[0] + distance, ON_LINK[1], steps=distance // 2)
    page.mouse.up()
    assert page.evaluate("seen") == clicks


@pytest.mark.parametrize("removal", ["decoration.remove()", "document.querySelector('a').remove()"])
def test_removing_leaves_nothing(page, show, removal):
    show(WRAPPED)
    decorate(page)
    hold(page)
    page.evaluate(removal)
    assert not is_shown(page)
    page.mouse.up()
    page.mouse.move(ON_LINK[0] + 2, ON_LINK[1])
    assert not is_shown(page)


def test_links_in_a_shadow_root_that_came_later_count(page, show):
    show("<div></div>")
    decorate(page)
    page.evaluate("html => { document.querySelector('div').attachShadow({mode: 'open'}).innerHTML = html }", WRAPPED)
    page.mouse.move(30, 40)
    assert not is_shown(page)
    page.mouse.move(*ON_LINK)
    assert is_shown(page)


def test_it_works_under_a_strict_security_policy(page, show):
    policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"
    show('<a href="#to">aaaaaaaaaaaaaaaaaaaaaaaa</a>', **{"Content-Security-Policy": policy})
    decorate(page)
    page.hover("a")
    assert_surrounds_link(page, ".highlight")


@pytest.mark.parametrize("option", ["selector: 'a['", "holdDuration: 450", "radius: -1", "highlightColor: 'bleu'"])
def test_a_bad_option_is_refused_at_once(page, show, option):
    show(WRAPPED)
    with pytest.raises(Exception, match=f"LinkPathError: {option.split(':')[0]}"):
        decorate(page, option)
