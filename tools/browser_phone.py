"""A phone in Chromium, driven through Playwright by the page's public names."""

from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Locator, Playwright, expect

from tools.served_game import PATIENCE

# Browsers treat 127.0.0.1 as secure, and give it features that a phone on plain http lacks. A name is not secure.
HOST = "tod.test"
OTHER_HOST = "elsewhere.test"

expect.set_options(timeout=1000 * PATIENCE)


def under_a_name(url: str) -> str:
    return url.replace("//127.0.0.1", f"//{HOST}")


def launch_chromium(playwright: Playwright, program: str | Path, addresses: Sequence[str] = ()) -> Browser:
    """It can reach the two names above, which are loopback, and `addresses`. Nothing else resolves."""
    rules = [f"MAP {HOST} 127.0.0.1", f"MAP {OTHER_HOST} 127.0.0.1", "MAP * ~NOTFOUND"]
    rules += [f"EXCLUDE {address}" for address in addresses]
    flags = [f"--host-resolver-rules={', '.join(rules)}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=program, args=flags)


class BrowserPhone:
    """Each has storage of its own. A tap waits until its button is enabled, as a person would."""

    def __init__(self, browser: Browser, size: tuple[int, int] = (375, 667), locale: str = "en-GB") -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, locale=locale
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        self.errors: list[str] = []  # uncaught ones, in the page's script
        self.context.on("weberror", lambda error: self.errors.append(f"{error.error.stack}"))
        self.page = self.context.new_page()

    def scan(self, url: str) -> "BrowserPhone":
        self.page.goto(under_a_name(url))
        return self

    def ask_to_join(self, name: str) -> "BrowserPhone":
        self.page.locator("input[name=name]").fill(name)
        self.tap("join")
        return self

    def join(self, name: str) -> "BrowserPhone":
        """Returns once the game has taken the name, so that seats fill in a known order."""
        self.ask_to_join(name).button("join").wait_for(state="detached")
        return self

    def button(self, do: str) -> Locator:
        return self.page.locator(f'[data-do="{do}"]')

    def control(self, name: str) -> Locator:
        return self.page.locator(f'[name="{name}"]')

    def card(self, code: str) -> Locator:
        return self.page.locator(f'[data-card="{code}"]')

    @property
    def cards(self) -> Locator:
        return self.page.locator("[data-card]")

    @property
    def hand(self) -> list[str]:
        return list(self.cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def tap(self, do: str) -> None:
        self.when_enabled(do).tap()

    def when_enabled(self, do: str) -> Locator:
        """This looks in every frame. Playwright's own waiting looks so seldom that it could miss a clock."""
        self.page.evaluate(_UNTIL_ENABLED, [do, 1000 * PATIENCE])
        return self.button(do)

    def pick(self, cards: str) -> None:
        for code in cards.split():
            self.card(code).tap()

    def close(self) -> None:
        self.context.close()


_UNTIL_ENABLED = """async ([move, patience]) => {
  const deadline = performance.now() + patience;
  while (!document.querySelector(`[data-do="${move}"]:enabled:not([hidden])`)) {
    if (performance.now() > deadline) throw new Error(`No ${move} on this page: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, 16));
  }
}"""
