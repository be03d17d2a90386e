"""Debian's Chromium, Firefox and WebKit behind one interface. Playwright drives only its own builds of the last two."""

import glob
import shutil
import socket
import subprocess
import tempfile
import time

from marionette_driver.marionette import Marionette
from PIL import ImageGrab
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
        """A step is a point to move to, `down`, `up`, or seconds to wait."""

        def action(step):
            if isinstance(step, str):
                return {"type": f"pointer{step.title()}", "button": 0}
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

    def find_page(self):
        """Notes where on the X display the page lies."""
        self.run("addEventListener('mousemove', event => { window.mouse = [event.clientX, event.clientY] })")
        for step in range(100):
            subprocess.run(["xdotool", "mousemove", "500", str(400 + step % 2), "sleep", "0.1"], check=True)
            if self.evaluate("window.mouse || null"):
                break
        self.run("window.mouse = null")
        subprocess.run(["xdotool", "mousemove", "700", "500"], check=True)
        self.wait_for("window.mouse !== null")
        x, y = self.evaluate("window.mouse")
        self.corner = (700 - x, 500 - y)

    def really(self, *steps):
        """Moves the display's own mouse to each point, and runs each other step in xdotool.

        WebDriver's actions start no drags or menus of the browser's, and WebKit's never let the secondary button go.
        """
        for step in steps:
            if not isinstance(step, str):
                step = f"mousemove {round(step[0] + self.corner[0])} {round(step[1] + self.corner[1])}"
            subprocess.run(["xdotool", *step.split(), "sleep", "0.03"], check=True)

    def picture(self):
        """From the display, as Firefox's screenshots leave out a backdrop's filter."""
        x, y = self.corner
        return ImageGrab.grab((x, y, x + 800, y + 500))


class SeleniumDriver(Driver):
    def __init__(self, session):
        self.session = session
        self.open, self.run, self.quit = session.get, session.execute_script, session.quit

    def perform(self, source):
        self.session.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def let_go(self):
        self.session.execute(Command.W3C_CLEAR_ACTIONS)


class FirefoxDriver(Driver):
    """Debian has no geckodriver, so this speaks to Firefox as that would."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        # Marionette deletes the file that it is told to log to, even /dev/null.
        self.logs = tempfile.TemporaryDirectory()
        self.session = Marionette(bin=shutil.which("firefox-esr"), port=port, gecko_log=self.logs.name)
        self.session.start_session()
        self.open, self.let_go = self.session.navigate, self.session.actions.release

    def run(self, script):
        return self.session.execute_script(script, sandbox=None)

    def perform(self, source):
        self.session.actions.perform([source])

    def quit(self):
        self.session.quit(in_app=False)
        self.session.cleanup()
        self.logs.cleanup()


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["--no-sandbox", "--window-position=0,0", "--window-size=1000,900"]:
        options.add_argument(flag)
    return SeleniumDriver(webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]
    options.add_argument("--automation")
    return SeleniumDriver(webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))))


DRIVERS = {"chromium": chromium, "firefox": FirefoxDriver, "webkit": webkit}
