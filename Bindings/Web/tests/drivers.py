"""Debian's Chromium, Firefox and WebKit behind one interface. Playwright drives only its own builds of the last two."""

import glob
import io
import os
import shutil
import socket
import time

from marionette_driver.marionette import Marionette
from PIL import Image
from selenium import webdriver
from selenium.webdriver.remote.command import Command

KEYS = {
    "Tab": "\ue004", "Enter": "\ue007", "Shift": "\ue008", "Control": "\ue009", "Escape": "\ue00c",
    "ArrowUp": "\ue013", "ArrowDown": "\ue015", "F10": "\ue03a",
}  # fmt: skip


class Driver:
    """What a reader does, as WebDriver's actions."""

    def evaluate(self, expression):
        return self.run(f"return ({expression})")

    def wait_for(self, expression, expected=True):
        deadline = time.monotonic() + 15
        while (found := self.evaluate(expression)) != expected and time.monotonic() < deadline:
            time.sleep(0.03)
        assert found == expected, expression

    def pointer(self, *steps, kind="mouse"):
        """A step is a point to move to, `down` or `up` with a button's number after it, or seconds to wait."""

        def action(step):
            if isinstance(step, str):
                name, _, button = step.partition(" ")
                return {"type": f"pointer{name.title()}", "button": int(button or 0)}
            if isinstance(step, (int, float)):
                return {"type": "pause", "duration": round(step * 1000)}
            return {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}

        actions = [action(step) for step in steps]
        self.perform({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": actions})

    def keys(self, name, *keys):
        self.perform({"type": "key", "id": "keys", "actions": [{"type": name, "value": KEYS.get(k, k)} for k in keys]})

    def press(self, *keys):
        self.keys("keyDown", *keys)
        self.keys("keyUp", *reversed(keys))

    def picture(self):
        return Image.open(io.BytesIO(self.png())).convert("RGB")


class SeleniumDriver(Driver):
    def __init__(self, session):
        self.session = session
        self.open, self.run, self.png = session.get, session.execute_script, session.get_screenshot_as_png
        self.quit = session.quit

    def perform(self, source):
        self.session.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def let_go(self):
        self.session.execute(Command.W3C_CLEAR_ACTIONS)


class FirefoxDriver(Driver):
    """Debian has no geckodriver, so this speaks to Firefox as that would."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        # Its usual screenshots leave out a backdrop's filter.
        prefs = {"remote.screenshot.use_readback": True}
        self.session = Marionette(bin=shutil.which("firefox-esr"), port=port, prefs=prefs, gecko_log=os.devnull)
        self.session.start_session()
        self.open, self.let_go = self.session.navigate, self.session.actions.release

    def run(self, script):
        return self.session.execute_script(script, sandbox=None)

    def png(self):
        return self.session.screenshot(format="binary", full=False)

    def perform(self, source):
        self.session.actions.perform([source])

    def quit(self):
        self.session.quit(in_app=False)
        self.session.cleanup()


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["--headless", "--no-sandbox", "--window-size=1000,800"]:
        options.add_argument(flag)
    return SeleniumDriver(webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]
    options.add_argument("--automation")
    return SeleniumDriver(webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))))


DRIVERS = {"chromium": chromium, "firefox": FirefoxDriver, "webkit": webkit}
