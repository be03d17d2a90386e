def test_the_example_fits_a_phone(page, origin):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{origin}/Examples/Web/index.html")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_every_link_of_the_example_opens_through_its_router(page, origin):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{origin}/Examples/Web/index.html")
    links = page.locator("article a").all()
    assert len(links) >= 10
    for link in links:
        link.press("Shift+F10")
        page.keyboard.press("Enter")
        assert page.text_content("#status") == f"The router would go to {link.get_attribute('href')}"


def test_the_examples_card_gets_its_picture(page, origin):
    page.goto(f"{origin}/Examples/Web/index.html")
    page.get_by_text("the winter timetable").press("ContextMenu")
    assert page.locator("[part=image]").evaluate("image => image.naturalWidth") == 600
